use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::{Id, Ladder, Ledger, Match, MatchConfig, Run, Tally, ladder};
use crate::record::Names;
use crate::rules::{ByMark, Mark, VariantRules};

/// All that one match's rounds add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) config: MatchConfig,
    pub(crate) names: Names,
    /// The results, split by who started.
    pub(crate) started: ByMark<Tally>,
    pub(crate) longest_streak: ByMark<u64>,
    /// Who won the latest rounds, and how many in a row.
    pub(crate) streak: Option<(Mark, u64)>,
    pub(crate) best_run: Option<Run>,
}

impl Summary {
    /// Leaves out the rounds in `seen`, and adds its own. A host and a guest that share a data
    /// folder each save the same rounds.
    pub(crate) fn of(
        config: MatchConfig,
        names: Names,
        ledger: &Ledger,
        seen: &mut HashSet<Id>,
    ) -> Self {
        let mut summary = Self {
            config,
            names,
            started: ByMark::default(),
            longest_streak: ByMark::default(),
            streak: None,
            best_run: ladder::best_run(config, ledger),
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

/// The matches that have a finished round, the most played first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Statistics {
    summaries: Vec<Summary>,
    ladders: BTreeMap<VariantRules, Ladder>,
}

impl Statistics {
    /// Like [`Ladder::of`], this is not for the screen's thread.
    pub(crate) fn new(mut summaries: Vec<Summary>) -> Self {
        summaries.retain(|summary| summary.total().games() > 0);
        summaries.sort_by_key(|summary| (Reverse(summary.total().games()), summary.config));
        let mut ladders = BTreeMap::new();
        for rules in summaries.iter().map(|summary| summary.config.rules) {
            ladders.entry(rules).or_insert_with(|| Ladder::of(rules, &summaries));
        }
        Self { summaries, ladders }
    }

    pub(crate) const fn ladders(&self) -> &BTreeMap<VariantRules, Ladder> {
        &self.ladders
    }

    pub(crate) fn summaries(&self) -> &[Summary] {
        &self.summaries
    }

    pub(crate) fn total(&self) -> Tally {
        self.summaries.iter().map(Summary::total).sum()
    }
}

/// The matches that are in memory. They stand in for their files, so that totals agree with the score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KnownMatches {
    pub(crate) summaries: Vec<Summary>,
    /// The rounds that those have counted.
    pub(crate) seen: HashSet<Id>,
}

impl KnownMatches {
    pub(crate) fn of<'a>(matches: impl Iterator<Item = &'a Match>) -> Self {
        let mut seen = HashSet::new();
        let summaries = matches
            .map(|known| Summary::of(known.config, known.names().clone(), &known.ledger, &mut seen))
            .collect();
        Self { summaries, seen }
    }
}
