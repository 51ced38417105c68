use crate::record::Names;
use crate::rules::{ByMark, Mark};
use crate::session::matches::{Command, Match, MatchConfig};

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

    /// What to do to the chosen match. One that is under way keeps whatever the player left alone.
    pub(super) fn commands(&self, match_: &Match) -> Vec<Command> {
        let start = if self.reset {
            Some(Command::ResetScore(self.first))
        } else {
            let differs = self.first != match_.round().first()
                || (self.first_changed && match_.round().is_over());
            (differs && (self.first_changed || match_.is_new()))
                .then_some(Command::StartWith(self.first))
        };
        let names = ByMark::from_fn(|mark| {
            let own = &match_.names()[mark];
            let inherits = own.is_empty() && match_.is_new() && self.config.is_here(mark);
            if self.names_changed || inherits { self.names[mark].clone() } else { own.clone() }
        });
        start
            .into_iter()
            .chain((&names != match_.names()).then_some(Command::Rename(names)))
            .collect()
    }
}
