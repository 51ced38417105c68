//! The phrases that the card is made of.

use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::text::fit;
use crate::tui::action::Action;
use crate::tui::palette::Role;
use crate::tui::text_row::TextRow;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    /// Running text, which fills its rows.
    Paragraph,
    Muted,
    Bold(Role),
    Alert,
    /// The chosen button is the one that Enter presses, or that most players want.
    Button {
        is_chosen: bool,
    },
    /// A line to copy, which must not be wrapped.
    Verbatim,
}

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub(crate) words: String,
    pub(crate) action: Action,
}

/// A phrase, and what a click on it does.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    words: String,
    tone: Tone,
    action: Option<Action>,
}

impl Phrase {
    pub(crate) const fn new(words: String, tone: Tone) -> Self {
        Self { words, tone, action: None }
    }

    pub(crate) const fn plain(words: String) -> Self {
        Self::new(words, Tone::Plain)
    }

    pub(crate) const fn muted(words: String) -> Self {
        Self::new(words, Tone::Muted)
    }

    pub(crate) const fn strong(words: String) -> Self {
        Self::new(words, Tone::Bold(Role::Text))
    }

    pub(crate) const fn alert(words: String) -> Self {
        Self::new(words, Tone::Alert)
    }

    pub(crate) fn buttons(buttons: impl IntoIterator<Item = Button>) -> Vec<Self> {
        let button = |(index, Button { words, action })| {
            Self::new(format!(" {words} "), Tone::Button { is_chosen: index == 0 })
                .with_action(action)
        };
        buttons.into_iter().enumerate().map(button).collect()
    }

    /// Buttons that the arrows choose among. The chosen one is marked, as its colour alone would not do.
    pub(crate) fn choice(theme: Theme, buttons: &[Button], chosen: usize) -> Vec<Self> {
        let button = |(index, Button { words, action }): (usize, &Button)| {
            let is_chosen = index == chosen;
            let [left, right] = if is_chosen { theme.glyphs.choice } else { [" "; 2] };
            Self::new(format!("{left}{words}{right}"), Tone::Button { is_chosen })
                .with_action(*action)
        };
        buttons.iter().enumerate().map(button).collect()
    }

    pub(crate) fn with_action(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    /// Whether it can be set in this width without cutting a word or a line to copy.
    pub(crate) fn fits(&self, width: usize) -> bool {
        match self.tone {
            Tone::Verbatim => self.words.width() <= width,
            Tone::Paragraph => true,
            _ => self.words.split(' ').all(|word| word.width() <= width),
        }
    }

    /// `fill` is the strong colour behind it, if there is one.
    fn style(&self, theme: Theme, fill: Option<Role>) -> Style {
        let button = |text, ground| {
            if theme.is_painted() {
                theme.ink(text).patch(theme.ground(ground))
            } else {
                Theme::PLAIN
            }
        };
        match (self.tone, fill) {
            (Tone::Button { is_chosen: true }, Some(fill))
                if theme.is_painted() && fill != Role::Accent =>
            {
                theme.chip(Role::Accent)
            }
            (Tone::Button { is_chosen: true }, Some(_)) => {
                button(Role::Accent, Role::Window).bold().not_reversed()
            }
            (Tone::Button { .. }, Some(_)) => button(Role::Text, Role::Window).not_reversed(),
            (Tone::Plain | Tone::Paragraph | Tone::Muted, Some(_)) => Theme::PLAIN,
            (_, Some(_)) => Theme::STRONG,
            (Tone::Button { is_chosen: true }, None) => theme.chip(Role::Accent),
            (Tone::Button { .. }, None) => button(Role::Text, Role::Raised),
            (Tone::Plain | Tone::Paragraph, None) => Theme::PLAIN,
            (Tone::Muted, None) => theme.ink(Role::Muted),
            (Tone::Bold(role), None) => theme.ink(role).bold(),
            (Tone::Alert, None) => theme.alert(),
            (Tone::Verbatim, None) => Theme::STRONG,
        }
    }
}

/// Sets buttons in one row, however wide that is.
pub(crate) fn button_row(theme: Theme, buttons: &[Phrase]) -> TextRow {
    flow(theme, None, buttons, usize::MAX).pop().unwrap_or_default()
}

/// Sets phrases side by side while they fit, and wraps one that is longer than a line.
pub(crate) fn flow(
    theme: Theme,
    fill: Option<Role>,
    phrases: &[Phrase],
    width: usize,
) -> Vec<TextRow> {
    let mut rows: Vec<TextRow> = Vec::new();
    for phrase in phrases.iter().filter(|phrase| !phrase.words.is_empty()) {
        let words = &phrase.words;
        let style = phrase.style(theme, fill);
        let separator =
            if let Tone::Button { .. } = phrase.tone { " " } else { theme.glyphs.separator };
        if let Some(row) = rows.last_mut()
            && row.width() + separator.width() + words.width() <= width
        {
            row.push(
                separator,
                if fill.is_some() { Theme::PLAIN } else { theme.ink(Role::Faint) },
                None,
            );
            row.push(words, style, phrase.action);
            continue;
        }
        // Wrapping would drop the spaces around a button's words.
        let lines = match phrase.tone {
            _ if words.width() <= width => vec![words.clone()],
            Tone::Paragraph => fit::wrap(words, width),
            _ => fit::wrap_by_clauses(words, width),
        };
        for line in lines {
            let mut row = TextRow::default();
            row.push(line, style, phrase.action);
            rows.push(row);
        }
    }
    rows
}
