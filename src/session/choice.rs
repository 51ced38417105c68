use crate::record::Names;
use crate::rules::{ByMark, Mark};
use crate::session::matches::{Command, Series, Setup};

/// What the player settled on in the match dialog or by flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatchChoice {
    pub(crate) setup: Setup,
    pub(crate) first: Mark,
    pub(crate) first_changed: bool,
    pub(crate) names: Names,
    pub(crate) names_changed: bool,
    pub(crate) reset: bool,
}

impl MatchChoice {
    /// Leaves `current` for another match, and changes nothing else. A new one takes over the names.
    pub(crate) fn switching(current: &Series, setup: Setup) -> Self {
        let names = current.names().clone();
        Self {
            setup,
            first: Mark::X,
            first_changed: false,
            names,
            names_changed: false,
            reset: false,
        }
    }

    /// What to do to the chosen match. One that is under way keeps whatever the player left alone.
    pub(super) fn commands(&self, series: &Series) -> Vec<Command> {
        let start = if self.reset {
            Some(Command::ResetScore(self.first))
        } else {
            let differs = self.first != series.game().first()
                || (self.first_changed && series.game().is_over());
            (differs && (self.first_changed || series.is_new()))
                .then_some(Command::StartWith(self.first))
        };
        let names = ByMark::from_fn(|mark| {
            let own = &series.names()[mark];
            let inherits = own.is_empty() && series.is_new() && self.setup.is_here(mark);
            if self.names_changed || inherits { self.names[mark].clone() } else { own.clone() }
        });
        start
            .into_iter()
            .chain((&names != series.names()).then_some(Command::Rename(names)))
            .collect()
    }
}
