//! What marking a free cell would make along one direction.
//!
//! Shapes carry their five-in-a-row names whatever the winning length: a "four" is one mark short
//! of a win, a "three" two short. An "open" shape has room to grow at both ends.

use std::sync::OnceLock;

use crate::engine::state::ternary::TERNARY;
use crate::rules::{ByMark, Mark, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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
    pub(crate) const ALL: [Self; 12] = [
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

    fn of(window: Window, mark: Mark, win_length: WinLength) -> Self {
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
            exact: ByMark::from_fn(|it| position.needs_exact_line(it)),
        }
    }

    /// How far along a line a mark can change another cell's shape.
    pub(super) fn influence(self) -> u8 {
        self.length - 1 + u8::from(self.is_exact_for_either())
    }

    fn is_exact_for_either(self) -> bool {
        self.exact[Mark::X] | self.exact[Mark::O]
    }
}

/// The cells in line with a free one, a bit each, with that cell at the bit of the aim's length.
/// A place off the board has both marks' bits set.
#[derive(Clone, Copy)]
pub(crate) struct Window(pub(crate) ByMark<u64>);

impl Window {
    /// Yields the other cells that each line through the middle one needs, if it could still win.
    pub(super) fn gaps(self, mark: Mark, win_length: WinLength) -> impl Iterator<Item = u64> {
        let (held, blocked) = (self.0[mark] | 1 << win_length.length, self.0[mark.other()]);
        let flanking = if win_length.exact[mark] { held & !blocked } else { 0 };
        let lines =
            (1..=win_length.length).map(move |start| ((1 << win_length.length) - 1) << start);
        let is_open = move |&line: &u64| {
            line & blocked == 0 && (line << 1 | line >> 1) & !line & flanking == 0
        };
        lines.filter(is_open).map(move |line| line & !held)
    }

    pub(crate) fn shapes(self, win_length: WinLength) -> ByMark<Shape> {
        ByMark::from_fn(|mark| Shape::of(self, mark, win_length))
    }
}

/// Reads shapes: from a table where lines are short enough for one, else by working them out.
#[derive(Clone, Copy)]
pub(super) struct ShapeReader {
    win_length: WinLength,
    /// Each side's is indexed by the cells around the middle, in base 3: free, its own, or blocked.
    /// That keeps it small enough for the processor's nearest cache.
    tables: Option<ByMark<&'static [Shape]>>,
    /// The two outermost cells, if a mark there can spoil a line. The tables leave them out.
    flanks: u64,
}

impl ShapeReader {
    pub(super) const LONGEST_TABULATED: usize = 6;

    pub(super) fn new(win_length: WinLength) -> Self {
        type Table = OnceLock<Vec<Shape>>;
        static TABLES: [[Table; 2]; ShapeReader::LONGEST_TABULATED + 1] =
            [const { [Table::new(), Table::new()] }; _];
        let tables = TABLES.get(usize::from(win_length.length)).map(|tables| {
            ByMark::from_fn(|mark| {
                let exact = win_length.exact[mark];
                &tables[usize::from(exact)].get_or_init(|| tabulate(win_length.length, exact))[..]
            })
        });
        let flanks =
            u64::from(win_length.is_exact_for_either()) * (1 | 1 << (2 * win_length.length));
        Self { win_length, tables, flanks }
    }

    #[inline(always)]
    pub(super) fn read(&self, window: Window) -> ByMark<Shape> {
        let Window(held) = window;
        match self.tables {
            Some(tables) if (held[Mark::X] ^ held[Mark::O]) & self.flanks == 0 => {
                self.look_up(tables, held)
            }
            Some(tables) => self.read_flanked(tables, held),
            None => window.shapes(self.win_length),
        }
    }

    #[inline(always)]
    fn look_up(&self, tables: ByMark<&[Shape]>, held: ByMark<u64>) -> ByMark<Shape> {
        let reach = self.win_length.length - 1;
        let side = (1 << reach) - 1;
        let squeezed = |mark| {
            (held[mark] >> 1 & side | held[mark] >> 2 & side << reach) as usize % TERNARY.len()
        };
        let (x, o) = (squeezed(Mark::X), squeezed(Mark::O));
        let ternary = |bits: usize| usize::from(TERNARY[bits]);
        let (x, o, off_board) = (ternary(x), ternary(o), ternary(x & o));
        ByMark::new(tables[Mark::X][x - off_board + 2 * o], tables[Mark::O][o - off_board + 2 * x])
    }

    #[inline(never)]
    fn read_flanked(&self, tables: ByMark<&[Shape]>, held: ByMark<u64>) -> ByMark<Shape> {
        let win = self.win_length.length;
        ByMark::from_fn(
            #[inline(always)]
            |mark| {
                if !self.win_length.exact[mark] {
                    return self.look_up(tables, held)[mark];
                }
                // A run that comes in from either end closes the same lines as a block just after it.
                let own = held[mark] & !held[mark.other()];
                let from_far_end = (own << (63 - 2 * win)).leading_ones();
                let blocks = 1 << own.trailing_ones() | 1 << (2 * u32::from(win) - from_far_end);
                let mut held = held;
                held[mark.other()] |= blocks;
                if blocks >> win & 1 != 0 { Shape::Dead } else { self.look_up(tables, held)[mark] }
            },
        )
    }
}

fn tabulate(length: u8, exact: bool) -> Vec<Shape> {
    let reach = length - 1;
    let side = (1 << reach) - 1;
    let spread = |bits: usize| (((bits & side) | (bits >> reach) << length) << 1) as u64;
    let win_length = WinLength { length, exact: ByMark::new(exact, exact) };
    let (mut table, all) = (vec![Shape::Dead; 3_usize.pow(2 * u32::from(reach))], 1 << (2 * reach));
    for own in 0..all {
        for blocked in (0..all).filter(|blocked| own & blocked == 0) {
            let window = Window(ByMark::new(spread(own), spread(blocked)));
            table[usize::from(TERNARY[own] + 2 * TERNARY[blocked])] =
                Shape::of(window, Mark::X, win_length);
        }
    }
    table
}
