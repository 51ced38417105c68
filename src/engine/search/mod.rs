//! Finds a strong move where nothing can be proven. Its scores are guesses.

mod estimate;
mod grid;
mod mcts;
mod ordering;
mod params;
mod root;
pub(crate) mod tactics;
mod tt;
mod ultimate;

#[cfg(test)]
mod tests;

use super::budget::Budget;
use super::eval::handcrafted::Handcrafted;
use super::eval::nnue::{Kernels, Nnue};
use super::score::{Score, score_of};
use crate::rules::{Cell, Position, Variant};
pub(crate) use estimate::{Estimate, Guess};
use params::SearchParams;
pub(crate) use root::SearchResult;
use tt::TranspositionTable;

/// Keeps what it learns from one move to the next.
pub(crate) struct Search {
    table: TranspositionTable,
    pub(crate) uses_network: bool,
    pub(crate) params: Params,
    pub(crate) kernels: Kernels,
}

/// The numbers that steer each kind of search.
#[derive(Clone, Copy)]
pub(crate) struct Params {
    pub(crate) network: SearchParams,
    pub(crate) handcrafted: SearchParams,
    pub(crate) ultimate: SearchParams,
}

/// A number's name, the number, and a change to it that would just show in play.
#[cfg(any(test, feature = "training"))]
pub(crate) type Tunable<'a> = (&'static str, &'a mut i32, i32);

impl Search {
    pub(crate) fn new(table_bytes: usize) -> Self {
        let params = Params {
            network: SearchParams::NETWORK,
            handcrafted: SearchParams::HANDCRAFTED,
            ultimate: SearchParams::ULTIMATE,
        };
        Self {
            table: TranspositionTable::new(table_bytes),
            uses_network: true,
            kernels: Kernels::fastest(),
            params,
        }
    }

    /// Leaves out the learned evaluation, even where that suits the game.
    pub(crate) fn handcrafted(self) -> Self {
        Self { uses_network: false, ..self }
    }

    /// Its table suits a few thousand nodes.
    pub(crate) fn small() -> Self {
        Self::new(1 << 18)
    }

    /// Its table is no larger than the position can use, as 3x3 should not pay for 15x15.
    pub(crate) fn for_one_move(position: &Position) -> Self {
        Self::new(if uses_alpha_beta(position) { 1 << position.free_count().min(23) } else { 0 })
    }

    /// The best of `cells` that the budget can find; `None` only if there are none.
    pub(crate) fn best(
        &mut self,
        position: &Position,
        cells: &[Cell],
        jitter: impl FnMut() -> u8,
        budget: &mut Budget,
    ) -> Option<Cell> {
        self.rank(position, cells, jitter, budget).first().copied()
    }

    /// Returns those of `cells` that are worth trying, the best first.
    pub(crate) fn rank(
        &mut self,
        position: &Position,
        cells: &[Cell],
        mut jitter: impl FnMut() -> u8,
        budget: &mut Budget,
    ) -> Vec<Cell> {
        if cells.len() <= 1 {
            return cells.to_vec();
        }
        let size = position.size();
        if position.rules().maker_maker().is_some() && position.free_count() == size.area() {
            // Open in the middle, or a cell or so from it where the board is large.
            let leeway = if size.width().min(size.height()) >= 13 { 1 } else { 3 };
            let off_centre = |cell| 2 * leeway * Score::from(size.remoteness(cell));
            return Vec::from_iter(
                cells.iter().copied().max_by_key(|&cell| Score::from(jitter()) - off_centre(cell)),
            );
        }
        self.search_moves(position, cells, &mut jitter, budget).ranking
    }

    /// Searches one or more moves.
    pub(crate) fn search_moves(
        &mut self,
        position: &Position,
        cells: &[Cell],
        jitter: &mut dyn FnMut() -> u8,
        budget: &mut Budget,
    ) -> SearchResult {
        let Self { table, params, .. } = self;
        if !uses_alpha_beta(position) {
            let (ranking, values): (_, Vec<_>) =
                mcts::rank(position, cells, jitter, budget).into_iter().unzip();
            SearchResult { ranking, score: score_of(values[0]), expected_value: values[0] }
        } else if position.rules().variant() == Variant::Ultimate {
            ultimate::search(position, params.ultimate, table, cells, jitter, budget)
        } else if self.uses_network && Nnue::suits(position.rules()) {
            let network = Nnue::new(position, self.kernels);
            grid::search(position, network, params.network, table, cells, jitter, budget)
        } else {
            grid::search(
                position,
                Handcrafted::new(),
                params.handcrafted,
                table,
                cells,
                jitter,
                budget,
            )
        }
    }
}

/// The other games get a tree search.
fn uses_alpha_beta(position: &Position) -> bool {
    position.rules().maker_maker().is_some() || position.rules().variant() == Variant::Ultimate
}
