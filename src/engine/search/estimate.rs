//! The search's scores as chances, for showing where nothing is proven.

use super::{Search, mcts, uses_alpha_beta};
use crate::engine::{Budget, ExpectedValue};
use crate::rules::{Cell, Position};

/// An expected score, in percent. It is never 0 or 100, which would pass for a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Estimate(u8);

impl Estimate {
    pub(crate) const EVEN: Self = Self(50);

    fn of(expected_value: ExpectedValue) -> Self {
        Self((50.0 + 50.0 * expected_value).round().clamp(1.0, 99.0) as u8)
    }

    pub(crate) const fn percent(self) -> u8 {
        self.0
    }
}

/// A move, and the estimate for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Guess {
    pub(crate) cell: Cell,
    pub(crate) estimate: Estimate,
}

impl Search {
    /// The `count` likeliest of `cells`, best first. `first` is one of them that leads in any case.
    /// The order comes from a deeper search than the estimates, so those need not fall.
    pub(crate) fn guess(
        &mut self,
        position: &Position,
        first: Option<Cell>,
        cells: &[Cell],
        count: usize,
        budget: &mut Budget,
    ) -> Vec<Guess> {
        let guess = |(cell, expected_value)| Guess { cell, estimate: Estimate::of(expected_value) };
        let mut guesses: Vec<_> = if uses_alpha_beta(position) {
            let nodes = budget.left() / 2;
            let ranked = budget.at_most(nodes, |budget| self.rank(position, cells, || 0, budget));
            let mut rest = cells.to_vec();
            rest.sort_by_key(|&cell| position.size().remoteness(cell));
            let mut chosen: Vec<_> = first.into_iter().collect();
            for cell in ranked.into_iter().chain(rest) {
                if chosen.len() < count && !chosen.contains(&cell) {
                    chosen.push(cell);
                }
            }
            let nodes = budget.left() / count as u64;
            chosen
                .into_iter()
                .map(|cell| {
                    guess((
                        cell,
                        budget.at_most(nodes, |budget| {
                            self.search_moves(position, &[cell], &mut || 0, budget).expected_value
                        }),
                    ))
                })
                .collect()
        } else {
            mcts::rank(position, cells, &mut || 0, budget).into_iter().map(guess).collect()
        };
        guesses.sort_by_key(|guess| Some(guess.cell) != first);
        guesses.truncate(count);
        guesses
    }
}
