//! What goes into the app, and what comes out.

use ratatui::layout::{Position, Size};

use super::Field;
use super::preset::Preset;
use crate::record::Record;
use crate::session::link::{ConnectError, ConnectRequest, NetworkEvent};
use crate::session::matches::Match;
use crate::session::{
    self, Answer, Input, Job, MatchChoice, PuzzleOptions, PuzzleSession, SaveStatus,
    StatisticsReport,
};
use crate::text::keys::{Arrow, Key};

/// Names one search, so that an answer about a position that has gone is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct SearchId(pub(super) u64);

/// Something on the screen that takes a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Control {
    Key(Key),
    /// A row of the help page: it closes the page, then acts as the key.
    Shortcut(Key),
    Field(Field),
    Adjust(Field, i8),
    Preset(Preset),
    /// The review's board after this many moves.
    Ply(usize),
    /// The review's round at this index.
    Round(usize),
    /// Whatever a dialog or the status covers.
    Outside,
}

#[derive(Debug)]
pub(in crate::tui) enum Message {
    Key(Key),
    /// The key came with Alt, or joined to an Esc before it.
    AltKey(Key),
    /// The click is on no control, so it may be on a cell.
    Click(Position),
    Hover(Position),
    Control(Control),
    Wheel(Arrow),
    /// Scrolls this many of the newest moves out of view.
    ScrollHistory(usize),
    /// Time for the next frame of an animation, or for a clock to move on.
    Tick,
    Paste(String),
    Resize(Size),
    Answer(SearchId, Answer),
    /// The match that [`AppEffect::Open`] asked for.
    Opened(Box<Match>, MatchChoice),
    /// [`AppEffect::Connect`] has worked. Its match comes too, unless that is the one on the screen.
    Linked(Input, Option<Box<Match>>),
    /// What [`AppEffect::OpenPuzzles`] asked for.
    Puzzles(Box<PuzzleSession>),
    ConnectFailed(ConnectError),
    Network(NetworkEvent),
    Statistics(StatisticsReport),
    SaveStatus(SaveStatus),
    /// The name of the file that [`AppEffect::Export`] wrote, or why it could not.
    Exported(Result<String, String>),
}

impl Message {
    /// Whether it is the player's input, other than the Ctrl keys, which always act at once.
    pub(super) const fn can_wait(&self) -> bool {
        matches!(self, Self::Key(_) | Self::AltKey(_) | Self::Click(_) | Self::Paste(_))
            && !matches!(self, Self::Key(Key::Ctrl(_)))
    }
}

#[derive(Debug)]
pub(in crate::tui) enum AppEffect {
    Session(session::Effect),
    /// Stops any search, and starts this one.
    Search(SearchId, Box<Job>),
    StopSearch,
    Open(MatchChoice),
    OpenPuzzles(PuzzleOptions),
    Cache(Box<Match>),
    Connect(ConnectRequest),
    Bell,
    GatherStatistics,
    Export(Box<Record>),
    Suspend,
    Redraw,
    Quit,
}
