//! The header and the footer.

use std::mem;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Draw};
use crate::rules::Stage;
use crate::session::Mode;
use crate::session::matches::Seat;
use crate::text::keys::{Action, Arrow, Binding, Key};
use crate::text::{Msg, say};
use crate::tui::app::{App, Control};
use crate::tui::palette::Role;
use crate::tui::row::Row;
use crate::tui::theme::Theme;

pub(crate) fn header(app: &App, area: Rect, canvas: &mut Canvas) {
    let (text, theme, rules) = (&app.text, app.theme, app.rules());
    let mode = |words: String| Line::styled(format!(" {words} "), theme.chip(Role::Text));
    let round = match app.mode() {
        Mode::Puzzles(puzzles) => mode(text.puzzle_title(puzzles)),
        Mode::Review(_) => mode(text.say(Msg::ReviewTitle)),
        Mode::Editor(_) => mode(text.say(Msg::EditTitle)),
        Mode::Practice(..) => mode(text.say(Msg::Practice)),
        Mode::Match => Line::styled(
            say!(text, Round, number: app.current_match().round_number()),
            theme.ink(Role::Muted),
        ),
    };
    let title = Span::styled(text.say(Msg::Title) + "  ", Theme::STRONG);
    let muted = |words: String| Span::styled(words, theme.ink(Role::Muted));
    let mut game = text.rules(rules);
    if let Some(opening) = app.round().opening().unless_free() {
        game = format!("{game}{}{opening}", theme.glyphs.separator);
    }
    if let (Mode::Match, Some(clock)) = (app.mode(), app.current_match().config().clock) {
        game = format!("{game}{}{} {clock}", theme.glyphs.separator, text.say(Msg::Clock));
    }
    let choices = [
        Line::from(vec![title, muted(game.clone())]),
        muted(game).into(),
        muted(text.rules(rules)).into(),
        muted(rules.size().to_string()).into(),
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
pub(crate) fn footer(app: &App, area: Rect, canvas: &mut Canvas) {
    canvas.fill(Rect { y: area.y, height: 1, ..canvas.window() }, app.theme.ground(Role::Panel));
    if let Some(typed) = &app.typed_cell {
        return canvas.put_rows(area, &[prompt(app, typed)]);
    }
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
            row.push(format!(" {word}"), app.theme.ink(Role::Muted), control);
        }
    }
    canvas.put_rows(area, &[row]);
}

/// It takes the place of the keys while a cell's name is being typed.
fn prompt(app: &App, typed: &str) -> Row {
    let mut row = Row::default();
    row.push(format!("{} {typed}", app.text.say(Msg::CellPrompt)), Theme::STRONG, None);
    row.caret = Some(row.width() as u16);
    row.push(" ".repeat(6_usize.saturating_sub(typed.width())), Theme::PLAIN, None);
    for (key, label, word) in [(Key::Enter, "Enter", Msg::KeyMark), (Key::Esc, "Esc", Msg::KeyBack)]
    {
        let control = Some(Control::Key(key));
        row.push(label, Theme::STRONG, control);
        row.push(format!(" {}  ", app.text.say(word)), app.theme.ink(Role::Muted), control);
    }
    row
}

fn entries(app: &App) -> Vec<FooterKey> {
    let name = |message| app.text.say(message);
    let entry = |binding: &Binding| {
        let (usual, rank) = binding.footer.as_ref()?;
        let word = match (binding.action(), app.play().config().opponent().level()) {
            (Action::Opponent(_), Some(level)) if level.next().is_some() => &Msg::KeyLevel,
            (Action::Opponent(_), Some(_)) => &Msg::KeyHuman,
            _ => usual,
        };
        let label = binding.label(app.theme.glyphs.arrows, &name).split(' ').next()?.to_owned();
        Some(FooterKey { rank: *rank, key: binding.key(), label, word: app.text.say(word) })
    };
    app.bindings().into_iter().filter(|it| is_useful(app, it.action())).filter_map(entry).collect()
}

/// Whether the footer offers a key now. The help lists them all.
fn is_useful(app: &App, action: Action) -> bool {
    let (play, round) = (app.play(), app.round());
    let is_match = matches!(app.mode(), Mode::Match);
    let is_under_way = !round.is_over() && !round.cells().is_empty();
    match (app.mode(), action) {
        (Mode::Review(review), Action::Close) => review.has_match,
        (Mode::Review(review), Action::Variation(_)) => review.branch().is_some(),
        (Mode::Review(_) | Mode::Editor(_), _) => true,
        (Mode::Puzzles(_), Action::Move(_) | Action::Mark | Action::Hint) => {
            app.scene().cursor.is_some()
        }
        (Mode::Puzzles(puzzles), Action::OwnPuzzles | Action::DailyPuzzle) => {
            puzzles.course.is_none()
        }
        (Mode::Puzzles(_), _) => true,
        _ if super::friend::invitations(app).is_some() => {
            matches!(action, Action::Match | Action::Help | Action::Quit)
        }
        (_, Action::Mark) if matches!(round.stage(), Some(Stage::Choose { .. })) => false,
        (_, Action::Move(_) | Action::Mark) => !round.is_over(),
        (_, Action::Undo) => !round.cells().is_empty() && play.config().clock.is_none(),
        (_, Action::Hint) => play.allows_help() && is_under_way && round.stage().is_none(),
        (_, Action::Coach) => play.allows_help(),
        (_, Action::Resign | Action::Draw) => !play.allows_help() && !round.is_over(),
        (_, Action::Opponent(_)) => is_match && play.config().opponent() != Seat::Remote,
        (_, Action::Puzzles) => is_match && play.allows_help(),
        // A finished round has a button for its review.
        (_, Action::Review) => is_match && is_under_way,
        _ => true,
    }
}
