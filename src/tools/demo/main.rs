//! `cargo run --example demo` plays the release binary and writes `assets/demo.svg`.

#![allow(clippy::unwrap_used, reason = "a recording that cannot be made should stop")]

mod svg;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../../tests/support/terminal.rs"]
mod terminal;

use std::time::Duration;

use terminal::Terminal;

/// Keys, the words that show they have taken effect, and tenths of a second to stay there.
type Step = (&'static str, &'static str, u32);

const SCRIPT: &[Step] = &[
    ("", "X to move", 12),
    ("\r", "1. X b2", 7),
    ("k", "Cursor b1", 4),
    ("\r", "2. O b1", 8),
    ("c", "threw away", 22),
    ("h", "Cursor a1", 5),
    ("\r", "loss in", 12),
    ("c9", "4. O c3", 7),
    ("t", "Hint", 14),
    ("\r", "5. X", 7),
    ("3", "6. O c1", 7),
    ("t", "wins now", 8),
    ("\r", "X wins", 24),
    ("n", "Opponent", 10),
    ("4", "► 4", 6),
    ("jllll", "hard", 8),
    ("\r", "X to move", 8),
    ("3", "2. O", 8),
    ("t", "Hint", 8),
    ("\r", "4. O", 6),
    ("t", "Hint", 5),
    ("\r", "6. O", 6),
    ("k", "sends", 14),
    ("n6", "► 6", 8),
    ("\r", "15x15", 6),
    ("\r", "2. O", 6),
    ("t", "Hint", 5),
    ("\r", "4. O", 6),
    ("t", "Hint", 5),
    ("\r", "6. O", 6),
    ("t", "Hint", 5),
    ("\r", "8. O", 20),
];

fn main() {
    let mut game = Terminal::noughts("--no-save --seed 1 --names Ana,Ben", "unused".as_ref());
    let mut frames = Vec::new();
    for &(keys, words, tenths) in SCRIPT {
        game.press(keys).wait_for(words);
        while game.read(Duration::from_millis(100)).is_ok() {}
        frames.push((game.screen().clone(), tenths));
    }
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/demo.svg"),
        svg::animation(&frames),
    )
    .unwrap();
}
