//! The words that differ between one grid and nine small boards.

use crate::rules::{Cell, Direction, Line, Mark, Position, SmallBoard, VariantRules};
use crate::text::{Msg, Text, list, say};

/// The defaults suit a board that is one grid.
pub(super) trait BoardWords {
    fn line(&self, text: &Text, line: Line) -> String {
        match line.direction() {
            Direction::Row => say!(text, LineRow, number: line.start().row_number()),
            Direction::Column => say!(text, LineColumn, letter: line.start().column_letter()),
            _ => say!(text, LineDiagonal, from: line.start(), to: line.end()),
        }
    }

    /// Says which part of the board the next move must be in.
    fn target(&self, _: &Text, _: &Position) -> Option<String> {
        None
    }

    /// Lists what may be played, for a reader who cannot see it drawn.
    fn open_cells(&self, _: &Text, _: &Position) -> Option<String> {
        None
    }

    /// Lists the parts of the board that a side has won.
    fn parts_won(&self, _: &Text, _: &Position, _: Mark) -> Option<String> {
        None
    }

    /// Says why a move would be a foul, or where it would send the opponent.
    fn preview(&self, text: &Text, position: &Position, cell: Cell) -> Option<String> {
        Some(say!(text, ForbiddenFoul, cell: cell, foul: text.foul(position.foul_at(cell)?)))
    }
}

pub(super) fn board_words(rules: VariantRules) -> &'static dyn BoardWords {
    if rules.has_small_boards() { &NestedWords } else { &FlatWords }
}

impl Text {
    /// Where a small board is, such as `top left`.
    pub(super) fn small_board(&self, board: SmallBoard) -> String {
        say!(self, SmallBoard, place: board.place())
    }
}

struct FlatWords;

impl BoardWords for FlatWords {}

struct NestedWords;

impl BoardWords for NestedWords {
    /// A line of small boards is named by the rows or columns that it covers.
    fn line(&self, text: &Text, line: Line) -> String {
        let [from, to] = [0, 8].map(|place| SmallBoard::holding(line.start()).cell(place));
        match line.direction() {
            Direction::Row => say!(text, LineRows, from: from.row_number(), to: to.row_number()),
            Direction::Column => {
                say!(text, LineColumns, from: from.column_letter(), to: to.column_letter())
            }
            _ => FlatWords.line(text, line),
        }
    }

    fn target(&self, text: &Text, position: &Position) -> Option<String> {
        Some(match position.target() {
            Some(board) => say!(text, PlayIn, board: text.small_board(board)),
            None => text.say(Msg::PlayAnywhere),
        })
    }

    fn open_cells(&self, text: &Text, position: &Position) -> Option<String> {
        let cells = match position.target() {
            Some(_) => list(position.legal_moves()),
            None => list(SmallBoard::all_open(position.diagram())),
        };
        Some(say!(text, OpenCells, cells: cells))
    }

    fn parts_won(&self, text: &Text, position: &Position, mark: Mark) -> Option<String> {
        let won = SmallBoard::all().filter(|board| board.winner(position.diagram()) == Some(mark));
        let won = list(won.map(|board| text.small_board(board)));
        (!won.is_empty()).then(|| say!(text, BoardsWon, mark: mark, boards: won))
    }

    fn preview(&self, text: &Text, position: &Position, cell: Cell) -> Option<String> {
        let next = position.continued(cell)?;
        Some(match next.target() {
            Some(to) => {
                say!(text, Sends, cell: cell, mark: next.turn(), board: text.small_board(to))
            }
            None => say!(text, SendsAnywhere, cell: cell, mark: next.turn()),
        })
    }
}
