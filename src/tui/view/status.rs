//! The lines under the board: whose turn or the result, the cursor, and any remarks.

use ratatui::layout::Rect;
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Draw, Row};
use super::phrase::{Phrase, flow};
use crate::engine::Level;
use crate::rules::{Cell, PlayError};
use crate::session::link::LinkStatus;
use crate::session::matches::Seat;
use crate::session::{Coach, IntentError, Mode, Request};
use crate::text::keys::Key;
use crate::text::{Msg, fit, list, say};
use crate::tui::app::{App, Control, Note};
use crate::tui::layout::Layout;
use crate::tui::theme::Theme;

const LONGEST_NAME: usize = 24;
const ROOM_FOR_THREE_OFFERS: u16 = 60;

/// No text is ever cut: what does not fit takes the footer's row, and then rows above.
pub(super) fn draw(app: &App, layout: &Layout, canvas: &mut Canvas) {
    let width = usize::from(layout.status.width);
    let cursor = cursor(app);
    let mut rows = flow(app, headline(app, width.saturating_sub(cursor.width() + 2)), width);
    let mut remarks = remarks(app, layout);
    match rows.iter_mut().find(|row| row.width() + 2 + cursor.width() <= width) {
        Some(row) => {
            row.push(" ".repeat(width - row.width() - cursor.width()) + &cursor, Theme::PLAIN, None)
        }
        None if app.round().is_over() => {}
        None => remarks.push(Phrase::plain(cursor)),
    }
    rows.extend(flow(app, remarks, width));
    put(layout, &rows, canvas);
}

pub(super) fn put(layout: &Layout, rows: &[Row], canvas: &mut Canvas) {
    let height = rows.len() as u16;
    let y = layout.status.y.min(layout.footer.bottom().saturating_sub(height));
    cover(Rect { y, height, ..layout.status }, rows, canvas);
}

/// A dialog hides the status, but not this: it goes on the window's last rows.
pub(super) fn draw_save_failure(app: &App, canvas: &mut Canvas) {
    let window = canvas.window();
    let rows = flow(app, save_failure(app).into_iter().collect(), window.width.into());
    let height = window.height.min(rows.len() as u16);
    cover(Rect { y: window.height - height, height, ..window }, &rows, canvas);
}

fn cover(area: Rect, rows: &[Row], canvas: &mut Canvas) {
    Clear.draw(area.intersection(canvas.window()), canvas);
    canvas.add_control(area, Control::Outside);
    canvas.put_rows(area, rows);
}

/// Whose turn it is or how the round ended. A name gets what is left of `room`.
fn headline(app: &App, room: usize) -> Vec<Phrase> {
    let (text, theme, round) = (&app.text, app.theme, app.round());
    let short = |name: &str, used: usize| {
        fit::start(name, room.saturating_sub(used + 3).min(LONGEST_NAME), theme.glyphs.ellipsis)
    };
    if round.is_over() {
        let style = round.winner().map_or(Theme::STRONG, |mark| theme.mark(mark));
        let name = round.winner().map(|mark| short(app.current_match().names()[mark].as_str(), 0));

        let review = (matches!(app.mode(), Mode::Match)).then_some(Msg::OfferReview);
        return vec![
            Phrase::new(name.unwrap_or_default(), style),
            Phrase::new(text.result(round), theme.card(round.winner()).reversed()),
            Phrase::new(format!(" r  {} ", text.say(Msg::PlayAgainButton)), theme.button())
                .pressing('r'),
            Phrase::plain(review.map(|it| text.say(it)).unwrap_or_default()).pressing('v'),
        ];
    }
    if app.session.current().link_status() == Some(LinkStatus::Waiting) {
        return Vec::new();
    }
    let mark = round.position().turn();
    let turn = say!(text, ToMove, mark: mark);
    let detail = if app.session.is_thinking() {
        text.say(Msg::Thinking) + theme.glyphs.ellipsis
    } else {
        short(&text.player(app.current_match(), mark), turn.width())
    };
    let details = [detail].into_iter().chain(text.state_notes(round.position())).map(Phrase::plain);
    [Phrase::new(turn, theme.mark(mark))].into_iter().chain(details).collect()
}

fn cursor(app: &App) -> String {
    let (text, round) = (&app.text, app.round());
    let place = say!(text, Cursor, cell: app.board().cursor);
    let playable = !round.is_over()
        && round.position().check(app.board().cursor).is_ok()
        && !app.session.is_thinking();
    match app.play().coach() {
        Some(coach) if playable => {
            format!("{place}: {}", text.value(coach.value(app.board().cursor)))
        }
        _ => place,
    }
}

fn remarks(app: &App, layout: &Layout) -> Vec<Phrase> {
    let coach_says = || app.play().coach().and_then(|coach| coach_remark(app, coach, layout));
    let remarks = question(app).unwrap_or_else(|| {
        note(app, layout).or_else(coach_says).map_or_else(|| offers(app), |remark| vec![remark])
    });
    let notice = app.notice.as_ref().map(|it| Phrase::new(app.text.notice(it), Theme::STRONG));
    let friend = super::friend::remarks(app);
    remarks.into_iter().chain(friend).chain(notice).chain(save_failure(app)).collect()
}

/// Asks for the key that would end the round at this keyboard.
fn question(app: &App) -> Option<Vec<Phrase>> {
    let (text, session) = (&app.text, app.play());
    if app.is_resigning {
        let words = say!(text, ResignAgain, mark: session.acting_side());
        return Some(vec![Phrase::new(words, Theme::HIGHLIGHT).pressing('g')]);
    }
    if session.link().is_some() {
        return None;
    }
    let (by, _) = session.request()?;
    let offer = Phrase::new(say!(text, OffersDraw, name: by), Theme::HIGHLIGHT);
    let is_to_person = session.current_match().config().opponent() == Seat::Here;
    let answers = super::friend::answers(app, Request::Draw).into_iter().filter(|_| is_to_person);
    Some([offer].into_iter().chain(answers).collect())
}

pub(super) fn note(app: &App, layout: &Layout) -> Option<Phrase> {
    let text = &app.text;
    Some(match app.note.as_ref()? {
        Note::Refused(IntentError::Move(PlayError::Over)) => {
            let words =
                if matches!(app.mode(), Mode::Match) { Msg::NextRound } else { Msg::PracticeAgain };
            Phrase::new(text.say(words), Theme::HIGHLIGHT).pressing('r')
        }
        Note::Refused(refusal) => Phrase::new(text.refusal(*refusal), Theme::HIGHLIGHT),
        Note::Hint(hint) => Phrase::new(text.hint(*hint), Theme::STRONG),
        Note::MatchKept => Phrase::plain(text.say(Msg::MatchKept)),
        Note::Restarted => Phrase::plain(text.say(Msg::Restarted)).pressing('u'),
        Note::CoachOn
            if app.round().is_over()
                || coach_remark(app, app.play().coach()?, layout).is_some() =>
        {
            return None;
        }
        // A large cell spells its value out.
        Note::CoachOn if layout.board.scale.cell.height >= 5 => {
            Phrase::plain(text.say(Msg::CoachOn))
        }
        Note::CoachOn => Phrase::plain(text.say(Msg::CoachLegend)),
        Note::Link(event) => Phrase::new(
            text.link_event(*event, app.session.current().current_match()),
            Theme::HIGHLIGHT,
        ),
        Note::DrawDeclined => {
            let offer = say!(text, OffersDraw, name: app.play().acting_side());
            Phrase::new(format!("{offer}. {}", text.say(Msg::DrawDeclined)), Theme::HIGHLIGHT)
        }
        Note::NotOverSsh => Phrase::new(text.say(Msg::NotOverSsh), Theme::HIGHLIGHT),

        Note::NoMistakes => Phrase::new(text.say(Msg::NoMistakes), Theme::STRONG),
        Note::Exported(Ok(file))
            if app.session.review().is_some_and(|it| it.record().source().has_commentary) =>
        {
            Phrase::new(say!(text, ExportedInPart, file: file.as_str()), Theme::STRONG)
        }
        Note::Exported(Ok(file)) => {
            Phrase::new(say!(text, Exported, file: file.as_str()), Theme::STRONG)
        }
        Note::Exported(Err(cause)) => {
            Phrase::new(say!(text, ExportFailed, cause: cause.as_str()), Theme::HIGHLIGHT)
        }
        Note::Unreadable(count) => {
            Phrase::new(say!(text, GamesUnreadable, count: *count), Theme::HIGHLIGHT)
        }
        Note::Assumed(size) => Phrase::plain(say!(text, BoardAssumed, size: *size)),
    })
}

/// As many of a line's moves as fit, or nothing if that is fewer than two.
pub(super) fn variation(app: &App, line: &[Cell], room: usize) -> String {
    let start = |length: usize| {
        let rest = if length < line.len() { app.theme.glyphs.ellipsis } else { "" };
        app.text.variation(&line[..length]) + rest
    };
    (2..=line.len()).rev().map(start).find(|it| it.width() <= room).unwrap_or_default()
}

fn coach_remark(app: &App, coach: &Coach, layout: &Layout) -> Option<Phrase> {
    let text = &app.text;
    let round = app.round();
    let line = coach.line((round.cells().len(), app.board().cursor));
    let words = match (coach.verdict(), coach.moves_left_standing()) {
        (Some(verdict), _) => text.verdict(verdict),
        (None, _) if line.is_some() => variation(app, line?, layout.status.width.into()),
        (None, Some(cells)) if cells.is_empty() => text.say(Msg::CoachAllLose),
        (None, Some(cells)) => say!(text, CoachFewLeft, cells: list(cells)),
        (None, None) => text.estimate_in_words(
            round.position().turn(),
            coach.guesses().first()?.estimate,
            coach.guesses(),
        ),
    };
    Some(Phrase::new(words, Theme::STRONG))
}

pub(super) fn save_failure(app: &App) -> Option<Phrase> {
    Some(Phrase::new(app.text.not_saving(app.save_failure()?), Theme::HIGHLIGHT))
}

/// What the player may not know, just when it is of use.
fn offers(app: &App) -> Vec<Phrase> {
    let (text, config, round) = (&app.text, app.current_match().config(), app.round());
    if app.play().is_open_elsewhere() {
        return vec![Phrase::new(text.say(Msg::OpenElsewhere), Theme::STRONG)];
    }
    let preview = if app.scene().is_players_turn {
        text.preview(round.position(), app.board().cursor)
    } else {
        None
    };
    if let Mode::Practice(..) = app.mode() {
        let switch = if config.opponent() != Seat::Here {
            Msg::PracticeByHand
        } else {
            Msg::PracticeComputer
        };
        return vec![
            Phrase::plain(text.say(Msg::PracticeBack)).with_key(Key::Esc),
            Phrase::plain(text.say(switch)).pressing('n'),
            Phrase::plain(text.say(Msg::PracticeExport)).pressing('e'),
        ];
    }
    let offer = |words, key| Phrase::plain(text.say(words)).with_key(key);
    let has_lost = round.winner().is_some_and(|winner| config.seat(winner).level().is_some());
    let offers = match (config.opponent(), app.board().beaten) {
        (_, Some(level)) => {
            let next = level.next().map(|it| {
                Phrase::plain(say!(text, OfferNextLevel, level: text.level(it))).with_key(Key::Tab)
            });
            let star = app.theme.glyphs.star;
            let words =
                format!(" {star} {} {star} ", say!(text, LevelBeaten, level: text.level(level)));
            [Phrase::new(words, app.theme.button())].into_iter().chain(next).collect()
        }
        _ if has_lost && round.off_board_result().is_none() && app.play().coach().is_none() => {
            vec![offer(Msg::OfferCoach, Key::Char('c'))]
        }
        (Seat::Remote, _) => Vec::new(),
        (opponent, _) if app.current_match().is_new() => {
            let words = match opponent.level().map(Level::next) {
                None => Msg::OfferComputer,
                Some(None) => Msg::OfferHuman,
                Some(Some(_)) => Msg::OfferLevel,
            };
            let puzzles = (app.window.width >= ROOM_FOR_THREE_OFFERS && config.clock.is_none())
                .then_some(offer(Msg::OfferPuzzles, Key::Char('p')));
            [offer(words, Key::Tab), offer(Msg::OfferGames, Key::Char('n'))]
                .into_iter()
                .chain(puzzles)
                .collect()
        }
        _ => Vec::new(),
    };
    preview.map(Phrase::plain).into_iter().chain(offers).collect()
}
