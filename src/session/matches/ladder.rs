//! Which levels of the computer the player has beaten. It follows from the saved rounds.

use std::collections::BTreeSet;

use super::{FinishedRound, MatchConfig, Summary};
use crate::engine::{self, Level, Value};
use crate::rules::{RoundResult, VariantRules};

/// This many rounds in a row beat a level.
pub(super) const RUN: usize = 3;

/// What some rounds in a row show against a level, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Run {
    /// None was lost to `expert`. That beats it in a game that is a draw with best play.
    Unbeaten,
    Won,
}

/// A draw that was only asked for shows no skill.
pub(super) fn counts(round: &FinishedRound) -> bool {
    round.record.off_board_result() != Some(RoundResult::AGREED)
}

pub(super) fn best_run<'a>(
    config: MatchConfig,
    rounds: impl Iterator<Item = &'a FinishedRound>,
) -> Option<Run> {
    let level = config.opponent().level()?;
    let winners: Vec<_> = rounds.filter(|it| counts(it)).map(|it| it.winner).collect();
    let (player, computer) = (Some(config.player()), Some(config.player().other()));
    if winners.windows(RUN).any(|run| run == [player; RUN]) {
        Some(Run::Won)
    } else if level == Level::Expert && winners.windows(RUN).any(|run| !run.contains(&computer)) {
        Some(Run::Unbeaten)
    } else {
        None
    }
}

/// The levels that have been beaten in one game and board, with either mark and any clock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder(BTreeSet<Level>);

impl Ladder {
    /// This may run a short proof, so it is not for the screen's thread.
    pub(crate) fn of(rules: VariantRules, summaries: &[Summary]) -> Self {
        let is_beaten = |summary: &&Summary| match summary.best_run {
            Some(Run::Won) => true,
            Some(Run::Unbeaten) => engine::quick_value(rules, &mut |_| true) == Value::Draw,
            None => false,
        };
        let beaten = summaries.iter().filter(|it| it.config.rules == rules).filter(is_beaten);
        Self(beaten.filter_map(|it| it.config.opponent().level()).collect())
    }

    pub(crate) fn beaten(&self) -> impl Iterator<Item = Level> {
        self.0.iter().copied()
    }

    /// The lowest level from `easy` up that is still to be beaten.
    pub(crate) fn next(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| *level >= Level::Easy && !self.0.contains(level))
    }
}
