//! What an arrow key costs while the board is a picture, beside the same in text.

use std::time::{Duration, Instant};

use crate::sampling::median;
use crate::terminal::Terminal;

const ARROWS: usize = 40;

pub fn run() {
    println!("window  game      pictures  median, ms  slowest, ms  most bytes");
    for (columns, rows) in [(80, 24), (200, 55)] {
        for (game, moves) in
            [("classic", "5193"), ("gomoku", "\rh\rk\rl\rl\r"), ("ultimate", "5152535114")]
        {
            for pictures in ["off", "sixel", "kitty"] {
                let arguments =
                    format!("--no-save --no-animation --game {game} --pictures {pictures}");
                let mut terminal = Terminal::noughts(&arguments, "unused".as_ref());
                terminal.wait_for("q quit").resize(columns, rows).press(moves).wait_for("4. ");
                drain(&mut terminal);
                let (times, sizes): (Vec<_>, Vec<_>) = "hkjl"
                    .chars()
                    .cycle()
                    .take(ARROWS)
                    .map(|key| press(&mut terminal, key))
                    .unzip();
                let slowest = times.iter().copied().fold(0.0, f64::max);
                let most = sizes.into_iter().max().unwrap();
                println!(
                    "{columns:3}x{rows}  {game:9} {pictures:9} {:10.2} {slowest:12.2} {most:11}",
                    median(times)
                );
            }
        }
    }
}

/// Returns the time until the last byte of the frame, and the number of bytes.
fn press(terminal: &mut Terminal, key: char) -> (f64, usize) {
    let start = Instant::now();
    let before = terminal.raw.len();
    terminal.press(&key.to_string());
    let mut time = 0.0;
    while terminal.read(Duration::from_millis(40)).is_ok() {
        time = start.elapsed().as_secs_f64() * 1e3;
    }
    (time, terminal.raw.len() - before)
}

fn drain(terminal: &mut Terminal) {
    while terminal.read(Duration::from_millis(200)).is_ok() {}
}
