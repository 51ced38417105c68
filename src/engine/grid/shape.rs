//! What marking a free cell would make along one direction.
//!
//! Shapes carry their five-in-a-row names whatever the winning length: a "four" is one mark short
//! of a win, a "three" two short. An "open" shape has room to grow at both ends.

use std::sync::OnceLock;

use crate::board::{ByMark, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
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
    pub(super) const ALL: [Self; 12] = [
        Self::Dead,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    fn of(stretch: Stretch, mark: Mark, win: u8) -> Self {
        let Some(fewest) = stretch.gaps(mark, win).map(u64::count_ones).min() else {
            return Self::Dead;
        };
        let shortest = || stretch.gaps(mark, win).filter(|gaps| gaps.count_ones() == fewest);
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

/// The cells in line with a free one, a bit each, with that cell at bit `win - 1`.
/// A place off the board has both marks' bits set.
#[derive(Clone, Copy)]
pub(super) struct Stretch(pub(super) ByMark<u64>);

impl Stretch {
    /// For each open line through the middle cell, the other cells that it needs.
    pub(super) fn gaps(self, mark: Mark, win: u8) -> impl Iterator<Item = u64> {
        let held = self.0[mark] | 1 << (win - 1);
        let lines = (0..win).map(move |start| ((1 << win) - 1) << start);
        lines.filter(move |line| line & self.0[mark.other()] == 0).map(move |line| line & !held)
    }

    fn shapes(self, win: u8) -> ByMark<Shape> {
        ByMark::from_fn(|mark| Shape::of(self, mark, win))
    }
}

/// Reads shapes: from a table where lines are short enough for one, else by working them out.
#[derive(Clone, Copy)]
pub(super) struct ShapeReader {
    win: u8,
    table: Option<&'static [ByMark<Shape>]>,
}

impl ShapeReader {
    pub(super) const LONGEST_TABULATED: usize = 5;

    pub(super) fn new(win: u8) -> Self {
        static TABLES: [OnceLock<Vec<ByMark<Shape>>>; ShapeReader::LONGEST_TABULATED + 1] =
            [const { OnceLock::new() }; _];
        let table =
            TABLES.get(usize::from(win)).map(|it| it.get_or_init(|| tabulate(win)).as_slice());
        Self { win, table }
    }

    #[inline]
    pub(super) fn read(self, stretch: Stretch) -> ByMark<Shape> {
        let Some(table) = self.table else {
            return stretch.shapes(self.win);
        };
        let reach = self.win - 1;
        let side = (1 << reach) - 1;
        let squeezed = |mark| stretch.0[mark] & side | stretch.0[mark] >> 1 & side << reach;
        table[(squeezed(Mark::X) << (2 * reach) | squeezed(Mark::O)) as usize]
    }
}

/// Indexed by X's bits and then O's, each without the middle cell.
fn tabulate(win: u8) -> Vec<ByMark<Shape>> {
    let reach = win - 1;
    let side = (1 << reach) - 1;
    let spread = |bits: u64| bits & side | (bits >> reach & side) << win;
    let stretch = |index| Stretch(ByMark::new(spread(index >> (2 * reach)), spread(index)));
    (0..1 << (4 * reach)).map(|index| stretch(index).shapes(win)).collect()
}
