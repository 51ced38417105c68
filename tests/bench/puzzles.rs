//! How long the first puzzle takes to show on the screen, and the memory by then.

use crate::measure::{median, millis, peak_mib, worst};
use crate::terminal::Terminal;

const SEEDS: u32 = 10;

pub fn run() {
    for options in
        ["", "--board 15", "--game ultimate", "--board 15 --turns 4", "--board 15 --turns 8"]
    {
        let (mut times, mut memory) = (Vec::new(), Vec::new());
        for seed in 0..SEEDS {
            let mut game = None;
            let arguments = format!("puzzles --no-save --seed {seed} {options}");
            times.push(millis(|| {
                _ = game
                    .insert(Terminal::noughts(&arguments, "unused".as_ref()))
                    .wait_for("to move")
            }));
            memory.extend(game.map(|it| peak_mib(it.id())));
        }
        let (slowest, usual, most) = (worst(&times), median(times), worst(&memory));
        println!("puzzles {options}: {usual:.0} ms, at worst {slowest:.0} ms; {most:.0} MiB");
    }
}
