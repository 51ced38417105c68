//! What goes into the app, and what comes out.

use ratatui::layout::{Position, Size};

use crate::runtime::Setting;
use crate::session::{Effect, Input};
use crate::tui::action::Action;
use crate::tui::key::{Arrow, Key};

#[derive(Debug)]
pub(crate) enum Message {
    Key(Key),
    /// The key came with Alt, or joined to an Esc before it.
    AltKey(Key),
    /// The click is on no control, so it may be on a cell.
    Click(Position),
    Hover(Position),
    /// A control has been clicked.
    Action(Action),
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
        matches!(
            self,
            Self::Key(_) | Self::AltKey(_) | Self::Click(_) | Self::Action(_) | Self::Paste(_)
        ) && !matches!(self, Self::Key(Key::Ctrl(_)))
    }
}

#[derive(Debug)]
pub(crate) enum AppEffect {
    Session(Effect),
    Remember(Setting),
    Copy(String),
    Bell,
    Suspend,
    Redraw,
    Quit,
}
