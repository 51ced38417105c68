//! Characters and styles. Text keeps to the terminal's own colours, so that it reads on any
//! background. Of those, only bright red and bright blue read well on both white and black.

use ratatui::style::{Color, Style};
use ratatui::symbols::{border, line};

use super::palette::{BOARD, GOLD, MARKS, PaletteColour, TEXT};
use crate::engine::Value;
use crate::rules::{Mark, VariantRules};
use crate::text::keyboard::DigitRow;

#[derive(Debug)]
pub(crate) struct Glyphs {
    /// Whether marks are drawn in ASCII, and not in blocks.
    pub(crate) ascii: bool,
    pub(super) grid: line::Set<'static>,
    /// The corners of the cursor in a large cell.
    pub(super) cursor: line::Set<'static>,
    /// This frames a small board that may be played.
    pub(super) heavy: border::Set<'static>,
    /// This frames the small board that a move would send the opponent to.
    pub(super) dashed: border::Set<'static>,
    /// These strike through a winning line, one for each direction.
    pub(super) strike: [&'static str; 4],
    /// What a mark is made of once it is the next to go.
    pub(super) fading: char,
    /// These go beside a letter in reverse video, to make a stone of it.
    pub(super) stone: [&'static str; 2],
    /// These go at the left and the right of something, and point at it.
    pub(super) pointers: [&'static str; 2],
    pub(super) bullet: &'static str,
    pub(super) star: &'static str,
    pub(super) arrows: Option<&'static str>,
    /// These show that there is more above and more below.
    pub(super) more: [&'static str; 2],
    /// These go around a value that left and right change.
    pub(super) choice: [&'static str; 2],
    pub(super) dot: &'static str,
    pub(super) separator: &'static str,
    pub(super) ellipsis: &'static str,
    pub(crate) bar: &'static str,
}

const fn ascii_lines(
    horizontal: &'static str,
    vertical: &'static str,
    joint: &'static str,
) -> line::Set<'static> {
    line::Set {
        vertical,
        horizontal,
        top_right: joint,
        top_left: joint,
        bottom_right: joint,
        bottom_left: joint,
        vertical_left: joint,
        vertical_right: joint,
        horizontal_down: joint,
        horizontal_up: joint,
        cross: joint,
    }
}

impl Glyphs {
    pub(crate) const UNICODE: Self = Self {
        ascii: false,
        grid: line::ROUNDED,
        cursor: line::THICK,
        heavy: border::THICK,
        dashed: border::Set {
            vertical_left: "┇",
            vertical_right: "┇",
            horizontal_top: "╍",
            horizontal_bottom: "╍",
            ..border::THICK
        },
        strike: ["━", "┃", "╲", "╱"],
        fading: '░',
        stone: ["▐", "▌"],
        pointers: ["►", "◄"],
        bullet: "•",
        star: "★",
        arrows: Some("←↑↓→"),
        more: ["↑", "↓"],
        choice: ["‹", "›"],
        dot: "·",
        separator: " · ",
        ellipsis: "…",
        bar: "■",
    };

    pub(crate) const ASCII: Self = Self {
        ascii: true,
        grid: ascii_lines("-", "|", "+"),
        cursor: line::Set {
            top_left: "[",
            bottom_left: "[",
            top_right: "]",
            bottom_right: "]",
            ..ascii_lines(" ", " ", " ")
        },
        heavy: border_of(&ascii_lines("#", "#", "#")),
        dashed: border_of(&ascii_lines("~", ":", "+")),
        strike: ["*"; 4],
        fading: ':',
        stone: [" "; 2],
        pointers: [">", "<"],
        bullet: "'",
        star: "*",
        arrows: None,
        more: ["^", "v"],
        choice: ["<", ">"],
        dot: ".",
        separator: " - ",
        ellipsis: "...",
        bar: "#",
    };

    /// The console's usual fonts have thin lines and arrows, but no half blocks to draw marks with.
    pub(crate) const LINUX_CONSOLE: Self = Self {
        grid: line::NORMAL,
        arrows: Self::UNICODE.arrows,
        more: Self::UNICODE.more,
        dot: Self::UNICODE.dot,
        separator: Self::UNICODE.separator,
        ..Self::ASCII
    };

    pub(super) const fn border(&self) -> border::Set<'static> {
        border_of(&self.grid)
    }
}

const fn border_of(lines: &line::Set<'static>) -> border::Set<'static> {
    border::Set {
        top_left: lines.top_left,
        top_right: lines.top_right,
        bottom_left: lines.bottom_left,
        bottom_right: lines.bottom_right,
        vertical_left: lines.vertical,
        vertical_right: lines.vertical,
        horizontal_top: lines.horizontal,
        horizontal_bottom: lines.horizontal,
    }
}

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
