//! Ultimate, with its network to order the moves.

use super::GameModel;
use crate::engine::eval::nnue::UltimateNetwork;
use crate::engine::state::{Point, Ultimate, Wdl};
use crate::engine::{Plies, Zobrist};
use crate::rules::{Cell, SmallBoard};

impl GameModel for Ultimate {
    fn point(&self, cell: Cell) -> Point {
        (16 * SmallBoard::holding(cell).place() + SmallBoard::aimed_at_by(cell).place()) as Point
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        let mut rated = Vec::with_capacity(16);
        UltimateNetwork::shipped().rank(self, &mut rated);
        moves.extend(rated.into_iter().map(|(point, _)| point));
    }

    fn play(&mut self, point: Point) -> Option<Wdl> {
        Self::play(self, point)
    }

    fn undo(&mut self) {
        Self::undo(self);
    }

    fn key(&self) -> Zobrist {
        Self::key(self)
    }

    fn plies_left(&self) -> Plies {
        Self::plies_left(self)
    }

    fn cannot_win(&self, to_move: bool) -> bool {
        Self::cannot_win(self, to_move)
    }

    fn moves_cost(&self) -> u64 {
        6
    }
}
