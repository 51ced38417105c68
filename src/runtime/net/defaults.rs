//! What a bare `host` or `join` takes from earlier matches with friends.

use crate::record::Name;
use crate::rules::{Clock, Mark, Opening, VariantRules};
use crate::runtime::store::Store;
use crate::session::matches::{LinkRole, MatchConfig, MatchState, Seat};

/// The saved matches with friends, the latest first. A host and a guest may share the data folder.
pub(super) struct Defaults(Vec<(MatchConfig, MatchState)>);

impl Defaults {
    pub(super) fn read(store: Option<&Store>) -> Self {
        Self(store.map(Store::remote_matches).unwrap_or_default())
    }

    /// With no rules, it is the latest game, clock and opening, and the mark with which that was last hosted.
    pub(super) fn hosted(
        &self,
        rules: Option<VariantRules>,
        mark: Option<Mark>,
        clock: Option<Clock>,
        opening: Option<Opening>,
    ) -> MatchConfig {
        let latest = if rules.is_none() { self.0.first().map(|&(config, _)| config) } else { None };
        let opening = opening.or(latest.map(MatchConfig::opening)).unwrap_or_default();
        let clock = clock.or(latest.and_then(|config| config.clock));
        let latest = latest.map(|config| config.rules);
        let hosted = self.0.iter().find(|(config, state)| {
            Some(config.rules) == latest && state.role == Some(LinkRole::Host)
        });
        let mark = mark.or(hosted.map(|(config, _)| config.player())).unwrap_or(Mark::X);
        MatchConfig::new(rules.or(latest).unwrap_or_default(), Seat::Remote, mark)
            .with_clock(clock)
            .with_opening(opening)
    }

    /// The name last used in this role, or else in any, and the role that it was used in.
    pub(super) fn name(&self, role: LinkRole, mark: Mark) -> Option<(Name, Option<LinkRole>)> {
        let latest = self.0.first()?;
        let in_role = self.0.iter().find(|(_, state)| state.role == Some(role));
        // An older save has no role. If both ends of its match are here, the mark tells them apart.
        let with_mark = || {
            self.0.iter().find(|(config, state)| {
                state.role.is_none() && state.names == latest.1.names && config.player() == mark
            })
        };
        let (config, state) = in_role.or_else(with_mark).unwrap_or(latest);
        Some((state.names[config.player()].clone(), state.role))
    }
}
