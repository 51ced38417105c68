//! A maker-maker game for a prover that knows no shortcuts. It serves where overlines or fouls
//! rule the solver out.

use std::cmp::Reverse;

use super::GameModel;
use crate::engine::eval::handcrafted::Handcrafted;
use crate::engine::state::{Grid, Point, Shapes, Threat, Wdl};
use crate::engine::{Plies, Zobrist};
use crate::rules::{Cell, Mark, Position};

#[derive(Clone)]
pub(crate) struct GridModel {
    grid: Grid,
    turn: Mark,
}

impl GridModel {
    pub(crate) fn new(position: &Position) -> Self {
        Self { grid: Grid::new(position), turn: position.turn() }
    }
}

impl GameModel for GridModel {
    fn point(&self, cell: Cell) -> Point {
        self.grid.point(cell)
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        let grid = &self.grid;
        let turn = self.turn;
        let shapes = Handcrafted::new();
        moves.extend(grid.allowed(grid.free(), turn).iter());
        moves.sort_by_cached_key(|&point| Reverse(shapes.logit(grid, point, turn)));
    }

    fn play(&mut self, point: Point) -> Option<Wdl> {
        let wins = self.grid.cell_threat(point, self.turn).threat == Threat::Win;
        self.grid.play(point, self.turn);
        self.turn = self.turn.other();
        if wins { Some(Wdl::Win) } else { (!self.grid.can_move(self.turn)).then_some(Wdl::Draw) }
    }

    fn undo(&mut self) {
        self.grid.undo();
        self.turn = self.turn.other();
    }

    fn key(&self) -> Zobrist {
        self.grid.key(self.turn)
    }

    fn plies_left(&self) -> Plies {
        self.grid.free().iter().count() as Plies
    }

    fn cannot_win(&self, to_move: bool) -> bool {
        let mark = if to_move { self.turn } else { self.turn.other() };
        self.grid.free().iter().all(|point| self.grid.shapes(point, mark) == Shapes::DEAD)
    }

    fn moves_cost(&self) -> u64 {
        1 + u64::from(self.plies_left()) / 2
    }
}
