use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// A place named by column letter and row number; `a1` is top left.
///
/// A cell belongs to no particular board, so `z99` parses and then cannot be played.
/// Cells sort in reading order.
///
/// ```
/// use noughts::Cell;
///
/// let cell: Cell = "c2".parse()?;
/// assert_eq!((cell.column(), cell.row()), (2, 1));
/// assert!("2".parse::<Cell>().is_err());
/// # Ok::<(), noughts::ParseCellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub(super) row: u8,
    pub(super) column: u8,
}

impl Cell {
    const COLUMNS: u8 = 26;
    const ROWS: u8 = 99;

    /// The cell at a column and row counted from 0, or `None` past `z99`.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::COLUMNS && row < Self::ROWS { Some(Self { row, column }) } else { None }
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Moves right and down. Past the top or left edge, the result wraps to a cell that no board has.
    pub(crate) const fn moved(self, (right, down): (i8, i8)) -> Self {
        Self {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
        }
    }

    pub(crate) const fn column_letter(self) -> char {
        (b'a' + self.column) as char
    }

    pub(crate) const fn row_number(self) -> u8 {
        self.row + 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.column_letter(), self.row_number()))
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(name: &str) -> Result<Self, ParseCellError> {
        let (letter, number) = match *name.as_bytes() {
            [letter, units @ b'1'..=b'9'] => (letter, units - b'0'),
            [letter, tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (units - b'0'))
            }
            _ => return Err(ParseCellError),
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Self::new(column, number - 1).ok_or(ParseCellError)
    }
}

/// The text is not the name of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseCellError;

impl fmt::Display for ParseCellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell is a column letter and a row number, such as b2")
    }
}

impl Error for ParseCellError {}

/// Cells, or the like, with a space between each two.
pub(crate) fn spaced(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}
