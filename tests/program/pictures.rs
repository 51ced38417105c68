//! What the game asks a terminal, and what it does with the answers.

use std::io::{BufRead, BufReader, Write};

use portable_pty::{PtySize, native_pty_system};
use tempfile::TempDir;

use crate::screen::start;
use crate::terminal::{NOUGHTS, Terminal, command, eventually};

pub const QUESTIONS: &str = "\x1b[>q\x1b[16t\x1b[c";
pub const SIXEL_ANSWERS: &str = "\x1bP>|XTerm(379)\x1b\\\x1b[6;19;9t\x1b[?63;1;4;22c";
const KITTY_ANSWERS: &str = "\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;19;9t\x1b[?62;c";

fn has_sent(game: &Terminal, bytes: &str) -> bool {
    String::from_utf8_lossy(&game.raw).contains(bytes)
}

#[test]
fn the_first_frame_is_text_and_the_answers_bring_a_picture_and_no_keys() {
    for (answers, image) in [(SIXEL_ANSWERS, "\x1bP0;1q"), (KITTY_ANSWERS, "\x1b_Ga=T")] {
        let mut game = start("");
        assert!(!has_sent(game.wait_for_bytes(QUESTIONS), image));
        game.press(answers).wait_for_bytes(image).press("5").wait_for("1. X b2");
        assert!(game.press("q").finish().success());
        assert_eq!(has_sent(&game, "\x1b_Ga=d"), answers == KITTY_ANSWERS);
    }
}

#[test]
fn nothing_is_asked_where_there_are_to_be_no_pictures() {
    for (arguments, variable, value) in [
        ("--pictures off", "TERM", "xterm-256color"),
        ("--ascii", "TERM", "xterm-256color"),
        ("--theme terminal", "TERM", "xterm-256color"),
        ("", "TERM", "tmux-256color"),
        ("", "ZELLIJ", "0"),
        ("", "TERM_PROGRAM", "vscode"),
    ] {
        let mut command = command(NOUGHTS, &format!("--no-save {arguments}"), "unused".as_ref());
        command.env(variable, value);
        let mut game = Terminal::spawn(command);
        game.wait_for("q quit").press("q").finish();
        assert!(!has_sent(&game, "\x1b[c"), "{arguments} with {variable}={value}");
    }
}

#[test]
fn a_flag_brings_pictures_to_a_terminal_that_never_answers() {
    start("--pictures sixel").wait_for_bytes("\x1bP0;1q");
}

#[test]
fn a_new_size_asks_for_the_size_of_a_character_again() {
    let mut game = start("");
    game.wait_for_bytes(QUESTIONS).press(SIXEL_ANSWERS).wait_for_bytes("\x1bP0;1q").raw.clear();
    game.resize(100, 30).wait_for_bytes("\x1b[16t");
}

#[test]
fn every_frame_is_one_synchronised_update() {
    let mut game = start("--pictures sixel");
    game.wait_for_bytes("\x1bP0;1q").press("5").wait_for("1. X b2").press("?").wait_for("Help");
    game.press("q").finish();
    let output = String::from_utf8_lossy(&game.raw);
    let mut parts = output.split("\x1b[?2026h");
    let mut between = parts.next().unwrap().to_owned();
    for part in parts {
        between += part.split_once("\x1b[?2026l").unwrap().1;
    }
    for drawing in ["\x1bP", "\x1b[2J", "Help", "b2"] {
        assert!(output.contains(drawing) && !between.contains(drawing), "{drawing:?}");
    }
}

#[test]
fn the_clock_runs_while_the_terminal_takes_in_no_picture() {
    let data = TempDir::new().unwrap();
    let size = PtySize { rows: 100, cols: 300, ..PtySize::default() };
    let pty = native_pty_system().openpty(size).unwrap();
    let arguments = "--pictures sixel --board 15 --clock 1s";
    let mut game = pty.slave.spawn_command(command(NOUGHTS, arguments, data.path())).unwrap();
    let mut output = BufReader::new(pty.master.try_clone_reader().unwrap());
    let mut read = Vec::new();
    while !read.ends_with(b"\x1bP0;1q") {
        output.read_until(b'q', &mut read).unwrap();
    }
    // Each theme is another whole picture, and nothing reads them.
    let mut keyboard = pty.master.take_writer().unwrap();
    keyboard.write_all(b"\rw").unwrap();
    let has_ended = eventually(|| crate::saving::stats(data.path())["x_wins"] == 1);
    game.kill().unwrap();
    game.wait().unwrap();
    assert!(has_ended);
}
