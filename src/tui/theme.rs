//! The themes, and the styles that they give on a terminal.

use ratatui::style::{Color, Style};

use super::glyphs::Glyphs;
use super::palette::{self, Colour, Role};
use super::picture::PictureMode;
use crate::rules::{Mark, VariantRules};
use crate::runtime::ThemeName;
use crate::text::keyboard::DigitRow;

/// The last 24 of the 256 colours are a ramp of greys.
const FIRST_GREY: u8 = 232;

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
pub(crate) enum BoardStyle {
    Outlined,
    Tiles,
    /// Black and white stones on wood.
    Stones,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    /// A terminal that cannot show this one gets [`ThemeName::Terminal`].
    pub(crate) name: ThemeName,
    pub(crate) glyphs: &'static Glyphs,
    pub(crate) colours: ColourDepth,
    pub(crate) animated: bool,
}

/// What is known of a terminal before anything is drawn on it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Capabilities {
    pub(crate) theme: Theme,
    /// Whether a flag names the theme, and so overrules the one that is remembered.
    pub(crate) is_theme_given: bool,
    /// Whether a flag, or a terminal that has only ASCII, overrules the language that is remembered.
    pub(crate) keeps_language: bool,
    /// What a flag says of pictures.
    pub(crate) wants_pictures: Option<bool>,
    pub(crate) pictures: PictureMode,
    pub(crate) digit_row: DigitRow,
    /// Whether it may draw borders two columns wide, and so has to be asked.
    pub(crate) may_draw_wide: bool,
}

impl Theme {
    pub(crate) const PLAIN: Style = Style::new();
    pub(crate) const STRONG: Style = Style::new().bold();

    pub(crate) fn can_paint(self) -> bool {
        !self.glyphs.ascii && self.colours >= ColourDepth::Indexed
    }

    pub(crate) fn is_painted(self) -> bool {
        self.can_paint() && self.name != ThemeName::Terminal
    }

    pub(crate) fn look(self, rules: VariantRules) -> BoardStyle {
        if !self.is_painted() {
            BoardStyle::Outlined
        } else if rules.is_five_in_a_row() {
            BoardStyle::Stones
        } else {
            BoardStyle::Tiles
        }
    }

    /// A role's colour in a painted theme.
    pub(crate) const fn colour(self, role: Role) -> Color {
        let Colour([red, green, blue], index) = self.entry(role);
        match self.colours {
            ColourDepth::Rgb => Color::Rgb(red, green, blue),
            _ => Color::Indexed(index),
        }
    }

    /// A role's colour in a picture. The backgrounds that a picture meets have to match those of the text.
    pub(crate) fn rgb(self, role: Role) -> [u8; 3] {
        match (self.entry(role), role) {
            (Colour(_, grey @ FIRST_GREY..), Role::Window | Role::Panel)
                if self.colours != ColourDepth::Rgb =>
            {
                [8 + 10 * (grey - FIRST_GREY); 3]
            }
            (Colour(rgb, _), _) => rgb,
        }
    }

    const fn entry(self, role: Role) -> Colour {
        match self.name {
            ThemeName::Paper => palette::paper(role),
            ThemeName::Painted | ThemeName::Terminal => palette::painted(role),
        }
    }

    /// Text in a role's colour, on the background that is there.
    pub(crate) fn ink(self, role: Role) -> Style {
        if self.is_painted() {
            Style::new().fg(self.colour(role))
        } else if self.colours == ColourDepth::None {
            Style { fg: None, ..palette::terminal(role) }
        } else {
            palette::terminal(role)
        }
    }

    /// A background, where the theme has them.
    pub(crate) fn ground(self, role: Role) -> Style {
        if self.is_painted() { Style::new().bg(self.colour(role)) } else { Style::new() }
    }

    /// Bold text on a strong colour.
    pub(crate) fn chip(self, role: Role) -> Style {
        if self.is_painted() {
            self.ground(role).patch(self.ink(role.inverse())).bold()
        } else {
            self.ink(role).reversed().bold()
        }
    }

    pub(crate) fn mark(self, mark: Mark) -> Style {
        self.ink(Role::Mark(mark)).bold()
    }

    /// Words that must not be missed.
    pub(crate) fn alert(self) -> Style {
        if self.is_painted() { self.ink(Role::Accent).bold() } else { self.chip(Role::Text) }
    }
}
