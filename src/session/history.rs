//! Asks the runtime for what follows from all the saved rounds: the statistics and the ladders.

use super::matches::{KnownMatches, Ladder, LadderProgress, Run};
use super::switching::Loading;
use super::{Effect, Event, Play, Session, StatisticsReport};
use crate::rules::VariantRules;

#[derive(Debug, Default)]
pub(super) struct History {
    statistics: Reading,
}

/// The ladder of a match against the computer.
#[derive(Debug)]
pub(super) struct MatchLadder {
    /// The run that the round on the board had completed when the ladder was asked for.
    run: Option<Run>,
    ladder: Option<Ladder>,
}

#[derive(Debug, Default, PartialEq, Eq)]
enum Reading {
    #[default]
    Idle,
    UnderWay,
    /// The match has changed since the reading began.
    Outdated,
}

impl History {
    pub(super) fn is_reading(&self) -> bool {
        self.statistics != Reading::Idle
    }

    pub(super) fn note_change(&mut self) {
        if self.is_reading() {
            self.statistics = Reading::Outdated;
        }
    }
}

impl Play {
    /// How far the player is from beating the match's level. It is `None` once that is beaten.
    pub(crate) fn ladder_progress(&self) -> Option<LadderProgress> {
        self.match_.ladder_progress(self.ladder.as_ref()?.ladder.as_ref()?)
    }

    pub(super) fn awaits_ladder(&self) -> bool {
        self.ladder.as_ref().is_some_and(|own| own.ladder.is_none())
    }
}

impl Session {
    /// Reads the match's ladder when the match is new, and whenever a run has been completed or taken back.
    pub(super) fn follow_ladder(&mut self) {
        let config = self.current.config();
        let run = self.current.match_.latest_run();
        if config.opponent().level().is_some()
            && self.current.ladder.as_ref().is_none_or(|own| own.run != run)
        {
            self.current.ladder = Some(MatchLadder { run, ladder: None });
            self.read_ladder(config.rules);
        }
    }

    pub(super) fn read_ladder(&mut self, rules: VariantRules) {
        let known =
            KnownMatches::of(self.matches().filter(|match_| match_.config().rules == rules));
        self.output.effects.push(Effect::ReadLadder(rules, known));
    }

    pub(super) fn accept_ladder(&mut self, rules: VariantRules, ladder: Ladder) {
        if let Some(Loading::Ladder(wanted, step)) = self.loading
            && wanted == rules
        {
            self.step_by_ladder(rules, step, &ladder);
        }
        if self.current.config().rules == rules
            && let Some(own) = &mut self.current.ladder
        {
            own.ladder = Some(ladder);
        }
    }

    pub(super) fn read_statistics(&mut self) {
        if !self.history.is_reading() {
            self.history.statistics = Reading::UnderWay;
            self.output.effects.push(Effect::ReadStatistics(KnownMatches::of(self.matches())));
        }
    }

    pub(super) fn accept_statistics(&mut self, mut report: StatisticsReport) {
        if std::mem::take(&mut self.history.statistics) == Reading::Outdated {
            self.read_statistics();
        } else {
            if let Some(own) = self.progress_ahead_of(&report.puzzles) {
                report.puzzles = own;
            }
            self.output.events.push(Event::Statistics(report));
        }
    }
}
