use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Cell;

/// A board's width and height, each from 3 to 20. Parses from `6x5`, or `4` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub(crate) const SIDES: RangeInclusive<u8> = 3..=20;
    pub(crate) const CLASSIC: Self = Self::square(3);

    /// `side` must be from 3 to 20.
    pub(crate) const fn square(side: u8) -> Self {
        Self { width: side, height: side }
    }

    /// A board of so many columns and rows.
    ///
    /// # Errors
    ///
    /// Fails if a side is not from 3 to 20.
    pub fn new(width: u8, height: u8) -> Result<Self, RulesError> {
        if Self::SIDES.contains(&width) && Self::SIDES.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(RulesError::Side)
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| self.row(row))
    }

    pub(crate) fn row(self, row: u8) -> impl Iterator<Item = Cell> {
        (0..self.width).map(move |column| Cell { row, column })
    }

    pub(crate) const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(crate) fn longer_side(self) -> u8 {
        self.width.max(self.height)
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    pub(crate) const fn centre(self) -> Cell {
        Cell { row: (self.height - 1) / 2, column: (self.width - 1) / 2 }
    }

    /// How far a cell is from the middle of the board, in half cells across or down.
    pub(crate) fn remoteness(self, cell: Cell) -> u8 {
        let last = self.last_cell();
        (2 * cell.column).abs_diff(last.column).max((2 * cell.row).abs_diff(last.row))
    }

    pub(crate) const fn last_cell(self) -> Cell {
        Cell { row: self.height - 1, column: self.width - 1 }
    }

    /// The cell at a column and row counted from 0, if it is on the board.
    pub(crate) fn cell(self, column: impl TryInto<u8>, row: impl TryInto<u8>) -> Option<Cell> {
        let cell = Cell { row: row.try_into().ok()?, column: column.try_into().ok()? };
        self.contains(cell).then_some(cell)
    }

    /// The cell this many columns and rows away, if it is on the board.
    pub(crate) fn step(self, from: Cell, offset: (i8, i8)) -> Option<Cell> {
        let cell = from.moved(offset);
        self.contains(cell).then_some(cell)
    }

    /// A cell's place in reading order.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.column as usize
    }

    /// The inverse of [`Self::index`].
    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell { row: (index / width) as u8, column: (index % width) as u8 }
    }

    /// The cell that a digit from 1 to 9 names, on 3x3 only.
    pub(crate) fn digit_cell(self, digit: u32) -> Option<Cell> {
        (self == Self::CLASSIC && (1..=9).contains(&digit))
            .then(|| self.cell_at(digit as usize - 1))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let side = |digits: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(RulesError::NotASize);
            }
            digits.parse().map_err(|_| RulesError::Side)
        };
        let (width, height) = text.split_once(['x', 'X', '×', 'х', 'Х']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}

/// Why a [`Size`] or [`Rules`](super::Rules) could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is neither `WxH` nor one number.
    NotASize,
    /// A side is not from 3 to 20.
    Side,
    /// The winning length is under 3 or does not fit.
    Win {
        /// The board that it was meant for.
        size: Size,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shortest, longest) = Size::SIDES.into_inner();
        match *self {
            Self::NotASize => write!(
                f,
                "a board is WxH, such as 6x5, or one number, with sides from {shortest} to {longest}"
            ),
            Self::Side => write!(f, "each side must be from {shortest} to {longest}"),
            Self::Win { size: Size::CLASSIC } => {
                f.write_str("a winning line on 3x3 must be 3 long")
            }
            Self::Win { size } => {
                write!(f, "a winning line on {size} must be 3 to {} long", size.longer_side())
            }
        }
    }
}

impl Error for RulesError {}
