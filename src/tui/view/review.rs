//! Draws the review's rounds and moves, and the coach's words.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Draw, Row};
use super::history::History;
use super::panel::{ROOMY, panel_box};
use super::phrase::{Phrase, flow};
use super::{chart, status};
use crate::engine::{MoveReview, Value};
use crate::rules::Mark;
use crate::session::{Coach, Review};
use crate::text::{Msg, fit, list, say};
use crate::tui::app::{App, Control};
use crate::tui::layout::Layout;
use crate::tui::theme::Theme;

pub(super) fn draw_panel(app: &App, review: &Review, area: Rect, canvas: &mut Canvas) {
    let roomy = area.height >= ROOMY;
    let block = |title: &str| panel_box(app, area, title);
    let mut rest = area;
    let mut take = |title: String, rows: u16, canvas: &mut Canvas| {
        let outer = Rect { height: rows + 1 + u16::from(roomy), ..rest };
        rest = Rect { y: outer.bottom(), height: rest.height - outer.height, ..rest };
        block(&title).draw(outer, canvas);
        block(&title).inner(outer)
    };
    let title = say!(app.text, RoundOf, number: review.index + 1, count: review.rounds.len());
    let rounds = take(title, review.rounds.len().min((area.height / 6).into()) as u16, canvas);
    draw_rounds(app, review, rounds, canvas);
    if area.height > ROOMY + 4 && review.record().can_be_judged() {
        let chart =
            take(app.text.say(Msg::Chances), if area.height > 2 * ROOMY { 6 } else { 4 }, canvas);
        chart::draw(app, review, chart, canvas);
    }
    History::of(app).draw(block(&app.text.say(Msg::Moves)), rest, canvas);
}

/// Each row has a round's result and length, and its date and players if they fit.
fn draw_rounds(app: &App, review: &Review, area: Rect, canvas: &mut Canvas) {
    let (text, shown, width) = (&app.text, usize::from(area.height), usize::from(area.width));
    let first = review.index.saturating_sub(shown / 2).min(review.rounds.len() - shown);
    let row = |index: usize| {
        let record = &review.rounds[index];
        let result = match record.round().result().map(|it| it.winner) {
            Some(Some(winner)) => say!(text, RoundWon, mark: winner),
            Some(None) => text.say(Msg::Draw),
            None => text.say(Msg::RoundUnfinished),
        };
        let names = record.names.as_ref().map(|_| list(Mark::BOTH.map(|it| record.name(it))));
        let details = [
            Some(say!(text, RoundLength, moves: record.moves().len())),
            record.date.map(|it| it.to_string()),
            names,
        ];
        let words = details.into_iter().flatten().fold(result, |words, detail| {
            let longer = format!("{words}, {detail}");
            if longer.width() <= width { longer } else { words }
        });
        let (mut row, is_shown) = (Row::default(), index == review.index);
        row.push(
            fit::pad(&words, width),
            if is_shown { Theme::HIGHLIGHT } else { Theme::PLAIN },
            Some(Control::Round(index)),
        );
        row
    };
    canvas.put_rows(area, &(first..first + shown).map(row).collect::<Vec<_>>());
}

fn advice_in_words(app: &App, advice: &Coach, turn: Mark) -> String {
    let text = &app.text;
    match (advice.best_moves(), advice.guesses()) {
        (Some((cells, value)), _) => {
            say!(text, AdviceBest, mark: turn, cells: list(cells), value: text.value(value))
        }
        (None, guesses @ [best, ..]) => text.estimate_in_words(turn, best.estimate, guesses),
        (None, []) => text.say(Msg::Thinking) + app.theme.glyphs.ellipsis,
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
    if let Some((played, MoveReview { value, mistake, estimate, .. })) = review.current()
        && record.can_be_judged()
    {
        let judgement = match (value, estimate) {
            (Value::Unknown, Some(estimate)) => text.estimate_in_words(played.mark, estimate, &[]),
            _ => format!("{} {}: {}", played.mark, played.cell, text.value(value)),
        };
        // The advice comes from a longer search, and one position must not have two figures.
        let is_outdated = value == Value::Unknown && review.advice.is_some();
        if !review.shown.is_over() && !is_outdated {
            headline.push(Phrase::plain(judgement));
        }
        remarks.extend(mistake.map(|it| Phrase::new(text.mistake(played.cell, it), Theme::STRONG)));
    }
    if review.seeking > 0 {
        headline.push(Phrase::plain(text.say(Msg::Thinking) + app.theme.glyphs.ellipsis));
    }
    if ply == count || !record.can_be_judged() {
        remarks
            .extend(text.record_notes(record).into_iter().map(|it| Phrase::new(it, Theme::STRONG)));
    }
    if remarks.is_empty() && (ply == count || ply == 0) {
        let short =
            |words: String| Phrase::plain(fit::start(&words, 32, app.theme.glyphs.ellipsis));
        remarks.extend(text.record_details(record).into_iter().map(short));
    }
    if let Some(advice) = review.advice.as_ref()
        && !review.shown.is_over()
    {
        remarks = vec![Phrase::new(
            advice_in_words(app, advice, review.shown.position().turn()),
            Theme::STRONG,
        )];
    }
    let remarks = status::note(app, layout)
        .map_or(remarks, |note| vec![note])
        .into_iter()
        .chain(status::save_failure(app));
    let width = usize::from(layout.status.width);
    let mut rows = flow(app, headline, width);
    rows.extend(flow(app, remarks.collect(), width));
    if review.advice.is_none()
        && let Some(line) = review.current_mistake().and_then(|it| review.coach.line(it))
    {
        // The line gets only the room that is left, as its first moves are on the board too.
        if rows.len() < layout.status.height.into() {
            rows.push(Row::default());
        }
        if let Some(row) = rows.last_mut() {
            let gap = if row.width() == 0 { "" } else { "  " };
            let room = width.saturating_sub(row.width() + gap.len());
            row.push(gap.to_owned() + &status::variation(app, line, room), Theme::PLAIN, None);
        }
    }
    status::put(layout, &rows, canvas);
}
