//! Runs puzzles for any front end, as [`Session`](super::Session) runs a match. It does no I/O.

mod supply;
mod trial;

use jiff::civil::Date;

use super::{Answer, Effect, Job};
use crate::board::Cell;
use crate::engine::Judgement;
use crate::game::Move;
use crate::puzzle_progress::{Attempt, PuzzleProgress};
use crate::series::CommandError;
use crate::variants::PlayError;
pub(crate) use supply::{PuzzleOptions, PuzzleSource, PuzzleSupply};
pub(crate) use trial::{Trial, TrialState};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleInput {
    Play(Cell),
    Retry,
    Next,
    Hint,
    /// The answer to the job that the session now has.
    Answer(Answer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleEvent {
    /// A puzzle is on the board from its start.
    Posed,
    /// The search for one has tried this many positions.
    Searching(u64),
    NoneFound,
    Played(Move),
    /// The move was right, and this is the reply. The puzzle goes on.
    Answered(Move),
    /// The move has been taken back, and is no miss. This one wins, but too slowly.
    Slower(Cell),
    /// The same for a move of which nothing could be proven.
    Unproven(Cell),
    /// The try has ended. In misère the reply may have ended it.
    Ended(Option<Move>),
    Hint(Cell),
    Refused(CommandError),
}

#[derive(Debug)]
pub(crate) struct PuzzleSession {
    pub(crate) supply: PuzzleSupply,
    pub(crate) progress: PuzzleProgress,
    /// This is `None` while a puzzle is being made, or if there is none.
    pub(crate) trial: Option<Trial>,
    pub(crate) is_exhausted: bool,
}

impl PuzzleSession {
    pub(crate) const fn new(supply: PuzzleSupply, progress: PuzzleProgress) -> Self {
        Self { supply, progress, trial: None, is_exhausted: false }
    }

    /// Goes on from other progress than it was opened with.
    pub(crate) fn resume(&mut self, progress: PuzzleProgress) {
        self.supply.follow(&progress);
        self.progress = progress;
    }

    /// The date, while the puzzle on the board is a daily one.
    pub(crate) const fn daily(&self) -> Option<Date> {
        match self.supply.options.source {
            PuzzleSource::Daily(date) if self.supply.taken == 1 && self.trial.is_some() => {
                Some(date)
            }
            _ => None,
        }
    }

    /// Whether the player has to wait for [`Self::job`].
    pub(crate) fn is_waiting(&self) -> bool {
        self.trial.as_ref().map_or(!self.is_exhausted, |it| it.state == TrialState::Judging)
    }

    /// Judging a move comes first. Otherwise the next puzzle is made, in the hope of a solution.
    pub(crate) fn job(&self) -> Option<Job> {
        let Some(trial) = &self.trial else {
            return self.supply.job(None).filter(|_| !self.is_exhausted);
        };
        let mut position = trial.game.position().clone();
        match position.undo().filter(|_| trial.state == TrialState::Judging) {
            Some(cell) => {
                Some(Job::Judge { position, goal: trial.puzzle.goal, turns: trial.turns, cell })
            }
            None => self.supply.job(trial.result.is_none().then(|| trial.success())),
        }
    }

    pub(crate) fn handle(&mut self, input: PuzzleInput) -> (Option<PuzzleEvent>, Option<Effect>) {
        let event = match (input, &mut self.trial) {
            (PuzzleInput::Answer(Answer::Judgement(judgement)), _) => {
                return self.accept(&judgement);
            }
            (PuzzleInput::Answer(Answer::Puzzle(puzzle)), _) => {
                self.job()
                    .into_iter()
                    .zip([puzzle])
                    .for_each(|(job, it)| self.supply.accept(job, it.map(|it| *it)));
                if self.trial.is_none() { self.pose() } else { None }
            }
            (PuzzleInput::Answer(Answer::Searching(nodes)), None) => {
                Some(PuzzleEvent::Searching(nodes))
            }
            (PuzzleInput::Answer(_), _) | (_, None) => None,
            (PuzzleInput::Next, _) => self.pose(),
            (PuzzleInput::Retry, Some(trial)) => {
                trial.restart();
                Some(PuzzleEvent::Posed)
            }
            (_, Some(Trial { state: TrialState::Judging, .. })) => {
                Some(PuzzleEvent::Refused(CommandError::OutOfTurn))
            }
            (PuzzleInput::Hint, Some(trial)) => {
                if trial.state != TrialState::Open {
                    trial.restart();
                }
                trial.used_hint = true;
                Some(PuzzleEvent::Hint(trial.hint))
            }
            (PuzzleInput::Play(cell), Some(trial)) => {
                let played = if trial.state == TrialState::Open {
                    trial.game.play(cell)
                } else {
                    Err(PlayError::Over)
                };
                match played {
                    Ok(()) => {
                        trial.state = TrialState::Judging;
                        trial.game.moves().next_back().map(PuzzleEvent::Played)
                    }
                    Err(error) => Some(PuzzleEvent::Refused(CommandError::Move(error))),
                }
            }
        };
        (event, None)
    }

    /// Puts the next puzzle on the board if it is ready, and else waits for it.
    fn pose(&mut self) -> Option<PuzzleEvent> {
        self.trial = None;
        self.trial = self.supply.take()?.map(Trial::new);
        self.is_exhausted = self.trial.is_none();
        Some(if self.is_exhausted { PuzzleEvent::NoneFound } else { PuzzleEvent::Posed })
    }

    fn accept(&mut self, judgement: &Judgement) -> (Option<PuzzleEvent>, Option<Effect>) {
        let Some(trial) = self.trial.as_mut().filter(|it| it.state == TrialState::Judging) else {
            return (None, None);
        };
        let tried = trial.game.moves().next_back();
        let result = trial.accept(judgement);
        let reply = trial.game.moves().next_back().filter(|&it| Some(it) != tried);
        let event = match judgement {
            Judgement::Slower => tried.map(|it| PuzzleEvent::Slower(it.cell)),
            Judgement::Unproven => tried.map(|it| PuzzleEvent::Unproven(it.cell)),
            _ if result.is_some() => Some(PuzzleEvent::Ended(reply)),
            _ => reply.map(PuzzleEvent::Answered),
        };
        let Some(result) = result.filter(|_| trial.result.is_none()) else { return (event, None) };
        trial.result = Some(result);
        let attempt =
            Attempt { rules: trial.game.position().rules(), key: trial.puzzle.key(), result };
        self.progress.record(attempt);
        self.supply.record(result);
        (event, Some(Effect::SaveAttempt(attempt)))
    }
}
