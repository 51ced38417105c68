//! What the player can do in puzzles and lessons.

use super::{Course, PuzzleEvent, PuzzleSession, PuzzleSource, PuzzleState};
use crate::engine::{Judgement, PuzzleGoal};
use crate::rules::{Cell, PlayError};
use crate::session::mode::Transition;
use crate::session::{Output, TimeSource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleIntent {
    Mark(Cell),
    /// After the last lesson, this leads to a match.
    Next,
    Retry,
    Hint,
    /// Changes between new puzzles and those from the player's own rounds.
    ToggleOwnRounds,
    /// Opens the lessons, or leaves them.
    ToggleLessons,
    Daily,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleError {
    Move(PlayError),
    /// The last move is still being judged.
    Judging,
}

impl PuzzleSession {
    pub(in crate::session) fn intend(
        &mut self,
        intent: PuzzleIntent,
        time: &dyn TimeSource,
        output: &mut Output,
    ) -> Option<Transition> {
        self.latest = None;
        let source = self.queue.options.source;
        match intent {
            PuzzleIntent::Mark(cell) => {
                if self.daily().is_some() {
                    self.played_on = time.today();
                }
                self.mark(cell, output);
            }
            PuzzleIntent::Next if self.is_at_last_lesson() => {
                return Some(Transition::NextLevel(self.queue.rules()));
            }
            PuzzleIntent::Next => self.next(output),
            PuzzleIntent::Retry => {
                self.active.as_mut()?.restart();
                self.tell(PuzzleEvent::Posed, output);
            }
            PuzzleIntent::Hint => self.hint(output),
            PuzzleIntent::ToggleOwnRounds if source == PuzzleSource::OwnRounds => {
                return Some(Transition::Puzzles(PuzzleSource::SeededGames));
            }
            PuzzleIntent::ToggleOwnRounds => {
                return Some(Transition::Puzzles(PuzzleSource::OwnRounds));
            }
            PuzzleIntent::ToggleLessons if source != PuzzleSource::Lessons => {
                return Some(Transition::Puzzles(PuzzleSource::Lessons));
            }
            PuzzleIntent::Daily => {
                return Some(Transition::Puzzles(PuzzleSource::Daily(
                    time.today().unwrap_or_default(),
                )));
            }
            PuzzleIntent::ToggleLessons | PuzzleIntent::Leave => return Some(Transition::Match),
        }
        None
    }

    pub(crate) fn is_at_last_lesson(&self) -> bool {
        self.course.as_ref().is_some_and(Course::is_at_last)
    }

    fn next(&mut self, output: &mut Output) {
        if self.active.is_none() {
            return;
        }
        if let Some(course) = &mut self.course {
            course.advance();
        }
        self.pose(output);
    }

    fn hint(&mut self, output: &mut Output) {
        let Some(active) = &mut self.active else { return };
        if active.state == PuzzleState::Judging {
            return self.tell(PuzzleEvent::Refused(PuzzleError::Judging), output);
        }
        let cell = active.take_hint();
        self.tell(PuzzleEvent::Hint(cell), output);
        self.record_daily(output);
    }

    fn mark(&mut self, cell: Cell, output: &mut Output) {
        let Some(active) = &mut self.active else { return };
        let played = match active.play(cell) {
            Ok(played) => played,
            Err(error) => return self.tell(PuzzleEvent::Refused(error), output),
        };
        // A lesson about a rule lists its answers, and needs no search.
        let is_listed =
            (active.puzzle.goal == PuzzleGoal::Try).then(|| active.puzzle.answers.contains(&cell));
        self.tell(PuzzleEvent::Played(played), output);
        match is_listed {
            Some(true) => {
                self.accept_judgement(&Judgement::Right { reply: None, rest: None }, output)
            }
            Some(false) => self.accept_judgement(&Judgement::Wrong(Vec::new()), output),
            None => {}
        }
    }
}
