//! The event loop: it feeds the app messages, carries out the effects, and draws.

use std::io::{self, Stdout, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use super::app::{AppEffect, Message, StartScreen};
use super::driver::{Driver, forward};
use super::terminal::{self, Signal, Terminal, TerminalEvent};
use super::theme::Capabilities;
use crate::runtime::{Connection, LaunchOptions, LoadedMatch, Runtime, write_new_file};
use crate::session::MatchChoice;
use crate::session::link::{ConnectError, ConnectRequest, NetworkEvent};
use crate::text::Text;

enum LoopEvent {
    Message(Message),
    Opened(Box<LoadedMatch>, MatchChoice),
    Connected(ConnectRequest, Box<Result<Connection, ConnectError>>),
    /// A connection, and its match unless that is the one on the screen.
    Seated(Box<Connection>, Option<Box<LoadedMatch>>),
    /// It has the number of the connection that it belongs to.
    Network(u64, NetworkEvent),
    System(TerminalEvent),
}

impl From<Message> for LoopEvent {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

/// The signal that ended the game, if one did.
type EndSignal = Option<Signal>;

/// Plays on the full screen until the player quits. A `connection` has the launch's setup.
pub(crate) fn play(
    launch: &LaunchOptions,
    text: Text,
    capabilities: Capabilities,
    start: StartScreen,
    connection: Option<Connection>,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let send = forward(&sender, |status| LoopEvent::Message(Message::SaveStatus(status)));
    let (runtime, session) = Runtime::start(launch, send)?;
    let (saver, language) = (runtime.repository.saver.clone(), text.language);
    let terminal = Terminal::open(forward(&sender, LoopEvent::System))?;
    let mut driver = Driver::new(session, launch, text, capabilities, io::stdout(), sender)?;
    driver.app.open(start);
    let mut event_loop =
        EventLoop { driver, terminal, runtime, exports: Vec::new(), connections: 0 };
    let end_signal = event_loop.run(&events, connection);
    event_loop.runtime.goodbye()();
    // This restores the terminal and stops any search.
    drop(event_loop);
    for unsaved in saver.flush() {
        writeln!(io::stderr(), "{}", Text::new(language).unsaved(&unsaved)).ok();
    }
    match end_signal {
        Ok(signal) => signal.into_iter().for_each(terminal::end_as),
        Err(error) if terminal::is_hang_up(&error) => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

struct EventLoop {
    driver: Driver<Stdout, LoopEvent>,
    terminal: Terminal,
    runtime: Runtime,
    exports: Vec<JoinHandle<()>>,
    connections: u64,
}

impl EventLoop {
    fn run(
        &mut self,
        events: &Receiver<LoopEvent>,
        connection: Option<Connection>,
    ) -> io::Result<EndSignal> {
        let seated = connection.map(|it| LoopEvent::Seated(Box::new(it), None));
        let mut batch = vec![self.reset_screen()?.into()];
        batch.extend(seated);
        loop {
            let resize = self.terminal.size().is_ok_and(|it| it != self.driver.screen.window());
            // No signal tells of a resize where this is not the controlling terminal.
            let resize = resize.then_some(LoopEvent::System(TerminalEvent::Resize));
            for event in resize.into_iter().chain(batch) {
                if let Break(end_signal) = self.handle(event)? {
                    return Ok(end_signal);
                }
            }
            if self.terminal.is_ours() {
                self.driver.draw()?;
            }
            batch = self.driver.wait(events);
        }
    }

    fn handle(&mut self, event: LoopEvent) -> io::Result<ControlFlow<EndSignal>> {
        let message = match event {
            LoopEvent::Message(message) => message,
            LoopEvent::Opened(opened, choice) => {
                Message::Opened(Box::new(self.runtime.repository.enter(*opened)), choice)
            }
            LoopEvent::Connected(request, _) if !self.driver.app.awaits(&request) => {
                return Ok(Continue(()));
            }
            LoopEvent::Connected(_, connected) => match *connected {
                Ok(connection)
                    if connection.config == self.driver.app.current.current_match().config() =>
                {
                    self.seat(connection, None)?
                }
                Ok(connection) => {
                    let fetch = self.runtime.repository.fetch(connection.config);
                    return self
                        .in_background(|| {
                            LoopEvent::Seated(Box::new(connection), Some(Box::new(fetch())))
                        })
                        .map(Continue);
                }
                Err(error) => Message::ConnectFailed(error),
            },
            LoopEvent::Seated(connection, opened) => {
                self.seat(*connection, opened.map(|it| *it))?
            }
            LoopEvent::Network(connection, event) if connection == self.connections => {
                Message::Network(event)
            }
            LoopEvent::Network(..) => return Ok(Continue(())),
            LoopEvent::System(TerminalEvent::Input(input)) => match self.driver.message(input)? {
                Some(message) => message,
                None => return Ok(Continue(())),
            },
            LoopEvent::System(TerminalEvent::Resize) if !self.terminal.is_ours() => {
                return Ok(Continue(()));
            }
            LoopEvent::System(TerminalEvent::Resize) => self.reset_screen()?,
            LoopEvent::System(TerminalEvent::Stop) => {
                self.driver.screen.flush()?;
                self.runtime.repository.saver.pause(|| self.terminal.stop());
                return Ok(Continue(()));
            }
            LoopEvent::System(TerminalEvent::Continue) => {
                // In the background this stops the process again.
                self.runtime.repository.saver.pause(|| self.terminal.take_over())?;
                self.reset_screen()?
            }
            LoopEvent::System(TerminalEvent::End(signal)) => return Ok(Break(Some(signal))),
            LoopEvent::System(TerminalEvent::Failed(error)) => return Err(error),
        };
        self.deliver(message)
    }

    fn reset_screen(&mut self) -> io::Result<Message> {
        self.driver.resize(self.terminal.size()?)
    }

    fn seat(&mut self, connection: Connection, opened: Option<LoadedMatch>) -> io::Result<Message> {
        self.connections += 1;
        let (match_, number) =
            (opened.map(|it| Box::new(self.runtime.repository.enter(it))), self.connections);
        let tell = forward(&self.driver.sender, move |event| LoopEvent::Network(number, event));
        Ok(Message::Linked(self.runtime.connect(connection, tell)?, match_))
    }

    fn deliver(&mut self, message: Message) -> io::Result<ControlFlow<EndSignal>> {
        for effect in self.driver.deliver(message)? {
            match effect {
                AppEffect::Session(effect) => self.runtime.perform(effect),
                AppEffect::Open(choice) => {
                    let fetch = self.runtime.repository.fetch(choice.config);
                    self.in_background(|| LoopEvent::Opened(Box::new(fetch()), choice))?;
                }
                AppEffect::OpenPuzzles(options) => {
                    let open = self
                        .runtime
                        .repository
                        .puzzles(options, self.driver.app.current.current_match());
                    self.in_background(|| LoopEvent::Message(Message::Puzzles(Box::new(open()))))?;
                }
                AppEffect::Cache(match_) => self.runtime.repository.cache(*match_),
                AppEffect::Connect(request) => {
                    let connect = self.runtime.repository.connect(request.clone());
                    self.in_background(|| LoopEvent::Connected(request, Box::new(connect())))?;
                }
                AppEffect::GatherStatistics => {
                    let gather =
                        self.runtime.repository.gather(self.driver.app.current.current_match());
                    self.in_background(|| LoopEvent::Message(Message::Statistics(gather())))?;
                }
                AppEffect::Export(record) => {
                    let send = forward(&self.driver.sender, |it| {
                        LoopEvent::Message(Message::Exported(it))
                    });
                    let write =
                        move || send(write_new_file(&record).map_err(|error| error.to_string()));
                    self.exports.push(thread::Builder::new().spawn(write)?);
                }
                AppEffect::Suspend => {
                    self.driver.screen.flush()?;
                    self.terminal.suspend()?;
                    self.driver.sender.send(LoopEvent::System(TerminalEvent::Resize)).ok();
                }
                AppEffect::Search(..)
                | AppEffect::StopSearch
                | AppEffect::Bell
                | AppEffect::Redraw => {}
                AppEffect::Quit => {
                    self.exports.drain(..).for_each(|export| drop(export.join()));
                    return Ok(Break(None));
                }
            }
        }
        Ok(Continue(()))
    }

    /// Runs work that reads the disk or waits for the network.
    fn in_background(&self, work: impl FnOnce() -> LoopEvent + Send + 'static) -> io::Result<()> {
        let sender = self.driver.sender.clone();
        thread::Builder::new().spawn(move || sender.send(work()).ok()).map(drop)
    }
}
