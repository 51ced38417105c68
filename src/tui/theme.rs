//! Characters and styles. Text keeps to the terminal's own colours, so that it reads on any
//! background. Of those, only bright red and bright blue read well on both white and black.

use ratatui::style::{Color, Style};

use super::glyphs::Glyphs;
use super::palette::{BOARD, GOLD, MARKS, PaletteColour, TEXT};
use crate::engine::Value;
use crate::rules::{Mark, VariantRules};
use crate::text::keyboard::DigitRow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ColourDepth {
    /// Under `NO_COLOR` crossterm turns each colour into a reset, which would wipe other styles.
    None,
    /// The terminal's own sixteen.
    Basic,
    Indexed,
    Rgb,
}

/// How a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BoardStyle {
    Outlined,
    Tiles,
    /// Black and white stones on wood.
    Stones,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub(crate) glyphs: &'static Glyphs,
    pub(crate) colours: ColourDepth,
    pub(crate) animated: bool,
}

/// What is known of a terminal before anything is drawn on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Capabilities {
    pub(crate) theme: Theme,
    pub(crate) digit_row: DigitRow,
    /// Whether it may draw borders two columns wide, and so has to be asked.
    pub(crate) may_draw_wide: bool,
}

impl Theme {
    pub(super) const PLAIN: Style = Style::new();
    pub(super) const FAINT: Style = Style::new().dim();
    pub(super) const STRONG: Style = Style::new().bold();
    pub(super) const HIGHLIGHT: Style = Style::new().bold().reversed();

    fn is_painted(self) -> bool {
        !self.glyphs.ascii && self.colours >= ColourDepth::Indexed
    }

    pub(super) fn button(self) -> Style {
        if self.is_painted() { self.painted(BOARD, GOLD).bold() } else { Self::HIGHLIGHT }
    }

    /// The style of a side on a card that has a background of its own, where the theme paints one.
    pub(super) fn card(self, mark: Option<Mark>) -> Style {
        match mark {
            _ if self.is_painted() => self.painted(mark.map_or(TEXT, |it| MARKS[it]), BOARD).bold(),
            Some(mark) => self.mark(mark),
            None => Self::STRONG,
        }
    }

    pub(super) fn look(self, rules: VariantRules) -> BoardStyle {
        if !self.is_painted() {
            BoardStyle::Outlined
        } else if rules.is_five_in_a_row() {
            BoardStyle::Stones
        } else {
            BoardStyle::Tiles
        }
    }

    pub(super) const fn colour(
        self,
        PaletteColour([red, green, blue], index): PaletteColour,
    ) -> Color {
        match self.colours {
            ColourDepth::Rgb => Color::Rgb(red, green, blue),
            _ => Color::Indexed(index),
        }
    }

    pub(super) const fn painted(self, text: PaletteColour, background: PaletteColour) -> Style {
        Style::new().fg(self.colour(text)).bg(self.colour(background))
    }

    pub(super) const fn mark(self, mark: Mark) -> Style {
        match mark {
            Mark::X => self.tinted(Color::LightRed).bold(),
            Mark::O => self.tinted(Color::LightBlue).bold(),
        }
    }

    /// A mark that is not there yet, or no longer matters.
    pub(super) const fn faint_mark(self, mark: Mark) -> Style {
        self.mark(mark).not_bold().dim()
    }

    pub(super) const fn value(value: Value) -> Style {
        match value {
            Value::Win { .. } => Self::STRONG.underlined(),
            Value::Draw | Value::Unknown => Self::STRONG,
            Value::Loss { .. } => Self::PLAIN,
        }
    }

    const fn tinted(self, colour: Color) -> Style {
        if matches!(self.colours, ColourDepth::None) {
            Style::new()
        } else {
            Style::new().fg(colour)
        }
    }
}
