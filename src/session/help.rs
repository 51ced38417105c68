//! The one gate between the player and the engine. It refuses help while a round is played against
//! a friend or a clock, and notes any other round in which help is shown.

use super::{Intent, IntentError, Mode, Session};
use crate::rules::Round;

impl Intent {
    const fn asks_for_help(&self) -> bool {
        matches!(
            self,
            Self::Hint
                | Self::ToggleCoach
                | Self::Explain
                | Self::NextMistake
                | Self::Edit
                | Self::Puzzles(_)
                | Self::ReviewRecords { .. }
        )
    }
}

impl Session {
    /// Whether the engine may speak of other rounds than the match's. Until the first move it can
    /// give nothing away.
    pub(super) fn allows_engine(&self) -> bool {
        self.current.allows_help() || self.current.round().cells().is_empty()
    }

    pub(super) fn check_help(&self, intent: &Intent) -> Result<(), IntentError> {
        let is_allowed = match (&self.mode, intent) {
            // This brings the computer in.
            (Mode::Practice(..), Intent::StepOpponent(_)) | (_, Intent::Explain) => {
                self.allows_engine()
            }
            _ if !intent.asks_for_help() => true,
            (Mode::Match, _) => self.current.allows_help(),
            // `noughts puzzles` opens them whatever match waits behind.
            (Mode::Puzzles(_), _) => true,
            (Mode::Review(_) | Mode::Practice(..) | Mode::Editor(_), _) => self.allows_engine(),
        };
        if is_allowed { Ok(()) } else { Err(IntentError::Unfair) }
    }

    /// Runs after every input, as a friend or another window can start a round behind any screen.
    pub(super) fn enforce_fair_play(&mut self) {
        let is_allowed = self.allows_engine();
        let is_with_friend = self.current.link().is_some() && !self.current.allows_help();
        match &mut self.mode {
            Mode::Puzzles(_) if is_with_friend => self.set_mode(Mode::Match),
            Mode::Practice(_, play) if !is_allowed && play.uses_engine() => self.leave_practice(),
            _ => {}
        }
        if let Mode::Review(review) = &mut self.mode {
            review.allow_engine(is_allowed);
        }
        if self.shows_help() {
            self.current.match_.note_help();
        }
    }

    /// Whether the engine is telling of the match's position. Any board of the same game counts,
    /// as the position may have been mirrored or played on from.
    fn shows_help(&self) -> bool {
        let live = self.current.round();
        let has_moves = !live.cells().is_empty();
        let is_like_live = |shown: &Round| shown.position().rules() == live.position().rules();
        let is_live = |shown: &Round| shown.position().diagram() == live.position().diagram();
        let is_explained = self
            .scheduler
            .to_explain
            .as_ref()
            .is_some_and(|round| round.cells().starts_with(live.cells()));
        let is_shown = match &self.mode {
            Mode::Match => self.current.gives_advice(),
            Mode::Review(review) if has_moves => review.is_judged() && is_like_live(&review.shown),
            Mode::Review(review) => review.advice.is_some() && is_live(&review.shown),
            Mode::Practice(_, play) if has_moves => {
                play.uses_engine() && is_like_live(play.round())
            }
            Mode::Practice(_, play) => play.gives_advice() && is_live(play.round()),
            Mode::Puzzles(puzzles) => has_moves && is_live(puzzles.round()),
            Mode::Editor(_) => false,
        };
        is_shown || (has_moves && is_explained)
    }
}
