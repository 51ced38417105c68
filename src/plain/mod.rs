//! Line mode: the same matches as plain text, for screen readers, pipes and scripts.

mod inputs;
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

use crate::runtime::{Connection, LaunchOptions};
use crate::session::Event;
use crate::text::Text;
use inputs::Inputs;
use line_mode::LineMode;
pub(crate) use page::PlainOptions;
pub(crate) use puzzles::solve_puzzles;

/// Plays until the player quits or the input ends.
pub(crate) fn play(
    launch: &LaunchOptions,
    text: &Text,
    options: PlainOptions,
    input: impl BufRead + Send + 'static,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mode = LineMode::open(launch, text, options, out)?;
    #[cfg(unix)]
    if launch.storage.store().is_some() {
        signals::watch(&mode.runtime, text.language)?;
    }
    let inputs =
        if mode.has_clock() { Inputs::in_background(input)?.0 } else { Inputs::direct(input) };
    mode.run(vec![Event::Opened], inputs)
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
    let (inputs, tell) = Inputs::in_background(input)?;
    let connected = mode.runtime.connect(connection, tell)?;
    #[cfg(unix)]
    if !launch.is_ssh_guest {
        signals::watch(&mode.runtime, text.language)?;
    }
    let events = mode.handle(connected);
    mode.run(events, inputs)
}
