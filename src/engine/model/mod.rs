//! Each game as the provers and the tree search play it: a state, with its moves in a good order.
//!
//! Any game works through `generic`. A model of its own only makes one faster and stronger.

mod generic;
mod grid;
mod misere;
mod ultimate;

use crate::engine::state::{Point, Wdl};
use crate::engine::{ExpectedValue, Plies, Zobrist};
use crate::rules::Cell;
pub(crate) use generic::GenericModel;
pub(crate) use grid::GridModel;
pub(crate) use misere::Misere;

/// A position in a form that is quick to search.
pub(crate) trait GameModel: Clone + Send + 'static {
    /// How many moves a search that only guesses should try.
    const BREADTH: usize = u8::MAX as usize;

    fn point(&self, cell: Cell) -> Point;

    /// Adds the legal moves, likeliest first. One that is never better than another may be left out.
    fn moves(&self, moves: &mut Vec<Point>);

    /// How the move ends the game for its player, if it does.
    fn play(&mut self, point: Point) -> Option<Wdl>;

    fn undo(&mut self);

    /// Returns what [`Self::play`] would, and changes nothing.
    fn ending(&mut self, point: Point) -> Option<Wdl> {
        let end = self.play(point);
        self.undo();
        end
    }

    /// Tells apart all positions whose futures differ.
    fn key(&self) -> Zobrist;

    /// No game from here is longer.
    fn plies_left(&self) -> Plies;

    /// It may be true only if the side to move, or else the other side, is certain not to win.
    fn cannot_win(&self, _to_move: bool) -> bool {
        false
    }

    /// A guess for the side to move.
    fn evaluate(&self) -> ExpectedValue {
        0.0
    }

    /// Says about how many simple nodes one call of [`Self::moves`] costs.
    fn moves_cost(&self) -> u64 {
        1
    }
}
