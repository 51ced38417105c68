//! Ultimate, with its network to order and rate the moves.

use super::GameModel;
use crate::engine::eval::PolicyLogit;
use crate::engine::eval::nnue::UltimateNetwork;
use crate::engine::state::{Point, Ultimate, Wdl};
use crate::engine::{ExpectedValue, Plies, Zobrist};
use crate::rules::{Cell, SmallBoard};

impl GameModel for Ultimate {
    const EVALUATION_COST: u64 = 4;

    fn point(&self, cell: Cell) -> Point {
        (16 * SmallBoard::holding(cell).place() + SmallBoard::aimed_at_by(cell).place()) as Point
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        let mut rated = Vec::with_capacity(16);
        self.rated_moves(&mut rated);
        moves.extend(rated.into_iter().map(|(point, _)| point));
    }

    fn rated_moves(&self, rated: &mut Vec<(Point, PolicyLogit)>) {
        let start = rated.len();
        UltimateNetwork::shipped().rate(self, |point, logit| rated.push((point, logit)));
        rated[start..].sort_unstable_by_key(|&(point, logit)| (-logit, point));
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

    fn evaluate(&self) -> ExpectedValue {
        UltimateNetwork::shipped().value(self)
    }

    fn moves_cost(&self) -> u64 {
        6
    }
}
