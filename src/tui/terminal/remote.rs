//! An SSH guest's terminal. The guest's `ssh` has put it in raw mode, and will restore that.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::Print;
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::layout::Size;

use super::decoder::Decoder;
use super::{MOUSE_OFF, MOUSE_ON, ROUND_TRIP, Terminal, TerminalEvent, UserInput};
use crate::runtime::{RemoteInput, RemoteOutput, WindowSize, spawn};
use crate::tui::key::Key;

/// The frames are held in the host's memory, so a guest's window has a lower limit than the host's.
const LARGEST_SIZE: Size = Size::new(400, 120);

/// Decodes what the guest's terminal sends.
pub(crate) struct RemoteKeyboard {
    input: Receiver<RemoteInput>,
    decoder: Decoder,
    decoded: VecDeque<UserInput>,
    size: WindowSize,
    has_many_colours: bool,
}

impl RemoteKeyboard {
    pub(crate) fn new(input: Receiver<RemoteInput>, size: WindowSize) -> Self {
        Self {
            input,
            decoder: Decoder::default(),
            decoded: VecDeque::new(),
            size,
            has_many_colours: false,
        }
    }

    /// Asks what kind of terminal it is. Nothing waits for the answer, which comes among the keys.
    pub(crate) fn ask_identity(out: &mut dyn io::Write) -> io::Result<()> {
        out.write_all(b"\x1b[>c")
    }

    /// Whether an answer has come that tells of 256 colours.
    pub(crate) const fn has_many_colours(&self) -> bool {
        self.has_many_colours
    }

    /// Waits for a key, and passes over anything else. Returns `None` at the end of the input.
    pub(crate) fn next_key(&mut self) -> Option<Key> {
        loop {
            match self.next_event()? {
                TerminalEvent::Input(UserInput::Key(key)) => return Some(key),
                TerminalEvent::Input(UserInput::ManyColours) => self.has_many_colours = true,
                _ => {}
            }
        }
    }

    /// Waits so long, or for a key. Returns false if the guest has given up, by Ctrl-C or by leaving.
    pub(crate) fn idle(&mut self, pause: Duration) -> bool {
        match self.input.recv_timeout(pause) {
            Ok(RemoteInput::Bytes(bytes, time)) => {
                !self.decoder.feed(&bytes, time).contains(&UserInput::Key(Key::Ctrl('c')))
            }
            Ok(RemoteInput::Resize(size)) => {
                self.size = size;
                true
            }
            Err(error) => error == RecvTimeoutError::Timeout,
        }
    }

    fn next_event(&mut self) -> Option<TerminalEvent> {
        while self.decoded.is_empty() {
            let wait = self
                .decoder
                .deadline()
                .map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let (bytes, time) = match self.input.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Ok(RemoteInput::Bytes(bytes, time)) => (bytes, time),
                Ok(RemoteInput::Resize(size)) => {
                    self.size = size;
                    return Some(TerminalEvent::Resize);
                }
                Err(RecvTimeoutError::Timeout) => (Vec::new(), Instant::now()),
                Err(RecvTimeoutError::Disconnected) => return None,
            };
            self.decoded.extend(self.decoder.feed(&bytes, time));
        }
        self.decoded.pop_front().map(TerminalEvent::Input)
    }
}

fn capped(WindowSize { columns, rows, .. }: WindowSize) -> Size {
    let side = |claimed, largest: u16| u16::try_from(claimed).unwrap_or(largest).min(largest);
    Size::new(side(columns, LARGEST_SIZE.width), side(rows, LARGEST_SIZE.height))
}

pub(crate) struct GuestTerminal {
    out: RemoteOutput,
    size: Arc<Mutex<WindowSize>>,
    on_delivery: Arc<dyn Fn() + Send + Sync>,
}

impl GuestTerminal {
    /// `send` is called from another thread.
    pub(crate) fn open(
        mut keyboard: RemoteKeyboard,
        mut out: RemoteOutput,
        send: impl Fn(TerminalEvent) + Clone + Send + Sync + 'static,
    ) -> io::Result<Self> {
        // crossterm would otherwise obey the host's `NO_COLOR`. Each theme obeys its own.
        crossterm::style::force_color_output(true);
        execute!(out, EnterAlternateScreen, cursor::Hide, Print(MOUSE_ON), EnableBracketedPaste)?;
        let tell = send.clone();
        let on_delivery = Arc::new(move || tell(TerminalEvent::Delivered));
        let terminal = Self { out, size: Arc::new(Mutex::new(keyboard.size)), on_delivery };
        let size = Arc::clone(&terminal.size);
        spawn(move || {
            while let Some(event) = keyboard.next_event() {
                *size.lock().unwrap_or_else(PoisonError::into_inner) = keyboard.size;
                send(event);
                // A flood waits in the connection, and not in the host's memory.
                if keyboard.decoded.is_empty() {
                    let (handled, wait) = mpsc::channel();
                    send(TerminalEvent::Handled(handled));
                    wait.recv().ok();
                }
            }
            send(TerminalEvent::Closed);
        })?;
        Ok(terminal)
    }

    fn window(&self) -> WindowSize {
        *self.size.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn restore(&mut self) -> io::Result<()> {
        execute!(self.out, DisableBracketedPaste, Print(MOUSE_OFF))?;
        thread::sleep(ROUND_TRIP);
        execute!(self.out, LeaveAlternateScreen, cursor::Show)
    }
}

impl Terminal for GuestTerminal {
    fn size(&self) -> io::Result<Size> {
        Ok(capped(self.window()))
    }

    /// Past the largest size, the pixels would not be those of the characters that are drawn.
    fn pixels(&self) -> Size {
        let claimed = self.window();
        let drawn = capped(claimed);
        if claimed.columns != u32::from(drawn.width) || claimed.rows != u32::from(drawn.height) {
            return Size::ZERO;
        }
        let side = |pixels| u16::try_from(pixels).unwrap_or(0);
        Size::new(side(claimed.width), side(claimed.height))
    }

    fn confirm_delivery(&mut self) -> io::Result<bool> {
        self.out.after_delivery(Arc::clone(&self.on_delivery))?;
        Ok(true)
    }
}

impl Drop for GuestTerminal {
    fn drop(&mut self) {
        if let Err(error) = self.restore() {
            log::info!("a guest's terminal could not be restored: {error}");
        }
    }
}
