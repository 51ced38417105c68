//! The event loop for an SSH guest. Of the app's effects it carries out only those of the link, so
//! nothing that the guest does can reach the host's files or terminal.

use std::io::{self, Write};
use std::sync::mpsc;

use super::app::{AppEffect, Message};
use super::driver::{Driver, forward};
use super::terminal::{RemoteEvent, RemoteKeyboard, RemoteModes};
use super::theme::Capabilities;
use crate::runtime::{Connection, LaunchOptions, Runtime, spawn};
use crate::session::Effect;
use crate::session::link::{LinkEvent, LinkStatus};
use crate::text::Text;

enum LoopEvent {
    Message(Message),
    /// `None` is the end of the guest's input.
    Terminal(Option<RemoteEvent>),
}

impl From<Message> for LoopEvent {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// Plays until the guest quits or the link ends. In the second case it returns the words for why.
pub(crate) fn play_remote(
    launch: &LaunchOptions,
    text: Text,
    capabilities: Capabilities,
    connection: Connection,
    mut keyboard: RemoteKeyboard,
    out: impl Write + Clone,
) -> io::Result<Option<String>> {
    let (sender, events) = mpsc::channel();
    let (mut runtime, session) = Runtime::start(launch, drop)?;
    let connected = runtime
        .connect(connection, forward(&sender, |it| LoopEvent::Message(Message::Network(it))))?;
    let _modes = RemoteModes::enter(out.clone())?;
    let mut driver = Driver::new(session, launch, text, capabilities, out, sender.clone())?;
    let mut batch =
        vec![driver.resize(keyboard.size)?.into(), Message::Linked(connected, None).into()];
    spawn(move || {
        let inputs = std::iter::from_fn(|| keyboard.next_event()).map(Some).chain([None]);
        inputs.map(LoopEvent::Terminal).try_for_each(|it| sender.send(it).ok());
    })?;
    loop {
        for event in batch {
            let message = match event {
                LoopEvent::Message(message) => Some(message),
                LoopEvent::Terminal(Some(RemoteEvent::Input(input))) => driver.message(input)?,
                LoopEvent::Terminal(Some(RemoteEvent::Resize(size))) => Some(driver.resize(size)?),
                LoopEvent::Terminal(None) => return Ok(None),
            };
            for effect in message.map(|it| driver.deliver(it)).transpose()?.unwrap_or_default() {
                match effect {
                    AppEffect::Session(effect @ Effect::Network(_)) => runtime.perform(effect),
                    AppEffect::Quit => return Ok(None),
                    _ => {}
                }
            }
            let session = &driver.app.current.session;
            if let Some(status @ (LinkStatus::Lost | LinkStatus::Closed(_))) = session.link_status()
            {
                return Ok(Some(
                    driver.app.text.link_event(LinkEvent::Status(status), session.current_match()),
                ));
            }
        }
        driver.draw()?;
        batch = driver.wait(&events);
    }
}
