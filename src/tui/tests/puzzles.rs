use super::*;
use crate::rules::Cell;
use crate::session::puzzles::ActivePuzzle;

impl Harness {
    fn active(&self) -> &ActivePuzzle {
        self.app.session.puzzles().unwrap().active.as_ref().unwrap()
    }

    pub(super) fn solve(&mut self) -> &mut Self {
        while !self.think().screen().contains("Solved") {
            self.keys("t").shows("Hint").keys("⏎");
        }
        self
    }

    fn wrong_move(&self) -> Cell {
        let ActivePuzzle { puzzle, .. } = self.active();
        let mut wrong =
            puzzle.round.position().legal_moves().filter(|cell| !puzzle.answers.contains(cell));
        wrong.next().unwrap()
    }
}

#[test]
fn puzzles_grow_longer_with_success_and_leave_the_match_alone() {
    let mut harness = Harness::new("3", None);
    harness.keys("5p").shows("Making a puzzle").think().shows("Puzzle").shows("to move");
    let saves = harness.saves;
    let mut lengths = Vec::new();
    for _ in 0..3 {
        let puzzle = harness.active().puzzle.clone();
        lengths.push(puzzle.turns);
        for cell in puzzle.solution.iter().step_by(2) {
            harness.click(&cell.to_string()).think();
        }
        // The next one was made meanwhile.
        harness.shows("Solved").shows("The idea:").click_on("Next").hides("Making").think();
    }
    assert_eq!(lengths, [1, 1, 2]);
    assert_eq!(harness.app.session.puzzles().unwrap().progress.streak, 3);
    assert_eq!(harness.keys("⎋").shows("1. X b2").shows("O to move").saves, saves);
}

#[test]
fn only_the_first_try_counts() {
    let mut harness = Harness::new("3", None);
    harness.keys("p");
    while harness.think().active().puzzle.goal != crate::engine::PuzzleGoal::Defend {
        harness.keys("r");
    }
    let wrong = harness.wrong_move().to_string();
    harness
        .click(&wrong)
        .think()
        .shows("Not that one")
        .shows("would win with")
        .keys("u")
        .shows("Find the defence")
        .solve();
    let progress = &harness.keys("⎋p").app.session.puzzles().unwrap().progress;
    assert_eq!((progress.solved, progress.missed), (0, 1));
}

#[test]
fn a_players_own_slips_come_back_until_there_are_no_more() {
    let mut harness = Harness::new("3", None);
    harness.keys("pm").think().shows("no missed win or defence");
    harness
        .keys("⎋51298pm")
        .think()
        .shows("O to move")
        .shows("Find the defence")
        .solve()
        .shows("block");
    harness.keys("r").think().shows("That was the last");
}

#[test]
fn the_daily_puzzle_ends_with_a_line_that_names_no_cell() {
    let mut harness = Harness::new("3", None);
    harness
        .keys("pd")
        .think()
        .shows("Puzzle of")
        .hides("Noughts daily")
        .solve()
        .shows("3x3, 3 in a row: solved with a hint");
    harness.keys("r").think().hides("Puzzle of");
}

#[test]
fn no_puzzle_opens_with_the_cursor_on_an_answer() {
    for game in ["3", "ultimate"] {
        let mut harness = Harness::new(game, None);
        harness.keys("p");
        for _ in 0..20 {
            assert!(
                !harness
                    .think()
                    .active()
                    .puzzle
                    .answers
                    .clone()
                    .contains(&harness.app.board().cursor),
                "{game}"
            );
            harness.keys("r");
        }
    }
}
