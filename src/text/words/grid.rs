//! A board as lines of text, which are the same in every language.

use crate::engine::{Value, own_moves};
use crate::rules::{Cell, Diagram, Mark, Size};

/// What the first row and column are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IndexBase {
    Zero,
    One,
}

impl IndexBase {
    pub(crate) const fn first(self) -> u8 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }
}

/// A labelled grid, with `content` in each cell.
pub(crate) fn grid(size: Size, base: IndexBase, content: impl Fn(Cell) -> String) -> String {
    let heading = |cell: Cell| match base {
        IndexBase::Zero => cell.column().to_string(),
        IndexBase::One => cell.column_letter().to_string(),
    };
    let width =
        size.cells().map(|cell| content(cell).len().max(heading(cell).len())).max().unwrap_or(1);
    let line = |label: String, row, text: &dyn Fn(Cell) -> String| {
        size.row(row)
            .fold(format!("{label:>2}"), |line, cell| format!("{line} {:>width$}", text(cell)))
    };
    let rows = (0..size.height()).map(|row| line((row + base.first()).to_string(), row, &content));
    [line(String::new(), 0, &heading)].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

/// A labelled grid of marks.
pub(crate) fn marks(diagram: &Diagram, base: IndexBase) -> String {
    grid(diagram.size(), base, |cell| diagram.mark_at(cell).map_or(".", Mark::letter).to_owned())
}

/// `+2` for a win with the mover's second move, `-2` for a loss after it, `=` or `?`.
pub(crate) fn symbol(value: Value) -> String {
    match value {
        Value::Win { plies } => format!("+{}", own_moves(plies)),
        Value::Draw => "=".to_owned(),
        Value::Loss { plies } => format!("-{}", own_moves(plies)),
        Value::Unknown => "?".to_owned(),
    }
}
