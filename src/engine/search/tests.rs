//! The search alone, with no prover to help it.

use super::*;
use crate::tools::testing::round;

#[test]
fn it_finds_the_tactic() {
    for (tactic, moves, answers) in [
        ("a win before a block", "h8 a1 i8 a2 j8 a3 k8 a4", "g8 l8"),
        ("the block of a four", "h8 a1 i9 a2 k8 a3 c12 a4", "a5"),
        ("the block of an open three", "a1 h8 a15 i8 o1 j8", "g8 k8"),
        ("an open four before that block", "c3 h8 d3 i8 e3 j8", "b3 f3"),
        ("a four and a three", "h8 g8 i8 a15 j8 o1 k9 o15 k10 a1", "k8"),
        ("two open threes", "h8 a1 i8 a15 j9 o1 j10 o15", "j8"),
        (
            "fours that outrun an open three",
            "b1 a1 c1 k12 d1 l12 e3 e6 e4 o1 e5 o15 d2 a15 c2 h15 b2 a2 o8 m12",
            "e1 e2",
        ),
    ] {
        let position = round("15", moves).position().clone();
        let free: Vec<_> = position.legal_moves().collect();
        let best = Budget::new(&mut |_| true)
            .at_most(20_000, |budget| Search::new(1 << 20).best(&position, &free, || 0, budget));
        let best = best.unwrap().to_string();
        assert!(answers.split(' ').any(|answer| answer == best), "{tactic}: {best}");
    }
}

#[test]
fn an_estimate_is_its_own_moves_even_where_a_worse_move_leads() {
    let position = round("15", "h8 h7 i8 i7").position().clone();
    let [idle, strong] = ["a1", "j8"].map(crate::tools::testing::cell);
    let guesses = Budget::new(&mut |_| true).at_most(4_000, |budget| {
        Search::small().guess(&position, Some(idle), &[idle, strong], 2, budget)
    });
    assert!(guesses[0].cell == idle && guesses[0].estimate < guesses[1].estimate, "{guesses:?}");
}

#[test]
fn in_ultimate_it_finds_short_wins_that_the_network_overlooks() {
    for moves in [
        "e5 d6 c7 i1 g3 c9 i9 g7 a1 b1 d2 a5 c5 i5 g5 b6 d8 b4 f2 i6 g9 b7 e1 d3 b9 d9 a9 b8 d5 a4 \
         a2 a6 a7 a3 a8 i4 h1 d1 b2 f6 i7 i3 h9 f7 g1",
        "e5 d6 c7 i1 g3 c9 i9 g7 a1 b1 e3 e9 d8 a5 b4 e1 d3 a7 a2 c5 h4 f3 i7 i2 h6 e7 d2 b6 f8 g5 \
         a4 b3 e8 d5 c4 i3 g9 b7 d1 c3 i8",
    ] {
        let position = round("ultimate", moves).position().clone();
        let cells: Vec<_> = position.legal_moves().collect();
        let result = Budget::new(&mut |_| true).at_most(100_000, |budget| {
            Search::small().search_moves(&position, &cells, &mut || 0, budget)
        });
        assert!(result.expected_value > 0.5, "{moves}: {}", result.score);
    }
}
