//! How a game's cells are arranged on the screen, and what follows from that for the cursor.

use crate::rules::{Cell, Position, Size, SmallBoard, VariantRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    Flat,
    /// Nine small boards.
    Nested,
}

impl Arrangement {
    pub(crate) fn of(rules: VariantRules) -> Self {
        if rules.has_small_boards() { Self::Nested } else { Self::Flat }
    }

    /// Where the cursor goes when the position has changed. It follows play into a small board.
    pub(crate) fn place_cursor(self, position: &Position, cursor: Cell) -> Cell {
        let distance = |&cell: &Cell| {
            let board = SmallBoard::holding(cell);
            (board != SmallBoard::holding(cursor), cell != board.cell(4))
        };
        match self {
            Self::Flat => cursor,
            Self::Nested => position.legal_moves().min_by_key(distance).unwrap_or(cursor),
        }
    }

    /// The cell that a digit from 1 to 9 marks, if it marks one.
    pub(crate) fn digit_cell(self, size: Size, cursor: Cell, digit: u32) -> Option<Cell> {
        match self {
            Self::Flat => size.digit_cell(digit),
            Self::Nested => Some(SmallBoard::holding(cursor).cell(digit as usize - 1)),
        }
    }
}
