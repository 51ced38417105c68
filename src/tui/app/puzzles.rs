//! The puzzle screen. It changes no match.

use std::mem;

use super::{App, AppEffect, Mode, Note};
use crate::rules::{Cell, Mark, Round};
use crate::session::matches::IntentError;
use crate::session::{
    PuzzleEvent, PuzzleInput, PuzzleOptions, PuzzleSession, PuzzleSource, PuzzleState,
};
use crate::text::keys::Action;
use crate::tui::arrangement::Arrangement;
use crate::tui::scene::{Annotation, Scene, WinAnimation};

pub(in crate::tui) struct PuzzleScreen {
    pub(in crate::tui) session: PuzzleSession,
    pub(in crate::tui) cursor: Cell,
    /// The latest event, which the status lines tell of.
    pub(in crate::tui) event: Option<PuzzleEvent>,
    /// This is shown while there is no puzzle.
    empty_board: Round,
}

impl PuzzleScreen {
    pub(super) fn new(session: PuzzleSession) -> Box<Self> {
        let rules = session.queue.rules();
        Box::new(Self {
            session,
            cursor: rules.size().centre(),
            event: None,
            empty_board: Round::new(rules, Mark::X),
        })
    }

    pub(in crate::tui) fn round(&self) -> &Round {
        self.session.active.as_ref().map_or(&self.empty_board, |active| &active.round)
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let (round, state) =
            (self.round(), self.session.active.as_ref().map(|active| &active.state));
        let is_open = state == Some(&PuzzleState::Open);
        let line = if let Some(PuzzleState::Missed(line)) = state { &line[..] } else { &[] };
        Scene {
            round,
            cursor: is_open.then_some(self.cursor),
            is_players_turn: is_open,
            annotations: Annotation::steps(line, round.position().turn()).collect(),
            animation: WinAnimation::WHOLE,
            numbered: false,
        }
    }
}

impl App {
    pub(in crate::tui) fn puzzles(&self) -> Option<&PuzzleScreen> {
        if let Mode::Puzzles(puzzles) = &self.mode { Some(puzzles) } else { None }
    }

    /// Asks for puzzles of the game on the screen. Keys are held until they come.
    pub(super) fn open_puzzles(&mut self, source: PuzzleSource) {
        if !self.current.session.allows_help() {
            return self.note = Some(Note::Refused(IntentError::Unfair));
        }
        let options = PuzzleOptions { rules: Some(self.rules()), source, turns: None, seed: None };
        self.held.get_or_insert_default();
        self.effects.push(AppEffect::OpenPuzzles(options));
    }

    /// Progress in this run counts even where it could not be saved.
    pub(super) fn show_puzzles(&mut self, mut session: PuzzleSession) {
        if let Some(progress) =
            self.puzzle_progress.clone().filter(|it| it.attempts() > session.progress.attempts())
        {
            session.resume(progress);
        }
        self.set_mode(Mode::Puzzles(PuzzleScreen::new(session)));
        self.release_held();
    }

    pub(super) fn act_in_puzzles(&mut self, action: Action) {
        let is_own = self
            .puzzles()
            .is_some_and(|it| it.session.queue.options.source == PuzzleSource::OwnRounds);
        match action {
            Action::Restart => self.handle_in_puzzles(PuzzleInput::Next),
            Action::Undo => self.handle_in_puzzles(PuzzleInput::Retry),
            Action::Hint => self.handle_in_puzzles(PuzzleInput::Hint),
            Action::OwnPuzzles if is_own => self.open_puzzles(PuzzleSource::SeededGames),
            Action::OwnPuzzles => self.open_puzzles(PuzzleSource::OwnRounds),
            Action::DailyPuzzle => {
                self.open_puzzles(PuzzleSource::Daily(self.time.today().unwrap_or_default()))
            }
            Action::Close => self.set_mode(Mode::Match),
            _ => {}
        }
    }

    pub(super) fn handle_in_puzzles(&mut self, input: PuzzleInput) {
        let Mode::Puzzles(puzzles) = &mut self.mode else { return };
        let is_answer = matches!(input, PuzzleInput::Answer(_));
        let (event, effect) = puzzles.session.handle(input);
        puzzles.event = event.or(mem::take(&mut puzzles.event).filter(|_| is_answer));
        let position = puzzles.round().position();
        let place = |cursor| Arrangement::of(position.rules()).place_cursor(position, cursor);
        puzzles.cursor = match event {
            Some(PuzzleEvent::Hint(cell)) => cell,
            Some(PuzzleEvent::Posed) => place(position.size().centre()),
            Some(PuzzleEvent::Answered(_)) => place(puzzles.cursor),
            _ => puzzles.cursor,
        };
        if let Some(effect) = effect {
            self.puzzle_progress = Some(puzzles.session.progress.clone());
            self.effects.push(AppEffect::Session(effect));
        }
    }
}
