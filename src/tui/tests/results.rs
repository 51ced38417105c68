//! The end of a round, and the score across rounds.

use super::*;
use crate::tui::StartScreen;

#[test]
fn a_hammered_key_skips_no_result() {
    let mut harness = Harness::new("3", None);
    harness.keys("14253");
    for _ in 0..10 {
        harness.wait(499).keys("⏎").shows("X wins");
    }
    harness.wait(500).keys(" ").shows("Round 2");
}

#[test]
fn left_and_right_choose_what_comes_next() {
    let mut harness = Harness::new("3", None);
    harness.keys("14253").wait(500).keys("←→").shows("‹Review›").keys("⏎").shows("Move 5 of 5");
    harness.keys("⎋→→⏎").shows("> Continue").keys("⎋←←⏎").shows("Round 2");
}

#[test]
fn a_click_on_one_of_the_last_rounds_reviews_it() {
    let mut harness = Harness::new("3", None);
    harness.hides("Last rounds").keys("14253r123547869r5").shows("Last rounds");
    harness.click_on("X X X").shows("Round 1/3").shows("Move 5 of 5");
    harness.keys("⎋n↑⏎y").hides("Last rounds");
}

#[test]
fn a_returning_player_is_told_where_they_left_off() {
    let mut harness = Harness::new("3", None);
    harness.app.open(StartScreen::Board);
    harness.hides("Welcome").name("Ana", "Ben").keys("14253r5").app.open(StartScreen::Board);
    harness.shows("Welcome back. Round 2. Ana leads 1 to 0.").keys("1").hides("Welcome");
    harness.keys("s").shows("in all: Ana 1, Ben 0").shows("Ana started 1 round");
}

#[test]
fn misere_states_its_rule_and_does_not_celebrate_the_losing_line() {
    let mut harness = Harness::new("misere", None).with_colours(ColourDepth::Rgb);
    harness.shows("A line of 3 loses").keys("14283").shows("O wins");
    let buffer = harness.buffer();
    let triumph = harness.app.theme.colour(crate::tui::palette::Role::Mark(Mark::X));
    let board = harness.app.layout().unwrap().board.area();
    assert!(board.positions().all(|position| buffer[position].bg != triumph));
}

#[test]
fn a_draw_counts_against_hard_unless_it_had_help() {
    let mut harness = Harness::new("3", Some(Level::Hard));
    let play_round = |harness: &mut Harness| {
        while !harness.think().app.round().is_over() {
            let hint = crate::engine::hint(harness.app.round().position(), &mut |_| true).unwrap();
            harness.click(&hint.cell.to_string());
        }
    };
    play_round(harness.keys("t"));
    harness.shows("does not count toward beating hard").shows("○○○ to beat hard");
    play_round(harness.keys("r"));
    harness.hides("does not count").shows("●○○ to beat hard");
    play_round(harness.keys("r"));
    play_round(harness.keys("r"));
    harness.shows("You have beaten hard!");
}

#[test]
fn the_daily_puzzles_line_is_copied() {
    let mut harness = Harness::new("3", None);
    harness.keys("pd").think().keys("⏎").think().click_on("Copy").shows("clipboard");
    assert!(harness.clipboard.starts_with("Noughts daily"), "{}", harness.clipboard);
}

#[test]
fn a_large_window_has_large_figures_once_there_is_a_score() {
    let mut harness = Harness::new("3", None);
    harness.resize(120, 40).hides("Draws 0").keys("14253").shows("Draws 0").shows("██  ██");
}
