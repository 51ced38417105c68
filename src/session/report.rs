//! What the runtime tells the player about the saved files.

use super::StoreError;
use crate::session::matches::{MatchConfig, Statistics};
use crate::session::puzzles::PuzzleProgress;

/// What the player is told about the saved files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SaveStatus {
    /// Saving this match has begun to fail, or with `None` works again.
    Saving(MatchConfig, Option<StoreError>),
    /// The same for the progress at puzzles.
    SavingPuzzles(Option<StoreError>),
    /// A fault that does not stop saving, such as a damaged file that was repaired.
    Notice(StoreError),
}

/// A match, or progress at puzzles, that the disk lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnsavedMatch {
    /// This is `None` for puzzles.
    pub(crate) config: Option<MatchConfig>,
    /// The finished rounds among what is missing.
    pub(crate) rounds: usize,
    pub(crate) cause: StoreError,
}

/// The statistics, and the files that they could not count in full.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StatisticsReport {
    pub(crate) statistics: Statistics,
    pub(crate) puzzles: PuzzleProgress,
    pub(crate) errors: Vec<StoreError>,
}
