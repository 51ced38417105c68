//! What the environment says about the terminal.

use std::env;
use std::io::{self, IsTerminal};

use crate::i18n::keyboard::DigitRow;
use crate::i18n::locale;
use crate::tui::{Capabilities, Glyphs, Theme};

/// Returns `None` unless there is a terminal that can show the full screen.
pub(super) fn capabilities(glyphs: &'static Glyphs, animated: bool) -> Option<Capabilities> {
    let has_screen = io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|it| it != "dumb");
    let coloured = env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
    has_screen.then(|| Capabilities {
        theme: Theme { glyphs, coloured, animated },
        digit_row: if locale::is_french() { DigitRow::Azerty } else { DigitRow::Unknown },
        may_draw_wide: !glyphs.ascii && locale::is_east_asian(),
    })
}
