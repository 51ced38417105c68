//! Guesses at who stands better and which moves are good. Threats are the grid's business.

pub(crate) mod handcrafted;
pub(crate) mod nnue;

use super::score::Score;
use super::state::grid::{Bitboard, Grid, Point};
use crate::rules::Mark;

/// How promising a move looks. Only differences within one position mean anything.
pub(crate) type PolicyLogit = i32;

/// One evaluator follows one grid.
pub(crate) trait Evaluator {
    /// Scores the position for the side to move.
    fn estimate(&mut self, grid: &Grid, turn: Mark) -> Score;

    /// Rates that side's moves to some free points.
    fn policy(
        &mut self,
        grid: &Grid,
        turn: Mark,
        points: Bitboard,
        each: impl FnMut(Point, PolicyLogit),
    );

    /// The expected result for a side with this score, from -1 to 1.
    fn expected_value(score: Score) -> f32;
}
