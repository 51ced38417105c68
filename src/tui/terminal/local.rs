//! This process's own terminal. It is given back as it was, however the program ends.

use std::sync::Arc;
use std::{io, panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::layout::Size;

use super::system::{self, InputReader};
use super::{LocalOutput, Terminal, TerminalEvent};

/// The process's own terminal, in raw mode on its alternate screen until this is dropped.
pub(crate) struct LocalTerminal {
    reader: InputReader,
    out: LocalOutput,
    send: Arc<dyn Fn(TerminalEvent) + Send + Sync>,
    /// This is false while the program is in the background.
    is_ours: bool,
}

impl LocalTerminal {
    /// `send` is called from other threads.
    pub(crate) fn open(
        out: LocalOutput,
        send: impl Fn(TerminalEvent) + Clone + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore(&InputReader::default());
            report(panic);
            // A game that has lost a thread would hang, so any panic ends it.
            process::exit(1);
        }));
        system::watch(send.clone())?;
        let mut terminal = Self {
            reader: InputReader::default(),
            out,
            send: Arc::new(send.clone()),
            is_ours: false,
        };
        terminal.take_over()?;
        terminal.reader = InputReader::start(send)?;
        Ok(terminal)
    }

    fn give_back(&mut self) {
        if std::mem::take(&mut self.is_ours) {
            self.out.drain();
            restore(&self.reader);
        }
    }
}

impl Terminal for LocalTerminal {
    fn is_ours(&self) -> bool {
        self.is_ours
    }

    fn size(&self) -> io::Result<Size> {
        system::size().map(Size::from)
    }

    fn pixels(&self) -> Size {
        system::pixels().into()
    }

    /// The Windows console hands over an answer as key presses.
    fn can_answer(&self) -> bool {
        cfg!(unix)
    }

    fn expect_pictures(&mut self) -> io::Result<()> {
        let send = Arc::clone(&self.send);
        self.out.write_in_background(move |event| send(event))
    }

    fn confirm_delivery(&mut self) -> io::Result<bool> {
        Ok(self.out.confirm_delivery())
    }

    fn take_over(&mut self) -> io::Result<()> {
        self.out.drain();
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

    fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        if system::stop_job() { Ok(()) } else { self.take_over() }
    }

    fn stop(&mut self) {
        self.give_back();
        system::stop_self();
    }
}

impl Drop for LocalTerminal {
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
