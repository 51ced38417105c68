//! Which levels of the computer the player has beaten. It follows from the saved rounds.

use std::collections::BTreeSet;

use super::{FinishedRound, MatchConfig, Statistics};
use crate::engine::{self, Level, Value};
use crate::rules::{RoundResult, VariantRules};

/// This many rounds in a row beat a level.
pub(super) const RUN: usize = 3;

/// A draw that was only asked for shows no skill.
pub(super) fn counts(round: &FinishedRound) -> bool {
    round.record.off_board_result() != Some(RoundResult::AGREED)
}

/// Whether `rounds` hold a run of wins, or where `expert` cannot be beaten, a run without a loss.
pub(super) fn beat_level<'a>(
    config: MatchConfig,
    rounds: impl Iterator<Item = &'a FinishedRound>,
) -> bool {
    let Some(level) = config.opponent().level() else { return false };
    let winners: Vec<_> = rounds.filter(|it| counts(it)).map(|it| it.winner).collect();
    let (player, computer) = (Some(config.player()), Some(config.player().other()));
    let is_drawn_game = || engine::quick_value(config.rules, &mut |_| true) == Value::Draw;
    winners.windows(RUN).any(|run| run == [player; RUN])
        || (level == Level::Expert
            && winners.windows(RUN).any(|run| !run.contains(&computer))
            && is_drawn_game())
}

/// The levels that have been beaten in each game and board, with either mark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder(BTreeSet<(VariantRules, Level)>);

impl Ladder {
    pub(crate) fn of(statistics: &Statistics) -> Self {
        let beaten = statistics.summaries().iter().filter(|it| it.is_level_beaten);
        Self(
            beaten
                .filter_map(|it| Some((it.config.rules, it.config.opponent().level()?)))
                .collect(),
        )
    }

    /// The games in which some level has been beaten.
    pub(crate) fn games(&self) -> BTreeSet<VariantRules> {
        self.0.iter().map(|&(rules, _)| rules).collect()
    }

    pub(crate) fn beaten(&self, rules: VariantRules) -> impl Iterator<Item = Level> {
        Level::ALL.into_iter().filter(move |&level| self.0.contains(&(rules, level)))
    }

    /// The lowest level from `easy` up that is still to be beaten.
    pub(crate) fn next(&self, rules: VariantRules) -> Option<Level> {
        Level::ALL
            .into_iter()
            .find(|&level| level >= Level::Easy && !self.0.contains(&(rules, level)))
    }
}
