//! What the coach finds out about a position: each move's value, or else a guess.

use crate::board::Cell;
use crate::engine::budget::Budget;
use crate::engine::prove::scheduler::{Goal, Survey};
use crate::engine::search::{Guess, Search};
use crate::engine::state::grid::Grid;
use crate::engine::value::Value;
use crate::variants::Position;

/// Each stage ends by itself after so many nodes.
const FIRST_PROOF: u64 = 60_000;
const GUESSING: u64 = 80_000;
const FULL_PROOF: u64 = 1_200_000;
/// So many moves get an estimate.
pub(crate) const GUESSES: usize = 3;

/// All that is known so far of a position's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Appraisal {
    /// In reading order.
    pub(crate) values: Vec<(Cell, Value)>,
    /// The best first; none once the position's value is proven.
    pub(crate) guesses: Vec<Guess>,
}

/// `position` is a game in progress.
pub(crate) fn appraise(
    position: &Position,
    go_on: &mut dyn FnMut(u64) -> bool,
    report: &mut dyn FnMut(Appraisal),
) {
    let (budget, cost) = (&mut Budget::new(go_on), Grid::node_cost(position.rules()));
    let mut survey = Survey::new(position);
    let mut guesses: Vec<Guess> = Vec::new();
    let full = if survey.is_exact() { u64::MAX } else { FULL_PROOF };
    for nodes in [FIRST_PROOF, full] {
        let mut tell = |survey: &Survey, guesses: &[Guess]| {
            let stands = |it: &&Guess| {
                survey.value() == Value::Unknown && survey.value_of(it.cell) == Value::Unknown
            };
            report(Appraisal {
                values: survey.moves(),
                guesses: guesses.iter().filter(stands).copied().collect(),
            });
        };
        budget.at_most(nodes / cost, |budget| {
            survey.run(Goal::All, budget, |survey| tell(survey, &guesses))
        });
        let is_stale = guesses.is_empty()
            || guesses.iter().any(|it| survey.value_of(it.cell) != Value::Unknown);
        if survey.value() == Value::Unknown && is_stale {
            let (mut search, open) = (Search::for_one_move(position), survey.unproven());
            guesses = budget
                .at_most(GUESSING / cost, |it| search.guess(position, None, &open, GUESSES, it));
        }
        tell(&survey, &guesses);
    }
}
