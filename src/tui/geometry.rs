//! Where a board's cells fall on the screen, at each scale that it can be drawn.

use ratatui::layout::{Margin, Position, Rect, Size as Extent};

use super::arrangement::Arrangement;
use super::theme::BoardStyle;
use crate::rules::{Cell, Size, SmallBoard, VariantRules};

/// From this side on, a grid would hide the marks, so a board has points instead.
const LARGE_SIDE: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gridlines {
    /// Lines run around every cell.
    Ruled,
    /// Lines run around the board, and around each small board in it.
    Framed,
    None,
}

/// The size of a cell, and the lines that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scale {
    pub(super) cell: Extent,
    /// The distance from one cell to the next. Narrow cells overlap, sharing the column for brackets.
    pub(super) pitch: Extent,
    pub(super) gridlines: Gridlines,
    /// The columns between a small board's cells and its frame.
    padding: Option<u16>,
}

impl Scale {
    const LARGE: [Self; 6] = [
        Self::ruled(31, 15),
        Self::ruled(27, 13),
        Self::ruled(23, 11),
        Self::ruled(19, 9),
        Self::ruled(15, 7),
        Self::ruled(11, 5),
    ];
    const MEDIUM: [Self; 4] =
        [Self::ruled(9, 3), Self::ruled(7, 3), Self::ruled(6, 2), Self::ruled(3, 1)];
    /// With half of the row above it, each of these is square.
    const TILES: [Self; 4] =
        [Self::ruled(9, 4), Self::ruled(7, 3), Self::ruled(5, 2), Self::ruled(3, 1)];
    const LARGE_STONES: [Self; 4] = [
        Self::open(18, 9, Gridlines::Framed),
        Self::open(14, 7, Gridlines::Framed),
        Self::open(10, 5, Gridlines::Framed),
        Self::open(8, 4, Gridlines::Framed),
    ];
    const POINTS: [Self; 3] = [
        Self::open(6, 3, Gridlines::Framed),
        Self::open(4, 2, Gridlines::Framed),
        Self::open(4, 2, Gridlines::None),
    ];
    const PACKED: [Self; 4] = [
        Self::packed(3, Gridlines::Framed),
        Self::packed(2, Gridlines::Framed),
        Self::packed(3, Gridlines::None),
        Self::packed(2, Gridlines::None),
    ];
    /// A stone is one character here, and would look lost on a wider grid.
    const SMALL_STONES: [Self; 2] =
        [Self::packed(2, Gridlines::Framed), Self::packed(2, Gridlines::None)];
    const NESTED: [Self; 6] = [
        Self::ruled(11, 5).nested(2),
        Self::ruled(7, 3).nested(2),
        Self::ruled(6, 2).nested(1),
        Self::ruled(3, 1).nested(1),
        Self::packed(3, Gridlines::Framed).nested(0),
        Self::packed(2, Gridlines::Framed).nested(0),
    ];

    /// The largest comes first.
    fn all(arrangement: Arrangement, look: BoardStyle, size: Size) -> Vec<Self> {
        match (arrangement, size.longer_side()) {
            (Arrangement::Nested, _) => Self::NESTED.to_vec(),
            _ if look == BoardStyle::Tiles => {
                [&Self::LARGE[..], &Self::TILES, &Self::PACKED].concat()
            }
            _ if look == BoardStyle::Stones => {
                [&Self::LARGE_STONES[..], &Self::POINTS, &Self::SMALL_STONES].concat()
            }
            (_, LARGE_SIDE..) => [&Self::LARGE[..], &Self::POINTS, &Self::PACKED].concat(),
            _ => [&Self::LARGE[..], &Self::MEDIUM, &Self::PACKED].concat(),
        }
    }

    const fn ruled(width: u16, height: u16) -> Self {
        let (cell, pitch) = (Extent::new(width, height), Extent::new(width + 1, height + 1));
        Self { cell, pitch, gridlines: Gridlines::Ruled, padding: None }
    }

    const fn open(pitch: u16, height: u16, gridlines: Gridlines) -> Self {
        Self {
            cell: Extent::new(pitch + 1, height),
            pitch: Extent::new(pitch, height),
            gridlines,
            padding: None,
        }
    }

    const fn packed(pitch: u16, gridlines: Gridlines) -> Self {
        Self { cell: Extent::new(3, 1), ..Self::open(pitch, 1, gridlines) }
    }

    const fn nested(self, padding: u16) -> Self {
        Self { padding: Some(padding), ..self }
    }
}

/// A board at a scale, with its labels above and to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Geometry {
    pub(super) size: Size,
    pub(super) arrangement: Arrangement,
    pub(super) look: BoardStyle,
    pub(super) scale: Scale,
    pub(super) origin: Position,
}

impl Geometry {
    /// Each way to draw a board, the largest first.
    pub(super) fn all(rules: VariantRules, look: BoardStyle) -> impl Iterator<Item = Self> {
        let arrangement = Arrangement::of(rules);
        Scale::all(arrangement, look, rules.size()).into_iter().map(move |scale| Self {
            size: rules.size(),
            arrangement,
            look,
            scale,
            origin: Position::ORIGIN,
        })
    }

    /// The whole board with its labels.
    pub(super) fn area(&self) -> Rect {
        self.grid().outer(Margin::new(self.margin(), 0)).union(Rect::new(
            self.origin.x,
            self.origin.y,
            1,
            1,
        ))
    }

    /// The cells and their lines.
    pub(super) fn grid(&self) -> Rect {
        self.cells().outer(self.trim())
    }

    pub(super) fn cells(&self) -> Rect {
        self.cell(self.size.cell_at(0)).union(self.cell(self.size.last_cell()))
    }

    /// The area includes the frame, which a small board shares with its neighbours.
    pub(super) fn small_board(&self, board: SmallBoard) -> Rect {
        self.cell(board.cell(0)).union(self.cell(board.cell(8))).outer(self.trim())
    }

    pub(super) fn cell(&self, cell: Cell) -> Rect {
        let (Scale { cell: extent, pitch, padding, .. }, trim) = (self.scale, self.trim());
        let offset = |index: u8, length: u16, pitch: u16, trim: u16| {
            let between_boards = padding.map_or(0, |_| length + 2 * trim - 1 - pitch);
            trim + pitch * u16::from(index) + between_boards * u16::from(index / 3)
        };
        let x = self.margin()
            + self.label_width()
            + offset(cell.column(), extent.width, pitch.width, trim.horizontal);
        let y = 1 + offset(cell.row(), extent.height, pitch.height, trim.vertical);
        Rect::new(self.origin.x + x, self.origin.y + y, extent.width, extent.height)
    }

    pub(super) fn cell_at(&self, position: Position) -> Option<Cell> {
        let holding = |at| self.size.cells().find(|&cell| self.cell(cell).contains(at));
        // A tile reaches into the row above it.
        let below = Position { y: position.y.saturating_add(1), ..position };
        match holding(position) {
            None if self.look == BoardStyle::Tiles => holding(below),
            cell => cell,
        }
    }

    /// As on a go board, these are the centre and a point a little way in from each corner.
    pub(super) fn is_star_point(&self, cell: Cell) -> bool {
        let size = self.size;
        let shorter = size.width().min(size.height());
        let inset = (shorter / 4).min(3);
        let is_inset = |index: u8, length: u8| index == inset || index == length - 1 - inset;
        let is_corner =
            is_inset(cell.column(), size.width()) && is_inset(cell.row(), size.height());
        shorter >= LARGE_SIDE && (size.remoteness(cell) == 0 || is_corner)
    }

    /// The digits of the row numbers, and a space if the scale is generous.
    pub(super) fn label_width(&self) -> u16 {
        self.label_digits() + u16::from(self.scale.gridlines == Gridlines::Ruled)
    }

    pub(super) const fn label_digits(&self) -> u16 {
        if self.size.height() < 10 { 1 } else { 2 }
    }

    /// A painted board has a spare column at each side, unless it is short of room.
    pub(super) fn margin(&self) -> u16 {
        u16::from(
            self.look != BoardStyle::Outlined
                && self.scale.gridlines != Gridlines::None
                && self.arrangement == Arrangement::Flat,
        )
    }

    /// The margin from the outer cells to the outside of the frame.
    fn trim(&self) -> Margin {
        let border = u16::from(self.scale.gridlines != Gridlines::None);
        Margin::new(border + self.scale.padding.unwrap_or(0), border)
    }
}
