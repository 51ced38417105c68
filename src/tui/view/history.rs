//! The list of moves, with each side's in a column of its own where there is room.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::panel::Panel;
use crate::engine::MistakeKind;
use crate::rules::Move;
use crate::session::Mode;
use crate::text::keys::Key;
use crate::text::{Msg, say};
use crate::tui::app::{App, Control};
use crate::tui::palette::Role;
use crate::tui::row::Row;
use crate::tui::theme::Theme;

/// Its title and five rows, which hold the nine newest moves.
pub(crate) const USUAL_ROWS: u16 = 6;

/// Takes the rest of the panel.
pub(crate) fn draw(app: &App, panel: &mut Panel, canvas: &mut Canvas) {
    panel.gap(USUAL_ROWS);
    let (theme, review, title) = (app.theme, app.session.review(), app.text.say(Msg::Moves));
    let has_edge = theme.is_painted() && panel.rows_left() > USUAL_ROWS;
    let section =
        panel.section(&title, panel.rows_left().saturating_sub(1 + u16::from(has_edge)), canvas);
    if has_edge {
        canvas.put_lower_edge(panel.take(1), theme, Role::Panel);
    }
    let area = section.text;
    if let Some(cursor) = app.scene().cursor {
        let words = say!(app.text, Cursor, cell: cursor);
        section.put_aside(&Line::styled(words, theme.ink(Role::Muted)), canvas);
    }

    let entries = entries(app);
    let current = review.map_or(entries.len(), |it| it.ply());
    let widest = entries.iter().map(Line::width).max().unwrap_or(0) as u16;
    let columns = if 2 * widest <= area.width { 2 } else { 1 };
    let pitch = (area.width + 2) / columns as u16;
    let rows = entries.len().div_ceil(columns);
    let shown = rows.min(area.height.into());
    let first = match review {
        Some(_) => current.div_ceil(columns).saturating_sub(shown.div_ceil(2)).min(rows - shown),
        None => (rows - shown).saturating_sub(app.board().history_scroll),
    };
    canvas.history_room = (shown, rows - shown);

    for (index, line) in entries.iter().enumerate().skip(first * columns).take(shown * columns) {
        let (x, y) =
            (area.x + pitch * (index % columns) as u16, area.y + (index / columns - first) as u16);
        let place = Rect::new(x - 1, y, pitch, 1);
        canvas.put_line(Rect { x, ..place }, line);
        if index + 1 == current {
            // The review has to show its move even in a theme without backgrounds.
            let is_quiet = review.is_none() || theme.is_painted();
            canvas.set_style(
                place,
                if is_quiet { theme.ground(Role::Raised).bold() } else { theme.chip(Role::Text) },
            );
        }
        if review.is_some() {
            canvas.add_control(place, Control::Ply(index + 1));
        }
    }
    if shown < rows && review.is_none() {
        let mut arrows = Row::default();
        let more = [(first > 0, Key::PageUp), (first + shown < rows, Key::PageDown)];
        for ((is_more, key), glyph) in more.into_iter().zip(theme.glyphs.more) {
            arrows.push(if is_more { glyph } else { " " }, Theme::STRONG, Some(Control::Key(key)));
        }
        let x = section.title.x + title.width() as u16 + 1;
        canvas.put_rows(Rect { x, width: 2, ..section.title }, &[arrows]);
    }
}

fn entries(app: &App) -> Vec<Line<'static>> {
    let whole = app.session.review().map(|review| review.record().round());
    let round = whole.as_ref().unwrap_or(app.round());
    let coach = match app.mode() {
        Mode::Review(review) => Some(&review.coach),
        Mode::Match | Mode::Practice(_) => app.play().coach(),
        _ => None,
    };
    let mut reviews = coach.into_iter().flat_map(|it| it.reviews());
    let digits = round.cells().len().max(1).ilog10() as usize + 1;
    let entry = |played: Move| {
        let flag = match reviews.next().and_then(|(_, it)| it.mistake).map(|it| it.kind) {
            Some(MistakeKind::MissedWin | MistakeKind::PassedWin) => " ?",
            Some(_) => " ??",
            None => "",
        };
        Line::from(vec![
            Span::styled(format!("{:>digits$}. ", played.number), app.theme.ink(Role::Muted)),
            Span::styled(played.mark.letter(), app.letter_style(played.mark)),
            Span::raw(format!(" {}", played.cell)),
            Span::styled(flag, app.theme.ink(Role::Accent).bold()),
        ])
    };
    round.moves().map(entry).collect()
}
