//! What goes into a match, and what comes out.

use jiff::civil::Date;

use super::{Entry, Id, Setup, Tally};
use crate::board::{Cell, Mark};
use crate::game::{Game, Move};
use crate::record::Names;
use crate::variants::Illegal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// A person's move.
    Play(Cell),
    /// The computer's move.
    Reply(Cell),
    /// The next round after a finished one, else this round again.
    Restart,
    /// As `Restart`, but with this mark to start.
    StartWith(Mark),
    Undo,
    Redo,
    Rename(Names),
    /// A new match with the same setup, which this mark starts.
    ResetScore(Mark),
    /// The round as two terminals have agreed it, which may be this one at another move.
    Follow(Box<Game>),
    /// The host's score, which counts the round on the board if that is over.
    AdoptScore(Tally),
}

/// Something that a command did to the round on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Started,
    /// The round that a restart swept away is back.
    Restored,
    /// The cells are in the order of play.
    TookBack(Vec<Cell>),
    Played(Move),
    Redone(Move),
}

/// What an accepted command did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Applied {
    pub(crate) changes: Vec<Change>,
    pub(crate) save: Save,
}

/// Tells the time to code that does no I/O of its own.
pub(crate) trait TimeSource {
    /// This is asked only when a round ends, as finding the time zone reads files.
    fn today(&self) -> Option<Date>;
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Move(Illegal),
    /// It is the computer's turn.
    OutOfTurn,
    FriendsTurn,
    /// The friend is not connected.
    NoLink,
    /// Help with a round that a friend is playing.
    Unfair,
    NothingToUndo,
    NothingToRedo,
}

/// All of a match but its finished rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) names: Names,
    pub(crate) game: Game,
    /// The round's name in the ledger, once it is over.
    pub(crate) finished: Option<Id>,
    /// The id under which the round was first finished, from an undo until it takes a new course.
    pub(crate) again: Option<Id>,
    /// The round that a restart swept away, until a person moves.
    pub(crate) restarted: Option<Game>,
}

/// The effect of every accepted command: this must be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Save {
    pub(crate) setup: Setup,
    pub(crate) progress: Progress,
    /// What the command added to the ledger.
    pub(crate) entries: Vec<Entry>,
}
