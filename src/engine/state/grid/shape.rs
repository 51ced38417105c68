//! What marking a free cell would make along one direction.
//!
//! Shapes carry their five-in-a-row names whatever the winning length: a "four" is one mark short
//! of a win, a "three" two short. An "open" shape has room to grow at both ends.

use strum::{EnumCount, EnumIter};

use crate::rules::{ByMark, Mark, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, EnumCount, EnumIter)]
pub(crate) enum Shape {
    #[default]
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// Open in more than one way.
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub(super) fn of(window: Window, mark: Mark, win_length: WinLength) -> Self {
        let Some(fewest) = window.gaps(mark, win_length).map(u64::count_ones).min() else {
            return Self::Dead;
        };
        let shortest = || window.gaps(mark, win_length).filter(|gaps| gaps.count_ones() == fewest);
        // Two lines that differ in one free cell each can grow into a four with two ends.
        let openings =
            shortest().zip(shortest().skip(1)).filter(|(a, b)| (a ^ b).count_ones() == 2).count();
        match (fewest, openings) {
            (0, _) => Self::Five,
            (1, 0) => Self::Four,
            (1, _) => Self::OpenFour,
            (2, 0) => Self::Three,
            (2, 1) => Self::OpenThree,
            (2, _) => Self::WideThree,
            (3, 0) => Self::Two,
            (3, 1) => Self::OpenTwo,
            (3, _) => Self::WideTwo,
            (_, 0) => Self::One,
            (_, _) => Self::OpenOne,
        }
    }
}

/// The run that wins.
#[derive(Clone, Copy)]
pub(crate) struct WinLength {
    pub(crate) length: u8,
    /// Whether a longer one does not, for each side.
    pub(crate) exact: ByMark<bool>,
}

impl WinLength {
    pub(crate) const fn at_least(length: u8) -> Self {
        Self { length, exact: ByMark::new(false, false) }
    }

    pub(super) fn of(position: &Position) -> Self {
        Self {
            length: position.rules().win(),
            exact: ByMark::from_fn(|mark| position.needs_exact_line(mark)),
        }
    }

    /// How far along a line a mark can change another cell's shape.
    pub(super) fn influence(self) -> u8 {
        self.length - 1 + u8::from(self.exact[Mark::X] || self.exact[Mark::O])
    }
}

/// The cells in line with a free one, a bit each, with that cell at [`Self::MIDDLE`].
/// A place off the board has both marks' bits set.
#[derive(Clone, Copy)]
pub(crate) struct Window(pub(crate) ByMark<u64>);

impl Window {
    /// This leaves room for the longest line on either side.
    pub(crate) const MIDDLE: u8 = 20;

    /// Yields the other cells that each line through the middle one needs, if it could still win.
    pub(super) fn gaps(self, mark: Mark, win_length: WinLength) -> impl Iterator<Item = u64> {
        let held = self.0[mark] | 1 << Self::MIDDLE;
        let blocked = self.0[mark.other()];
        let flanking = if win_length.exact[mark] { held & !blocked } else { 0 };
        let lines = (Self::MIDDLE + 1 - win_length.length..=Self::MIDDLE)
            .map(move |start| ((1 << win_length.length) - 1) << start);
        let is_open = move |&line: &u64| {
            line & blocked == 0 && (line << 1 | line >> 1) & !line & flanking == 0
        };
        lines.filter(is_open).map(move |line| line & !held)
    }

    pub(crate) fn shapes(self, win_length: WinLength) -> ByMark<Shape> {
        ByMark::from_fn(|mark| Shape::of(self, mark, win_length))
    }
}
