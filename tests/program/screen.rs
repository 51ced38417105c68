//! Play on the full screen.

use tempfile::TempDir;

use crate::terminal::{NOUGHTS, Terminal, command};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// A game that saves nothing, with its first frame drawn.
pub fn start(arguments: &str) -> Terminal {
    let mut game = Terminal::noughts(&format!("--no-save {arguments}"), "unused".as_ref());
    game.wait_for("q quit");
    game
}

/// Waits for a row of the score: that word first, and the count last.
pub fn wait_for_score(game: &mut Terminal, word: &str, count: u32) {
    let is_row = |line: &str| {
        line.contains(&format!("  {word}  ")) && line.trim_end().ends_with(&format!("  {count}"))
    };
    game.wait_until("the score", |screen| screen.contents().lines().any(is_row));
}

#[test]
fn two_people_play_a_match_with_the_arrow_keys() {
    let mut game = start("");
    game.wait_for("Tab plays the computer").press("\r\r").wait_for("b2 is taken");
    game.press(&format!("{UP}\n{LEFT} {DOWN}\r{DOWN}{RIGHT}{RIGHT}\r"))
        .wait_for("X wins: diagonal a1-c3");
    wait_for_score(&mut game, "X", 1);
    game.press("r").wait_for("Round 2").wait_for("O to move").press("123547869");
    wait_for_score(&mut game, "Draws", 1);
    assert!(game.press("q").finish().success());
}

#[test]
fn the_computer_thinks_and_replies() {
    start("--vs expert").press("1").wait_for("thinking").wait_for("2. O b2").wait_for("X to move");
}

#[test]
fn undo_and_quit_work_while_it_thinks() {
    let mut game = start("--vs expert --board 15");
    game.press("\r").wait_for("thinking").press("u").wait_for("Black to move");
    assert!(game.press("h\r").wait_for("1. ⚫ g8").press("q").finish().success());
}

#[test]
fn a_click_marks_the_cell_under_it() {
    let mut game = start("");
    let (row, line) =
        game.screen().rows(0, 80).enumerate().find(|(_, line)| line.contains(" 9 ")).unwrap();
    let column = line.chars().position(|character| character == '9').unwrap();
    game.press(&format!("\x1b[<0;{};{}M", column + 1, row + 1)).wait_for("1. X c3");
}

#[test]
fn shrinking_the_window_loses_nothing() {
    start("")
        .press("5")
        .wait_for("1. X b2")
        .resize(20, 5)
        .wait_for("too small")
        .resize(40, 12)
        .wait_for("1. X b2");
}

#[test]
fn the_c_locale_gets_pure_ascii_and_names_cannot_steer_the_terminal() {
    let mut command = command(NOUGHTS, "--no-save --names A\x07\x1b]0;na,Ben", "unused".as_ref());
    command.env("LC_ALL", "C");
    let mut game = Terminal::spawn(command);
    game.wait_for("A]0;na").press("14253").wait_for("X wins").press("q").finish();
    assert!(game.raw.is_ascii() && !game.raw.contains(&7));
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    let data = TempDir::new().unwrap();
    let mut command = command(NOUGHTS, "", data.path());
    command.env("TERM", "dumb");
    let mut game = Terminal::spawn(command);
    assert!(
        game.wait_for("X to move")
            .press("b2\r")
            .wait_for("1. X b2")
            .press("\x04")
            .finish()
            .success()
    );
    assert!(!game.raw.contains(&0x1b));
    Terminal::noughts("", data.path()).wait_for("1. X b2").wait_for("Cursor b2");
}

#[test]
fn a_long_analysis_shows_progress() {
    Terminal::noughts("analyze --board 8 --time 60", "unused".as_ref()).wait_for("searching: ");
}

#[cfg(target_os = "linux")]
#[test]
fn a_burst_of_moves_and_undos_starts_no_crowd_of_searches() {
    let mut game = start("--vs expert --board 20");
    game.press(&"\ru".repeat(500)).press("h\r").wait_for("1. ⚫ i10");
    assert!(std::fs::read_dir(format!("/proc/{}/task", game.id())).unwrap().count() < 10);
}

#[test]
fn the_theme_follows_the_terminals_colours_and_the_flags() {
    for (arguments, variables, expected) in [
        ("", &[][..], "indexed"),
        ("", &[("COLORTERM", "truecolor")], "rgb"),
        ("", &[("COLORTERM", "truecolor"), ("TERM", "screen.xterm-256color")], "indexed"),
        ("", &[("COLORTERM", "truecolor"), ("TERM", "screen")], "lines"),
        ("", &[("COLORTERM", "truecolor"), ("STY", "1.pts-0")], "indexed"),
        ("", &[("COLORTERM", "truecolor"), ("TERM", "screen"), ("TMUX", "socket")], "rgb"),
        ("", &[("TERM", "xterm")], "lines"),
        ("--theme painted", &[("TERM", "xterm")], "indexed"),
        ("--theme terminal", &[("COLORTERM", "truecolor")], "lines"),
        ("--theme painted --ascii", &[], "lines"),
        ("--theme painted", &[("NO_COLOR", "1")], "lines"),
    ] {
        let mut command = crate::terminal::command(
            crate::terminal::NOUGHTS,
            &format!("--no-save {arguments}"),
            "unused".as_ref(),
        );
        for (name, value) in variables.iter() {
            command.env(name, value);
        }
        let mut game = Terminal::spawn(command);
        let found = match game.wait_for("q quit").screen().cell(5, 8).unwrap().bgcolor() {
            vt100::Color::Default => "lines",
            vt100::Color::Idx(_) => "indexed",
            vt100::Color::Rgb(..) => "rgb",
        };
        assert_eq!(found, expected, "{arguments} {variables:?}");
    }
}

#[test]
fn the_pointer_moves_the_cursor_and_marks_nothing() {
    let mut game = Terminal::noughts("--no-save", "unused".as_ref());
    assert_eq!(
        game.wait_for("q quit").screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::AnyMotion
    );
    game.press("\x1b[<35;9;6M").wait_for("Cursor a1").press("9").wait_for("1. X c3");
}

#[test]
fn the_linux_console_gets_only_characters_that_its_fonts_have() {
    for (arguments, keys, last) in [
        ("", "14253", "X wins"),
        ("--game ultimate", "55", "O "),
        ("--game renju", "\rl\rv", "Move 2"),
    ] {
        let mut command = crate::terminal::command(
            crate::terminal::NOUGHTS,
            &format!("--no-save {arguments}"),
            "unused".as_ref(),
        );
        command.env("TERM", "linux");
        let mut game = Terminal::spawn(command);
        game.wait_for("q quit").press(keys).wait_for(last).press("\x03").finish();
        let lacking =
            |character: &char| !character.is_ascii() && !"─│┌┐└┘├┤┬┴┼←↑↓→·".contains(*character);
        assert_eq!(String::from_utf8_lossy(&game.raw).chars().find(lacking), None, "{arguments}");
    }
}

#[test]
fn the_theme_is_remembered_unless_a_flag_names_another() {
    let data = tempfile::TempDir::new().unwrap();
    for (arguments, next) in
        [("", "paper"), ("", "terminal"), ("--theme paper", "terminal"), ("", "painted")]
    {
        let mut game = Terminal::noughts(arguments, data.path());
        game.wait_for("q quit").press("w").wait_for(&format!("Theme: {next}")).press("q").finish();
    }
}
