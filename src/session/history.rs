//! Asks the runtime for what follows from all the saved rounds: the statistics and the ladders.

use super::matches::{KnownMatches, Ladder, LadderProgress, MatchConfig, Run};
use super::switching::Loading;
use super::{Effect, Event, Focus, Session, StatisticsReport};
use crate::rules::VariantRules;

#[derive(Debug, Default)]
pub(super) struct History {
    statistics: Reading,
    /// The ladder that was read last.
    ladder: Option<(VariantRules, Ladder)>,
    own: Option<MatchLadder>,
}

/// The ladder of the match in play, while that is against the computer.
#[derive(Debug)]
struct MatchLadder {
    config: MatchConfig,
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

    pub(super) fn awaits_ladder(&self) -> bool {
        self.own.as_ref().is_some_and(|it| it.ladder.is_none())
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

    /// How far the player is from beating the match's level. It is `None` once that is beaten.
    pub(crate) fn ladder_progress(&self) -> Option<LadderProgress> {
        self.current.match_.ladder_progress(self.history.own.as_ref()?.ladder.as_ref()?)
    }

    /// Reads the match's ladder when the match is new, and whenever a run has been completed or taken back.
    pub(super) fn follow_ladder(&mut self) {
        let (config, run) = (self.current.config(), self.current.match_.latest_run());
        if config.opponent().level().is_none() {
            self.history.own = None;
        } else if self.history.own.as_ref().is_none_or(|it| (it.config, it.run) != (config, run)) {
            self.history.own = Some(MatchLadder { config, run, ladder: None });
            self.read_ladder(config.rules);
        }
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
        if let Some(Loading::Ladder(wanted, step)) = self.loading
            && wanted == rules
        {
            self.step_by_ladder(rules, step, &ladder);
        }
        if let Some(own) = &mut self.history.own
            && own.config.rules == rules
        {
            own.ladder = Some(ladder.clone());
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
