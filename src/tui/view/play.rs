//! The card and the panel of a match, and of practice.

use super::canvas::Canvas;
use super::card::Card;
use super::panel::Panel;
use super::phrase::{Phrase, Tone};
use super::{clocks, friend, history, notes, score};
use crate::engine::{Level, MistakeKind};
use crate::rules::{Mark, Stage};
use crate::session::matches::Seat;
use crate::session::{Coach, Mode, Request};
use crate::text::keys::Key;
use crate::text::{Msg, fit, list, say};
use crate::tui::app::{App, Note};
use crate::tui::palette::Role;

/// A name leaves room in a row of the card for `X wins`.
const LONGEST_NAME: usize = 16;

pub(super) fn draw_panel(app: &App, panel: &mut Panel, canvas: &mut Canvas) {
    // Practice has no score.
    if let Mode::Match = app.mode() {
        clocks::draw(app, panel, canvas);
        score::draw(app, panel, canvas);
    }
    history::draw(app, panel, canvas);
}

/// `width` is that of the card's text.
pub(super) fn card(app: &App, width: usize) -> Card {
    let mut card = match app.round().stage() {
        _ if app.round().is_over() => result(app),
        Some(stage) => opening(app, stage),
        None => turn(app, width),
    };
    if let Some(question) = question(app) {
        card.remarks = question;
    } else if let Some(remark) = remark(app, width) {
        card.remarks = vec![remark];
    } else {
        card.remarks = offers(app);
    }
    if app.play().is_replaced() {
        card.remarks.insert(0, Phrase::alert(app.text.say(Msg::Replaced)));
    }
    card.remarks.extend(friend::remarks(app));
    card
}

fn turn(app: &App, width: usize) -> Card {
    let (text, round, cursor) = (&app.text, app.round(), app.board().cursor);
    let mark = round.position().turn();
    let (player, side) = (
        fit::start(&text.player(app.current_match(), mark), width, app.theme.glyphs.ellipsis),
        text.side_name(round, mark),
    );
    let mut details = if app.play().is_thinking() {
        vec![notes::thinking(app)]
    } else if player.is_empty() {
        vec![Phrase::muted(side)]
    } else if app.rules().is_five_in_a_row() {
        vec![Phrase::muted(player), Phrase::muted(side)]
    } else {
        vec![Phrase::muted(player)]
    };
    details.extend(text.state_notes(round.position()).into_iter().map(Phrase::plain));
    if let Some(coach) = app.play().coach()
        && round.position().check(cursor).is_ok()
        && !app.play().is_thinking()
    {
        details.push(Phrase::plain(format!("{cursor}: {}", text.value(coach.value(cursor)))));
    }
    let headline =
        vec![Phrase::new(say!(text, ToMove, mark: mark), Tone::Bold(app.side_role(mark)))];
    Card { headline, details, ..Card::default() }
}

fn opening(app: &App, stage: Stage) -> Card {
    let text = &app.text;
    let [task, next] = text.stage(app.round(), stage);
    let tone = Tone::Bold(app.side_role(stage.by()));
    let next = if app.play().is_thinking() { notes::thinking(app) } else { Phrase::muted(next) };
    match stage {
        Stage::Place { by, .. } => Card {
            headline: vec![Phrase::new(say!(text, ToMove, mark: by), tone)],
            details: vec![Phrase::plain(task), next],
            ..Card::default()
        },
        Stage::Choose { by, picks } => {
            let buttons = ('1'..).zip(picks).map(|(key, &pick)| {
                Phrase::new(
                    format!(" {key} {} ", text.pick(pick)),
                    Tone::Button { is_first: false },
                )
                .pressing(key)
            });
            let buttons =
                if app.play().config().is_here(by) { buttons.collect() } else { Vec::new() };
            Card {
                headline: vec![Phrase::new(task, tone)],
                details: vec![next],
                buttons,
                ..Card::default()
            }
        }
    }
}

fn result(app: &App) -> Card {
    let (text, round) = (&app.text, app.round());
    let result = text.result(round);
    let mut buttons = vec![(format!("r {}", text.say(Msg::PlayAgainButton)), Key::Char('r'))];
    if let Mode::Match = app.mode() {
        buttons.push((format!("v {}", text.say(Msg::ReviewButton)), Key::Char('v')));
    }
    let mut card = Card { buttons: Phrase::buttons(buttons), ..Card::default() };
    let Some(winner) = round.winner() else {
        return Card { headline: vec![Phrase::strong(result)], fill: Some(Role::Muted), ..card };
    };
    let name = fit::start(
        app.current_match().names()[winner].as_str(),
        LONGEST_NAME,
        app.theme.glyphs.ellipsis,
    );
    if name.is_empty() {
        card.headline = vec![Phrase::strong(result)];
        card.details = vec![Phrase::plain(praise(app, winner))];
    } else {
        card.headline =
            vec![Phrase::strong(format!("{name}{}{result}", app.theme.glyphs.separator))];
    }
    Card { fill: Some(app.side_role(winner)), ..card }
}

/// Says who a winner without a name is.
fn praise(app: &App, winner: Mark) -> String {
    let (text, config) = (&app.text, app.current_match().config());
    match config.seat(winner) {
        Seat::Here if config.opponent() == Seat::Here => {
            say!(text, WellPlayed, side: text.side_name(app.round(), winner))
        }
        Seat::Here => text.say(Msg::YouWin),
        Seat::Computer(_) | Seat::Remote => text.player(app.current_match(), winner),
    }
}

/// Asks for the key that would end the round at this keyboard.
fn question(app: &App) -> Option<Vec<Phrase>> {
    let (text, play) = (&app.text, app.play());
    if app.is_resigning {
        return Some(vec![
            Phrase::alert(say!(text, ResignAgain, mark: play.acting_side())).pressing('g'),
        ]);
    }
    if play.link().is_some() {
        return None;
    }
    let (by, _) = play.request()?;
    let mut phrases = vec![Phrase::alert(say!(text, OffersDraw, name: by))];
    if play.config().opponent() == Seat::Here {
        phrases.extend(friend::answers(app, Request::Draw));
    }
    Some(phrases)
}

/// Once the coach has something to say, that replaces the note that it is on.
fn remark(app: &App, width: usize) -> Option<Phrase> {
    let from_coach = || coach_remark(app, app.play().coach()?, width);
    match app.note {
        Some(Note::CoachOn) if app.round().is_over() => from_coach(),
        Some(Note::CoachOn) => from_coach().or_else(|| notes::note(app)),
        _ => notes::note(app).or_else(from_coach),
    }
}

fn coach_remark(app: &App, coach: &Coach, width: usize) -> Option<Phrase> {
    let (text, round) = (&app.text, app.round());
    let line = coach.line((round.cells().len(), app.board().cursor));
    let words = match (coach.verdict(), line, coach.moves_left_standing()) {
        (Some(verdict), ..) => text.verdict(verdict, coach.verdict_explanation()),
        (_, Some(line), _) => notes::variation(app, line, width),
        (.., Some(cells)) if cells.is_empty() => text.say(Msg::CoachAllLose),
        (.., Some(cells)) => say!(text, CoachFewLeft, cells: list(cells)),
        _ => match coach.guesses() {
            guesses @ [best, ..] => {
                text.estimate_in_words(round.position().turn(), best.estimate, guesses)
            }
            [] => return None,
        },
    };
    let slip =
        coach.reviews().rev().take(2).find_map(|(played, review)| Some((played, review.mistake?)));
    Some(Phrase::plain(match slip {
        Some((played, mistake)) if !round.is_over() => {
            format!("{} {}. {words}", played.cell, text.say(fault(mistake.kind)))
        }
        _ => words,
    }))
}

const fn fault(kind: MistakeKind) -> Msg {
    match kind {
        MistakeKind::MissedWin | MistakeKind::LostWin => Msg::FaultWin,
        MistakeKind::PassedWin => Msg::FaultPassed,
        MistakeKind::LostDraw => Msg::FaultDraw,
        MistakeKind::Lost => Msg::FaultLoses,
    }
}

/// What the player may not know, just when it is of use.
fn offers(app: &App) -> Vec<Phrase> {
    let (text, config, round) = (&app.text, app.current_match().config(), app.round());
    if app.play().is_open_elsewhere() {
        return vec![Phrase::strong(text.say(Msg::OpenElsewhere))];
    }
    let offer = |words, key| Phrase::muted(text.say(words)).with_key(key);
    let mut offers = Vec::new();
    if app.scene().is_players_turn {
        offers.extend(text.preview(round.position(), app.board().cursor).map(Phrase::muted));
    }
    let has_lost = round.winner().is_some_and(|winner| config.seat(winner).level().is_some());
    if let Mode::Practice(..) = app.mode() {
        let switch = if config.opponent() == Seat::Here {
            Msg::PracticeComputer
        } else {
            Msg::PracticeByHand
        };
        offers.extend([
            offer(Msg::PracticeBack, Key::Esc),
            offer(switch, Key::Char('n')),
            offer(Msg::PracticeExport, Key::Char('e')),
        ]);
    } else if let Some(level) = app.board().beaten {
        let star = app.theme.glyphs.star;
        offers.push(Phrase::strong(format!(
            "{star} {}",
            say!(text, LevelBeaten, level: text.level(level))
        )));
        if let Some(next) = level.next() {
            offers.push(
                Phrase::plain(say!(text, OfferNextLevel, level: text.level(next)))
                    .with_key(Key::Tab),
            );
        }
    } else if has_lost && round.off_board_result().is_none() && app.play().coach().is_none() {
        offers.push(offer(Msg::OfferCoach, Key::Char('c')));
    } else if app.current_match().is_new() && !config.is_remote() {
        let words = match config.opponent().level().map(Level::next) {
            None => Msg::OfferComputer,
            Some(None) => Msg::OfferHuman,
            Some(Some(_)) => Msg::OfferLevel,
        };
        offers.extend([offer(words, Key::Tab), offer(Msg::OfferGames, Key::Char('n'))]);
    }
    if app.board().offers_lessons {
        offers.push(offer(Msg::OfferLessons, Key::Char('i')));
    }
    offers
}
