//! Work for the engine, in a form that can be sent to another thread.

use super::play::{MatchAnswer, MatchJob};
use super::puzzles::{PuzzleAnswer, PuzzleJob};
use super::review::{ReviewAnswer, ReviewJob};
use crate::engine::{self, Explanation, ReviewLimit, Value};
use crate::rules::{Round, VariantRules};

/// A question for the engine. Each mode has its own, and gets only the answers of that type.
pub(crate) trait Job {
    type Answer;

    /// `keep_going` is told the nodes searched so far. A job may answer several times as it learns more.
    fn run(
        &self,
        seed: u64,
        keep_going: &mut dyn FnMut(u64) -> bool,
        answer: &mut dyn FnMut(Self::Answer),
    );
}

/// Any job. Two that are equal ask the same, so the one that is running need not start again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    Match(MatchJob),
    Review(ReviewJob),
    Puzzle(PuzzleJob),
    /// The mistakes of a finished round, all at once.
    Mistakes(Round),
    /// The value of a game's empty board, if that can be proven at once.
    GameValue(VariantRules),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Match(MatchAnswer),
    Review(ReviewAnswer),
    Puzzle(PuzzleAnswer),
    Mistakes(Box<Round>, Vec<Explanation>),
    GameValue(VariantRules, Value),
}

impl Answer {
    /// Whether it puts the computer's mark on the board.
    pub(crate) const fn is_move(&self) -> bool {
        match self {
            Self::Match(answer) => matches!(answer, MatchAnswer::Reply(_)),
            Self::Puzzle(answer) => answer.has_reply(),
            Self::Review(_) | Self::Mistakes(..) | Self::GameValue(..) => false,
        }
    }
}

impl Job for Search {
    type Answer = Answer;

    fn run(
        &self,
        seed: u64,
        keep_going: &mut dyn FnMut(u64) -> bool,
        answer: &mut dyn FnMut(Answer),
    ) {
        match self {
            Self::Match(job) => job.run(seed, keep_going, &mut |own| answer(Answer::Match(own))),
            Self::Review(job) => job.run(seed, keep_going, &mut |own| answer(Answer::Review(own))),
            Self::Puzzle(job) => job.run(seed, keep_going, &mut |own| answer(Answer::Puzzle(own))),
            Self::Mistakes(round) => {
                let mistakes = engine::mistakes(round, ReviewLimit::AFewSeconds, keep_going);
                answer(Answer::Mistakes(Box::new(round.clone()), mistakes));
            }
            Self::GameValue(rules) => {
                answer(Answer::GameValue(*rules, engine::quick_value(*rules, keep_going)));
            }
        }
    }
}
