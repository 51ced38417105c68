//! How the screen looks on a terminal, from its environment and the flags.

use super::glyphs::Glyphs;
use super::picture::PictureMode;
use super::theme::{Capabilities, ColourDepth, Theme};
use crate::runtime::{Environment, ThemeName};
use crate::text::keyboard::DigitRow;

/// How `TERM` ends on terminals with true colour. Their `COLORTERM` does not come through SSH.
const TRUE_COLOUR_TERMS: [&str; 7] =
    ["direct", "truecolor", "kitty", "alacritty", "foot", "ghostty", "wezterm"];

#[derive(Clone, Copy)]
pub(crate) struct Appearance<'a> {
    pub(crate) environment: &'a Environment,
    pub(crate) ascii: bool,
    pub(crate) theme: Option<ThemeName>,
    pub(crate) pictures: Option<PictureMode>,
    pub(crate) is_language_given: bool,
}

impl Appearance<'_> {
    pub(crate) fn glyphs(self) -> &'static Glyphs {
        if self.ascii || !self.environment.is_utf8() {
            &Glyphs::ASCII
        } else if self.environment.get("TERM") == Some("linux") {
            &Glyphs::LINUX_CONSOLE
        } else if self.environment.get("XTERM_VERSION").is_some() || self.is_gnu_screen() {
            &Glyphs::WITHOUT_EMOJI
        } else {
            &Glyphs::UNICODE
        }
    }

    /// Returns `None` for a terminal that cannot show the full screen.
    pub(crate) fn capabilities(self, animated: bool) -> Option<Capabilities> {
        let environment = self.environment;
        let glyphs = self.glyphs();
        (!environment.is_dumb()).then(|| Capabilities {
            theme: Theme {
                name: self.theme.unwrap_or(ThemeName::Painted),
                glyphs,
                colours: self.colours(),
                animated,
            },
            pictures: self.pictures(),
            wants_pictures: self.pictures.map(|mode| mode != PictureMode::Off),
            keeps_language: self.is_language_given || !environment.is_utf8(),
            is_theme_given: self.theme.is_some(),
            digit_row: if environment.is_french() { DigitRow::Azerty } else { DigitRow::Unknown },
            may_draw_wide: !glyphs.ascii && environment.is_east_asian(),
        })
    }

    /// How pictures are shown while they are on. A multiplexer answers for itself, whatever the terminal around it can show.
    fn pictures(self) -> PictureMode {
        let get = |name| self.environment.get(name);
        let term = get("TERM").unwrap_or_default();
        let is_multiplexed = ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| get(name).is_some())
            || term.starts_with("screen")
            || term.starts_with("tmux");
        // Its characters are a fractional number of pixels, so patches of a picture would not meet.
        let is_vs_code = get("TERM_PROGRAM") == Some("vscode");
        match self.pictures {
            Some(forced @ (PictureMode::Sixel | PictureMode::Kitty)) => forced,
            _ if is_multiplexed || is_vs_code => PictureMode::Off,
            _ => PictureMode::Auto,
        }
    }

    fn is_gnu_screen(self) -> bool {
        let get = |name| self.environment.get(name);
        let is_tmux = get("TMUX").is_some() || get("TERM_PROGRAM") == Some("tmux");
        get("STY").is_some()
            || (get("TERM").is_some_and(|term| term.starts_with("screen")) && !is_tmux)
    }

    fn colours(self) -> ColourDepth {
        let get = |name| self.environment.get(name);
        let term = get("TERM").unwrap_or_default();
        let program = get("TERM_PROGRAM");

        let has_true_colour = matches!(get("COLORTERM"), Some("truecolor" | "24bit"))
            || TRUE_COLOUR_TERMS.iter().any(|ending| term.ends_with(ending))
            || program == Some("iTerm.app")
            || get("WT_SESSION").is_some()
            || self.environment.is_windows_console();
        match self.theme {
            _ if get("NO_COLOR").is_some() => ColourDepth::None,

            // GNU screen 4 passes on what the terminal around it says, and cannot show true colour.
            _ if has_true_colour && !self.is_gnu_screen() => ColourDepth::Rgb,
            _ if term.contains("256") || program == Some("Apple_Terminal") => ColourDepth::Indexed,
            // Many terminals have 256 colours without saying so.
            Some(ThemeName::Painted | ThemeName::Paper) => ColourDepth::Indexed,
            Some(ThemeName::Terminal) | None => ColourDepth::Basic,
        }
    }
}
