//! What goes into a session, and what comes out.

use super::{Answer, MatchChoice};
use crate::engine::{Hint, Level};
use crate::rules::{Cell, Mark};
use crate::session::link::{Handshake, LinkEvent, NetworkCommand, NetworkEvent};
use crate::session::matches::{Change, IntentError, Save};
use crate::session::puzzles::Attempt;

/// What the player at this keyboard asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Play(Cell),
    /// With a friend, this and `Undo` make a request, or agree to the same one from the friend.
    Restart,
    Undo,
    Redo,
    Resign,
    /// Offers a draw, or agrees to the other side's offer.
    Draw,
    /// Says no to the other side's request, or withdraws one's own.
    Decline,
    Hint,
    Configure(MatchChoice),
    /// Ends the link to a friend, if there is one.
    Leave,
}

#[derive(Debug)]
pub(crate) enum Input {
    Intent(Intent),
    /// The answer to the job that the session now has.
    Answer(Answer),
    /// A port is open for a friend, or a host has given this side its seat.
    Connected(Box<Handshake>),
    Network(NetworkEvent),
    /// Time has passed. Any other input tells that too.
    Tick,
}

/// Something for a front end to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The round, the names and the score may all be new.
    Opened,
    Changed(Change),
    Refused(IntentError),
    Hint(Hint),
    /// The round that has just ended has beaten this level.
    LevelBeaten(Level),
    /// This side offers a draw to the computer, or to the other at this keyboard.
    DrawOffered(Mark),
    /// The computer has not proven that it cannot win.
    DrawDeclined,
    /// This side, at this keyboard, has little time left.
    TimeIsShort(Mark),
    Link(LinkEvent),
    /// The friend has done something that needs this player.
    Bell,
}

/// Something for the runtime to carry out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Save(Box<Save>),
    SaveAttempt(Attempt),
    Network(NetworkCommand),
    Disconnect,
}

/// All that follows from one input, in order.
#[derive(Debug, Default)]
pub(crate) struct Output {
    pub(crate) events: Vec<Event>,
    pub(crate) effects: Vec<Effect>,
}
