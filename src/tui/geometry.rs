//! Where a board's cells fall on the screen, at each scale that it can be drawn.

use ratatui::layout::{Margin, Position, Rect};

use super::arrangement::Arrangement;
use super::scale::{Gridlines, LARGE_SIDE, Scale};
use super::theme::BoardStyle;
use crate::rules::{Cell, Direction, Size, SmallBoard, VariantRules};

const WIDTH_FOR_NUMBERS: u16 = 9;

/// A board at a scale, with its labels above and to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub(crate) size: Size,
    pub(crate) arrangement: Arrangement,
    pub(crate) look: BoardStyle,
    pub(crate) scale: Scale,
    pub(crate) origin: Position,
    /// Whether row 1 is at the bottom.
    pub(crate) is_flipped: bool,
}

impl Geometry {
    /// Each way to draw a board, the largest first.
    pub(crate) fn all(rules: VariantRules, look: BoardStyle) -> impl Iterator<Item = Self> {
        let size = rules.size();
        let arrangement = Arrangement::of(rules);
        let scales = Scale::all(arrangement, look, size).into_iter();
        scales.map(move |scale| Self {
            size,
            arrangement,
            look,
            scale,
            origin: Position::ORIGIN,
            is_flipped: false,
        })
    }

    /// The whole board with its labels.
    pub(crate) fn area(&self) -> Rect {
        let grid = self.grid();
        let margin = self.scale.margin;
        let width = grid.right() + margin.horizontal - self.origin.x;
        let height =
            grid.bottom() + margin.vertical + u16::from(self.scale.is_tiled()) - self.origin.y;
        Rect::new(self.origin.x, self.origin.y, width, height)
    }

    /// The cells and their lines.
    pub(crate) fn grid(&self) -> Rect {
        self.cells().outer(self.scale.trim)
    }

    pub(crate) fn cells(&self) -> Rect {
        self.cell(self.size.cell_at(0)).union(self.cell(self.size.last_cell()))
    }

    /// The area includes the frame, which an outlined small board shares with its neighbours.
    pub(crate) fn small_board(&self, board: SmallBoard) -> Rect {
        self.small_board_cells(board).outer(self.scale.trim)
    }

    pub(crate) fn small_board_cells(&self, board: SmallBoard) -> Rect {
        self.cell(board.cell(0)).union(self.cell(board.cell(8)))
    }

    pub(crate) fn cell(&self, cell: Cell) -> Rect {
        let Scale { cell: extent, pitch, trim, between_boards, .. } = self.scale;
        let column = u16::from(cell.column());
        let row = u16::from(screen_row(self.size, cell, self.is_flipped));
        let labels = self.labels();
        let left = labels.x + self.label_width() + trim.horizontal;
        let top = labels.y + 1 + trim.vertical;
        Rect::new(
            left + pitch.width * column + between_boards.width * (column / 3),
            top + pitch.height * row + between_boards.height * (row / 3),
            extent.width,
            extent.height,
        )
    }

    /// A tile reaches into the row below it, and a stone into the column after it.
    pub(crate) fn cell_at(&self, position: Position) -> Option<Cell> {
        let holding = |at| self.size.cells().find(|&cell| self.cell(cell).contains(at));
        let above = position.y.saturating_sub(1);
        let left = position.x.saturating_sub(1);
        match holding(position) {
            None if self.scale.is_tiled() => holding(Position { y: above, ..position }),
            None if self.look == BoardStyle::Stones => holding(Position { x: left, ..position }),
            cell => cell,
        }
    }

    /// How a line of the board runs on the screen.
    pub(crate) const fn direction(&self, direction: Direction) -> Direction {
        match direction {
            Direction::DownRight if self.is_flipped => Direction::DownLeft,
            Direction::DownLeft if self.is_flipped => Direction::DownRight,
            _ => direction,
        }
    }

    /// Whether a cell has room for the number of its move, without covering its mark.
    pub(crate) fn has_room_beside_marks(&self) -> bool {
        self.scale.cell.width >= WIDTH_FOR_NUMBERS && self.look != BoardStyle::Stones
    }

    /// As on a go board, these are the centre and a point a little way in from each corner.
    pub(crate) fn is_star_point(&self, cell: Cell) -> bool {
        let size = self.size;
        let shorter = size.width().min(size.height());
        let inset = (shorter / 4).min(3);
        let is_inset = |index: u8, length: u8| index == inset || index == length - 1 - inset;
        let is_corner =
            is_inset(cell.column(), size.width()) && is_inset(cell.row(), size.height());
        shorter >= LARGE_SIDE && (size.remoteness(cell) == 0 || is_corner)
    }

    /// The column of the row numbers, and the row of the column letters.
    pub(crate) const fn labels(&self) -> Position {
        let Margin { horizontal, vertical } = self.scale.margin;
        Position::new(self.origin.x + horizontal, self.origin.y + vertical)
    }

    /// The digits of the row numbers, and a space if the scale is generous.
    fn label_width(&self) -> u16 {
        self.label_digits()
            + u16::from(self.scale.gridlines == Gridlines::Ruled || self.scale.pitch.height > 1)
    }

    pub(crate) const fn label_digits(&self) -> u16 {
        if self.size.height() < 10 { 1 } else { 2 }
    }
}

/// How many rows are drawn above a cell's.
pub(crate) const fn screen_row(size: Size, cell: Cell, is_flipped: bool) -> u8 {
    if is_flipped { size.height() - 1 - cell.row() } else { cell.row() }
}
