//! Hands out moves best first, without sorting those that a cut-off makes needless.

use crate::engine::state::Point;

/// Each move's priority in the high bits and its point in the low.
pub(super) struct MovePicker(Vec<i32>);

impl MovePicker {
    const POINT_BITS: u32 = 9;

    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(128))
    }

    #[inline(always)]
    pub(super) fn push(&mut self, point: Point, priority: i32) {
        self.0.push(priority << Self::POINT_BITS | i32::from(point));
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
