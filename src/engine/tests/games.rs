//! Every game's proofs, against a minimax that knows only the rules.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::engine::budget::Budget;
use crate::engine::prove::mnk::{MakerBreakerProver, Solver};
use crate::engine::prove::potential::Potential;
use crate::engine::prove::proof::{Attacker, Proof, Prover};
use crate::engine::prove::vct::Vct;
use crate::engine::state::immediate::{Wdl, end_of, moves_where, winning_moves};
use crate::engine::{Scope, Value, analyze_position};
use crate::rules::{Cell, Diagram, Mark, Position, Variant};
use crate::tools::testing::{played, samples};

#[derive(Default)]
pub(super) struct Naive(HashMap<(Diagram, Vec<Cell>, usize), Value>);

impl Naive {
    pub(super) fn moves(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        position.legal_moves().map(|cell| (cell, self.value_of(position, cell))).collect()
    }

    fn value_of(&mut self, position: &Position, cell: Cell) -> Value {
        let mut next = position.clone();
        next.play(cell).unwrap();
        match end_of(&next) {
            Some(Wdl::Win) => return Value::Win { plies: 1 },
            Some(Wdl::Loss) => return Value::Loss { plies: 1 },
            Some(Wdl::Draw) => return Value::Draw,
            None => {}
        }
        let key = (next.diagram().clone(), history_that_matters(&next), next.moves().len());
        let reply = self.0.get(&key).copied().unwrap_or_else(|| {
            self.moves(&next)
                .into_iter()
                .map(|(_, value)| value)
                .max_by_key(|value| value.rank())
                .unwrap()
        });
        self.0.insert(key, reply);
        match reply {
            Value::Win { plies } => Value::Loss { plies: plies + 1 },
            Value::Loss { plies } => Value::Win { plies: plies + 1 },
            other => other,
        }
    }
}

/// States from the rules themselves what a diagram leaves out, as the rulebook's own claim
/// about that is under test.
fn history_that_matters(position: &Position) -> Vec<Cell> {
    match position.rules().variant() {
        Variant::Vanishing => position.moves().iter().rev().take(6).copied().collect(),
        _ => position.legal_moves().collect(),
    }
}

/// Random games that avoid ending, stopped at the first position that is `late` enough.
fn late_positions(game: &str, count: u32, late: fn(&Position) -> bool) -> Vec<Position> {
    let play = |picks: Vec<Index>| {
        let mut position = played(game, "");
        for pick in picks {
            if late(&position) {
                return Some(position);
            }
            let lasting = moves_where(&position, |next| next.outcome().is_none());
            let calm = moves_where(&position, |next| {
                next.outcome().is_none() && winning_moves(next).is_empty()
            });
            let moves = [calm, lasting].into_iter().find(|moves| !moves.is_empty())?;
            position.play(*pick.get(&moves)).unwrap();
        }
        None
    };
    let positions: Vec<_> =
        samples(prop::collection::vec(any::<Index>(), 81), count).filter_map(play).collect();
    assert!(positions.len() >= count as usize / 2, "{game}");
    positions
}

pub(super) fn values(position: &Position) -> Vec<(Cell, Value)> {
    analyze_position(position, Scope::EveryMove, std::num::NonZero::<usize>::MIN, &mut |_| true)
        .0
        .moves
}

#[test]
fn every_value_agrees_with_plain_minimax() {
    let few_cells: fn(&Position) -> bool = |position| position.playable_count() <= 9;
    for (game, late) in [
        ("misere", few_cells),
        ("misere 4 3", few_cells),
        ("misere 4", few_cells),
        ("misere 6x5", few_cells),
        ("ultimate", few_cells),
        ("gomoku 7x6", few_cells),
        ("renju 7x6", few_cells),
        ("vanishing", |position| position.moves_left() == Some(5)),
        ("vanishing", |position| position.moves_left() == Some(12)),
    ] {
        let mut naive = Naive::default();
        for position in late_positions(game, 24, late) {
            assert_eq!(values(&position), naive.moves(&position), "{game}: {:?}", position.moves());
        }
    }
}

#[test]
fn empty_boards_have_their_known_values() {
    let win = |plies| Value::Win { plies };
    let loss = |plies| Value::Loss { plies };
    for (game, cells, theirs, others) in [
        ("misere", "b2", Value::Draw, loss(9)),
        ("misere 4x3", "", Value::Draw, loss(11)),
        ("vanishing", "b1 a2 c2 b3", win(13), Value::Draw),
    ] {
        for (cell, value) in values(&played(game, "")) {
            assert_eq!(
                value,
                if cells.contains(&cell.to_string()) { theirs } else { others },
                "{game} {cell}"
            );
        }
    }
}

/// Rows that are nearly full of one mark, where a sixth is always near.
fn overline_positions() -> impl Iterator<Item = Position> {
    let rules = played("gomoku 8x5", "").rules();
    samples(prop::collection::vec(0..12_u8, 40), 1500).filter_map(move |rolls| {
        let mut diagram = Diagram::new(rules.size());
        for (cell, roll) in rules.size().cells().zip(rolls) {
            let mark = Mark::BOTH[usize::from(cell.row() % 2 == 1) ^ usize::from(roll == 3)];
            diagram.set(cell, (roll >= 3).then_some(mark));
        }
        let position = Position::arranged(rules, diagram, Mark::X, Mark::X);
        let is_calm = Mark::BOTH.iter().all(|&mark| position.winning_cells(mark).next().is_none());
        (position.outcome().is_none() && is_calm && position.free_count() <= 10).then_some(position)
    })
}

#[test]
fn in_gomoku_no_shortcut_is_fooled_by_an_overline() {
    let mut claims = [0; 3];
    let mut with_overlines = 0;
    for position in overline_positions() {
        let truth = Naive::default().moves(&position);
        assert_eq!(values(&position), truth, "{position}");
        let overlines =
            |cell| !position.diagram().runs(cell, Mark::X, |length| length > 5).is_empty();
        with_overlines += usize::from(position.legal_moves().any(overlines));
        let mut provers: [Box<dyn Prover>; 3] = [
            Box::new(Vct::new(&position)),
            Box::new(Potential::new(&position)),
            Box::new(MakerBreakerProver(Solver::new(&position).unwrap())),
        ];
        for (prover, claims) in provers.iter_mut().zip(&mut claims) {
            for (&(cell, value), attacker) in truth
                .iter()
                .flat_map(|entry| [(entry, Attacker::Mover), (entry, Attacker::Opponent)])
            {
                let wins_in = match (value, attacker) {
                    (Value::Win { plies }, Attacker::Mover)
                    | (Value::Loss { plies }, Attacker::Opponent) => Some(plies),
                    _ => None,
                };
                let Ok(Some(claim)) = prover.prove(cell, attacker, &mut Budget::new(&mut |_| true))
                else {
                    continue;
                };
                let sound = match claim {
                    Proof::Wins(bound) => wins_in.is_some_and(|plies| plies <= bound + 1),
                    Proof::CannotWin => wins_in.is_none(),
                };
                assert!(sound, "{position} {cell} {attacker:?} {claim:?}");
                *claims += 1;
            }
        }
    }
    assert!(
        with_overlines >= 20 && claims.iter().all(|&count| count >= 20),
        "{with_overlines} {claims:?}"
    );
}
