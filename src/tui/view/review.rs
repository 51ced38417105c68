//! Draws the review's rounds, chart and moves, and the coach's words.

use ratatui::layout::Rect;
use ratatui::widgets::{Borders, Widget};

use super::canvas::{Canvas, Row};
use super::history::History;
use super::panel::ROOMY;
use super::phrase::{Phrase, flow};
use super::status;
use super::titled;
use crate::board::Mark;
use crate::engine::{MoveReview, Value};
use crate::i18n::{Msg, fit, say};
use crate::tui::app::{App, Control, Review};
use crate::tui::layout::Layout;
use crate::tui::theme::Theme;

pub(super) fn draw_panel(app: &App, review: &Review, area: Rect, canvas: &mut Canvas) {
    let roomy = area.height >= ROOMY;
    let block = |title: &str| {
        titled(app.theme, title).borders(if roomy {
            Borders::ALL
        } else {
            Borders::ALL - Borders::BOTTOM
        })
    };
    let mut rest = area;
    let mut take = |title: String, rows: u16, canvas: &mut Canvas| {
        let outer = Rect { height: rows + 1 + u16::from(roomy), ..rest };
        rest = Rect { y: outer.bottom(), height: rest.height - outer.height, ..rest };
        block(&title).render(outer, canvas.buffer);
        block(&title).inner(outer)
    };
    let title = say!(app.text, RoundOf, number: review.index + 1, count: review.rounds.len());
    let rounds = take(title, review.rounds.len().min((area.height / 6).into()) as u16, canvas);
    draw_rounds(app, review, rounds, canvas);
    if area.height > ROOMY + 2 && review.record().can_be_judged() {
        let chart =
            take(app.text.say(Msg::Chances), if area.height > 2 * ROOMY { 4 } else { 2 }, canvas);
        draw_chart(app, review, chart, canvas);
    }
    History::of(app).draw(block(&app.text.say(Msg::Moves)), rest, canvas);
}

/// Each row has a round's result, length, date and players.
fn draw_rounds(app: &App, review: &Review, area: Rect, canvas: &mut Canvas) {
    let shown = usize::from(area.height);
    let first = review.index.saturating_sub(shown / 2).min(review.rounds.len() - shown);
    let row = |index: usize| {
        let (record, mut row) = (&review.rounds[index], Row::default());
        let (style, control) = (
            if index == review.index { Theme::HIGHLIGHT } else { Theme::PLAIN },
            Some(Control::Round(index)),
        );
        match record.game().result().map(|it| it.winner) {
            Some(Some(winner)) => row.push(winner.letter(), app.theme.mark(winner), control),
            Some(None) => row.push("=", Theme::STRONG, control),
            None => row.push(app.theme.glyphs.dot, Theme::FAINT, control),
        }
        let date = record.date.map(|date| format!(" {date}")).unwrap_or_default();
        let names = record
            .names
            .as_ref()
            .map(|_| format!(" {}, {}", record.name(Mark::X), record.name(Mark::O)));
        let words = format!("{:>3}{date}{}", record.moves().len(), names.unwrap_or_default());
        let room = usize::from(area.width) - 1;
        row.push(
            fit::pad(&fit::start(&words, room, app.theme.glyphs.ellipsis), room),
            style,
            control,
        );
        row
    };
    canvas.put_rows(area, &(first..first + shown).map(row).collect::<Vec<_>>());
}

/// X's lead rises from the middle and O's hangs from it. A proof is solid, and a guess is shaded.
fn draw_chart(app: &App, review: &Review, area: Rect, canvas: &mut Canvas) {
    let (reviews, glyphs): (Vec<_>, _) = (review.coach.reviews().collect(), app.theme.glyphs);
    let width = usize::from(area.width).min(3 * reviews.len());
    for column in 0..width {
        let (played, MoveReview { value, estimate, .. }) =
            reviews[((column + 1) * reviews.len() - 1) / width];
        let percent = match value {
            Value::Win { .. } => 100,
            Value::Loss { .. } => 0,
            Value::Draw => 50,
            Value::Unknown => estimate.map_or(50, |it| u16::from(it.percent())),
        };
        let leader = if percent > 50 { played.mark } else { played.mark.other() };
        let halves = (percent.abs_diff(50) * area.height + 25) / 50;
        let (x, middle) = (area.x + column as u16, area.y + area.height / 2);
        canvas.buffer.set_string(x, middle - 1, "_", Theme::FAINT);
        for step in 0..halves.div_ceil(2) {
            let y = if leader == Mark::X { middle - 1 - step } else { middle + step };
            let symbol = match (value, halves - 2 * step, leader) {
                (_, 1, _) if glyphs.ascii => '.',
                (_, 1, Mark::X) => '▄',
                (_, 1, Mark::O) => '▀',
                (Value::Unknown, ..) => glyphs.fading,
                _ if glyphs.ascii => leader.into(),
                _ => '█',
            };
            canvas.buffer.set_string(x, y, symbol.to_string(), app.theme.mark(leader));
        }
        canvas.add_control(Rect { x, width: 1, ..area }, Control::Ply(played.number));
    }
    if let Some(index) = review.ply().checked_sub(1) {
        let column = (2 * index + 1) * width / (2 * reviews.len());
        canvas.buffer.set_string(
            area.x + column as u16,
            area.bottom(),
            glyphs.more[0],
            Theme::STRONG.not_dim(),
        );
    }
}

pub(super) fn draw_status(app: &App, review: &Review, layout: &Layout, canvas: &mut Canvas) {
    let (text, record) = (&app.text, review.record());
    let (ply, count) = (review.ply(), record.moves().len());
    let mut headline =
        vec![Phrase::new(say!(text, MoveOf, number: ply, count: count), Theme::STRONG)];
    let mut remarks = Vec::new();
    if ply == count {
        let style = review.shown.winner().map_or(Theme::STRONG, |it| app.theme.mark(it));
        headline.push(Phrase::new(text.result(&review.shown), style));
    }
    if let Some((played, MoveReview { value, mistake, estimate, .. })) =
        review.current().filter(|_| record.can_be_judged())
    {
        let judgement = match (value, estimate) {
            (Value::Unknown, Some(estimate)) => text.estimate_in_words(played.mark, estimate, &[]),
            _ => format!("{} {}: {}", played.mark, played.cell, text.value(value)),
        };
        headline.extend((!review.shown.is_over()).then(|| Phrase::plain(judgement)));
        remarks.extend(mistake.map(|it| Phrase::new(text.mistake(played.cell, it), Theme::STRONG)));
        remarks.extend(
            review
                .current_mistake()
                .and_then(|it| review.coach.line(it))
                .map(|it| Phrase::plain(text.variation(it))),
        );
    }
    headline.extend(
        (review.seeking > 0)
            .then(|| Phrase::plain(text.say(Msg::Thinking) + app.theme.glyphs.ellipsis)),
    );
    if ply == count || !record.can_be_judged() {
        remarks
            .extend(text.record_notes(record).into_iter().map(|it| Phrase::new(it, Theme::STRONG)));
    }
    if remarks.is_empty() && (ply == count || ply == 0) {
        let short =
            |words: String| Phrase::plain(fit::start(&words, 32, app.theme.glyphs.ellipsis));
        remarks.extend(text.record_details(record).into_iter().map(short));
    }
    let remarks = status::note(app, layout)
        .map_or(remarks, |note| vec![note])
        .into_iter()
        .chain(status::save_failure(app));
    let width = usize::from(layout.status.width);
    let mut rows = flow(app, headline, width);
    rows.extend(flow(app, remarks.collect(), width));
    status::put(layout, &rows, canvas);
}
