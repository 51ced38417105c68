//! What the environment says about the terminal.

use std::env;
use std::io::{self, IsTerminal};

use supports_color::Stream;

use crate::i18n::keyboard::DigitRow;
use crate::i18n::locale;
use crate::tui::{Capabilities, ColourDepth, Glyphs, Theme};

/// The values of `--theme`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ThemeName {
    Painted,
    Terminal,
}

/// What the flags that go with any command say about the screen.
#[derive(Clone, Copy)]
pub(super) struct Appearance {
    pub(super) glyphs: &'static Glyphs,
    pub(super) theme: Option<ThemeName>,
}

impl Appearance {
    /// Returns `None` unless there is a terminal that can show the full screen.
    pub(super) fn capabilities(self, animated: bool) -> Option<Capabilities> {
        let has_screen = io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && env::var_os("TERM").is_none_or(|it| it != "dumb");
        has_screen.then(|| Capabilities {
            theme: Theme { glyphs: self.glyphs, colours: self.colours(), animated },
            digit_row: if locale::is_french() { DigitRow::Azerty } else { DigitRow::Unknown },
            may_draw_wide: !self.glyphs.ascii && locale::is_east_asian(),
        })
    }

    fn colours(self) -> ColourDepth {
        match (self.theme, supports_color::on(Stream::Stdout)) {
            _ if env::var_os("NO_COLOR").is_some_and(|it| !it.is_empty()) => ColourDepth::None,
            (Some(ThemeName::Terminal), _) => ColourDepth::Basic,
            (_, Some(level)) if level.has_16m => ColourDepth::Rgb,
            (_, Some(level)) if level.has_256 => ColourDepth::Indexed,
            // Many terminals have 256 colours without saying so.
            (Some(ThemeName::Painted), _) => ColourDepth::Indexed,
            (None, _) => ColourDepth::Basic,
        }
    }
}
