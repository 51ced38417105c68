//! Line mode: the same matches as plain text, for screen readers, pipes and scripts.

mod conversation;
mod inquiry;
mod page;
#[cfg(unix)]
mod signals;
mod typed;
mod words;

#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::sync::mpsc;
use std::thread;

use crate::i18n::Text;
use crate::lines::Lines;
use crate::runtime::{Launch, Meeting};
use crate::session::Event;
use conversation::{Conversation, Cue};
pub(crate) use page::Manner;

/// Input beyond this many lines waits in its pipe.
const BACKLOG: usize = 64;

/// Plays until the player quits or the input ends.
pub(crate) fn play(
    launch: &Launch,
    text: &Text,
    manner: Manner,
    input: impl BufRead,
    out: &mut dyn Write,
) -> io::Result<()> {
    let conversation = Conversation::open(launch, text, manner, out)?;
    #[cfg(unix)]
    if launch.keeping.store().is_some() {
        signals::watch(&conversation.runtime, text.language)?;
    }
    conversation.run(vec![Event::Opened], cues(input))
}

/// As [`play`], but a friend's moves come between the lines. `meeting` has the launch's setup.
pub(crate) fn play_with_friend(
    launch: &Launch,
    meeting: Meeting,
    text: &Text,
    manner: Manner,
    input: impl BufRead + Send + 'static,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut conversation = Conversation::open(launch, text, manner, out)?;
    let (sender, heard) = mpsc::sync_channel(BACKLOG);
    let network = sender.clone();
    let tell = move |traffic| drop(network.send(Some(Ok(Cue::Traffic(traffic)))));
    let connected = conversation.runtime.connect(meeting, tell)?;
    #[cfg(unix)]
    signals::watch(&conversation.runtime, text.language)?;
    thread::Builder::new().spawn(move || {
        cues(input).map(Some).chain([None]).try_for_each(|cue| sender.send(cue).ok())
    })?;
    let events = conversation.handle(connected);
    conversation.run(events, heard.into_iter().map_while(|cue| cue))
}

fn cues(input: impl BufRead) -> impl Iterator<Item = io::Result<Cue>> {
    let mut lines = Lines::new(input);
    std::iter::from_fn(move || {
        lines.next().map(|line| line.map(|it| Cue::Line(it.ok().map(str::to_owned)))).transpose()
    })
}
