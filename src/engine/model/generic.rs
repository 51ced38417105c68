//! Any game, played through its rulebook.

use super::GameModel;
use crate::engine::state::{POINTS, Point, Wdl, end_of};
use crate::engine::{Plies, Zobrist};
use crate::rules::{Cell, Mark, Position};

#[derive(Clone)]
pub(crate) struct GenericModel {
    position: Position,
    /// Each move adds the key of the marks that have come and gone since the start.
    keys: Vec<Zobrist>,
}

impl GenericModel {
    pub(crate) fn new(position: &Position) -> Self {
        Self { position: position.clone(), keys: Vec::new() }
    }

    /// A key's member for one fact about a cell.
    fn feature(&self, kind: usize, cell: Cell) -> u64 {
        (kind * POINTS + self.position.size().index(cell)) as u64
    }

    fn marks_key(&self) -> Zobrist {
        self.keys.last().copied().unwrap_or_default()
    }
}

impl GameModel for GenericModel {
    fn point(&self, cell: Cell) -> Point {
        self.position.size().index(cell) as Point
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        moves.extend(self.position.legal_moves().map(|cell| self.point(cell)));
    }

    fn play(&mut self, point: Point) -> Option<Wdl> {
        let cell = self.position.size().cell_at(point.into());
        let mover = self.position.turn();
        let changed = self.position.fading().into_iter().chain([cell]);
        let key = changed.fold(self.marks_key(), |key, changed| {
            key.toggled(self.feature(mover as usize, changed))
        });
        self.keys.push(key);
        let played = self.position.play(cell);
        debug_assert_eq!(played, Ok(()));
        end_of(&self.position)
    }

    fn undo(&mut self) {
        self.keys.pop();
        self.position.undo();
    }

    fn key(&self) -> Zobrist {
        let remembered =
            self.position.moves().iter().rev().take(self.position.rules().definition().memory);
        let key = (Mark::BOTH.len()..)
            .zip(remembered)
            .fold(self.marks_key(), |key, (age, &cell)| key.toggled(self.feature(age, cell)));
        key.then(Zobrist::default().toggled(self.keys.len() as u64))
    }

    fn plies_left(&self) -> Plies {
        self.position.moves_left().unwrap_or(self.position.free_count()) as Plies
    }

    fn moves_cost(&self) -> u64 {
        self.position.size().area().div_ceil(32) as u64
    }
}
