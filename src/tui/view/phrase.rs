//! The phrases that status lines are made of.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::canvas::Row;
use crate::text::fit;
use crate::text::keys::Key;
use crate::tui::app::{App, Control};
use crate::tui::theme::Theme;

/// A phrase, and the key that a click on it stands for.
pub(super) struct Phrase {
    words: String,
    style: Style,
    key: Option<Key>,
}

impl Phrase {
    pub(super) const fn new(words: String, style: Style) -> Self {
        Self { words, style, key: None }
    }

    pub(super) const fn plain(words: String) -> Self {
        Self::new(words, Theme::PLAIN)
    }

    pub(super) fn pressing(self, key: char) -> Self {
        self.with_key(Key::Char(key))
    }

    pub(super) fn with_key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }
}

/// Sets phrases side by side while they fit, and wraps one that is longer than a line.
pub(super) fn flow(app: &App, phrases: Vec<Phrase>, width: usize) -> Vec<Row> {
    let separator = app.theme.glyphs.separator;
    let mut rows: Vec<Row> = Vec::new();
    for Phrase { words, style, key } in
        phrases.into_iter().filter(|phrase| !phrase.words.is_empty())
    {
        let control = key.map(Control::Key);
        match rows.last_mut().filter(|row| row.width() + separator.width() + words.width() <= width)
        {
            Some(row) => {
                row.push(separator, Theme::FAINT, None);
                row.push(words, style, control);
            }
            None => {
                // Wrapping would drop the spaces around a button's words.
                let lines =
                    if words.width() <= width { vec![words] } else { fit::wrap(&words, width) };
                rows.extend(lines.into_iter().map(|line| {
                    let mut row = Row::default();
                    row.push(line, style, control);
                    row
                }));
            }
        }
    }
    rows
}
