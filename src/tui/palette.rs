//! The colours of the painted theme.

use crate::rules::{ByMark, Mark};
use crate::text::Msg;

/// A colour in 24 bits, and the one of the 256 that stands in for it. The nearest of those is often
/// a grey, or the same as its neighbour's, so each is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PaletteColour(pub(super) [u8; 3], pub(super) u8);

pub(super) const BOARD: PaletteColour = PaletteColour([24, 28, 38], 234);
pub(super) const TILE: PaletteColour = PaletteColour([46, 53, 70], 237);
pub(super) const LAST_MOVE_TILE: PaletteColour = PaletteColour([64, 74, 98], 239);
pub(super) const OPEN_BOARD: PaletteColour = PaletteColour([64, 74, 104], 60);
pub(super) const CLOSED_BOARD: PaletteColour = PaletteColour([37, 43, 57], 236);
pub(super) const CURSOR_TILE: PaletteColour = PaletteColour([84, 96, 128], 60);
pub(super) const GOLD: PaletteColour = PaletteColour([255, 208, 96], 221);
pub(super) const DARK_GOLD: PaletteColour = PaletteColour([176, 128, 40], 136);
pub(super) const TEXT: PaletteColour = PaletteColour([232, 236, 244], 255);
pub(super) const MUTED: PaletteColour = PaletteColour([150, 160, 184], 247);
pub(super) const GRID: PaletteColour = PaletteColour([78, 88, 112], 240);
pub(super) const OPEN_GRID: PaletteColour = PaletteColour([124, 136, 166], 103);
pub(super) const MARKS: ByMark<PaletteColour> =
    ByMark::new(PaletteColour([255, 122, 104], 209), PaletteColour([96, 190, 255], 75));
pub(super) const FADED_MARKS: ByMark<PaletteColour> =
    ByMark::new(PaletteColour([160, 92, 90], 131), PaletteColour([72, 124, 168], 67));
pub(super) const WON_TILES: ByMark<PaletteColour> =
    ByMark::new(PaletteColour([104, 50, 52], 95), PaletteColour([32, 72, 112], 24));
/// These show on the cursor's tile what Enter would mark.
pub(super) const PREVIEWS: ByMark<PaletteColour> =
    ByMark::new(PaletteColour([196, 134, 134], 174), PaletteColour([116, 164, 212], 110));

pub(super) const WOOD: PaletteColour = PaletteColour([214, 172, 104], 179);
pub(super) const WOOD_LINE: PaletteColour = PaletteColour([140, 104, 54], 94);
pub(super) const WOOD_TEXT: PaletteColour = PaletteColour([72, 48, 18], 235);
/// Gold would not show on wood.
pub(super) const WOOD_CURSOR: PaletteColour = PaletteColour([44, 116, 220], 32);
pub(super) const WOOD_LAST_MOVE: PaletteColour = PaletteColour([228, 64, 48], 160);
pub(super) const WOOD_WIN: PaletteColour = PaletteColour([44, 156, 84], 28);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stone {
    Black,
    White,
}

impl Stone {
    pub(super) fn of(mark: Mark, black: Mark) -> Self {
        if mark == black { Self::Black } else { Self::White }
    }

    pub(super) const fn name(self) -> Msg {
        match self {
            Self::Black => Msg::Black,
            Self::White => Msg::White,
        }
    }

    pub(super) const fn paint(self) -> PaletteColour {
        match self {
            Self::Black => PaletteColour([20, 20, 24], 233),
            Self::White => PaletteColour([252, 250, 244], 231),
        }
    }

    pub(super) const fn faded(self) -> PaletteColour {
        match self {
            Self::Black => PaletteColour([92, 76, 54], 239),
            Self::White => PaletteColour([240, 222, 188], 223),
        }
    }

    /// The colour of text on it.
    pub(super) const fn contrast(self) -> PaletteColour {
        match self {
            Self::Black => Self::White.paint(),
            Self::White => Self::Black.paint(),
        }
    }
}
