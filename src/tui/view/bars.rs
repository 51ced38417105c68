//! The header and the footer.

use std::mem;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Draw, Row};
use crate::session::Mode;
use crate::text::keys::{Action, Arrow, Binding, Key};
use crate::text::{Msg, say};
use crate::tui::app::{App, Control};
use crate::tui::theme::Theme;

pub(super) fn header(app: &App, area: Rect, canvas: &mut Canvas) {
    let (text, rules) = (&app.text, app.rules());
    let round = match app.mode() {
        Mode::Puzzles(puzzles) => Line::styled(text.puzzle_title(puzzles), Theme::HIGHLIGHT),
        Mode::Review(_) => Line::styled(text.say(Msg::ReviewTitle), Theme::HIGHLIGHT),
        Mode::Practice(..) => Line::styled(text.say(Msg::Practice), Theme::HIGHLIGHT),
        Mode::Match => Line::styled(
            say!(text, Round, number: app.current_match().round_number()),
            Theme::STRONG,
        ),
    };
    let title = Span::styled(text.say(Msg::Title), Theme::STRONG);
    let separator = Span::styled(app.theme.glyphs.separator, Theme::FAINT);
    let choices = [
        Line::from(vec![title, separator, Span::raw(text.rules(rules))]),
        Line::raw(text.rules(rules)),
        Line::raw(rules.size().to_string()),
    ];
    choices
        .into_iter()
        .find(|line| line.width() + 2 + round.width() <= area.width.into())
        .draw(area, canvas);
    let width = area.width.min(round.width() as u16);
    round.draw(Rect { x: area.right() - width, width, ..area }, canvas);
}

/// A key in the footer.
struct FooterKey {
    /// The lowest are the most needed.
    rank: u8,
    key: Key,
    label: String,
    word: String,
}

/// One way to lay the footer out.
#[derive(Clone, Copy)]
struct FooterLayout {
    /// Only keys of a lower rank are shown.
    ranks: u8,
    gap: &'static str,
    /// When space is short, the arrows speak for themselves.
    terse: bool,
}

impl FooterLayout {
    /// The entries that it shows, each with the gap before it and the word after it.
    fn arrange(
        self,
        entries: &[FooterKey],
    ) -> impl Iterator<Item = (&'static str, &FooterKey, Option<&str>)> {
        entries.iter().filter(move |entry| entry.rank < self.ranks).scan("", move |gap, entry| {
            let is_bare = self.terse && matches!(entry.key, Key::Arrow(_));
            let before = mem::replace(gap, if is_bare { " " } else { self.gap });
            Some((before, entry, (!is_bare).then_some(entry.word.as_str())))
        })
    }
}

/// Draws as many keys as fit, the most needed first.
pub(super) fn footer(app: &App, area: Rect, canvas: &mut Canvas) {
    let entries = entries(app);
    let fits = |layout: &FooterLayout| {
        let widths = layout.arrange(&entries).map(|(gap, entry, word)| {
            gap.len() + entry.label.width() + word.map_or(0, |word| 1 + word.width())
        });
        widths.sum::<usize>() <= area.width.into()
    };
    let spacings = [("   ", false), ("  ", false), ("  ", true)];
    let all = entries.iter().map(|entry| entry.rank + 1).max().unwrap_or(0);
    let mut layouts = (1..=all)
        .rev()
        .flat_map(|ranks| spacings.map(|(gap, terse)| FooterLayout { ranks, gap, terse }));
    let Some(layout) = layouts.find(fits) else { return };
    let mut row = Row::default();
    for (gap, FooterKey { key, label, .. }, word) in layout.arrange(&entries) {
        let is_arrows = matches!(key, Key::Arrow(_));
        let control = (!is_arrows).then_some(Control::Key(*key));
        row.push(gap, Theme::PLAIN, None);
        if is_arrows && app.theme.glyphs.arrows.is_some() {
            for (glyph, arrow) in label.chars().zip(Arrow::ALL) {
                row.push(glyph, Theme::STRONG, Some(Control::Key(Key::Arrow(arrow))));
            }
        } else {
            row.push(label, Theme::STRONG, control);
        }
        if let Some(word) = word {
            row.push(format!(" {word}"), Theme::FAINT, control);
        }
    }
    canvas.put_rows(area, &[row]);
}

fn entries(app: &App) -> Vec<FooterKey> {
    let name = |message| app.text.say(message);
    let entry = |binding: &Binding| {
        let (word, rank) = binding.footer.clone()?;
        let label = binding.label(app.theme.glyphs.arrows, &name).split(' ').next()?.to_owned();
        Some(FooterKey { rank, key: binding.key(), label, word: name(word) })
    };
    let has_match = app.session.review().is_none_or(|review| review.has_match);
    let applies = |binding: &&Binding| match binding.action() {
        Action::Close => has_match,
        Action::Hint | Action::Coach if app.session.review().is_some() => true,
        Action::Hint | Action::Coach => app.play().allows_help(),
        Action::Undo if matches!(app.mode(), Mode::Match) => {
            app.current_match().config().clock.is_none()
        }
        // In a casual game the help page is enough for these.
        Action::Resign | Action::Draw => !app.play().allows_help(),
        Action::Puzzles => matches!(app.mode(), Mode::Match) && app.play().allows_help(),
        _ => true,
    };
    app.bindings().into_iter().filter(applies).filter_map(entry).collect()
}
