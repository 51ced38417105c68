//! The network for five in a row. A free cell's accumulator is the sum of its four patterns' embeddings,
//! each with X's view and then O's. The pool is the sum of those over the board, rectified.

pub(crate) mod features;

use std::sync::LazyLock;

use super::head::{self, Hidden};
use super::kernels::{Exchange, Kernels};
use super::weights::{Accumulator, Head, WeightFile};
use crate::engine::Score;
use crate::engine::eval::{Evaluator, PolicyLogit};
use crate::engine::state::{Bitboard, Grid, Point};
use crate::rules::{ByMark, Mark, Position, VariantRules};
use features::{DESIGN, FeatureMap, FeatureUpdate, Pattern, head_number};

pub(crate) const FILE: WeightFile =
    WeightFile(DESIGN, include_bytes!("../../../../../assets/network.bin"));

/// The result of a search that stands for odds of e to 1. It promises more than games deliver. It is
/// from `cargo bench -- estimates`.
const SEARCHED_SCORE_PER_LOGIT: f32 = 480.0;

struct Weights {
    /// These are indexed by pattern.
    embeddings: Vec<Accumulator>,
    /// Each head, for either side to move.
    heads: Vec<ByMark<Head>>,
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights {
    embeddings: FILE.embeddings(),
    heads: (0..DESIGN.heads)
        .map(|head| ByMark::from_fn(|turn| FILE.head(head, turn == Mark::O)))
        .collect(),
});

#[derive(Clone, Copy)]
struct CellState {
    patterns: [Pattern; 4],
    /// The index of its accumulator.
    accumulator: u16,
}

/// A move that has been followed.
struct FollowedMove {
    played: (Point, Mark),
    pool_before: Accumulator,
    changes_before: usize,
}

pub(crate) struct Nnue {
    kernels: Kernels,
    embeddings: &'static [Accumulator],
    heads: ByMark<&'static Head>,
    feature_map: &'static FeatureMap,
    cells: Vec<CellState>,
    free: Bitboard,
    /// One for each cell, and then one for each change. So taking a move back needs no arithmetic.
    accumulators: Vec<Accumulator>,
    /// Each changed cell as it was before.
    changes: Vec<(Point, CellState)>,
    pool: Accumulator,
    /// Most of a search's moves are never evaluated, so the grid is followed only on demand.
    path: Vec<FollowedMove>,
    /// The hidden layer for a side to move, while the marks stay as they are.
    hidden: Option<(Mark, Hidden)>,
}

impl Nnue {
    pub(crate) fn suits(rules: VariantRules) -> bool {
        rules.is_five_in_a_row()
    }

    /// The grid that it follows must be made from the same position.
    pub(crate) fn new(position: &Position, kernels: Kernels) -> Self {
        let size = position.size();
        let Weights { embeddings, heads } = &*WEIGHTS;
        let feature_map = FeatureMap::of(size);
        let points = || (0..).zip(size.cells());
        let patterns = feature_map
            .patterns(points().filter_map(|(point, cell)| Some((point, position.mark_at(cell)?))));
        let free: Bitboard = points()
            .filter(|&(_, cell)| position.mark_at(cell).is_none())
            .map(|(point, _)| point)
            .collect();
        Self {
            kernels,
            embeddings,
            heads: ByMark::from_fn(|turn| {
                &heads[head_number(position.rules(), turn == position.black())][turn]
            }),
            feature_map,
            cells: (0..)
                .zip(&patterns)
                .map(|(accumulator, &patterns)| CellState { patterns, accumulator })
                .collect(),
            free,
            accumulators: patterns.iter().map(|rows| kernels.sum(embeddings, rows)).collect(),
            changes: Vec::new(),
            pool: kernels.pool(&Accumulator::ZERO, embeddings, free.iter(), |point| {
                patterns[usize::from(point)]
            }),
            path: Vec::new(),
            hidden: None,
        }
    }

    fn hidden(&mut self, grid: &Grid, turn: Mark) -> Hidden {
        let shared =
            self.path.iter().zip(grid.path()).take_while(|(own, its)| own.played == **its).count();
        self.take_back_to(shared);
        for &(point, mark) in &grid.path()[shared..] {
            self.play(point, mark);
        }
        if let Some((_, hidden)) = self.hidden.filter(|&(own, _)| own == turn) {
            return hidden;
        }
        let hidden = self.heads[turn].hidden(self.kernels, &self.pool);
        self.hidden = Some((turn, hidden));
        hidden
    }

    fn play(&mut self, point: Point, mark: Mark) {
        self.path.push(FollowedMove {
            played: (point, mark),
            pool_before: self.pool,
            changes_before: self.changes.len(),
        });
        self.free.toggle(point);
        // Which cells are free is too irregular to predict, so they are picked out without a branch.
        let mut updates = [FeatureUpdate::default(); FeatureMap::MOST_UPDATES];
        let mut count = 0;
        for &update in self.feature_map.updates(point) {
            updates[count] = update;
            count += usize::from(self.free.contains(update.from));
        }
        let mut exchanges = [Exchange::default(); FeatureMap::MOST_UPDATES];
        for (at, update) in updates[..count].iter().enumerate() {
            let cell = &mut self.cells[usize::from(update.from)];
            self.changes.push((update.from, *cell));
            let pattern = &mut cell.patterns[usize::from(update.direction % 4)];
            exchanges[at] = Exchange {
                cell: cell.accumulator,
                old: *pattern,
                new: *pattern + update.step(mark),
            };
            *pattern = exchanges[at].new;
            cell.accumulator = (self.accumulators.len() + at) as u16;
        }
        let marked = self.cells[usize::from(point)].accumulator.into();
        self.pool = self.kernels.exchange(
            &mut self.accumulators,
            self.embeddings,
            &exchanges[..count],
            marked,
            &self.pool,
        );
        self.hidden = None;
    }

    fn take_back_to(&mut self, moves: usize) {
        let Some(first) = self.path.get(moves) else { return };
        self.pool = first.pool_before;
        self.hidden = None;
        for (point, cell) in self.changes.drain(first.changes_before..).rev() {
            self.cells[usize::from(point)] = cell;
        }
        self.accumulators.truncate(self.cells.len() + self.changes.len());
        for last in self.path.drain(moves..) {
            self.free.toggle(last.played.0);
        }
    }
}

impl Evaluator for Nnue {
    fn estimate(&mut self, grid: &Grid, turn: Mark) -> Score {
        let hidden = self.hidden(grid, turn);
        self.heads[turn].score(&hidden)
    }

    fn policy(
        &mut self,
        grid: &Grid,
        turn: Mark,
        points: Bitboard,
        each: impl FnMut(Point, PolicyLogit),
    ) {
        let hidden = self.hidden(grid, turn);
        let cells = &self.cells[..];
        let accumulators = &self.accumulators[..];
        let accumulator =
            |point: Point| &accumulators[usize::from(cells[usize::from(point)].accumulator)];
        self.heads[turn].rate(self.kernels, &hidden, points.iter(), accumulator, each);
    }

    fn expected_value(score: Score) -> f32 {
        head::expected_value(score as f32 / SEARCHED_SCORE_PER_LOGIT)
    }
}
