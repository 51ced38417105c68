//! What goes into a match, and what comes out.

use std::time::Duration;

use jiff::civil::Date;

use super::{Id, LedgerEntry, MatchConfig, Role, SharedRound, TimeLeft};
use crate::record::Names;
use crate::rules::{Cell, Mark, Move, PlayError, Round, RoundResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// A person's move.
    Play(Cell),
    /// The computer's move.
    Reply(Cell),
    /// The next round after a finished one, else this round again.
    Restart,
    /// Restarts, and this mark begins.
    StartWith(Mark),
    Undo,
    Redo,
    End(RoundResult),
    SetTimeLeft(TimeLeft),
    Rename(Names),
    /// A new match with the same setup, which this mark starts.
    ResetScore(Mark),
    /// Shows the round as two terminals have agreed it, which may be this one at another move.
    Follow(Box<SharedRound>),
    SetRole(Role),
}

/// Something that a command did to the round on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Started,
    /// The round from before a restart is back.
    Restored,
    /// The cells are in the order of play.
    TookBack(Vec<Cell>),
    Played(Move),
    Redone(Move),
    Ended(RoundResult),
    /// An ending is taken back.
    Reopened,
}

/// What an accepted command did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandOutput {
    pub(crate) changes: Vec<Change>,
    pub(crate) save: Save,
}

/// Tells the time to code that does no I/O of its own.
pub(crate) trait TimeSource {
    /// This is asked only when a round ends, as finding the time zone reads files.
    fn today(&self) -> Option<Date>;

    /// The time since any fixed moment. It need be right only while it is asked at every tick.
    fn now(&self) -> Duration;
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IntentError {
    Move(PlayError),
    /// It is the computer's turn.
    OutOfTurn,
    FriendsTurn,
    /// The friend is not connected.
    NoLink,
    /// Help with a round that is played with a friend or under a clock.
    Unfair,
    UndoUnderClock,
    /// With a friend, a resignation or an agreed draw is not taken back.
    ResultStands,
    /// The friend's program does not know what was asked.
    FriendTooOld,
    NothingToUndo,
    NothingToRedo,
}

/// All of a match but its finished rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatchState {
    pub(crate) names: Names,
    pub(crate) round: Round,
    /// The ledger's entry for the round, once it is over.
    pub(crate) finished: Option<Id>,
    /// The round's identity, wherever another copy of it could be counted. A host gives one to a
    /// shared round. An undone round has the id of its first entry, until it takes a new course.
    pub(crate) round_id: Option<Id>,
    /// This side's part when the match was last played with a friend.
    pub(crate) role: Option<Role>,
    /// The round from before a restart. It is kept until a person moves.
    pub(crate) restarted: Option<Round>,
    /// This is `None` while nobody has used any time.
    pub(crate) time_left: Option<TimeLeft>,
}

impl MatchState {
    pub(super) fn new(round: Round) -> Self {
        Self {
            names: Names::default(),
            round,
            finished: None,
            round_id: None,
            role: None,
            restarted: None,
            time_left: None,
        }
    }
}

/// The effect of every accepted command: this must be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) config: MatchConfig,
    pub(crate) state: MatchState,
    /// What the command added to the ledger.
    pub(crate) entries: Vec<LedgerEntry>,
}
