//! A key, as any terminal may send it.

use crate::text::keyboard::latin_key;
use crate::text::{Msg, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

impl Arrow {
    /// Columns to the right and rows down.
    pub(crate) const fn step(self) -> (i8, i8) {
        match self {
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Arrow),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    PageUp,
    PageDown,
    Home,
    End,
    Char(char),
    Ctrl(char),
    /// A key that the game has no name for, such as Delete.
    Other,
}

impl Key {
    /// Letters count in either case, and from the same keys of a Russian layout.
    pub(crate) fn normalised(self) -> Self {
        match self {
            Self::Char(typed) => Self::Char(latin_key(typed)),
            Self::Ctrl(typed) => Self::Ctrl(latin_key(typed)),
            other => other,
        }
    }

    pub(crate) fn name(self, text: &Text) -> String {
        match self {
            Self::Char(' ') => text.say(Msg::NameSpace),
            Self::Char(letter) => letter.to_string(),
            Self::Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Self::BackTab => "Shift-Tab".to_owned(),
            Self::PageUp => "PgUp".to_owned(),
            Self::PageDown => "PgDn".to_owned(),
            named => format!("{named:?}"),
        }
    }
}
