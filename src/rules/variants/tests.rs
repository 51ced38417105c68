use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::rules::{Mark, Outcome, PlayError};
use crate::tools::testing::{cell, played, rules, seeded};

fn count_sequences(position: &mut Position, counts: &mut [u64]) {
    let [count, deeper @ ..] = counts else { return };
    for cell in position.legal_moves().collect::<Vec<_>>() {
        *count += 1;
        if !deeper.is_empty() {
            position.play(cell).unwrap();
            count_sequences(position, deeper);
            position.undo();
        }
    }
}

#[test]
fn enumeration_gives_the_known_counts() {
    for (game, expected) in [
        ("misere", &[9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872][..]),
        ("vanishing", &[9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984]),
        ("ultimate", &[81, 720, 6_336, 55_080, 473_256]),
    ] {
        let mut counts = vec![0; expected.len()];
        count_sequences(&mut played(game, ""), &mut counts);
        assert_eq!(counts, expected, "{game}");
    }
}

fn winner(position: &Position) -> Option<Mark> {
    position.outcome().and_then(Outcome::winner)
}

#[test]
fn in_vanishing_the_oldest_mark_goes_before_lines_are_counted() {
    let mut position = played("vanishing", "a1 a2 b1 b2 c3 a3");
    assert_eq!(position.fading(), Some(cell("a1")));
    assert_eq!(position.play(cell("a1")), Err(PlayError::Taken(cell("a1"))));
    position.play(cell("c1")).unwrap();
    assert_eq!((position.to_string().as_str(), position.outcome()), (".XX/OO./O.X", None));
}

#[test]
fn vanishing_is_drawn_after_sixty_moves() {
    let cycle = ["a1", "b1", "c1", "a2", "b3", "c3", "c2"];
    let moves: Vec<_> = cycle.into_iter().cycle().take(60).collect();
    assert_eq!(played("vanishing", &moves[..59].join(" ")).outcome(), None);
    assert_eq!(played("vanishing", &moves.join(" ")).outcome(), Some(&Outcome::Draw));
}

#[test]
fn in_misere_a_line_loses() {
    assert_eq!(winner(&played("misere", "a1 a2 b1 b2 c1")), Some(Mark::O));
}

#[test]
fn in_gomoku_six_do_not_win_but_a_five_across_them_does() {
    let six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9";
    assert_eq!(played("gomoku", &format!("{six} d1")).outcome(), None);
    let across = played("gomoku", &format!("{six} d2 k9 d3 m9 d4 o9 d5 a11 d1"));
    assert!(
        matches!(across.outcome(), Some(Outcome::Win { mark: Mark::X, lines }) if lines.len() == 1)
    );
}

/// O is black here, and is to move.
fn renju_with(black: &str, white: &str) -> Position {
    let mut diagram = crate::rules::Diagram::new(rules("renju").size());
    for (cells, mark) in [(black, Mark::O), (white, Mark::X)] {
        for name in cells.split_whitespace() {
            diagram.set(cell(name), Some(mark));
        }
    }
    Position::arranged(rules("renju"), diagram, Mark::O, Mark::O)
}

#[test]
fn in_renju_a_foul_at_h8_is_as_the_federation_defines_it() {
    use Foul::{DoubleFour, DoubleThree, Overline};
    for (what, black, white, foul) in [
        ("six", "e8 f8 g8 i8 j8", "", Some(Overline)),
        ("five across six", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", None),
        ("two fours", "e8 f8 g8 h5 h6 h7", "d8 h4", Some(DoubleFour)),
        ("two fours in one row", "e8 g8 i8 k8", "", Some(DoubleFour)),
        ("a straight four", "e8 f8 g8", "", None),
        ("a four and a three", "e8 f8 g8 h6 h7", "", None),
        ("two threes", "f8 g8 h6 h7", "", Some(DoubleThree)),
        ("two split threes", "e8 g8 h5 h6", "", Some(DoubleThree)),
        ("one three is blocked", "f8 g8 h6 h7", "e8", None),
        ("one three has no room", "f8 g8 h6 h7", "d8 j8", None),
        ("one three leads only to six", "f8 g8 c8 k8 h6 h7", "", None),
        ("one three leads only to a foul", "e8 g8 h6 h7 f9 f10 f11", "f12", None),
    ] {
        assert_eq!(renju_with(black, white).foul_at(cell("h8")), foul, "{what}");
    }
}

#[test]
fn in_renju_white_wins_with_six_and_a_foul_keeps_the_turn() {
    let six = "a9 a1 c9 b1 e10 c1 g9 e1 i12 f1 o15 d1";
    assert_eq!(winner(&played("renju", six)), Some(Mark::O));
    let mut position = played("renju", "f8 a1 g8 a3 h6 a5 h7 a7");
    let refusal = position.play(cell("h8")).unwrap_err();
    assert_eq!(
        (refusal.to_string().as_str(), position.turn()),
        ("h8 is not allowed: double three", Mark::X)
    );
    position.play_as_recorded(cell("h8")).unwrap();
    assert_eq!(
        (winner(&position), position.played_foul()),
        (Some(Mark::O), Some((cell("h8"), Foul::DoubleThree)))
    );
}

#[test]
fn renju_is_drawn_when_black_has_only_fouls_left() {
    let diagram = "XXX.XX/OOXXOO/XXOOXX/OOXXOO/XXOOXX".parse().unwrap();
    let with_turn =
        |turn| Position::arranged(rules("renju 6x5"), Clone::clone(&diagram), turn, Mark::X);
    assert_eq!(
        (with_turn(Mark::X).outcome(), with_turn(Mark::O).outcome()),
        (Some(&Outcome::Draw), None)
    );
}

#[test]
fn in_ultimate_a_move_sends_the_opponent_unless_that_board_is_closed() {
    let sent = played("ultimate", "e5").check(cell("a1")).unwrap_err();
    assert_eq!(sent.to_string(), "a1 is not allowed: the move must be in d4-f6");
    // O takes the top row of the middle board, and X then aims at it.
    let free = played("ultimate", "e5 d4 b2 e4 e2 f4 h2");
    assert_eq!(free.check(cell("d5")), Err(PlayError::Forbidden(cell("d5"), Prohibition::Closed)));
    assert_eq!((free.legal_moves().count(), free.playable_count()), (69, 69));
}

#[test]
fn a_game_refuses_a_board_or_a_line_that_it_does_not_have() {
    for (variant, size, win) in [
        (Variant::Vanishing, "4", None),
        (Variant::Ultimate, "9", Some(5)),
        (Variant::Gomoku, "20x4", None),
        (Variant::Gomoku, "15", Some(6)),
        (Variant::Misere, "3", Some(4)),
    ] {
        assert!(VariantRules::new(variant, size.parse().ok(), win).is_err(), "{variant:?} {size}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_game_ends_and_undo_restores_everything(
        game in select(vec!["classic 5x4", "vanishing", "misere 5", "ultimate", "gomoku 7", "renju 7"]),
        picks in prop::collection::vec(any::<Index>(), 81),
    ) {
        let mut position = Position::new(rules(game), Mark::O);
        let mut earlier = Vec::new();
        while position.outcome().is_none() {
            earlier.push(position.clone());
            let moves: Vec<_> = position.legal_moves().collect();
            position.play(*picks[earlier.len() - 1].get(&moves)).unwrap();
        }
        while position.undo().is_some() {
            prop_assert_eq!(Some(position.clone()), earlier.pop());
        }
    }
}
