//! What line mode waits for: typed lines, a friend's messages, and a clock's ticks.

use std::io::{self, BufRead};
use std::iter;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::runtime::line_reader::LineReader;
use crate::runtime::{TICK, spawn};
use crate::session::link::NetworkEvent;

/// Input beyond this many lines waits in its pipe.
const BACKLOG: usize = 64;

pub(super) enum LineModeInput {
    /// `None` is a line that could not be read as text.
    Line(Option<String>),
    Network(NetworkEvent),
    Tick,
}

/// `None` is the end of the typed input.
type Next = Option<io::Result<LineModeInput>>;

pub(super) enum Inputs {
    Direct(Box<dyn Iterator<Item = io::Result<LineModeInput>>>),
    Background(Receiver<Next>),
}

impl Inputs {
    /// Gives nothing but the lines.
    pub(super) fn direct(input: impl BufRead + 'static) -> Self {
        Self::Direct(Box::new(lines(input)))
    }

    /// Reads on another thread. It also returns a function that puts the network's events between the lines.
    pub(super) fn in_background<R: BufRead + Send + 'static>(
        input: R,
    ) -> io::Result<(Self, impl Fn(NetworkEvent) + Send + Sync + use<R>)> {
        let (sender, received) = mpsc::sync_channel(BACKLOG);
        let network = sender.clone();
        spawn(move || {
            _ = lines(input).map(Some).chain([None]).try_for_each(|it| sender.send(it).ok())
        })?;
        Ok((Self::Background(received), move |event| {
            drop(network.send(Some(Ok(LineModeInput::Network(event)))))
        }))
    }

    pub(super) fn next(&mut self, needs_ticks: bool) -> Next {
        match self {
            Self::Direct(lines) => lines.next(),
            Self::Background(received) => {
                match received.recv_timeout(if needs_ticks { TICK } else { Duration::MAX }) {
                    Err(RecvTimeoutError::Timeout) => Some(Ok(LineModeInput::Tick)),
                    next => next.ok().flatten(),
                }
            }
        }
    }
}

fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<LineModeInput>> {
    let mut lines = LineReader::new(input);
    iter::from_fn(move || {
        lines
            .next()
            .map(|line| line.map(|it| LineModeInput::Line(it.ok().map(str::to_owned))))
            .transpose()
    })
}
