//! How long the first puzzle takes to show on the screen, and the memory by then.

use crate::sampling::{median, millis, peak_mib, worst};
use crate::terminal::Terminal;

const SEEDS: u32 = 10;
const FOUND: &str = "to move";

pub fn run() {
    for options in [
        "",
        "--board 15",
        "--game ultimate",
        "--board 15 --turns 4",
        "--board 15 --turns 8",
        "--game renju --turns 8",
    ] {
        let mut times = Vec::new();
        let mut memory = Vec::new();
        let mut found = 0;
        for seed in 0..SEEDS {
            let mut game = None;
            let arguments = format!("puzzles --no-save --seed {seed} {options}");
            times.push(millis(|| {
                let game = game.insert(Terminal::noughts(&arguments, "unused".as_ref()));
                game.wait_until("the end of the search", |screen| {
                    let text = screen.contents();
                    text.contains(FOUND) || text.contains("no such puzzle")
                });
            }));
            let game = game.unwrap();
            found += u32::from(game.screen().contents().contains(FOUND));
            memory.push(peak_mib(game.id()));
        }
        let slowest = worst(&times);
        let usual = median(times);
        let most = worst(&memory);
        print!("puzzles {options}: {found} of {SEEDS} found; ");
        println!("{usual:.0} ms, at worst {slowest:.0} ms; {most:.0} MiB");
    }
}
