//! What the runtime tells the player about the saved files.

use crate::series::{Setup, Statistics};
use crate::store::Trouble;

/// News of the saved files, for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Bulletin {
    /// Saving this match has begun to fail, or with `None` works again.
    Saving(Setup, Option<Trouble>),
    /// Something that keeps no match from being saved.
    Notice(Trouble),
}

/// A match that the disk lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unsaved {
    pub(crate) setup: Setup,
    /// The finished rounds among what is missing.
    pub(crate) rounds: usize,
    pub(crate) cause: Trouble,
}

/// The statistics, and the files that they could not count in full.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Gathered {
    pub(crate) statistics: Statistics,
    pub(crate) troubles: Vec<Trouble>,
}
