//! Line mode: the same matches as plain text, for screen readers, pipes and scripts.

mod line_mode;
mod page;
mod puzzles;
mod question;
#[cfg(unix)]
mod signals;
mod switch;
mod typed;
mod words;

#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::sync::mpsc;

use crate::i18n::Text;
use crate::lines::Lines;
use crate::runtime::{Connection, LaunchOptions, spawn};
use crate::session::Event;
use line_mode::{LineMode, LineModeInput};
pub(crate) use page::PlainOptions;
pub(crate) use puzzles::solve_puzzles;

/// Input beyond this many lines waits in its pipe.
const BACKLOG: usize = 64;

/// Plays until the player quits or the input ends.
pub(crate) fn play(
    launch: &LaunchOptions,
    text: &Text,
    options: PlainOptions,
    input: impl BufRead,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mode = LineMode::open(launch, text, options, out)?;
    #[cfg(unix)]
    if launch.storage.store().is_some() {
        signals::watch(&mode.runtime, text.language)?;
    }
    mode.run(vec![Event::Opened], inputs(input))
}

/// Plays as [`play`] does, but a friend's moves come between the lines.
pub(crate) fn play_with_friend(
    launch: &LaunchOptions,
    connection: Connection,
    text: &Text,
    options: PlainOptions,
    input: impl BufRead + Send + 'static,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut mode = LineMode::open(launch, text, options, out)?;
    let (sender, received) = mpsc::sync_channel(BACKLOG);
    let network = sender.clone();
    let tell = move |event| drop(network.send(Some(Ok(LineModeInput::Network(event)))));
    let connected = mode.runtime.connect(connection, tell)?;
    #[cfg(unix)]
    if !launch.is_ssh_guest {
        signals::watch(&mode.runtime, text.language)?;
    }
    spawn(move || {
        _ = inputs(input).map(Some).chain([None]).try_for_each(|it| sender.send(it).ok())
    })?;
    let events = mode.handle(connected);
    mode.run(events, received.into_iter().map_while(|incoming| incoming))
}

fn inputs(input: impl BufRead) -> impl Iterator<Item = io::Result<LineModeInput>> {
    let mut lines = Lines::new(input);
    std::iter::from_fn(move || {
        lines
            .next()
            .map(|line| line.map(|it| LineModeInput::Line(it.ok().map(str::to_owned))))
            .transpose()
    })
}
