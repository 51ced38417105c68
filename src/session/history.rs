//! Asks the runtime for what follows from all the saved rounds: the statistics and the ladders.

use super::matches::{KnownMatches, Ladder};
use super::switching::Loading;
use super::{Effect, Event, Focus, Session, StatisticsReport};
use crate::rules::VariantRules;

#[derive(Debug, Default)]
pub(super) struct History {
    statistics: Reading,
    /// The ladder that was read last.
    ladder: Option<(VariantRules, Ladder)>,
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

impl Session {
    /// The ladder of the game in [`Focus`], once it has been read.
    pub(crate) fn ladder(&self) -> Option<&Ladder> {
        let (rules, ladder) = self.history.ladder.as_ref()?;
        (self.focus.game == Some(*rules)).then_some(ladder)
    }

    pub(super) fn set_focus(&mut self, focus: Focus) {
        if let Some(rules) = focus.game
            && focus.game != self.focus.game
        {
            self.read_ladder(rules);
        }
        self.focus = focus;
    }

    pub(super) fn read_ladder(&mut self, rules: VariantRules) {
        let known = KnownMatches::of(self.matches().filter(|it| it.config().rules == rules));
        self.output.effects.push(Effect::ReadLadder(rules, known));
    }

    pub(super) fn accept_ladder(&mut self, rules: VariantRules, ladder: Ladder) {
        if let Some(Loading::Ladder(step)) = self.loading
            && rules == self.current.config().rules
        {
            self.step_by_ladder(step, &ladder);
        }
        if self.focus.game == Some(rules) {
            self.history.ladder = Some((rules, ladder));
        }
    }

    pub(super) fn read_statistics(&mut self) {
        if !self.history.is_reading() {
            self.history.statistics = Reading::UnderWay;
            self.output.effects.push(Effect::ReadStatistics(KnownMatches::of(self.matches())));
        }
    }

    pub(super) fn accept_statistics(&mut self, report: StatisticsReport) {
        if std::mem::take(&mut self.history.statistics) == Reading::Outdated {
            self.read_statistics();
        } else {
            self.output.events.push(Event::Statistics(report));
        }
    }
}
