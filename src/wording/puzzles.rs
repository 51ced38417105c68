//! Puzzles in words, as both front ends say them.

use crate::board::spaced;
use crate::engine::{Idea, PuzzleGoal};
use crate::i18n::{Msg, Text, say};
use crate::session::{PuzzleEvent, PuzzleOptions, PuzzleSession, PuzzleSource, Trial, TrialState};

impl Text {
    pub(crate) fn puzzle_title(&self, session: &PuzzleSession) -> String {
        match session.daily() {
            Some(date) => say!(self, PuzzleOfDate, date: date.to_string()),
            None => self.say(Msg::PuzzleTitle),
        }
    }

    /// What is still to be done.
    pub(crate) fn puzzle_goal(&self, trial: &Trial) -> String {
        match trial.puzzle.goal {
            PuzzleGoal::Win => say!(self, PuzzleWin, turns: trial.turns),
            PuzzleGoal::Defend => self.say(Msg::PuzzleDefend),
        }
    }

    pub(crate) fn idea(&self, idea: Idea) -> String {
        self.say(match idea {
            Idea::CompleteLine => Msg::IdeaLine,
            Idea::Fork => Msg::IdeaFork,
            Idea::Threats => Msg::IdeaThreats,
            Idea::OpenFour => Msg::IdeaOpenFour,
            Idea::TwoFours => Msg::IdeaTwoFours,
            Idea::FourThree => Msg::IdeaFourThree,
            Idea::TwoThrees => Msg::IdeaTwoThrees,
            Idea::Fours => Msg::IdeaFours,
            Idea::SendsToLostBoard(mark) => Msg::IdeaLostBoard { mark: mark.into() },
            Idea::Timing => Msg::IdeaTiming,
            Idea::NoSafeCell => Msg::IdeaNoSafeCell,
            Idea::Block => Msg::IdeaBlock,
            Idea::BlockThree => Msg::IdeaBlockThree,
            Idea::StopFork => Msg::IdeaStopFork,
            Idea::SafeMove => Msg::IdeaSafeMove,
        })
    }

    /// How a try has ended, if it has, and why.
    pub(crate) fn puzzle_verdict(&self, trial: &Trial) -> Option<[String; 2]> {
        let mark = trial.game.position().turn();
        let why = match &trial.state {
            TrialState::Open | TrialState::Judging => return None,
            TrialState::Solved => {
                return Some([
                    self.say(Msg::PuzzleSolved),
                    say!(self, PuzzleIdea, idea: self.idea(trial.puzzle.idea)),
                ]);
            }
            TrialState::Missed(line) => match trial.game.clone().replayed(line) {
                Ok(end) if line.is_empty() => self.result(&end),
                Ok(end) if end.winner() == Some(mark) => {
                    say!(self, PuzzleLoses, mark: mark, moves: spaced(line))
                }
                _ => say!(self, PuzzleHolds, mark: mark, moves: spaced(line)),
            },
        };
        Some([self.say(Msg::PuzzleMissed), why])
    }

    /// The words for an event that leaves the puzzle open.
    pub(crate) fn puzzle_remark(&self, event: PuzzleEvent) -> Option<String> {
        Some(match event {
            PuzzleEvent::Answered(_) => self.say(Msg::PuzzleRight),
            PuzzleEvent::Slower(cell) => say!(self, PuzzleSlower, cell: cell),
            PuzzleEvent::Unproven(cell) => say!(self, PuzzleUnproven, cell: cell),
            PuzzleEvent::Hint(cell) => say!(self, PuzzleHint, cell: cell),
            PuzzleEvent::Refused(refusal) => self.refusal(refusal),
            _ => return None,
        })
    }

    /// Says that there is no such puzzle, or none after the `taken` ones.
    pub(crate) fn no_puzzle(&self, options: PuzzleOptions, taken: u64) -> String {
        match (options.source, taken) {
            (PuzzleSource::OwnRounds, 0) => self.say(Msg::PuzzleNoneMine),
            (PuzzleSource::OwnRounds, _) => self.say(Msg::PuzzleNoMoreMine),
            _ => say!(self, PuzzleNone, game: self.rules(options.rules.unwrap_or_default())),
        }
    }

    /// One line to paste to a friend once the daily puzzle has been tried. It names no cell.
    pub(crate) fn puzzle_share(&self, session: &PuzzleSession) -> Option<String> {
        let (date, trial) = (session.daily()?, session.trial.as_ref()?);
        let result = match trial.state {
            TrialState::Solved if trial.used_hint => self.say(Msg::ShareHint),
            TrialState::Solved => say!(self, ShareSolved, tries: trial.misses + 1),
            TrialState::Missed(_) => self.say(Msg::ShareMissed),
            TrialState::Open | TrialState::Judging => return None,
        };
        Some(
            say!(self, Share, date: date.to_string(), game: self.rules(trial.game.position().rules()), result: result),
        )
    }
}
