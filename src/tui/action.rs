//! What a key or a click asks for.

use super::key::Arrow;
use super::overlay::form::FormAction;
use crate::session::Intent;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Goes to the session as it is. Most of a screen's own actions are these.
    Intend(Intent),

    Move(Arrow),
    /// Marks the cell under the cursor.
    Mark,
    Digit(u32),
    /// Scrolls up or down by a page.
    Scroll(Arrow),

    TypeCell,
    ChooseMatch,
    ShowComment,
    Statistics,
    Help,
    Form(FormAction),
    /// Closes an overlay.
    Close,
    /// A click on nothing, which closes a page.
    Dismiss,

    /// Sends one of the screen's lines to the clipboard.
    Copy(usize),
    Theme,
    /// Puts row 1 at the bottom, or at the top again.
    Flip,
    Numbers,
    Quit,
    Suspend,
    Redraw,
}
