use std::collections::HashSet;

use super::{Id, Ledger, MatchConfig, Tally, ladder};
use crate::rules::{ByMark, Mark};

/// All that one setup's rounds add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) config: MatchConfig,
    /// The results, split by who started.
    pub(crate) started: ByMark<Tally>,
    pub(crate) longest_streak: ByMark<u64>,
    /// Who won the latest rounds, and how many in a row.
    pub(crate) streak: Option<(Mark, u64)>,
    pub(crate) is_level_beaten: bool,
}

impl Summary {
    /// Leaves out the rounds in `seen`, and adds its own. A host and a guest that share a data
    /// folder each save the same rounds.
    pub(crate) fn of(config: MatchConfig, ledger: &Ledger, seen: &mut HashSet<Id>) -> Self {
        let mut summary = Self {
            config,
            started: ByMark::default(),
            longest_streak: ByMark::default(),
            streak: None,
            is_level_beaten: ladder::beat_level(config, ledger.rounds()),
        };
        for round in ledger.unseen_rounds(seen) {
            *summary.started[round.record.first()].count_for(round.winner) += 1;
            summary.streak = round.winner.map(|winner| match summary.streak {
                Some((mark, length)) if mark == winner => (winner, length + 1),
                _ => (winner, 1),
            });
            if let Some((mark, length)) = summary.streak {
                summary.longest_streak[mark] = summary.longest_streak[mark].max(length);
            }
        }
        summary
    }

    pub(crate) fn total(&self) -> Tally {
        Mark::BOTH.into_iter().map(|mark| self.started[mark]).sum()
    }
}

/// The setups that have a finished round, the most played first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics(Vec<Summary>);

impl Statistics {
    pub(crate) fn summaries(&self) -> &[Summary] {
        &self.0
    }

    pub(crate) fn total(&self) -> Tally {
        self.0.iter().map(Summary::total).sum()
    }
}

impl FromIterator<Summary> for Statistics {
    fn from_iter<I: IntoIterator<Item = Summary>>(summaries: I) -> Self {
        let mut played: Vec<_> =
            summaries.into_iter().filter(|it| it.total().games() > 0).collect();
        played.sort_by_key(|summary| (std::cmp::Reverse(summary.total().games()), summary.config));
        Self(played)
    }
}
