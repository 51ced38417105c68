//! A match's state, and how its changes are reported.

use super::{Id, LedgerEntry, LinkRole, MatchConfig, Tally};
use crate::record::Names;
use crate::rules::{Mark, Move, Pick, Round, RoundResult, Step, TimeLeft, to_millis};

/// Something that has happened to the round on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Started,
    /// The round from before a restart is back.
    Restored,
    /// The steps are in the order of play.
    TookBack(Vec<Step>),
    Played(Move),
    Redone(Move),
    /// This side has chosen in an opening.
    Picked(Mark, Pick),
    Ended(RoundResult),
    /// A result that the moves did not show is taken back.
    Reopened,
}

/// What has happened to a match since it was last asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatchUpdate {
    pub(crate) changes: Vec<Change>,
    pub(crate) save: Save,
}

/// All of a match but its finished rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatchState {
    pub(crate) names: Names,
    pub(crate) round: Round,
    /// Whether a hint or the coach has been used in the round.
    pub(crate) is_helped: bool,
    /// The ledger's entry for the round, once it is over.
    pub(crate) finished: Option<Id>,
    /// The round's identity, wherever another copy of it could be counted. A host gives one to a
    /// shared round. An undone round has the id of its first entry, until it takes a new course.
    pub(crate) round_id: Option<Id>,
    /// This side's part when the match was last played with a friend.
    pub(crate) role: Option<LinkRole>,
    /// With a friend, the score between these two before the round on the board. The ledger cannot tell,
    /// as it has the rounds with every friend.
    pub(crate) score_before: Option<Tally>,
    /// The round from before a restart. It is kept until a person moves.
    pub(crate) restarted: Option<Round>,
    pub(crate) restarted_was_helped: bool,
    /// The times that the restarted round had, under a clock.
    pub(crate) restarted_time_left: Option<TimeLeft>,
    /// This is `None` while nobody has used any time.
    pub(crate) time_left: Option<TimeLeft>,
    /// It changes with each entry of the ledger, so that a window can tell that it has missed a round.
    pub(crate) revision: Option<Id>,
}

impl MatchState {
    /// Whether the two differ in no more than the names, the times and the note of help.
    pub(crate) fn has_same_play(&self, other: &Self) -> bool {
        let course = |round: &Round| {
            let redo: Vec<_> = round.redo_steps().collect();
            (round.starter(), round.steps(), redo, round.off_board_result())
        };
        course(&self.round) == course(&other.round)
            && self.restarted.as_ref().map(course) == other.restarted.as_ref().map(course)
            && self.finished == other.finished
            && self.round_id == other.round_id
            && self.revision == other.revision
    }

    /// Takes over what another window has changed from `base` to `stored`, which have the same play.
    /// Where both windows have changed a thing, this one's stays.
    pub(crate) fn merge(&mut self, base: &Self, stored: &Self) {
        debug_assert!(base.has_same_play(stored));
        // A file holds no part of a millisecond.
        let times = |state: &Self| state.time_left.map(to_millis);
        if times(self) == times(base) && times(stored) != times(base) {
            self.time_left = stored.time_left;
        }
        if self.names == base.names {
            self.names = stored.names.clone();
        }
        self.is_helped |= stored.is_helped && !base.is_helped;
    }

    pub(super) fn forget_restarted(&mut self) {
        self.restarted = None;
        self.restarted_was_helped = false;
        self.restarted_time_left = None;
    }

    pub(super) fn new(round: Round) -> Self {
        Self {
            names: Names::default(),
            round,
            is_helped: false,
            finished: None,
            round_id: None,
            role: None,
            score_before: None,
            restarted: None,
            restarted_was_helped: false,
            restarted_time_left: None,
            time_left: None,
            revision: None,
        }
    }
}

/// What has to be stored after a match has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) config: MatchConfig,
    pub(crate) state: MatchState,
    /// The state that this window last read or saved. Files that have gone on from it are not
    /// overwritten. It is `None` while a friend is seated, as their round cannot give way.
    pub(crate) base: Option<MatchState>,
    /// These are new in the ledger.
    pub(crate) entries: Vec<LedgerEntry>,
}

impl Save {
    /// Makes one save of two that could not be written apart.
    pub(crate) fn followed_by(mut self, mut next: Self) -> Self {
        debug_assert_eq!(self.config, next.config, "both are saves of one match");
        if next.base.as_ref().is_some_and(|base| base.has_same_play(&self.state)) {
            next.base = self.base;
        }
        self.entries.append(&mut next.entries);
        Self { entries: self.entries, ..next }
    }

    /// The entries of the rounds that it has finished, and not taken back.
    pub(crate) fn finished_rounds(&self) -> Vec<LedgerEntry> {
        let mut rounds = Vec::new();
        for entry in &self.entries {
            match entry {
                LedgerEntry::Finished { .. } => rounds.push(entry.clone()),
                LedgerEntry::Undone(undone) => rounds.retain(
                    |round| !matches!(round, LedgerEntry::Finished { id, .. } if id == undone),
                ),
                LedgerEntry::Reset(_) => {}
            }
        }
        rounds
    }
}
