//! Takes the terminal over, and gives it back as it was however the program ends.

mod decoder;
#[cfg(unix)]
mod reader;
mod remote;
mod sequence;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod system;

use std::time::Duration;
use std::{io, panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::layout::{Position, Size};

use crate::text::keys::{Arrow, Key};
pub(crate) use remote::RemoteKeyboard;
pub(super) use remote::{RemoteEvent, RemoteModes};
use system::InputReader;
pub(super) use system::{Signal, end_as, is_hang_up};

/// Mouse buttons and movements in the one encoding that the decoder reads, and a numeric keypad.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b>";
const MOUSE_OFF: &str = "\x1b[?1003l\x1b[?1000l\x1b[?1006l";
/// Reports can be on their way for one round trip after the mouse is turned off.
const ROUND_TRIP: Duration = Duration::from_millis(80);

/// What the player, or the terminal itself, has sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum UserInput {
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
}

/// What the terminal or the system asks of the program.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(super) enum TerminalEvent {
    Input(UserInput),
    Resize,
    End(Signal),
    Stop,
    Continue,
    /// The terminal can no longer be read.
    Failed(io::Error),
}

/// The process's own terminal, in raw mode on its alternate screen until this is dropped.
pub(super) struct Terminal {
    reader: InputReader,
    /// This is false while the program is in the background.
    is_ours: bool,
}

impl Terminal {
    /// `send` is called from other threads.
    pub(super) fn open(send: impl Fn(TerminalEvent) + Clone + Send + 'static) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore(&InputReader::default());
            report(panic);
            // A game that has lost a thread would hang, so any panic ends it.
            process::exit(1);
        }));
        system::watch(send.clone())?;
        let mut terminal = Self { reader: InputReader::default(), is_ours: false };
        terminal.take_over()?;
        terminal.reader = InputReader::start(send)?;
        Ok(terminal)
    }

    pub(super) const fn is_ours(&self) -> bool {
        self.is_ours
    }

    pub(super) fn size(&self) -> io::Result<Size> {
        system::size().map(Size::from)
    }

    /// This is also needed after a stop from outside, when a shell may have changed anything.
    pub(super) fn take_over(&mut self) -> io::Result<()> {
        system::await_foreground();
        // crossterm does nothing if it believes raw mode to be on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.is_ours = true;
        queue!(io::stdout(), EnterAlternateScreen, cursor::Hide, system::MODES_ON)?;
        // Old Windows consoles have no bracketed paste, and the game plays without it.
        queue!(io::stdout(), EnableBracketedPaste).ok();
        Ok(())
    }

    /// Handles Ctrl-Z, which raw mode delivers as a key.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        if system::stop_job() { Ok(()) } else { self.take_over() }
    }

    /// Handles [`TerminalEvent::Stop`]. [`TerminalEvent::Continue`] follows when the job resumes.
    pub(super) fn stop(&mut self) {
        self.give_back();
        system::stop_self();
    }

    fn give_back(&mut self) {
        if std::mem::take(&mut self.is_ours) {
            restore(&self.reader);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
    }
}

/// Each step is tried whatever became of the last: the terminal may be gone.
fn restore(reader: &InputReader) {
    let mut out = io::stdout();
    execute!(out, DisableBracketedPaste).ok();
    if execute!(out, system::MODES_OFF).is_ok() {
        reader.settle();
    }
    execute!(out, LeaveAlternateScreen, cursor::Show).ok();
    system::discard_input();
    terminal::disable_raw_mode().ok();
}
