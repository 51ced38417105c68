//! What goes into the app, and what comes out.

use ratatui::layout::{Position, Size};

use super::{Choice, Field};
use crate::runtime::Setting;
use crate::session::{Effect, Input};
use crate::text::keys::{Arrow, Key};

/// Something on the screen that takes a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Key(Key),
    /// A row of the help page: it closes the page, then acts as the key.
    Shortcut(Key),
    Field(Field),
    Adjust(Field, i8),
    Choose(Field, Choice),
    /// The review's board after this many moves.
    Ply(usize),
    /// The review's round at this index.
    Round(usize),
    /// One of the lines at the nearest branch of the review.
    Variation(usize),
    /// Whatever a dialog or a banner covers.
    Outside,
}

#[derive(Debug)]
pub(crate) enum Message {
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
    /// It is time for the next frame of an animation.
    Frame,
    Paste(String),
    Resize(Size),
    /// Word from the runtime, or the time.
    Session(Input),
}

impl Message {
    /// Whether it is the player's input, other than the Ctrl keys, which always act at once.
    pub(super) const fn can_wait(&self) -> bool {
        matches!(self, Self::Key(_) | Self::AltKey(_) | Self::Click(_) | Self::Paste(_))
            && !matches!(self, Self::Key(Key::Ctrl(_)))
    }
}

#[derive(Debug)]
pub(crate) enum AppEffect {
    Session(Effect),
    Remember(Setting),
    Bell,
    Suspend,
    Redraw,
    Quit,
}
