use crate::rules::PlayError;

/// Why an intent changed nothing.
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
    /// It was meant for a board that another window has since changed.
    Outdated,
    UndoUnderClock,
    /// With a friend, a resignation or an agreed draw is not taken back.
    ResultStands,
    /// The friend's program does not know what was asked.
    FriendTooOld,
    /// This side has offered its friend a draw, and has not moved since.
    AlreadyOffered,
    NoHintInOpening,
    /// The game's marks alone do not say what may be played.
    NoEditing,
    LineForEachSide,
    /// The file would be too large to open again.
    ExportTooLarge,
    NothingToUndo,
    NothingToRedo,
    NoRedoWithFriend,
    NothingToReview,
    /// No round has been finished yet.
    NothingToExplain,
}
