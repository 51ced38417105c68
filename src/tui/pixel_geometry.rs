//! Where a board's cells fall in a picture.

use ratatui::layout::{Position, Rect, Size as Extent};

use super::arrangement::Arrangement;
use super::geometry::screen_row;
use super::picture::{Bounds, LARGEST_SIDE, PixelPoint};
use crate::rules::{Cell, Size, SmallBoard, VariantRules};

/// A board in a picture, with its labels above and to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PixelGeometry {
    /// The characters that the picture covers.
    pub(crate) area: Rect,
    size: Size,
    character: Extent,
    /// The side of a cell.
    pitch: u32,
    /// The space between two small boards.
    gap: u32,
    /// Whether row 1 is at the bottom.
    pub(crate) is_flipped: bool,
}

impl PixelGeometry {
    /// The largest board that fits in `room`. It is `None` if a click could not reach every cell.
    pub(crate) fn fit(rules: VariantRules, room: Extent, character: Extent) -> Option<Self> {
        let size = rules.size();
        let labels = u32::from(character.height);
        let gap = if Arrangement::of(rules) == Arrangement::Nested { labels / 2 } else { 0 };
        let around = labels + 3 * gap;
        let pixels = |characters: u16, each: u16| {
            u32::from(characters).min(LARGEST_SIDE / u32::from(each)) * u32::from(each)
        };
        let across =
            pixels(room.width, character.width).checked_sub(around)? / u32::from(size.width());
        let down =
            pixels(room.height, character.height).checked_sub(around)? / u32::from(size.height());
        let pitch = across.min(down);
        if pitch < character.width.max(character.height).into() {
            return None;
        }
        let width = (around + pitch * u32::from(size.width())).div_ceil(character.width.into());
        let height = (around + pitch * u32::from(size.height())).div_ceil(character.height.into());
        Some(Self {
            area: Rect::new(0, 0, width as u16, height as u16),
            size,
            character,
            pitch,
            gap,
            is_flipped: false,
        })
    }

    pub(crate) const fn pitch(&self) -> f32 {
        self.pitch as f32
    }

    pub(crate) const fn gap(&self) -> f32 {
        self.gap as f32
    }

    /// The height of the column letters' row, and the width of the row numbers' column.
    pub(crate) fn label_band(&self) -> f32 {
        self.character.height.into()
    }

    /// The cells and the labels, with as much of a margin as there is room for.
    pub(crate) fn whole(&self) -> Bounds {
        let side = |characters: u16, each: u16| f32::from(characters) * f32::from(each);
        let last = Self { is_flipped: false, ..*self }
            .cell(self.size.last_cell())
            .grown(self.pitch() / 4.0);
        Bounds {
            left: 0.0,
            top: 0.0,
            right: last.right.min(side(self.area.width, self.character.width)),
            bottom: last.bottom.min(side(self.area.height, self.character.height)),
        }
    }

    pub(crate) fn cell(&self, cell: Cell) -> Bounds {
        let start = |index: u8| {
            self.label_band()
                + (self.pitch * u32::from(index) + self.gap * u32::from(index / 3) + self.gap / 2)
                    as f32
        };
        let corner = PixelPoint::new(
            start(cell.column()),
            start(screen_row(self.size, cell, self.is_flipped)),
        );
        Bounds::between(corner, corner.moved(self.pitch(), self.pitch()))
    }

    pub(crate) fn small_board(&self, board: SmallBoard) -> Bounds {
        Bounds::around(self.cell(board.cell(4)).centre(), 1.5 * self.pitch() + self.gap() / 5.0)
    }

    /// A terminal reports only the character under the pointer, so its centre decides.
    pub(crate) fn cell_at(&self, position: Position) -> Option<Cell> {
        let centre = |at: u16, start: u16, each: u16| {
            (f32::from(at) - f32::from(start) + 0.5) * f32::from(each)
        };
        let x = centre(position.x, self.area.x, self.character.width);
        let y = centre(position.y, self.area.y, self.character.height);
        self.size.cells().find(|&cell| {
            let Bounds { left, top, right, bottom } = self.cell(cell).grown(self.gap() / 2.0);
            (left..right).contains(&x) && (top..bottom).contains(&y)
        })
    }
}
