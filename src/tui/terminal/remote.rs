//! An SSH guest's terminal. The guest's `ssh` has put it in raw mode, and will restore that.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::Print;
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::layout::Size;

use super::decoder::Decoder;
use super::{MOUSE_OFF, MOUSE_ON, ROUND_TRIP, UserInput};
use crate::runtime::{RateLimiter, RemoteInput};
use crate::text::keys::Key;

/// The frames are held in the host's memory, so a guest's window has a lower limit than the host's.
const LARGEST_SIZE: Size = Size::new(400, 120);

pub(in crate::tui) enum RemoteEvent {
    Input(UserInput),
    Resize(Size),
}

/// Decodes what the guest's terminal sends, and slows a flood.
pub(crate) struct RemoteKeyboard {
    input: Receiver<RemoteInput>,
    decoder: Decoder,
    decoded: VecDeque<UserInput>,
    limiter: RateLimiter,
    pub(in crate::tui) size: Size,
}

impl RemoteKeyboard {
    pub(crate) fn new(input: Receiver<RemoteInput>, size: (u32, u32)) -> Self {
        Self {
            input,
            decoder: Decoder::default(),
            decoded: VecDeque::new(),
            limiter: RateLimiter::default(),
            size: capped(size),
        }
    }

    /// Waits for a key, and passes over anything else. Returns `None` at the end of the input.
    pub(crate) fn next_key(&mut self) -> Option<Key> {
        loop {
            if let RemoteEvent::Input(UserInput::Key(key)) = self.next_event()? {
                return Some(key);
            }
        }
    }

    pub(in crate::tui) fn next_event(&mut self) -> Option<RemoteEvent> {
        thread::sleep(self.limiter.delay());
        while self.decoded.is_empty() {
            let wait =
                self.decoder.deadline().map(|it| it.saturating_duration_since(Instant::now()));
            let (bytes, time) = match self.input.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Ok(RemoteInput::Bytes(bytes, time)) => (bytes, time),
                Ok(RemoteInput::Resize(size)) => {
                    self.size = capped(size);
                    return Some(RemoteEvent::Resize(self.size));
                }
                Err(RecvTimeoutError::Timeout) => (Vec::new(), Instant::now()),
                Err(RecvTimeoutError::Disconnected) => return None,
            };
            self.decoded.extend(self.decoder.feed(&bytes, time));
        }
        self.decoded.pop_front().map(RemoteEvent::Input)
    }
}

fn capped((columns, rows): (u32, u32)) -> Size {
    let side = |claimed, largest: u16| u16::try_from(claimed).unwrap_or(largest).min(largest);
    Size::new(side(columns, LARGEST_SIZE.width), side(rows, LARGEST_SIZE.height))
}

/// Keeps the terminal on its alternate screen, with the mouse on, until it is dropped.
pub(in crate::tui) struct RemoteModes<W: Write>(W);

impl<W: Write> RemoteModes<W> {
    pub(in crate::tui) fn enter(mut out: W) -> io::Result<Self> {
        // crossterm would otherwise obey the host's `NO_COLOR`. Each theme obeys its own.
        crossterm::style::force_color_output(true);
        execute!(out, EnterAlternateScreen, cursor::Hide, Print(MOUSE_ON), EnableBracketedPaste)?;
        Ok(Self(out))
    }
}

impl<W: Write> Drop for RemoteModes<W> {
    fn drop(&mut self) {
        if execute!(self.0, DisableBracketedPaste, Print(MOUSE_OFF)).is_ok() {
            thread::sleep(ROUND_TRIP);
            execute!(self.0, LeaveAlternateScreen, cursor::Show).ok();
        }
    }
}
