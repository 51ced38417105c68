//! Takes the terminal over, and gives it back as it was however the program ends.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod system;

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::{panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub(super) use system::{Signal, end_as, is_hang_up, watch};

/// What the system asks of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(super) enum Request {
    End(Signal),
    Stop,
    Continue,
}

/// The terminal in raw mode on its alternate screen, until this is dropped.
pub(super) struct Screen {
    /// Its own `drop` would panic if the terminal has gone; `restore` does that work instead.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// False while the program is in the background.
    ours: bool,
}

impl Screen {
    pub(super) fn open() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // A game that has lost a thread would hang, so any panic ends it.
            process::exit(1);
        }));
        let out = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal = Terminal::new(out)?;
        let mut screen = Self { terminal: ManuallyDrop::new(terminal), ours: false };
        screen.take_over()?;
        Ok(screen)
    }

    pub(super) fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if self.ours {
            self.terminal.draw(|frame| draw(frame.buffer_mut()))?;
        }
        Ok(())
    }

    /// Makes the next frame start from a blank screen. `Terminal::clear` would ask where the cursor
    /// is, and the input thread would take the answer.
    pub(super) fn forget(&mut self) -> io::Result<()> {
        let Size { width, height } = self.size()?;
        self.terminal.resize(Rect::new(0, 0, width, height))
    }

    /// Also after being stopped from outside, when a shell may have changed anything.
    pub(super) fn take_over(&mut self) -> io::Result<()> {
        system::await_foreground();
        // crossterm does nothing if it believes raw mode to be on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.ours = true;
        let out = self.terminal.backend_mut();
        queue!(out, EnterAlternateScreen, cursor::Hide, system::CLICKS_ON)?;
        // Old Windows consoles have no bracketed paste, and the game plays without it.
        queue!(out, EnableBracketedPaste).ok();
        self.forget()
    }

    /// For Ctrl-Z, which raw mode delivers as a key.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        if system::stop_job() { Ok(()) } else { self.take_over() }
    }

    /// For [`Request::Stop`]. [`Request::Continue`] follows when the job resumes.
    pub(super) fn stop(&mut self) {
        self.give_back();
        system::stop_self();
    }

    fn give_back(&mut self) {
        if std::mem::take(&mut self.ours) {
            restore();
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.give_back();
    }
}

/// Each step is tried whatever became of the last: the terminal may be gone.
fn restore() {
    let mut out = io::stdout();
    execute!(out, DisableBracketedPaste).ok();
    execute!(out, system::CLICKS_OFF, LeaveAlternateScreen, cursor::Show).ok();
    system::discard_input();
    terminal::disable_raw_mode().ok();
}
