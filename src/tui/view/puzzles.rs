//! Draws the puzzle screen's streaks, goal and verdicts.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Draw};
use super::history::History;
use super::panel::{ROOMY, panel_box};
use super::phrase::{Phrase, flow};
use super::status;
use crate::session::puzzles::{ActivePuzzle, PuzzleEvent, PuzzleSession, PuzzleState};
use crate::text::{Msg, fit, say};
use crate::tui::app::App;
use crate::tui::layout::Layout;
use crate::tui::palette::{Stone, WOOD};
use crate::tui::theme::{BoardStyle, Theme};

pub(super) fn draw_panel(app: &App, puzzles: &PuzzleSession, area: Rect, canvas: &mut Canvas) {
    let (text, progress, is_roomy) = (&app.text, &puzzles.progress, area.height >= ROOMY);
    let block = |title| panel_box(app, area, &text.say(title));
    let streaks = Rect { height: 3 + u16::from(is_roomy), ..area };
    let width = usize::from(block(Msg::Score).inner(streaks).width);
    let row = |(label, count): (Msg, u64)| {
        let count = count.to_string();
        Line::from(vec![
            Span::raw(fit::pad(&text.say(label), width.saturating_sub(count.width()))),
            Span::styled(count, Theme::STRONG),
        ])
    };
    let rows =
        [(Msg::PuzzleStreak, progress.streak), (Msg::PuzzleBestStreak, progress.best_streak)]
            .map(row);
    Paragraph::new(rows.to_vec()).block(block(Msg::PuzzleTitle)).draw(streaks, canvas);
    let rest =
        Rect { y: streaks.bottom(), height: area.height.saturating_sub(streaks.height), ..area };
    History::of(app).draw(block(Msg::Moves), rest, canvas);
}

pub(super) fn draw_status(
    app: &App,
    puzzles: &PuzzleSession,
    layout: &Layout,
    canvas: &mut Canvas,
) {
    let (text, session) = (&app.text, puzzles);
    let (headline, remarks) = match (&session.active, app.puzzle_event) {
        (Some(active), _) => words(app, puzzles, active),
        _ if session.is_exhausted => (
            vec![Phrase::new(
                text.no_puzzle(session.queue.options, session.queue.taken),
                Theme::STRONG,
            )],
            Vec::new(),
        ),
        (None, event) => {
            let searched = if let Some(PuzzleEvent::Searching(count)) = event {
                Some(say!(text, PuzzleSearched, count: count))
            } else {
                None
            };
            (
                vec![Phrase::plain(text.say(Msg::PuzzleMaking) + app.theme.glyphs.ellipsis)],
                Vec::from_iter(searched.map(Phrase::plain)),
            )
        }
    };
    let notice = app.notice.as_ref().map(|it| Phrase::new(text.notice(it), Theme::STRONG));
    let remarks = remarks
        .into_iter()
        .chain(status::note(app, layout))
        .chain(notice)
        .chain(status::save_failure(app));
    let width = usize::from(layout.status.width);
    let mut rows = flow(app, headline, width);
    rows.extend(flow(app, remarks.collect(), width));
    status::put(layout, &rows, canvas);
}

/// Returns the headline and the remarks.
fn words(app: &App, puzzles: &PuzzleSession, active: &ActivePuzzle) -> (Vec<Phrase>, Vec<Phrase>) {
    let (text, theme, solver) = (&app.text, app.theme, active.puzzle.round.position().turn());
    if let Some([verdict, why]) = text.puzzle_verdict(active) {
        let is_solved = active.state == PuzzleState::Solved;
        let style = theme.card(Some(solver).filter(|_| is_solved)).reversed();
        let next = Phrase::new(format!(" r  {} ", text.say(Msg::PuzzleNext)), theme.button())
            .pressing('r');
        let retry = (!is_solved).then(|| Phrase::plain(text.say(Msg::PuzzleRetry)).pressing('u'));
        let headline =
            [Phrase::new(format!(" {verdict} "), style), Phrase::new(why, Theme::STRONG), next];
        let share = text.puzzle_share(puzzles).map(Phrase::plain);
        return (headline.into_iter().chain(retry).collect(), Vec::from_iter(share));
    }
    let mut headline = vec![Phrase::new(say!(text, ToMove, mark: solver), theme.mark(solver))];
    if theme.look(app.rules()) == BoardStyle::Stones {
        let stone = Stone::of(solver, active.round.black());
        let name = text.say(stone.name());
        headline
            .push(Phrase::new(format!(" ● {name} "), theme.painted(stone.paint(), WOOD).bold()));
    }
    headline.push(Phrase::new(text.puzzle_goal(active), Theme::STRONG));
    if active.state == PuzzleState::Judging {
        return (headline, vec![Phrase::plain(text.say(Msg::Thinking) + theme.glyphs.ellipsis)]);
    }
    headline.extend(text.state_notes(active.round.position()).into_iter().map(Phrase::plain));
    headline.push(Phrase::plain(say!(text, Cursor, cell: app.board().cursor)));

    let remark = app
        .puzzle_event
        .and_then(|it| text.puzzle_remark(it))
        .map(|it| Phrase::new(it, Theme::STRONG));
    let preview = || text.preview(active.round.position(), app.board().cursor).map(Phrase::plain);
    let share = text.puzzle_share(puzzles).map(Phrase::plain);
    (headline, remark.or_else(preview).into_iter().chain(share).collect())
}
