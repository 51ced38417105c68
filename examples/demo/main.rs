//! `cargo run --example demo` plays the release binary and writes `assets/demo.svg`.

#![allow(clippy::unwrap_used, reason = "a recording that cannot be made should stop")]

mod svg;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

use std::time::Duration;

use terminal::{NOUGHTS, Terminal, command};

/// Keys, the words that show they have taken effect, and tenths of a second to stay there.
type Step = (&'static str, &'static str, u32);

/// The first step is what a viewer without animation sees, so it is already in play.
const SCRIPT: &[Step] = &[
    ("5219hh", "Cursor a3", 14),
    ("k", "Cursor a2", 6),
    ("\r", "5. X a2", 8),
    ("c", "loss in", 20),
    ("c6", "6. O c2", 7),
    ("t", "wins now", 10),
    ("\r", "X wins", 24),
    ("n4\r", "Ultimate", 6),
    ("5152", "4. O", 6),
    ("53", "6. O", 8),
    ("5114", "10. O", 6),
    ("179", "13. X", 8),
    ("l", "i8 sends", 8),
    ("k", "i7 sends", 14),
    ("n5\r\t", "easy", 4),
    ("\t\t", "hard", 6),
    ("\r", "2. ●", 5),
    ("t", "Hint", 2),
    ("\r", "4. ●", 5),
    ("t", "Hint", 2),
    ("\r", "6. ●", 5),
    ("t", "Hint", 2),
    ("\r", "8. ●", 5),
    ("t", "Hint", 2),
    ("\r", "10. ●", 20),
];

fn main() {
    let mut command =
        command(NOUGHTS, "--no-save --no-animation --seed 1 --names Ana,Ben", "unused".as_ref());
    command.env("COLORTERM", "truecolor");
    // As in xterm, the stones are then one column wide, which any font can draw.
    command.env("XTERM_VERSION", "XTerm");
    let mut game = Terminal::spawn(command);
    game.wait_for("X to move");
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
