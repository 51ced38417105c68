//! The plain evaluation, for any length of line: points for the shapes that each free cell offers.
//! Its numbers were tuned by self-play.

use std::sync::LazyLock;

use super::{Evaluator, PolicyLogit};
use crate::engine::state::{Bitboard, Grid, Point, Shape, ShapesTable};
use crate::engine::{MATE_BOUND, Score, squashed};
use crate::rules::Mark;

/// What having the move is worth.
const TEMPO: Score = 156;
/// The side to move gets to use its shapes first, so they count for this many sixteenths.
const MOVER_SIXTEENTHS: Score = 21;
/// The score that is taken for three wins in four.
const CLEAR_LEAD: f32 = 700.0;

#[derive(Clone, Copy)]
pub(crate) struct Handcrafted(&'static ShapesTable<i16>);

impl Handcrafted {
    pub(crate) fn new() -> Self {
        static VALUES: LazyLock<ShapesTable<i16>> = LazyLock::new(|| ShapesTable::new(value_of));
        Self(&VALUES)
    }

    /// A point's share in a side's standing.
    pub(crate) fn value(self, grid: &Grid, point: Point, mark: Mark) -> Score {
        self.0.get(grid.shapes(point, mark)).into()
    }

    /// How much a move builds and blocks.
    pub(crate) fn logit(self, grid: &Grid, point: Point, mark: Mark) -> PolicyLogit {
        2 * self.value(grid, point, mark) + self.value(grid, point, mark.other())
    }
}

impl Evaluator for Handcrafted {
    fn estimate(&mut self, grid: &Grid, turn: Mark) -> Score {
        let add = |(own, theirs), point| {
            (own + self.value(grid, point, turn), theirs + self.value(grid, point, turn.other()))
        };
        let (own, theirs) = grid.free().iter().fold((0, 0), add);
        (own * MOVER_SIXTEENTHS / 16 - theirs + TEMPO).clamp(-MATE_BOUND / 2, MATE_BOUND / 2)
    }

    fn policy(
        &mut self,
        grid: &Grid,
        turn: Mark,
        points: Bitboard,
        mut each: impl FnMut(Point, PolicyLogit),
    ) {
        for point in points.iter() {
            each(point, self.logit(grid, point, turn));
        }
    }

    fn expected_value(score: Score) -> f32 {
        squashed(score as f32 / CLEAR_LEAD)
    }
}

/// Shapes that cross are worth more than their sum: one mark grows them both.
fn value_of(shapes: [Shape; 4]) -> i16 {
    let mut value = 0;
    let mut crossed = 0;
    for shape in shapes {
        let (alone, crossing) = points(shape);
        value += alone + crossed * crossing / 32;
        crossed += crossing;
    }
    value as i16
}

/// A shape's value alone, and its factor where it crosses another.
const fn points(shape: Shape) -> (Score, Score) {
    match shape {
        Shape::Dead => (0, 0),
        Shape::One | Shape::OpenOne => (0, 1),
        Shape::Two => (1, 6),
        Shape::OpenTwo => (4, 18),
        Shape::WideTwo => (6, 24),
        Shape::Three => (9, 22),
        Shape::OpenThree => (48, 64),
        Shape::WideThree => (88, 40),
        Shape::Four => (84, 116),
        Shape::OpenFour | Shape::Five => (226, 72),
    }
}
