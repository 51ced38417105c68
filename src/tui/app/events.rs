//! Passes inputs to the session, and shows what comes of them.

use super::board_state::BoardState;
use super::{App, AppEffect, Dialog, Note};
use crate::session::link::LinkEvent;
use crate::session::matches::Change;
use crate::session::puzzles::{Lesson, PuzzleEvent};
use crate::session::{Event, Input, Intent, Mode, Output, SaveStatus};
use crate::tui::pager::Page;
use crate::tui::scene::Animation;

impl App {
    pub(super) fn intend(&mut self, intent: Intent) {
        self.is_resigning = false;
        self.puzzle_event = None;
        self.handle(Input::Intent(intent));
    }

    pub(super) fn handle(&mut self, input: Input) {
        let Output { events, effects } = self.session.handle(input, self.time);
        self.effects.extend(effects.into_iter().map(AppEffect::Session));
        for event in events {
            self.show(event);
        }
    }

    fn show(&mut self, event: Event) {
        match event {
            Event::Opened => {
                self.match_board = BoardState::new(self.session.current().round());
                self.note = None;
                self.is_resigning = false;
                self.offer_lessons();
            }
            Event::Replaced => {
                let round = self.session.current().round();
                self.match_board = BoardState::with_cursor(round, self.match_board.cursor);
                self.note = None;
                self.is_resigning = false;
            }
            Event::MatchKept => self.note = Some(Note::MatchKept),
            Event::ModeChanged => self.follow_mode(),
            Event::Changed(change) => self.show_change(&change),
            Event::Refused(refusal) => self.note = Some(Note::Refused(refusal)),
            Event::Hint(hint) => {
                self.board_mut().cursor = hint.cell;
                self.note = Some(Note::Hint(hint));
            }
            Event::LevelBeaten(level) => self.board_mut().beaten = Some(level),
            Event::DrawDeclined => self.note = Some(Note::DrawDeclined),
            Event::Connected => self.dialog = None,
            Event::ConnectFailed(error) => self.show_connect_error(error),
            // The match's own screen shows these for as long as they hold.
            Event::Link(
                LinkEvent::Moved
                | LinkEvent::Resigned
                | LinkEvent::NewGuest
                | LinkEvent::Status(_)
                | LinkEvent::Requested(..),
            ) if matches!(self.mode(), Mode::Match) => {
                self.note = self.note.take().filter(|it| matches!(it, Note::Picked(..)))
            }
            Event::Link(event) => self.note = Some(Note::Link(event)),
            Event::Bell => self.effects.push(AppEffect::Bell),
            Event::Puzzle(event) => self.show_puzzle_event(event),
            Event::LinesUnwritten => self.note = Some(Note::LinesUnwritten),
            Event::NoMistakes => self.note = Some(Note::NoMistakes),
            Event::Statistics(report) => self.fill_statistics(report),
            Event::SaveStatus(SaveStatus::Notice(error)) => self.notice = Some(error),
            Event::SaveStatus(SaveStatus::Saving(target, Some(error))) => {
                self.failures.insert(target, error);
            }
            Event::SaveStatus(SaveStatus::Saving(target, None)) => {
                self.failures.remove(&target);
            }
            Event::Exported(file) => self.note = Some(Note::Exported(file)),
            // The screen shows these from the session's state, or never asks for them.
            Event::OpenElsewhere
            | Event::DrawOffered(_)
            | Event::TimeIsShort(_)
            | Event::Explained(..) => {}
        }
    }

    pub(super) fn offer_lessons(&mut self) {
        let play = self.session.current();
        if play.allows_help()
            && !self.is_ssh_guest
            && let Some(setting) =
                self.settings.offer_lessons(Lesson::game_for(play.config().rules))
        {
            self.match_board.offers_lessons = true;
            self.effects.push(AppEffect::Remember(setting));
        }
    }

    fn follow_mode(&mut self) {
        self.other_board = BoardState::new(self.round());
        self.puzzle_event = None;
        self.typed_cell = None;
        // A friend may have moved meanwhile.
        if self.session.current().config().is_remote() {
            let (round, cursor) = (self.session.current().round(), self.match_board.cursor);
            self.match_board = BoardState::with_cursor(round, cursor);
        }
    }

    fn show_change(&mut self, change: &Change) {
        let (round, is_move) = (self.round(), matches!(change, Change::Played(_)));
        let mut board = match change {
            Change::Started => BoardState::new(round),
            _ => BoardState::with_cursor(round, self.board().cursor),
        };
        if self.theme.animated && is_move && (round.winner().is_some() || self.has_picture()) {
            board.animation = Animation::START;
        }
        // The offer stays until the player has moved.
        board.offers_lessons = self.board().offers_lessons
            && !round.moves().any(|it| self.play().config().is_here(it.mark));
        self.is_resigning &= is_move && !round.is_over();
        *self.board_mut() = board;
        if let Some(Dialog::Page { page: Page::Statistics(_), .. }) = self.dialog {
            self.handle(Input::Intent(Intent::Statistics));
        }
        // The computer's move must not wipe what the player has had no time to read.
        let stays = match self.note {
            Some(Note::Restarted) => self.current_match().can_undo_restart(),
            Some(Note::MatchKept | Note::LinesUnwritten) => true,
            Some(Note::Picked(..)) => is_move,
            _ => false,
        };
        if let &Change::Picked(by, pick) = change {
            self.note = Some(Note::Picked(by, pick));
        } else if !stays {
            self.note = None;
        }
    }

    fn show_puzzle_event(&mut self, event: PuzzleEvent) {
        self.puzzle_event = Some(event);
        match event {
            PuzzleEvent::Hint(cell) => self.other_board.cursor = cell,
            PuzzleEvent::Posed => {
                let answers = self
                    .session
                    .puzzles()
                    .and_then(|it| it.active.as_ref())
                    .map_or(&[][..], |it| &it.puzzle.answers);
                self.other_board = BoardState::for_puzzle(self.round(), answers);
            }
            PuzzleEvent::Answered(_) => {
                self.other_board = BoardState::with_cursor(self.round(), self.other_board.cursor);
                if self.theme.animated && self.has_picture() {
                    self.other_board.animation = Animation::START;
                }
            }
            _ => {}
        }
    }
}
