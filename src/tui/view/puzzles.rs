//! The card and the panel of the puzzles.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::card::Card;
use super::panel::Panel;
use super::phrase::{Phrase, Tone};
use super::{history, notes};
use crate::session::puzzles::{
    ActivePuzzle, Course, LessonId, PuzzleEvent, PuzzleSession, PuzzleState,
};
use crate::text::keys::Key;
use crate::text::{Msg, fit, say};
use crate::tui::app::App;
use crate::tui::palette::Role;
use crate::tui::theme::Theme;

pub(super) fn draw_panel(
    app: &App,
    puzzles: &PuzzleSession,
    panel: &mut Panel,
    canvas: &mut Canvas,
) {
    let (text, progress) = (&app.text, &puzzles.progress);
    if puzzles.course.is_some() {
        return history::draw(app, panel, canvas);
    }
    let section = panel.section(&text.say(Msg::Score), 2, canvas);
    if let Some(active) = &puzzles.active {
        section.put_aside(
            &Line::styled(text.puzzle_level(active), app.theme.ink(Role::Muted)),
            canvas,
        );
    }
    let counts =
        [(Msg::PuzzleStreak, progress.streak), (Msg::PuzzleBestStreak, progress.best_streak)];
    for (row, (label, count)) in section.text.rows().zip(counts) {
        let count = count.to_string();
        let label =
            fit::pad(&text.say(label), usize::from(row.width).saturating_sub(count.width()));
        canvas
            .put_line(row, &Line::from(vec![Span::raw(label), Span::styled(count, Theme::STRONG)]));
    }
    history::draw(app, panel, canvas);
}

pub(super) fn card(app: &App, puzzles: &PuzzleSession) -> Card {
    let text = &app.text;
    let mut card = Card::default();
    if let Some(active) = &puzzles.active {
        card = verdict(app, puzzles, active).unwrap_or_else(|| goal(app, active));
        if let Some(lesson) = puzzles.lesson() {
            card = with_lesson(app, lesson, active, card);
        }
    } else if puzzles.is_exhausted {
        card.headline =
            vec![Phrase::strong(text.no_puzzle(puzzles.queue.options, puzzles.queue.taken))];
    } else {
        card.headline =
            vec![Phrase::plain(text.say(Msg::PuzzleMaking) + app.theme.glyphs.ellipsis)];
        if let Some(PuzzleEvent::Searching(count)) = app.puzzle_event {
            card.details = vec![Phrase::muted(say!(text, PuzzleSearched, count: count))];
        }
    }
    card.remarks.extend(text.puzzle_share(puzzles).map(|it| Phrase::new(it, Tone::Verbatim)));
    card.remarks.extend(notes::note(app));
    card
}

/// A lesson's title and text go before its goal, and its title stands for its idea.
fn with_lesson(app: &App, lesson: LessonId, active: &ActivePuzzle, card: Card) -> Card {
    let [title, words] = ["title", "text"].map(|part| app.text.say_of_lesson(lesson, part));
    match active.state {
        PuzzleState::Solved => Card { details: vec![Phrase::plain(title)], ..card },
        PuzzleState::Missed(_) => card,
        PuzzleState::Open | PuzzleState::Judging => Card {
            headline: vec![Phrase::new(title, Tone::Bold(Role::Accent))],
            details: vec![Phrase::new(words, Tone::Paragraph)],
            remarks: [card.headline, card.details, card.remarks].concat(),
            ..Card::default()
        },
    }
}

/// How the try has ended, if it has.
fn verdict(app: &App, puzzles: &PuzzleSession, active: &ActivePuzzle) -> Option<Card> {
    let text = &app.text;
    let [verdict, why] = text.puzzle_verdict(active)?;
    let is_solved = active.state == PuzzleState::Solved;
    let next = if puzzles.course.as_ref().is_some_and(Course::is_at_last) {
        Msg::LessonsPlay
    } else {
        Msg::PuzzleNext
    };
    let mut buttons = vec![(format!("r {}", text.say(next)), Key::Char('r'))];
    if !is_solved {
        buttons.insert(0, (format!("u {}", text.say(Msg::PuzzleRetry)), Key::Char('u')));
    }
    Some(Card {
        headline: vec![Phrase::alert(verdict)],
        details: vec![Phrase::plain(why)],
        buttons: Phrase::buttons(buttons),
        fill: is_solved.then_some(Role::Good),
        ..Card::default()
    })
}

/// The goal is what the player has come for, so it has the card's whole colour.
fn goal(app: &App, active: &ActivePuzzle) -> Card {
    let (text, position) = (&app.text, active.round.position());
    let solver = active.puzzle.round.position().turn();
    let mut details = vec![Phrase::plain(say!(text, ToMove, mark: solver))];
    if app.rules().is_five_in_a_row() {
        details.push(Phrase::plain(text.side_name(&active.round, solver)));
    }
    let remark = if active.state == PuzzleState::Judging {
        Some(notes::thinking(app))
    } else {
        details.extend(text.state_notes(position).into_iter().map(Phrase::plain));
        let remark =
            app.puzzle_event.and_then(|it| text.puzzle_remark(it, active)).map(Phrase::strong);
        remark.or_else(|| text.preview(position, app.board().cursor).map(Phrase::plain))
    };
    Card {
        headline: vec![Phrase::strong(text.puzzle_goal(active))],
        details,
        remarks: Vec::from_iter(remark),
        fill: Some(app.side_role(solver)),
        ..Card::default()
    }
}
