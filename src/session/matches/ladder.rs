//! Which levels of the computer the player has beaten. It follows from the saved rounds.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::{FinishedRound, Ledger, MatchConfig, Summary};
use crate::engine::{self, Level, Value};
use crate::rules::{Mark, RoundResult, VariantRules};

/// This many rounds in a row beat a level.
pub(crate) const RUN: usize = 3;

/// What some rounds in a row show against a level, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Run {
    /// None was lost to `hard` or `expert`. That beats the level in a game that is a draw with best play.
    Unbeaten,
    Won,
}

/// How many of the newest rounds count toward beating a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LadderProgress {
    pub(crate) level: Level,
    pub(crate) rounds: usize,
    /// Whether the round on the board would have counted, had the engine not helped.
    pub(crate) was_spoilt_by_help: bool,
}

impl Run {
    /// Whether a round adds to such a run or breaks it. A draw never breaks one, and a round with help never adds to one.
    pub(super) fn is_kept_up_by(self, round: &FinishedRound, player: Mark) -> Option<bool> {
        if round.winner == Some(player.other()) {
            return Some(false);
        }
        (self.is_result_enough(round) && !round.was_helped).then_some(true)
    }

    /// Whether a round that was not lost has the result that this run asks for. A draw has to be played out.
    pub(super) fn is_result_enough(self, round: &FinishedRound) -> bool {
        let is_agreed = round.record.off_board_result() == Some(RoundResult::AGREED);
        round.winner.is_some() || (self == Self::Unbeaten && !is_agreed)
    }

    /// The runs that may beat a level, the best first.
    pub(super) fn against(level: Level) -> &'static [Self] {
        if level >= Level::Hard { &[Self::Won, Self::Unbeaten] } else { &[Self::Won] }
    }

    /// How long it is now, up to the length that beats a level.
    pub(super) fn length(self, ledger: &Ledger, player: Mark) -> usize {
        let newest =
            ledger.rounds().rev().filter_map(|counted| self.is_kept_up_by(counted, player));
        newest.take(RUN).take_while(|&keeps| keeps).count()
    }
}

pub(super) fn best_run(config: MatchConfig, ledger: &Ledger) -> Option<Run> {
    Run::against(config.opponent().level()?).iter().copied().find(|run| {
        let rounds: Vec<_> = ledger
            .rounds()
            .filter_map(|counted| run.is_kept_up_by(counted, config.player()))
            .collect();
        rounds.windows(RUN).any(|run| run == [true; RUN])
    })
}

/// The levels that have been beaten in one game and board, with either mark and any clock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    beaten: BTreeSet<Level>,
    /// Whether the game is proven to be a draw. It is found out only once `hard` or `expert` has been met.
    pub(super) is_drawn: bool,
}

impl Ladder {
    /// This may run a short proof, so it is not for the screen's thread.
    pub(crate) fn of(rules: VariantRules, summaries: &[Summary]) -> Self {
        let own = || summaries.iter().filter(|summary| summary.config.rules == rules);
        let needs_proof =
            own().any(|summary| summary.config.opponent().level() >= Some(Level::Hard));
        let is_drawn = needs_proof && engine::quick_value(rules, &mut |_| true) == Value::Draw;
        let beaten =
            own().filter(|summary| summary.best_run.is_some_and(|run| run == Run::Won || is_drawn));
        Self {
            beaten: beaten.filter_map(|summary| summary.config.opponent().level()).collect(),
            is_drawn,
        }
    }

    pub(crate) fn beaten(&self) -> impl Iterator<Item = Level> {
        self.beaten.iter().copied()
    }

    /// The lowest level from `easy` up that is still to be beaten.
    pub(crate) fn next(&self) -> Option<Level> {
        Level::iter().find(|level| *level >= Level::Easy && !self.beaten.contains(level))
    }
}
