//! The terminal that the game runs on, which is this process's own or an SSH guest's.

mod decoder;
mod local;
mod output;
#[cfg(unix)]
mod reader;
mod remote;
mod sequence;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod system;

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::picture::Reply;
use crate::tui::key::{Arrow, Key};
pub(crate) use local::LocalTerminal;
pub(crate) use output::LocalOutput;
pub(crate) use remote::{GuestTerminal, RemoteKeyboard};
pub(crate) use system::{Signal, end_as, is_hang_up};

/// Mouse buttons and movements in the one encoding that the decoder reads, and a numeric keypad.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b>";
const MOUSE_OFF: &str = "\x1b[?1003l\x1b[?1000l\x1b[?1006l";
/// Reports can be on their way for one round trip after the mouse is turned off.
const ROUND_TRIP: Duration = Duration::from_millis(80);

/// What the player, or the terminal itself, has sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UserInput {
    Key(Key),
    /// The key came with Alt, or so soon after Esc that the two came as one.
    AltKey(Key),
    Click(Position),
    /// The pointer has moved here.
    Hover(Position),
    Wheel(Arrow),
    OtherMouse,
    Paste(String),
    /// The answer to a request for the cursor's position, counted from 1.
    CursorColumn(u16),
    /// The terminal has named itself as one that has 256 colours.
    ManyColours,
    Reply(Reply),
}

/// What the terminal or the system asks of the program.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(crate) enum TerminalEvent {
    Input(UserInput),
    Resize,
    End(Signal),
    Stop,
    Continue,
    /// Dropping this tells the reader that all input before it has been handled.
    Handled(Sender<()>),
    /// The answer to [`Terminal::confirm_delivery`].
    Delivered,
    /// A guest's input has ended.
    Closed,
    /// The terminal can no longer be read.
    Failed(io::Error),
}

/// A terminal that is on its alternate screen until this is dropped. The defaults suit one that has no
/// job control.
pub(crate) trait Terminal {
    fn size(&self) -> io::Result<Size>;

    /// The window's size in pixels. It is zero where the system does not say.
    fn pixels(&self) -> Size;

    /// Whether its answers can be told from keys.
    fn can_answer(&self) -> bool {
        true
    }

    /// This comes before any picture is written.
    fn expect_pictures(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Asks for [`TerminalEvent::Delivered`] once all that was written has arrived. Returns whether that will come.
    fn confirm_delivery(&mut self) -> io::Result<bool>;

    /// This is false while the program is in the background.
    fn is_ours(&self) -> bool {
        true
    }

    /// Handles [`TerminalEvent::Continue`], after which a shell may have changed anything.
    fn take_over(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Handles Ctrl-Z, which raw mode delivers as a key.
    fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Handles [`TerminalEvent::Stop`].
    fn stop(&mut self) {}
}
