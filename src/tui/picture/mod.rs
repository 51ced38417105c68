//! Images on a terminal. A view describes a [`Picture`] as figures, and a [`PictureWriter`] sends the parts that
//! have changed.

mod figure;
mod kitty;
mod raster;
mod sixel;
mod support;
mod writer;

use ratatui::layout::{Rect, Size};

pub(crate) use figure::{Bounds, Figure, PixelPoint, Rgb};
pub(crate) use support::{Graphics, PictureMode, PictureSupport, Protocol, Reply};
pub(crate) use writer::PictureWriter;

/// A picture has at most this many pixels each way, whatever size a terminal claims.
pub(crate) const LARGEST_SIDE: u32 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    /// The characters that it covers.
    pub(crate) area: Rect,
    pub(crate) background: Rgb,
    /// Later ones lie on top. They are placed in pixels from the picture's top left corner.
    pub(crate) figures: Vec<Figure>,
}

/// A part of a picture, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Patch {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
}

impl Patch {
    /// `part` is in characters from the picture's corner, and `character` is the size of one.
    fn of(part: Rect, character: Size) -> Self {
        let [x, width] =
            [part.x, part.width].map(|columns| usize::from(columns) * usize::from(character.width));
        let [y, height] =
            [part.y, part.height].map(|rows| usize::from(rows) * usize::from(character.height));
        Self { x, y, width, height }
    }
}
