//! Characters and colours. Only the terminal's own colours are used, so any theme stays readable,
//! and nothing is told by colour alone.

use ratatui::style::{Color, Style};
use ratatui::symbols::{border, line};

use crate::board::Mark;
use crate::engine::Value;

#[derive(Debug)]
pub(crate) struct Glyphs {
    pub(super) ascii: bool,
    pub(super) grid: line::Set<'static>,
    /// The corners of the cursor in a large cell.
    pub(super) cursor: line::Set<'static>,
    /// Around a large cell of a winning line.
    pub(super) winning: border::Set<'static>,
    pub(super) arrows: Option<&'static str>,
    /// For more above and more below.
    pub(super) more: [&'static str; 2],
    /// Around a value that left and right change.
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
        winning: border::THICK,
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
        winning: border_of(&ascii_lines("*", "*", "*")),
        arrows: None,
        more: ["^", "v"],
        choice: ["<", ">"],
        dot: ".",
        separator: " - ",
        ellipsis: "...",
        bar: "#",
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub(crate) glyphs: &'static Glyphs,
    /// Under `NO_COLOR` crossterm turns each colour into a reset, which would wipe other styles.
    pub(crate) coloured: bool,
}

impl Theme {
    pub(super) const PLAIN: Style = Style::new();
    pub(super) const FAINT: Style = Style::new().dim();
    pub(super) const STRONG: Style = Style::new().bold();

    pub(super) const fn mark(self, mark: Mark) -> Style {
        match mark {
            Mark::X => self.tinted(Color::LightRed).bold(),
            Mark::O => self.tinted(Color::LightBlue).bold(),
        }
    }

    pub(super) const fn cursor(self) -> Style {
        self.tinted(Color::Green).bold()
    }

    pub(super) const fn warning(self) -> Style {
        self.tinted(Color::Magenta).bold()
    }

    pub(super) const fn value(self, value: Value) -> Style {
        match value {
            Value::Win { .. } => self.tinted(Color::Green).bold(),
            Value::Loss { .. } => self.tinted(Color::Magenta),
            Value::Draw | Value::Unknown => Self::PLAIN,
        }
    }

    const fn tinted(self, colour: Color) -> Style {
        if self.coloured { Style::new().fg(colour) } else { Style::new() }
    }
}
