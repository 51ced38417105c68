//! The board as bit strings: one for each row, column and diagonal.

use super::bitboard::Point;
use super::shape::Window;
use crate::rules::{ByMark, Direction, Mark, VariantRules};

/// Where a point lies along one direction.
#[derive(Clone, Copy, Default)]
struct LineOffset {
    lane: u8,
    /// Its bit is `offset + Window::MIDDLE`, so shifting by `offset` centres a window on it.
    offset: u8,
}

#[derive(Clone)]
pub(super) struct LineBits {
    /// The change in a point from one step in each direction.
    strides: [i16; 4],
    places: Vec<[LineOffset; 4]>,
    bits: [ByMark<u64>; 256],
}

impl LineBits {
    const PER_DIRECTION: u8 = 40;

    pub(super) fn new(rules: VariantRules) -> Self {
        let size = rules.size();
        let strides = Direction::ALL.map(|direction| {
            let (right, down) = direction.times(1);
            i16::from(down) * i16::from(size.width()) + i16::from(right)
        });
        let mut bits = [ByMark::new(u64::MAX, u64::MAX); 256];
        let mut place = |column: u8, row: u8, direction| {
            let (lane, offset) = match direction {
                Direction::Row => (row, column),
                Direction::Column => (column, row),
                Direction::DownRight => (column + size.height() - row, row),
                Direction::DownLeft => (column + row, row),
            };
            let lane = direction as u8 * Self::PER_DIRECTION + lane;
            for mark in Mark::BOTH {
                bits[usize::from(lane)][mark] ^= 1 << (offset + Window::MIDDLE);
            }
            LineOffset { lane, offset }
        };
        let places = size
            .cells()
            .map(|cell| Direction::ALL.map(|direction| place(cell.column(), cell.row(), direction)))
            .collect();
        Self { strides, places, bits }
    }

    /// Puts a mark on a free point, or takes that same mark off.
    #[inline]
    pub(super) fn toggle(&mut self, point: Point, mark: Mark) {
        for LineOffset { lane, offset } in self.places[usize::from(point)] {
            self.bits[usize::from(lane)][mark] ^= 1 << (offset + Window::MIDDLE);
        }
    }

    #[inline]
    pub(super) fn window(&self, point: Point, direction: usize) -> Window {
        let LineOffset { lane, offset } = self.places[usize::from(point)][direction];
        Window(ByMark::from_fn(|mark| self.bits[usize::from(lane)][mark] >> offset))
    }

    /// The free points within `steps` of `point` along a direction, each with its own window.
    #[inline(always)]
    pub(super) fn windows_near(
        &self,
        point: Point,
        direction: usize,
        steps: u8,
    ) -> impl Iterator<Item = (Point, Window)> + use<> {
        let LineOffset { lane, offset } = self.places[usize::from(point)][direction];
        let held = self.bits[usize::from(lane)];
        let stride = self.strides[direction];
        let span = ((1 << (2 * steps + 1)) - 1) << (offset + Window::MIDDLE - steps);
        // Now a free point's bit is its offset.
        let mut free: u64 = (span & !(held[Mark::X] | held[Mark::O])) >> Window::MIDDLE;
        std::iter::from_fn(move || {
            let own = (free != 0).then(|| free.trailing_zeros())?;
            free &= free - 1;
            let steps = own as i16 - i16::from(offset);
            Some((
                point.wrapping_add_signed(steps * stride),
                Window(ByMark::from_fn(|mark| held[mark] >> own)),
            ))
        })
    }

    /// The points that bits of the window around `point` stand for.
    #[inline]
    pub(super) fn points(
        &self,
        point: Point,
        direction: usize,
        mut bits: u64,
    ) -> impl Iterator<Item = Point> + use<> {
        let stride = self.strides[direction];
        let middle = i16::from(Window::MIDDLE);
        std::iter::from_fn(move || {
            let steps = (bits != 0).then(|| bits.trailing_zeros() as i16 - middle)?;
            bits &= bits - 1;
            Some(point.wrapping_add_signed(steps * stride))
        })
    }
}
