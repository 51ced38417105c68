use crate::record::Names;
use crate::rules::{ByMark, Mark};
use crate::session::matches::{Match, MatchConfig};

/// What the player settled on in the match dialog or by flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatchChoice {
    pub(crate) config: MatchConfig,
    pub(crate) first: Mark,
    pub(crate) first_changed: bool,
    pub(crate) names: Names,
    pub(crate) names_changed: bool,
    pub(crate) reset: bool,
}

impl MatchChoice {
    /// Leaves `current` for another match, and changes nothing else. A new one takes over the names.
    pub(crate) fn switching(current: &Match, config: MatchConfig) -> Self {
        let names = current.names().clone();
        Self {
            config,
            first: Mark::X,
            first_changed: false,
            names,
            names_changed: false,
            reset: false,
        }
    }

    /// A match that is under way keeps whatever the player left alone.
    pub(super) fn apply_to(&self, match_: &mut Match) {
        let names = ByMark::from_fn(|mark| {
            let own = &match_.names()[mark];
            let inherits = own.is_empty() && match_.is_new() && self.config.is_here(mark);
            if self.names_changed || inherits { self.names[mark].clone() } else { own.clone() }
        });
        let needs_restart = self.first != match_.round().starter()
            || (self.first_changed && match_.round().is_over());
        if self.reset {
            match_.reset_score(self.first);
        } else if needs_restart && (self.first_changed || match_.is_new()) {
            match_.start_with(self.first);
        }
        if names != *match_.names() {
            match_.rename(names);
        }
    }
}
