//! What colours are for, and each theme's table of them.

use ratatui::style::{Color, Style};

use crate::rules::Mark::{self, O, X};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Window,
    Panel,
    /// This sets one thing on a panel apart, such as the newest move.
    Raised,
    Tile,
    CursorTile,
    /// The tiles that a hint or the coach names.
    NamedTile,
    Text,
    Muted,
    /// Nothing that has to be read is this faint.
    Faint,
    /// This draws the eye: the cursor, a button, a warning.
    Accent,
    Good,
    /// Text on a mark's colour, or on the accent.
    Inverse,
    Mark(Mark),
    FadedMark(Mark),
    /// A background with a hint of a mark's colour.
    Tint(Mark),
    Wood(Wood),
}

impl Role {
    /// The colour of text on this one, if it is a strong colour.
    pub(crate) const fn inverse(self) -> Self {
        match self {
            Self::Wood(Wood::Stone(stone) | Wood::FadedStone(stone)) => stone.other().role(),
            Self::Wood(_) => Stone::White.role(),
            _ => Self::Inverse,
        }
    }
}

/// The parts of a wooden board, which is the same in every painted theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wood {
    Board,
    Line,
    Text,
    Cursor,
    /// A stone of either colour shows on this.
    CursorOnStone,
    Warning,
    /// This shows on a stone of either colour.
    Marker,
    Named,
    Good,
    Stone(Stone),
    FadedStone(Stone),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stone {
    Black,
    White,
}

impl Stone {
    pub(crate) fn of(mark: Mark, black: Mark) -> Self {
        if mark == black { Self::Black } else { Self::White }
    }

    pub(crate) const fn role(self) -> Role {
        Role::Wood(Wood::Stone(self))
    }

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// A colour in 24 bits, and the one of the 256 that stands in for it. The nearest of those is often
/// a grey, or the same as its neighbour's, so each is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(super) [u8; 3], pub(super) u8);

pub(crate) const fn painted(role: Role) -> Colour {
    match role {
        Role::Window | Role::Inverse => Colour([16, 19, 27], 233),
        Role::Panel => Colour([26, 31, 43], 235),
        Role::Raised => Colour([44, 52, 71], 237),
        Role::Tile => Colour([38, 45, 61], 236),
        Role::CursorTile => Colour([54, 64, 88], 238),
        Role::NamedTile => Colour([62, 51, 26], 237),
        Role::Text => Colour([228, 233, 243], 255),
        Role::Muted => Colour([166, 176, 198], 250),
        Role::Faint => Colour([132, 143, 168], 246),
        Role::Accent => Colour([255, 208, 96], 221),
        Role::Good => Colour([116, 214, 146], 114),
        Role::Mark(X) => Colour([255, 122, 104], 209),
        Role::Mark(O) => Colour([96, 190, 255], 75),
        Role::FadedMark(X) => Colour([176, 104, 100], 138),
        Role::FadedMark(O) => Colour([80, 132, 176], 67),
        Role::Tint(X) => Colour([68, 46, 54], 237),
        Role::Tint(O) => Colour([38, 60, 86], 237),
        Role::Wood(part) => wood(part),
    }
}

pub(crate) const fn paper(role: Role) -> Colour {
    match role {
        Role::Window => Colour([243, 238, 226], 255),
        Role::Panel => Colour([233, 226, 210], 254),
        Role::Raised | Role::Tile | Role::Inverse => Colour([253, 251, 245], 231),
        Role::CursorTile => Colour([255, 240, 196], 230),
        Role::NamedTile => Colour([250, 226, 160], 229),
        Role::Text => Colour([44, 42, 48], 235),
        Role::Muted => Colour([92, 86, 80], 239),
        Role::Faint => Colour([128, 120, 108], 243),
        Role::Accent => Colour([132, 84, 0], 94),
        Role::Good => Colour([24, 108, 56], 22),
        Role::Mark(X) => Colour([172, 42, 30], 124),
        Role::Mark(O) => Colour([22, 88, 162], 25),
        Role::FadedMark(X) => Colour([188, 108, 96], 131),
        Role::FadedMark(O) => Colour([92, 130, 174], 67),
        Role::Tint(X) => Colour([243, 212, 200], 224),
        Role::Tint(O) => Colour([212, 226, 240], 189),
        Role::Wood(part) => wood(part),
    }
}

const fn wood(part: Wood) -> Colour {
    match part {
        Wood::Board => Colour([219, 178, 112], 179),
        Wood::Line => Colour([122, 88, 42], 58),
        Wood::Text => Colour([72, 48, 18], 235),
        Wood::Cursor => Colour([16, 60, 164], 19),
        Wood::CursorOnStone => Colour([72, 144, 255], 69),
        Wood::Warning => Colour([140, 16, 12], 88),
        Wood::Marker => Colour([228, 56, 40], 160),
        Wood::Named => Colour([168, 72, 16], 130),
        Wood::Good => Colour([16, 112, 56], 22),
        Wood::Stone(Stone::Black) => Colour([20, 20, 24], 233),
        Wood::Stone(Stone::White) => Colour([252, 250, 244], 231),
        Wood::FadedStone(Stone::Black) => Colour([92, 76, 54], 239),
        Wood::FadedStone(Stone::White) => Colour([240, 222, 188], 223),
    }
}

/// This theme has no backgrounds. Of a terminal's own colours, only bright red and bright blue read
/// well on both white and black.
pub(crate) const fn terminal(role: Role) -> Style {
    match role {
        Role::Mark(X) => Style::new().fg(Color::LightRed),
        Role::Mark(O) => Style::new().fg(Color::LightBlue),
        Role::FadedMark(mark) => terminal(Role::Mark(mark)).dim(),
        Role::Faint => Style::new().dim(),
        Role::Accent => Style::new().bold(),
        _ => Style::new(),
    }
}
