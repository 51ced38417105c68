use super::*;
use crate::tools::testing::score;

#[test]
fn an_evening_can_be_played_with_the_mouse_alone() {
    let mut harness = Harness::new("3", None);
    harness.click("a1 a2 b1 b2 c1").click_on("Play again").shows("Round 2");
    harness
        .click("b2")
        .click_on("u undo")
        .hides("1. O")
        .click_on("Esc menu")
        .click_on("Help")
        .click_on("redo")
        .shows("1. O b2");
    harness
        .click_on("Esc menu")
        .click_on("Help")
        .click_on("coach on")
        .think()
        .shows("draw")
        .click_on("Esc menu")
        .click_on("Help")
        .click_on("coach on")
        .click_on("t hint")
        .think()
        .shows("Hint:");
    harness
        .click_on("Esc menu")
        .click_on("Help")
        .click_on("statistics")
        .shows("1 round in all")
        .click_on("Esc close");
    harness
        .click_on("r restart")
        .click_on("Esc menu")
        .click_on("New match")
        .click_on("More")
        .click_on("Reset the score")
        .click_on("y yes");
    assert_eq!(score(harness.app.session.play().current_match()), [0; 3]);
    harness
        .click_on("Esc menu")
        .click_on("New match")
        .click_on("Ultimate")
        .click_on("expert")
        .click_on("Enter play");
    assert!(harness.shows("Noughts  Ultimate").shows("expert").click_on("q quit").quit);
}

#[test]
fn a_click_beside_the_match_dialog_marks_nothing() {
    Harness::new("3", None).keys("n").click("a3").keys("⎋").hides("1. X");
}

#[test]
fn the_wheel_and_the_page_keys_scroll_the_moves() {
    let mut harness = Harness::new("15", None);
    harness.click(&long_round(60)).hides("  1. X").send(Message::Wheel(Arrow::Up));
    harness.hides("120. O").shows("116. O");
    for _ in 0..20 {
        harness.send(Message::Key(Key::PageUp));
    }
    harness.shows("  1. X a1").send(Message::Key(Key::PageDown));
    harness.hides("  1. X").keys("u").shows("119. X");
}

#[test]
fn a_finished_round_has_a_button_for_the_next() {
    let mut harness = Harness::new("3", None);
    harness.hides("Play again").keys("14253⏎").shows("r starts the next round").shows("Round 1");
    harness.click_on("Play again").shows("Round 2").hides("Play again");
}

#[test]
fn the_cursor_follows_the_pointer_over_the_board() {
    let mut harness = Harness::new("ultimate", None);
    let board = harness.app.layout().unwrap().board;
    let over = |name| Message::Hover(board.cell(testing::cell(name)).as_position());
    harness.send(over("a2"));
    harness.send(Message::Hover((79, 0).into()));
    harness
        .shows("Cursor a2")
        .shows("a2 sends O to the left board")
        .hides("1. X")
        .keys("?")
        .send(over("i9"));
    harness.keys("⎋").shows("Cursor a2");
}
