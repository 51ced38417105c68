//! How things are to be drawn and worded. What is drawn comes to each view beside it.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use strum::IntoEnumIterator;

use super::phrase::{Button, Phrase};
use crate::engine::Level;
use crate::rules::Mark;
use crate::session::matches::Ladder;
use crate::text::{Argument, Msg, Text};
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::palette::{Role, Stone, Wood};
use crate::tui::theme::Theme;

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) text: &'a Text,
    pub(crate) theme: Theme,
    pub(crate) keymap: Keymap,
    pub(crate) window: Size,
    /// Whether row 1 is at the bottom.
    pub(crate) is_flipped: bool,
    /// The size of a character in pixels, if the terminal can show pictures.
    pub(crate) character: Option<Size>,
    /// The side with the black stones, where the board shows stones.
    pub(crate) black: Option<Mark>,
}

impl Context<'_> {
    /// The same for an overlay, which has keys of its own.
    pub(crate) const fn with_keymap(&self, keymap: Keymap) -> Self {
        Self { keymap, ..*self }
    }

    pub(crate) fn key(&self, action: Action) -> String {
        self.keymap.key_name(action, self.text)
    }

    pub(crate) fn button(&self, action: Action, words: Msg) -> Button {
        Button { words: self.text.say(words), action }
    }

    /// A button whose words start with its key.
    pub(crate) fn key_button(&self, action: Action, words: Msg) -> Button {
        Button { words: format!("{} {}", self.key(action), self.text.say(words)), action }
    }

    /// A message that names the key for an action, and takes a click for it.
    pub(crate) fn offer(&self, action: Action, message: impl FnOnce(Argument) -> Msg) -> Phrase {
        Phrase::muted(self.text.say(message(self.key(action).into()))).with_action(action)
    }

    pub(crate) fn thinking(&self) -> Phrase {
        Phrase::muted(self.text.say(Msg::Thinking) + self.theme.glyphs.ellipsis)
    }

    /// A star for each level, which is filled once the level is beaten.
    pub(crate) fn stars(&self, ladder: Option<&Ladder>) -> Line<'static> {
        let [full, empty] = self.theme.glyphs.stars;
        let star = |level| {
            if ladder.is_some_and(|ladder| ladder.beaten().any(|beaten| beaten == level)) {
                Span::styled(full, self.theme.ink(Role::Accent))
            } else {
                Span::styled(empty, self.theme.ink(Role::Faint))
            }
        };
        Level::iter().map(star).collect()
    }

    /// A side's stone, where the board shows stones.
    pub(crate) fn stone(&self, mark: Mark) -> Option<Stone> {
        Some(Stone::of(mark, self.black?))
    }

    /// The colour of words about a side.
    pub(crate) fn side_role(&self, mark: Mark) -> Role {
        if self.stone(mark).is_some() { Role::Accent } else { Role::Mark(mark) }
    }

    /// What stands for a side in a list, between two spaces: its letter, or its stone.
    pub(crate) fn badge(&self, mark: Mark) -> Span<'static> {
        match self.stone(mark) {
            Some(stone) => {
                let glyph =
                    self.theme.glyphs.wide_stones.map_or("●", |stones| stones[stone as usize]);
                Span::styled(format!(" {glyph} "), self.shape_style(mark))
            }
            None => Span::styled(format!(" {mark} "), self.theme.mark(mark)),
        }
    }

    /// The style of a figure in a side's colour, such as a dot or a bar.
    pub(crate) fn shape_style(&self, mark: Mark) -> Style {
        match self.stone(mark) {
            Some(stone) => {
                self.theme.ink(stone.role()).patch(self.theme.ground(Role::Wood(Wood::Board)))
            }
            None => self.theme.ink(Role::Mark(mark)),
        }
    }
}
