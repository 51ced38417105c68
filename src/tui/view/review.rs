//! The card and the panel of the review.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::card::Card;
use super::panel::Panel;
use super::phrase::{Phrase, Tone};
use super::{chart, history, notes};
use crate::engine::{MoveReview, Value};
use crate::record::Branch;
use crate::rules::{Mark, spaced};
use crate::session::Coach;
use crate::session::review::{Review, STEPS_SHOWN};
use crate::text::keys::Key;
use crate::text::{Msg, fit, list, say};
use crate::tui::app::{App, Control};
use crate::tui::palette::Role;
use crate::tui::row::Row;
use crate::tui::theme::Theme;

/// The review's card has more to say than a match's, and keeps these rows for it.
const SPARE_ROWS: u16 = 2;
const CHART_ROWS: u16 = 4;
/// The longest name of a cell, with a space on each side.
const BRANCH_WIDTH: usize = 5;
/// The card shows this many rows of a comment.
const COMMENT_ROWS: usize = 3;
/// This many characters more than fill those rows.
const COMMENT_START: usize = 1000;
/// The chart gives way unless the rounds and the moves keep this many rows.
const LEAST_BELOW: u16 = 4;

pub(super) fn draw_panel(app: &App, review: &Review, panel: &mut Panel, canvas: &mut Canvas) {
    let text = &app.text;
    if let Some(branch) = review.branch()
        && panel.rows_left() >= 2
    {
        draw_branch(app, review, branch, panel, canvas);
    }
    // The chart has a title, and a row for its pointer.
    if review.is_judged() && panel.rows_left() >= CHART_ROWS + 2 + LEAST_BELOW {
        let rows = if panel.rows_left() > 24 { 2 * CHART_ROWS } else { CHART_ROWS };
        let section = panel.section(&text.say(Msg::Chances), rows, canvas);
        chart::draw(app, review, &section, canvas);
        panel.take(1);
    }
    if review.rounds.len() > 1 {
        let rows = review.rounds.len().min((panel.rows_left() / 4).max(1).into()) as u16;
        let title = say!(text, RoundOf, number: review.index + 1, count: review.rounds.len());
        draw_rounds(app, review, panel.section(&title, rows, canvas).text, canvas);
    }
    history::draw(app, panel, canvas);
}

/// The first move of each line at a branch, or of those around the chosen one.
fn draw_branch(app: &App, review: &Review, branch: Branch, panel: &mut Panel, canvas: &mut Canvas) {
    let (text, theme) = (&app.text, app.theme);
    let section = panel.section(&say!(text, BranchAt, number: branch.ply + 1), 1, canvas);
    let place = format!("[ {}/{} ]", branch.chosen + 1, branch.count);
    section.put_aside(&Line::styled(place, theme.ink(Role::Muted)), canvas);
    let shown = usize::from(section.text.width) / BRANCH_WIDTH;
    let first = branch.chosen.saturating_sub(shown / 2).min(branch.count.saturating_sub(shown));
    let mut row = Row::default();
    for choice in (first..branch.count).take(shown) {
        let name =
            review.tree.first_move(branch, choice).map_or("-".to_owned(), |it| it.to_string());
        let style = if choice == branch.chosen { theme.chip(Role::Text) } else { Theme::PLAIN };
        row.push(format!(" {name} "), style, Some(Control::Variation(choice)));
    }
    canvas.put_rows(section.text, &[row]);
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
            if is_shown { Theme::STRONG } else { app.theme.ink(Role::Muted) },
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

/// `width` is that of the card's text.
pub(super) fn card(app: &App, review: &Review, width: usize) -> Card {
    let (text, record) = (&app.text, review.record());
    let (ply, count) = (review.ply(), record.moves().len());
    let mut details = Vec::new();
    let mut headline = Vec::new();
    if ply == count {
        let role = review.shown.winner().map_or(Role::Text, |it| app.side_role(it));
        details.push(Phrase::new(text.result(&review.shown), Tone::Bold(role)));
    }
    details.extend(judgement(app, review).map(Phrase::muted));
    let tone =
        Tone::Bold(if review.current_mistake().is_some() { Role::Accent } else { Role::Text });
    if review.seeking > 0 {
        details.push(notes::thinking(app));
    }
    headline.push(Phrase::new(say!(text, MoveOf, number: ply, count: count), tone));
    if !review.tree.is_on_main_line() {
        headline.push(Phrase::new(text.say(Msg::VariationTitle), Tone::Bold(Role::Accent)));
    }
    Card {
        headline,
        details,
        remarks: notes::note(app).map_or_else(|| remarks(app, review, width), |note| vec![note]),
        spare_rows: SPARE_ROWS,
        ..Card::default()
    }
}

/// The value of the move on the board, or else the coach's guess.
fn judgement(app: &App, review: &Review) -> Option<String> {
    let (text, (played, MoveReview { value, estimate, .. })) = (&app.text, review.current()?);
    if !review.is_judged() || review.shown.is_over() || review.current_mistake().is_some() {
        return None;
    }
    match (value, estimate) {
        // The advice comes from a longer search, and one position must not have two figures.
        (Value::Unknown, _) if review.advice.is_some() => None,
        (Value::Unknown, Some(estimate)) => {
            Some(text.estimate_in_words(played.mark, estimate, &[]))
        }
        _ => Some(format!("{} {}: {}", played.mark, played.cell, text.value(value))),
    }
}

/// The moves of a refutation that are numbered on the board, and the key for more.
fn refutation(app: &App, review: &Review) -> Vec<Phrase> {
    let (line, ellipsis) = (review.refutation(), app.theme.glyphs.ellipsis);
    let Some(shown) = line[review.steps_passed.min(line.len())..].chunks(STEPS_SHOWN).next() else {
        return Vec::new();
    };
    let before = if review.steps_passed > 0 { ellipsis } else { "" };
    let mut phrases = vec![Phrase::muted(format!("{before}{}", spaced(shown)))];
    if line.len() > STEPS_SHOWN {
        phrases.push(Phrase::muted(app.text.say(Msg::RefutationMore)).pressing(' '));
    }
    phrases
}

/// The start of the record's comment on the move, and the key for the rest.
fn comment(app: &App, review: &Review, width: usize) -> Vec<Phrase> {
    let whole = review.tree.comment(review.ply()).text;
    let comment = whole.chars().take(COMMENT_START).collect::<String>().replace('\n', " ");
    let rows = fit::wrap(&comment, width);
    if rows.len() <= COMMENT_ROWS && comment.len() == whole.len() {
        return Vec::from_iter(
            (!comment.is_empty()).then(|| Phrase::new(comment, Tone::Paragraph)),
        );
    }
    let start = Phrase::new(rows[..COMMENT_ROWS.min(rows.len())].join("\n"), Tone::Paragraph);
    vec![start, Phrase::muted(app.text.say(Msg::CommentMore)).with_key(Key::Tab)]
}

fn remarks(app: &App, review: &Review, width: usize) -> Vec<Phrase> {
    let (text, record) = (&app.text, review.record());
    if let Some(advice) = &review.advice
        && !review.shown.is_over()
    {
        return vec![Phrase::plain(advice_in_words(app, advice, review.shown.position().turn()))];
    }
    let mut remarks = comment(app, review, width);
    if let Some((played, MoveReview { mistake: Some(mistake), .. })) = review.current()
        && record.can_be_judged()
    {
        let words = review
            .explanation()
            .map_or_else(|| text.mistake(played.cell, mistake), |it| text.explanation(it));
        remarks.push(Phrase::plain(words));
        remarks.extend(refutation(app, review));
    }
    if !review.is_engine_allowed {
        remarks.push(Phrase::muted(text.say(Msg::CoachWithheld)));
    }
    let is_at_end = review.ply() == record.moves().len();
    if is_at_end || !record.can_be_judged() {
        remarks.extend(text.record_notes(record).into_iter().map(Phrase::plain));
    }
    if remarks.is_empty() && (is_at_end || review.ply() == 0) {
        let short =
            |words: String| Phrase::muted(fit::start(&words, width, app.theme.glyphs.ellipsis));
        remarks.extend(text.record_details(record).into_iter().map(short));
    }
    remarks
}
