//! Hands out moves best first, without sorting those that a cut-off makes needless.

use crate::engine::state::{Bitboard, Point};

/// Each move's priority in the high bits and its point in the low.
pub(super) struct MovePicker(Vec<i32>);

impl MovePicker {
    const POINT_BITS: u32 = 9;

    pub(super) fn new(points: Bitboard, priority: impl Fn(Point) -> i32) -> Self {
        let mut moves = Vec::with_capacity(128);
        moves.extend(
            points.iter().map(|point| priority(point) << Self::POINT_BITS | i32::from(point)),
        );
        Self(moves)
    }
}

impl Iterator for MovePicker {
    /// A move and its priority.
    type Item = (Point, i32);

    fn next(&mut self) -> Option<Self::Item> {
        let best = self.0.iter().copied().max()?;
        let index = self.0.iter().position(|&packed| packed == best)?;
        self.0.swap_remove(index);
        Some(((best & ((1 << Self::POINT_BITS) - 1)) as Point, best >> Self::POINT_BITS))
    }
}
