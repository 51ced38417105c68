//! What the review asks of the engine, and what it does with the answers.

use super::Review;
use crate::session::coach::{CoachAnswer, CoachJob};
use crate::session::{Job, Output};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReviewJob {
    /// It is about the moves of the round at this index.
    Round(usize, CoachJob),
    /// It is about the best moves on the board.
    Advice(CoachJob),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReviewAnswer {
    Round(CoachAnswer),
    Advice(CoachAnswer),
}

impl Job for ReviewJob {
    type Answer = ReviewAnswer;

    fn run(
        &self,
        seed: u64,
        keep_going: &mut dyn FnMut(u64) -> bool,
        answer: &mut dyn FnMut(ReviewAnswer),
    ) {
        match self {
            Self::Round(_, job) => {
                job.run(seed, keep_going, &mut |own| answer(ReviewAnswer::Round(own)))
            }
            Self::Advice(job) => {
                job.run(seed, keep_going, &mut |own| answer(ReviewAnswer::Advice(own)))
            }
        }
    }
}

impl Review {
    pub(super) fn job(&self) -> Option<ReviewJob> {
        match &self.advice {
            Some(advice) if !advice.has_appraised() => advice.job(None).map(ReviewJob::Advice),
            _ => Some(ReviewJob::Round(self.index, self.coach.job(self.current_mistake())?)),
        }
    }

    pub(in crate::session) fn accept(&mut self, answer: ReviewAnswer, output: &mut Output) {
        match answer {
            ReviewAnswer::Round(answer) => {
                self.coach.learn(answer);
                self.seek(output);
            }
            ReviewAnswer::Advice(answer) => {
                if let Some(advice) = &mut self.advice {
                    advice.learn(answer);
                }
            }
        }
    }
}
