//! What the coach finds out about a position: each move's value, or else a guess.

use crate::engine::prove::scheduler::{Goal, ProofScheduler};
use crate::engine::search::{Guess, Search};
use crate::engine::state::Grid;
use crate::engine::{Budget, Value};
use crate::rules::{Cell, Position};

/// Each stage ends by itself after this many nodes.
const FIRST_PROOF: u64 = 60_000;
const GUESSING: u64 = 80_000;
const FULL_PROOF: u64 = 1_200_000;
/// This many moves get an estimate.
pub(crate) const GUESSES: usize = 3;

/// All that is known so far of a position's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Appraisal {
    /// These are in reading order.
    pub(crate) values: Vec<(Cell, Value)>,
    /// The best first; none once the position's value is proven.
    pub(crate) guesses: Vec<Guess>,
}

/// `position` is a game in progress.
pub(crate) fn appraise(
    position: &Position,
    keep_going: &mut dyn FnMut(u64) -> bool,
    report: &mut dyn FnMut(Appraisal),
) {
    let budget = &mut Budget::new(keep_going);
    let cost = Grid::node_cost(position.rules());
    let mut scheduler = ProofScheduler::new(position);
    let mut guesses: Vec<Guess> = Vec::new();
    let full = if scheduler.is_exact() { u64::MAX } else { FULL_PROOF };
    for nodes in [FIRST_PROOF, full] {
        let mut tell = |scheduler: &ProofScheduler, guesses: &[Guess]| {
            let stands = |guess: &&Guess| {
                scheduler.value() == Value::Unknown
                    && scheduler.value_of(guess.cell) == Value::Unknown
            };
            report(Appraisal {
                values: scheduler.moves(),
                guesses: guesses.iter().filter(stands).copied().collect(),
            });
        };
        budget.at_most(nodes / cost, |budget| {
            scheduler.run(Goal::All, budget, |scheduler| tell(scheduler, &guesses))
        });
        let is_stale = guesses.is_empty()
            || guesses.iter().any(|guess| scheduler.value_of(guess.cell) != Value::Unknown);
        if scheduler.value() == Value::Unknown && is_stale {
            let mut search = Search::for_one_move(position);
            let open = scheduler.unproven();
            guesses = budget.at_most(GUESSING / cost, |budget| {
                search.guess(position, None, &open, GUESSES, budget)
            });
        }
        tell(&scheduler, &guesses);
    }
}
