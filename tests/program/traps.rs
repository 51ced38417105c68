//! What ratatui and crossterm get wrong by default, and the game must not.

use portable_pty::PtySize;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

use crate::screen::{LEFT, RIGHT, start};
use crate::terminal::{NOUGHTS, Terminal, command};

fn pid(game: &Terminal) -> Pid {
    Pid::from_raw(game.id().cast_signed()).unwrap()
}

pub fn signal(game: &Terminal, signal: Signal) {
    kill_process(pid(game), signal).unwrap();
}

pub fn wait_until_stopped(game: &Terminal) {
    assert!(waitpid(Some(pid(game)), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
}

#[track_caller]
fn assert_restored(game: &mut Terminal) {
    game.wait_until("a restored terminal", |screen| {
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || mouse)
    });
    assert_eq!(game.settings(), game.first_settings);
}

#[test]
fn quitting_restores_the_terminal() {
    for keys in ["q", "Й", "\x03", "?q", "n\x03", "\x1b\x03"] {
        let mut game = start("");
        assert_ne!(game.settings(), game.first_settings);
        assert!(game.press(keys).finish().success(), "{keys:?}");
        assert_restored(&mut game);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_is_raised_again() {
    for sent in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let mut game = start("");
        signal(&game, sent);
        assert!(game.finish().signal().is_some());
        assert_restored(&mut game);
    }
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_game() {
    let mut command = command(NOUGHTS, "--no-save", "unused".as_ref());
    command.set_controlling_tty(false);
    let mut game = Terminal::spawn(command);
    game.wait_for("q quit");
    assert!(game.hang_up());
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_job_goes_on() {
    let mut game = start("");
    game.press("5").wait_for("1. X b2").press("\x1a");
    wait_until_stopped(&game);
    assert_restored(&mut game);
    signal(&game, Signal::CONT);
    game.wait_for("1. X b2").press("1").wait_for("2. O a1");
}

#[test]
fn after_being_stopped_from_outside_it_sets_the_terminal_up_again() {
    let mut game = start("");
    let raw = game.settings();
    signal(&game, Signal::STOP);
    wait_until_stopped(&game);
    let device = std::fs::File::open(game.master.tty_name().unwrap()).unwrap();
    assert!(
        std::process::Command::new("stty").arg("sane").stdin(device).status().unwrap().success()
    );
    assert_ne!(game.wipe().settings(), raw);
    signal(&game, Signal::CONT);
    assert_eq!(game.wait_for("X to move").settings(), raw);
}

#[test]
fn ctrl_l_redraws_without_asking_where_the_cursor_is() {
    let mut game = start("");
    game.wipe().press("\x0c").wait_for("X to move");
    assert!(!game.raw.windows(4).any(|bytes| bytes == b"\x1b[6n"));
}

#[test]
fn a_flood_of_keys_is_read_to_the_end() {
    start("").press(&format!("{}9", [LEFT, RIGHT].concat().repeat(1000))).wait_for("1. X c3");
}

#[test]
fn a_partial_escape_sequence_does_not_hold_up_the_computer() {
    start("--vs expert").press("1\x1b[1;").wait_for("2. O b2");
}

#[test]
fn a_sequence_split_after_its_esc_is_not_taken_for_keys() {
    for rest in ["[C", "OC", "[<0;5;5M"] {
        let mut game = start("");
        game.press("?").wait_for("Esc close").press("\x1b").wait_for("X to move");
        game.press(rest).press("1h").wait_for("1. X a1").press("l").wait_for("Cursor b1");
        assert!(!game.screen().contents().contains("b1:"), "the coach is on");
    }
}

#[test]
fn pasted_text_and_keys_with_modifiers_do_nothing() {
    start("").press("\x1b[200~5q\r\x1b[201~\x1bq\x1b5\x11").press("9").wait_for("1. X c3");
}

#[test]
fn without_colour_the_cursors_column_is_still_in_reverse_video() {
    let mut command = command(NOUGHTS, "--no-save", "unused".as_ref());
    command.env("NO_COLOR", "1");
    let mut game = Terminal::spawn(command);
    let screen = game.wait_for("q quit").screen();
    let cells =
        || (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(cells().any(|cell| cell.inverse() && cell.contents() == "b"));
    assert!(cells().all(|cell| cell.fgcolor() == vt100::Color::Default));
}

#[test]
fn a_resize_is_drawn_after_an_unknown_sequence() {
    start("").press("5\x1b[E").wait_for("1. X b2").resize(20, 5).wait_for("too small");
}

#[test]
fn a_terminal_without_a_size_is_taken_for_80x24() {
    let mut game = start("");
    let before = game.screen().contents();
    game.wipe().master.resize(PtySize { rows: 0, cols: 0, ..PtySize::default() }).unwrap();
    game.wait_until("the same screen", |screen| screen.contents() == before);
}

#[test]
fn the_keypad_is_made_numeric() {
    assert!(start("").raw.windows(2).any(|bytes| bytes == b"\x1b>"));
}

fn start_in(locale: &str) -> Terminal {
    let mut command = command(NOUGHTS, "--no-save", "unused".as_ref());
    command.env("LANG", locale);
    let mut game = Terminal::spawn(command);
    game.wait_for("q quit");
    game
}

#[test]
fn in_a_french_locale_the_digit_row_needs_no_shift() {
    start_in("fr_FR.UTF-8").press("&_").wait_for("1. X a1").wait_for("2. O b3");
}

#[test]
fn borders_that_the_terminal_draws_wide_become_ascii() {
    for (column, ascii) in [(9, true), (5, false)] {
        let mut game = start_in("ja_JP.UTF-8");
        assert!(game.raw.windows(4).any(|bytes| bytes == b"\x1b[6n"));
        game.press(&format!("\x1b[1;{column}R5")).wait_for("1. X b2").wait_for("q quit");
        assert_eq!(game.screen().contents().is_ascii(), ascii);
    }
}

#[test]
fn mouse_reports_still_on_their_way_do_not_reach_the_shell() {
    const WHEEL: &str = "\x1b[<65;5;5M";
    let mut shell = command("/bin/sh", "-c", "unused".as_ref());
    shell.args(["\"$0\" --no-save; echo ready; read line; echo \"got <$line>\"", NOUGHTS]);
    let mut game = Terminal::spawn(shell);
    game.wait_for("q quit").press(WHEEL).press("q").wait_until("the mouse off", |screen| {
        screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    });
    game.press(WHEEL).wait_for("ready").press("\r").wait_for("got <>");
}

#[test]
fn a_terminal_that_claims_a_huge_size_is_drawn_in_part() {
    let mut game = start("");
    game.master.resize(PtySize { rows: u16::MAX, cols: u16::MAX, ..PtySize::default() }).unwrap();
    assert!(game.press("\x0c5q").finish().success());
}

#[test]
fn the_terminals_cursor_is_at_the_caret_only_while_a_name_is_typed() {
    let mut game = start("");
    game.press("n\x1b\t\x1b\tAna").wait_until("the cursor after the name", |screen| {
        let (row, column) = screen.cursor_position();
        !screen.hide_cursor() && screen.contents_between(row, 0, row, column).ends_with("Ana")
    });
    game.press("\r").wait_until("no cursor", vt100::Screen::hide_cursor);
}
