//! The menu, and what the arrows, Enter and Esc alone can reach.

use super::*;
use crate::tools::testing::score;

impl Harness {
    /// Opens an item of the menu, from the board.
    #[track_caller]
    fn open(&mut self, item: &str) -> &mut Self {
        self.keys("⎋").shows("Menu");
        for _ in 0..12 {
            if self.has(&format!("> {item}")) {
                return self.keys("⏎").think();
            }
            self.keys("↓");
        }
        panic!("no {item} in\n{}", self.screen());
    }

    /// Plays the cell with the arrows and Enter.
    fn walk_to(&mut self, cell: crate::Cell) -> &mut Self {
        let keys = [
            "←".repeat(20),
            "↑".repeat(20),
            "→".repeat(cell.column().into()),
            "↓".repeat(cell.row().into()),
        ];
        self.keys(&keys.concat()).keys("⏎").think()
    }
}

#[test]
fn every_screen_is_reached_and_left_with_the_arrows_enter_and_esc() {
    for (width, height) in [(40, 12), (80, 24), (120, 40)] {
        for colours in [ColourDepth::None, ColourDepth::Rgb] {
            let mut harness = Harness::new("3", None).with_colours(colours);
            harness.resize(width, height).keys("⏎←⏎");
            let board = harness.screen();
            for (item, words) in [
                ("New match", "Opponent"),
                ("Play a friend", "Host a friend"),
                ("Lessons", "Lesson 1 of 5"),
                ("Puzzles", "Puzzle"),
                ("Daily puzzle", "Puzzle of"),
                ("Review", "Move 2 of 2"),
                ("Studies", "Edit board"),
                ("Statistics", "No finished rounds"),
                ("Settings", "Animation"),
                ("Help", "Take turns"),
            ] {
                assert_eq!(harness.open(item).shows(words).keys("⎋").screen(), board, "{item}");
            }
            assert_eq!(harness.open("Continue").screen(), board);
            harness.open("Review").keys("⏎").shows("Practice").keys("⎋⎋");
            harness
                .open("Studies")
                .keys("⏎")
                .shows("Edit board")
                .keys("⎋")
                .shows("Review")
                .keys("⎋");
            harness.open("Help").keys("↓↓↓↓↓⏎").hides("2. O");
            assert!(harness.open("Quit").quit);
        }
    }
}

#[test]
fn every_lesson_is_played_through_and_counted_beside_the_menu() {
    let mut harness = Harness::new("3", None);
    harness.open("Lessons");
    for number in 1..=5 {
        harness.shows(&format!("Lesson {number} of 5"));
        assert!(harness.app.round().check(harness.app.board().cursor).is_ok());
        harness.keys("⏎").think();
        if harness.has("Not that one") {
            harness.shows("‹Try again›").wait(500).keys("⏎");
        }
        for _ in 0..3 {
            if harness.has("Solved") {
                break;
            }
            let active = harness.app.session.puzzles().unwrap().active.as_ref().unwrap();
            let position = active.round.position();
            let answer =
                position.winning_cells(position.turn()).next().unwrap_or(active.puzzle.answers[0]);
            harness.walk_to(answer);
        }
        harness.keys("⏎").shows("Solved").wait(500).keys("⏎").think();
    }
    harness.shows("Computer (easy)").keys("⎋").shows("5 of 5");
}

#[test]
fn another_key_closes_the_menu_and_acts_on_the_board() {
    let mut harness = Harness::new("3", None);
    harness.keys("⎋↑").shows("> Quit").keys("1").shows("1. X a1").keys("⎋→ ").shows("2. O b1");
}

#[test]
fn esc_declines_before_it_opens_the_menu() {
    Harness::new("3", None)
        .keys("5d")
        .shows("offers a draw")
        .keys("⎋")
        .hides("Continue")
        .keys("⎋")
        .shows("Continue");
}

#[test]
fn a_guest_has_only_what_they_may_do() {
    let mut harness = Harness::new("3", None);
    harness.app.is_ssh_guest = true;
    harness
        .keys("⎋")
        .shows("Settings")
        .hides("New match")
        .hides("Lessons")
        .hides("Statistics")
        .hides("Daily");
}

#[test]
fn a_setting_takes_effect_at_once() {
    let mut harness = Harness::new("3", None).with_colours(ColourDepth::Rgb);
    harness.open("Settings").keys("→").shows("paper").keys("↓⏎↓↓↓←↓→↓→↑↑↑↑→").shows("Idioma");
    let settings = &harness.app.settings;
    assert!(!settings.has_pictures && settings.has_bell && settings.is_flipped);
    assert_eq!((settings.is_numbered, harness.app.theme.name), (Some(true), ThemeName::Paper));
}

#[test]
fn the_score_is_reset_with_the_arrows_but_not_by_enter_twice() {
    let mut harness = Harness::new("3", None);
    harness.keys("14253").open("New match").keys("↑⏎⏎");
    assert_eq!(score(harness.app.session.current().current_match()), [1, 0, 0]);
    harness.keys("⏎←⏎");
    assert_eq!(score(harness.app.session.current().current_match()), [0; 3]);
}

#[test]
fn the_menu_hides_a_board_whose_clock_it_has_stopped() {
    Harness::new("3", None).keys("5⎋").shows("·  X  ·");
    Harness::with_clock("3", None, "5s").keys("5⎋").hides("X");
}

#[test]
fn esc_and_down_that_come_joined_choose_in_the_menu() {
    let mut harness = Harness::new("3", None);
    harness.send(Message::AltKey(Key::Arrow(Arrow::Down)));
    harness.shows("> New match");
}
