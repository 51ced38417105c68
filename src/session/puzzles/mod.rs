//! Runs puzzles for any front end, as [`Session`](super::Session) runs a match. It does no I/O.

mod active;
mod progress;
mod queue;

use jiff::civil::Date;

use super::{Answer, Effect, Job};
use crate::engine::Judgement;
use crate::rules::{Cell, Move};

use crate::rules::PlayError;
use crate::session::matches::IntentError;
pub(crate) use active::{ActivePuzzle, PuzzleState};
pub(crate) use progress::{Attempt, AttemptResult, Difficulty, GameProgress, PuzzleProgress};
pub(crate) use queue::{PuzzleOptions, PuzzleQueue, PuzzleSource};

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
    Refused(IntentError),
}

#[derive(Debug)]
pub(crate) struct PuzzleSession {
    pub(crate) queue: PuzzleQueue,
    pub(crate) progress: PuzzleProgress,
    /// This is `None` while a puzzle is being made, or if there is none.
    pub(crate) active: Option<ActivePuzzle>,
    pub(crate) is_exhausted: bool,
}

impl PuzzleSession {
    pub(crate) const fn new(queue: PuzzleQueue, progress: PuzzleProgress) -> Self {
        Self { queue, progress, active: None, is_exhausted: false }
    }

    /// Goes on from other progress than it was opened with.
    pub(crate) fn resume(&mut self, progress: PuzzleProgress) {
        self.queue.follow(&progress);
        self.progress = progress;
    }

    /// The date, while the puzzle on the board is a daily one.
    pub(crate) const fn daily(&self) -> Option<Date> {
        match self.queue.options.source {
            PuzzleSource::Daily(date) if self.queue.taken == 1 && self.active.is_some() => {
                Some(date)
            }
            _ => None,
        }
    }

    /// Whether the player has to wait for [`Self::job`].
    pub(crate) fn is_waiting(&self) -> bool {
        self.active.as_ref().map_or(!self.is_exhausted, |it| it.state == PuzzleState::Judging)
    }

    /// Judging a move comes first. Otherwise the next puzzle is made, in the hope of a solution.
    pub(crate) fn job(&self) -> Option<Job> {
        let Some(active) = &self.active else {
            return self.queue.job(None).filter(|_| !self.is_exhausted);
        };
        let mut position = active.round.position().clone();
        match position.undo().filter(|_| active.state == PuzzleState::Judging) {
            Some(cell) => {
                Some(Job::Judge { position, goal: active.puzzle.goal, turns: active.turns, cell })
            }
            None => self.queue.job(active.result.is_none().then(|| active.success())),
        }
    }

    pub(crate) fn handle(&mut self, input: PuzzleInput) -> (Option<PuzzleEvent>, Option<Effect>) {
        let event = match (input, &mut self.active) {
            (PuzzleInput::Answer(Answer::Judgement(judgement)), _) => {
                return self.accept(&judgement);
            }
            (PuzzleInput::Answer(Answer::Puzzle(puzzle)), _) => {
                self.job()
                    .into_iter()
                    .zip([puzzle])
                    .for_each(|(job, it)| self.queue.accept(job, it.map(|it| *it)));
                if self.active.is_none() { self.pose() } else { None }
            }
            (PuzzleInput::Answer(Answer::Searching(nodes)), None) => {
                Some(PuzzleEvent::Searching(nodes))
            }
            (PuzzleInput::Answer(_), _) | (_, None) => None,
            (PuzzleInput::Next, _) => self.pose(),
            (PuzzleInput::Retry, Some(active)) => {
                active.restart();
                Some(PuzzleEvent::Posed)
            }
            (_, Some(ActivePuzzle { state: PuzzleState::Judging, .. })) => {
                Some(PuzzleEvent::Refused(IntentError::OutOfTurn))
            }
            (PuzzleInput::Hint, Some(active)) => {
                if active.state != PuzzleState::Open {
                    active.restart();
                }
                active.used_hint = true;
                Some(PuzzleEvent::Hint(active.hint))
            }
            (PuzzleInput::Play(cell), Some(active)) => {
                let played = if active.state == PuzzleState::Open {
                    active.round.play(cell)
                } else {
                    Err(PlayError::Over)
                };
                match played {
                    Ok(()) => {
                        active.state = PuzzleState::Judging;
                        active.round.moves().next_back().map(PuzzleEvent::Played)
                    }
                    Err(error) => Some(PuzzleEvent::Refused(IntentError::Move(error))),
                }
            }
        };
        (event, None)
    }

    /// Puts the next puzzle on the board if it is ready, and else waits for it.
    fn pose(&mut self) -> Option<PuzzleEvent> {
        self.active = None;
        self.active = self.queue.take()?.map(ActivePuzzle::new);
        self.is_exhausted = self.active.is_none();
        Some(if self.is_exhausted { PuzzleEvent::NoneFound } else { PuzzleEvent::Posed })
    }

    fn accept(&mut self, judgement: &Judgement) -> (Option<PuzzleEvent>, Option<Effect>) {
        let Some(active) = self.active.as_mut().filter(|it| it.state == PuzzleState::Judging)
        else {
            return (None, None);
        };
        let tried = active.round.moves().next_back();
        let result = active.accept(judgement);
        let reply = active.round.moves().next_back().filter(|&it| Some(it) != tried);
        let event = match judgement {
            Judgement::Slower => tried.map(|it| PuzzleEvent::Slower(it.cell)),
            Judgement::Unproven => tried.map(|it| PuzzleEvent::Unproven(it.cell)),
            _ if result.is_some() => Some(PuzzleEvent::Ended(reply)),
            _ => reply.map(PuzzleEvent::Answered),
        };
        let Some(result) = result.filter(|_| active.result.is_none()) else { return (event, None) };
        active.result = Some(result);
        let attempt =
            Attempt { rules: active.round.position().rules(), key: active.puzzle.key(), result };
        self.progress.record(attempt);
        self.queue.record(result);
        (event, Some(Effect::SaveAttempt(attempt)))
    }
}
