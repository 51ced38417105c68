use std::iter;
use std::ops::{BitAnd, BitOr};

/// A cell's place in reading order.
pub(crate) type Point = u16;

/// The most points that a board has.
pub(crate) const POINTS: usize = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bitboard([u64; POINTS.div_ceil(64)]);

impl Bitboard {
    pub(crate) const fn toggle(&mut self, point: Point) {
        self.0[point as usize / 64] ^= 1 << (point % 64);
    }

    pub(crate) const fn insert(&mut self, point: Point) {
        self.0[point as usize / 64] |= 1 << (point % 64);
    }

    pub(crate) const fn contains(&self, point: Point) -> bool {
        self.0[point as usize / 64] >> (point % 64) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(crate) fn first(&self) -> Option<Point> {
        if self.is_empty() { None } else { self.iter().next() }
    }

    #[inline]
    pub(crate) fn has_several(&self) -> bool {
        self.iter().nth(1).is_some()
    }

    #[inline]
    pub(crate) fn without(self, other: Self) -> Self {
        self.combined(other, |own, other| own & !other)
    }

    #[inline]
    fn combined(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..self.0.len() {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Point> {
        let mut word = 0;
        let mut bits = self.0[0];
        iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let bit = bits.trailing_zeros() as Point;
            bits &= bits - 1;
            Some(word as Point * 64 + bit)
        })
    }
}

impl FromIterator<Point> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        for point in points {
            set.insert(point);
        }
        set
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, u64::bitor)
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, u64::bitand)
    }
}
