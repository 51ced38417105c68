//! The sizes at which a board can be drawn in text.

use ratatui::layout::{Margin, Size as Extent};

use super::arrangement::Arrangement;
use super::theme::BoardStyle;
use crate::rules::Size;

/// From this side on, a grid would hide the marks, so a board has points instead.
pub(crate) const LARGE_SIDE: u8 = 7;

/// What sets the cells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gridlines {
    /// Lines run around every cell.
    Ruled,
    /// Lines run around the board, and around each small board in it.
    Framed,
    /// Each cell is a tile. With half of the row below it, that is square.
    Gaps,
    None,
}

/// The size of a cell, and the space around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub(crate) cell: Extent,
    /// The distance from one cell to the next. Narrow cells overlap, sharing the column for brackets.
    pub(crate) pitch: Extent,
    pub(crate) gridlines: Gridlines,
    /// From the outer cells to the outside of the board, or of a small board.
    pub(crate) trim: Margin,
    /// This is added to the pitch from one small board to the next.
    pub(crate) between_boards: Extent,
    /// The wood outside the labels.
    pub(crate) margin: Margin,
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
    const POINTS: [Self; 3] =
        [Self::open(7, 3, 6, 3).framed(), Self::open(5, 2, 4, 2).framed(), Self::open(5, 2, 4, 2)];
    const PACKED: [Self; 4] =
        [Self::packed(3).framed(), Self::packed(2).framed(), Self::packed(3), Self::packed(2)];
    const NESTED: [Self; 6] = [
        Self::ruled(11, 5).in_frames(2),
        Self::ruled(7, 3).in_frames(2),
        Self::ruled(6, 2).in_frames(1),
        Self::ruled(3, 1).in_frames(1),
        Self::packed(3).framed().in_frames(0),
        Self::packed(2).framed().in_frames(0),
    ];

    const TILE_SIDES: [u16; 11] = [31, 27, 23, 19, 17, 13, 11, 9, 7, 5, 3];
    const NESTED_TILES: [Self; 5] = [
        Self::open(9, 5, 10, 5).on_tiles(1, 2, 0),
        Self::open(7, 3, 7, 3).on_tiles(1, 2, 0),
        Self::open(3, 1, 4, 2).on_tiles(1, 2, 0),
        Self::packed(3).on_tiles(0, 2, 1),
        Self::packed(2).on_tiles(0, 1, 1),
    ];
    const STONES: [Self; 8] = [
        Self::open(13, 7, 14, 7).on_wood(2, 1),
        Self::open(9, 5, 10, 5).on_wood(2, 1),
        Self::open(5, 3, 6, 3).on_wood(2, 1),
        Self::open(5, 3, 6, 3).on_wood(1, 0),
        Self::open(4, 2, 4, 2).on_wood(2, 1),
        Self::packed(2).on_wood(2, 1),
        Self::packed(2).on_wood(1, 0),
        Self::packed(2),
    ];

    /// The largest comes first.
    pub(crate) fn all(arrangement: Arrangement, look: BoardStyle, size: Size) -> Vec<Self> {
        match (look, arrangement, size.longer_side()) {
            (BoardStyle::Stones, ..) => Self::STONES.to_vec(),
            (BoardStyle::Tiles, Arrangement::Nested, _) => Self::NESTED_TILES.to_vec(),
            (BoardStyle::Tiles, ..) => {
                [&Self::TILE_SIDES.map(Self::tile)[..], &[3, 2].map(Self::packed)].concat()
            }
            (_, Arrangement::Nested, _) => Self::NESTED.to_vec(),
            (.., LARGE_SIDE..) => [&Self::LARGE[..], &Self::POINTS, &Self::PACKED].concat(),
            _ => [&Self::LARGE[..], &Self::MEDIUM, &Self::PACKED].concat(),
        }
    }

    pub(crate) fn is_tiled(self) -> bool {
        self.gridlines == Gridlines::Gaps
    }

    const fn open(width: u16, height: u16, across: u16, down: u16) -> Self {
        Self {
            cell: Extent::new(width, height),
            pitch: Extent::new(across, down),
            gridlines: Gridlines::None,
            trim: Margin::new(0, 0),
            between_boards: Extent::ZERO,
            margin: Margin::new(0, 0),
        }
    }

    const fn packed(pitch: u16) -> Self {
        Self::open(3, 1, pitch, 1)
    }

    const fn ruled(width: u16, height: u16) -> Self {
        Self {
            gridlines: Gridlines::Ruled,
            ..Self::open(width, height, width + 1, height + 1).framed()
        }
    }

    const fn tile(side: u16) -> Self {
        Self { gridlines: Gridlines::Gaps, ..Self::open(side, side / 2, side + 1, side / 2 + 1) }
    }

    const fn framed(self) -> Self {
        Self { gridlines: Gridlines::Framed, trim: Margin::new(1, 1), ..self }
    }

    /// Small boards share their frames, and have `padding` columns inside them.
    const fn in_frames(self, padding: u16) -> Self {
        let between_boards = Extent::new(
            self.cell.width + 2 * padding + 1 - self.pitch.width,
            self.cell.height + 1 - self.pitch.height,
        );
        Self { trim: Margin::new(1 + padding, 1), between_boards, ..self }
    }

    /// Small boards are tiles, with `trim` all round, so many columns and rows apart.
    const fn on_tiles(self, trim: u16, columns: u16, rows: u16) -> Self {
        let between_boards = Extent::new(
            self.cell.width + 2 * trim + columns - self.pitch.width,
            self.cell.height + 2 * trim + rows - self.pitch.height,
        );
        Self { trim: Margin::new(trim, trim), between_boards, ..self }
    }

    const fn on_wood(self, columns: u16, rows: u16) -> Self {
        Self { margin: Margin::new(columns, rows), ..self }
    }
}
