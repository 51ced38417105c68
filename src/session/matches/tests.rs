use super::*;
use crate::record::Name;
use crate::rules::{ByMark, EndReason, PlayError, RoundResult};
use crate::session::matches::MatchError;
use crate::tools::testing::{Command, DRAW, X_WINS, cell, new_match, play, round, score};

fn history(match_: &Match) -> Vec<String> {
    match_.round().moves().map(|played| played.to_string()).collect()
}

#[test]
fn a_win_is_scored_once_whatever_follows() {
    let mut match_ = new_match("3", None);
    play(&mut match_, X_WINS);
    assert_eq!(match_.run(Command::Play(cell("c3"))), Err(MatchError::Move(PlayError::Over)));
    assert!(match_.run(Command::Rename(Names::default())).unwrap().entries.is_empty());
    assert_eq!((score(&match_), match_.round_number()), ([1, 0, 0], 1));
    match_.run(Command::Restart).unwrap();
    match_.run(Command::Restart).unwrap();
    assert_eq!((score(&match_), match_.round_number()), ([1, 0, 0], 2));
}

#[test]
fn the_first_move_changes_hands_and_the_winner_is_whoever_made_the_line() {
    let mut match_ = new_match("3", None);
    for (moves, expected) in [(X_WINS, [1, 0, 0]), (X_WINS, [1, 1, 0]), (DRAW, [1, 1, 1])] {
        play(&mut match_, moves);
        assert_eq!(score(&match_), expected);
        match_.run(Command::Restart).unwrap();
    }
    assert_eq!(match_.round().first(), Mark::O);
}

#[test]
fn a_taken_cell_does_not_cost_the_turn() {
    let mut match_ = new_match("3", None);
    play(&mut match_, "b2");
    let before = match_.clone();
    assert_eq!(
        match_.run(Command::Play(cell("b2"))),
        Err(MatchError::Move(PlayError::Taken(cell("b2"))))
    );
    assert_eq!(match_, before);
}

#[test]
fn undo_takes_a_result_off_the_score_and_redo_puts_it_back() {
    let mut match_ = new_match("3", None);
    play(&mut match_, X_WINS);
    match_.run(Command::Undo).unwrap();
    assert_eq!((score(&match_), match_.round_number()), ([0, 0, 0], 1));
    match_.run(Command::Redo).unwrap();
    assert_eq!(score(&match_), [1, 0, 0]);
    assert_eq!(match_.run(Command::Redo), Err(MatchError::NothingToRedo));
}

#[test]
fn a_new_move_ends_redo() {
    let mut match_ = new_match("3", None);
    play(&mut match_, "a1");
    match_.run(Command::Undo).unwrap();
    play(&mut match_, "b2");
    assert_eq!(match_.run(Command::Redo), Err(MatchError::NothingToRedo));
}

#[test]
fn a_restart_in_mid_round_is_unscored_and_can_be_undone_until_the_next_move() {
    let mut match_ = new_match("3", None);
    play(&mut match_, "a1 b2");
    match_.run(Command::Restart).unwrap();
    match_.run(Command::Restart).unwrap();
    assert_eq!((score(&match_), match_.round().first()), ([0, 0, 0], Mark::X));
    match_.run(Command::Undo).unwrap();
    assert_eq!(history(&match_), ["1. X a1", "2. O b2"]);

    match_.run(Command::Restart).unwrap();
    play(&mut match_, "c3");
    match_.run(Command::Undo).unwrap();
    assert_eq!(match_.run(Command::Undo), Err(MatchError::NothingToUndo));
}

#[test]
fn undo_does_not_reach_into_the_round_before() {
    let mut match_ = new_match("3", None);
    play(&mut match_, X_WINS);
    match_.run(Command::Restart).unwrap();
    assert_eq!(match_.run(Command::Undo), Err(MatchError::NothingToUndo));
}

#[test]
fn against_the_computer_undo_and_redo_go_from_own_turn_to_own_turn() {
    let mut match_ = new_match("3", Some(Level::Easy));
    match_.run(Command::StartWith(Mark::O)).unwrap();
    play(&mut match_, "a1 b2 c3 a2 b1");
    match_.run(Command::Undo).unwrap();
    match_.run(Command::Undo).unwrap();
    assert_eq!(history(&match_), ["1. O a1"]);
    assert_eq!(match_.run(Command::Undo), Err(MatchError::NothingToUndo));
    match_.run(Command::Redo).unwrap();
    assert_eq!(history(&match_), ["1. O a1", "2. X b2", "3. O c3"]);
}

#[test]
fn the_computer_is_not_asked_to_move_on_a_full_board() {
    let mut match_ = new_match("3", Some(Level::Expert));
    play(&mut match_, DRAW);
    assert_eq!(match_.computer_to_move(), None);
}

#[test]
fn a_reset_clears_the_score_and_keeps_the_statistics() {
    let mut match_ = new_match("3", None);
    play(&mut match_, X_WINS);
    assert!(!match_.is_new());
    match_.run(Command::ResetScore(Mark::O)).unwrap();
    assert_eq!((score(&match_), match_.round_number(), match_.is_new()), ([0, 0, 0], 1, true));
    assert_eq!((match_.summary().total().games(), match_.round().first()), (1, Mark::O));
}

#[test]
fn undo_does_not_reach_past_a_reset() {
    let mut match_ = new_match("3", None);
    play(&mut match_, "b2");
    match_.run(Command::ResetScore(Mark::X)).unwrap();
    assert_eq!(match_.run(Command::Undo), Err(MatchError::NothingToUndo));
}

#[test]
fn a_round_from_before_a_reset_is_no_part_of_the_new_score() {
    let mut ledger = Ledger::default();
    let won = |id| LedgerEntry::Finished {
        id: Id(id),
        round: FinishedRound::new(&round("3", X_WINS), &Names::default(), None),
        round_id: None,
    };
    for entry in [won(1), LedgerEntry::Reset(Id(2)), won(3), won(3), LedgerEntry::Reset(Id(2))] {
        ledger.record(&entry);
    }
    assert_eq!([1, 3].map(|id| ledger.scores(Id(id))), [false, true]);
    ledger.record(&LedgerEntry::Undone(Id(1)));
    assert_eq!((ledger.score().games(), ledger.rounds().count()), (1, 1));
    ledger.record(&LedgerEntry::Undone(Id(3)));
    assert_eq!((ledger.score().games(), ledger.scores(Id(3))), (0, false));
}

#[test]
fn a_summary_counts_streaks_and_who_started() {
    let mut match_ = new_match("3", None);
    let second_wins = "a1 a2 b1 b2 c3 c2";
    for moves in [X_WINS, second_wins, X_WINS, DRAW, X_WINS, X_WINS, second_wins] {
        play(&mut match_, moves);
        match_.run(Command::Restart).unwrap();
    }
    let summary = match_.summary();
    assert_eq!((summary.longest_streak, summary.streak), (ByMark::new(3, 2), Some((Mark::O, 2))));
    assert_eq!(summary.started[Mark::X], Tally { wins: ByMark::new(3, 1), draws: 0 });
    assert_eq!(summary.started[Mark::O], Tally { wins: ByMark::new(1, 1), draws: 1 });
}

#[test]
fn above_3x3_a_dead_board_is_a_draw_before_it_is_full() {
    let mut dead = round("4", "a1 b1 c2 a2 d3 c3 b4");
    assert_eq!(dead.result(), None);
    dead.play(cell("d4")).unwrap();
    dead.play(cell("b2")).unwrap();
    assert_eq!(dead.result(), None);
    dead.play(cell("d1")).unwrap();
    assert_eq!(dead.result(), Some(RoundResult { winner: None, reason: EndReason::DeadBoard }));
    assert_eq!(dead.play(cell("a4")), Err(PlayError::Over));
    dead.undo();
    assert_eq!(dead.result(), None);
    assert_eq!(round("3", "a1 b1 c1 b2 a2 a3 b3 c2").result(), None);
}

#[test]
fn a_round_is_dead_exactly_when_every_line_holds_both_marks() {
    for (size, win) in [("4x4", 4), ("7x3", 7), ("3x5", 5), ("8x3", 4), ("5x5", 5)] {
        for stride in [11, 13, 17, 19, 23, 29, 31, 37, 41, 43] {
            let rules = crate::tools::testing::rules_with(size, win);
            let mut game = Round::new(rules, Mark::X);
            while !game.is_over() {
                let free: Vec<_> = game.position().legal_moves().collect();
                game.play(free[game.cells().len() * stride % free.len()]).unwrap();
                let holds = |line: crate::Line, mark| {
                    line.cells().any(|cell| game.position().mark_at(cell) == Some(mark))
                };
                let dead =
                    rules.basic().lines().all(|line| holds(line, Mark::X) && holds(line, Mark::O));
                assert_eq!(
                    game.result().is_some_and(|result| result.winner.is_none()),
                    dead,
                    "{}",
                    game.position()
                );
            }
        }
    }
}

#[test]
fn names_lose_what_could_steer_a_terminal() {
    assert_eq!(Name::new(" A\x1b[2J\u{9b}n\u{202e}a\n").unwrap().as_str(), "A[2Jna");
    assert!(Name::new(&"я".repeat(Name::LONGEST)).is_ok());
    assert!(Name::new(&"я".repeat(Name::LONGEST + 1)).is_err());
}
