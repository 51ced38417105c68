use super::{Id, Tally};
use crate::rules::Round;

/// A round that two terminals share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedRound {
    /// The host gives it, and both sides save it with the round.
    pub(crate) id: Id,
    pub(crate) round: Round,
    /// The host's score before this round. A guest's ledger may hold rounds with other hosts.
    pub(crate) score_before: Tally,
}

impl SharedRound {
    /// The round that a restart brings.
    pub(crate) fn next(&self, id: Id) -> Self {
        Self { id, round: self.round.restarted(), score_before: self.score() }
    }

    /// The host's score, counting this round if it is over.
    pub(crate) fn score(&self) -> Tally {
        self.score_before.with(&self.round)
    }
}
