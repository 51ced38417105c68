//! The solver is checked against plain minimax in `tests/library`. Here it checks the provers that
//! only large boards use.

use std::mem;
use std::num::NonZero;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::engine::budget::Budget;
use crate::engine::prove::mnk::{DfpnProver, Solver};
use crate::engine::prove::potential::Potential;
use crate::engine::prove::proof::{Attacker, Proof, Prover};
use crate::engine::prove::threat_search::ThreatSearch;
use crate::engine::prove::vct::Vct;
use crate::engine::{Scope, Value, analyze_position, principal_variation};
use crate::rules::{Mark, Position};
use crate::tools::testing::{cell, played, samples};

/// Random play that avoids making any threat, which leaves positions rich in tactics.
fn quiet_position(size: &str, win: u8, free: usize, picks: &[Index]) -> Position {
    let mut position = Position::new(crate::tools::testing::rules_with(size, win), Mark::X);
    for pick in picks.iter().take(position.free_count() - free) {
        let after = |cell| {
            let mut next = position.clone();
            next.play(cell).unwrap();
            next.winning_cells(position.turn()).next().is_none().then_some(next.clone())
        };
        let quiet: Vec<_> = position.legal_moves().filter_map(after).collect();
        if !quiet.is_empty() {
            position = pick.get(&quiet).clone();
        }
    }
    position
}

/// Returns how many claims each prover made.
fn assert_sound(position: &Position) -> [usize; 4] {
    let mut claims = [0; 4];
    let mut solver = Solver::new(position).unwrap();
    let mut provers: [Box<dyn Prover>; 4] = [
        Box::new(ThreatSearch::new(position, true)),
        Box::new(Vct::new(position)),
        Box::new(Potential::new(position)),
        Box::new(DfpnProver::beside(&Solver::new(position).unwrap())),
    ];
    let mut keep_going = |_| true;
    let budget = &mut Budget::new(&mut keep_going);
    let questions = position
        .legal_moves()
        .flat_map(|cell| [(cell, Attacker::Mover), (cell, Attacker::Opponent)]);
    for (cell, attacker) in questions {
        for (prover, claims) in provers.iter_mut().zip(&mut claims) {
            let Ok(Some(claim)) =
                budget.at_most(3_000, |budget| prover.prove(cell, attacker, budget))
            else {
                continue;
            };
            let sound = match (claim, solver.prove(cell, attacker, budget).unwrap().unwrap()) {
                (Proof::Wins(bound), Proof::Wins(exact)) => {
                    bound >= exact || position.free_count() > 16
                }
                (claim, truth) => claim == truth,
            };
            assert!(sound, "{position} {cell} {attacker:?} {claim:?}");
            *claims += 1;
        }
    }
    claims
}

#[test]
fn threats_potentials_and_proof_numbers_prove_much_and_nothing_that_the_solver_refutes() {
    let boards = prop::sample::select(vec![
        ("5x5", 4, 16),
        ("6x5", 4, 16),
        ("6x5", 4, 22),
        ("7x7", 5, 26),
        ("7x7", 5, 16),
        ("7x7", 6, 16),
        ("5x4", 3, 16),
    ]);
    let cases = (boards, prop::collection::vec(any::<Index>(), 49));
    let mut claims = [0; 4];
    for ((size, win, free), picks) in samples(cases, 150) {
        let made = assert_sound(&quiet_position(size, win, free, &picks));
        claims = std::array::from_fn(|index| claims[index] + made[index]);
    }
    assert!(claims.iter().all(|&count| count >= 500), "{claims:?}");
}

#[test]
fn a_proof_number_win_gives_a_line_that_can_be_finished_in_time() {
    let position = played("6x5", "c3 a1");
    let cell = cell("d3");
    let mut prover = DfpnProver::beside(&Solver::new(&position).unwrap());
    let proof = prover.prove(cell, Attacker::Mover, &mut Budget::new(&mut |_| true));
    let Ok(Some(Proof::Wins(plies))) = proof else { panic!("{proof:?}") };
    let start = [vec![cell], prover.variation(cell, Attacker::Mover, plies)].concat();
    let line =
        principal_variation(&position, &start, Value::Win { plies: plies + 1 }, &mut |_| true)
            .unwrap();
    assert!(
        start.len() > 1 && line.len() % 2 == 1 && line.len() <= usize::from(plies) + 1,
        "{line:?}"
    );
}

#[test]
fn values_do_not_depend_on_the_threads() {
    for (game, moves) in [("5x5", ""), ("6x5", "c3 d3"), ("7x4", "d2 d3"), ("misere 6x3 4", "a1")] {
        let values = |threads| {
            let (analysis, _) = analyze_position(
                &played(game, moves),
                Scope::EveryMove,
                NonZero::new(threads).unwrap(),
                &mut |_| true,
            );
            analysis.moves.iter().map(|(_, value)| mem::discriminant(value)).collect::<Vec<_>>()
        };
        let alone = values(1);
        assert!(
            alone == values(3) && !alone.contains(&mem::discriminant(&Value::Unknown)),
            "{game}"
        );
    }
}
