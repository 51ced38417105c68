//! The event loop: it feeds the app messages, carries out the effects, and draws.

use std::io::{self, Stdout, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::app::{App, AppEffect, Message, StartScreen};
use super::screen::Screen;
use super::terminal::{self, Signal, Terminal, TerminalEvent, UserInput};
use super::theme::{Capabilities, Glyphs};
use super::view;
use crate::i18n::Text;
use crate::link::{ConnectError, ConnectRequest, NetworkEvent};
use crate::runtime::{
    Connection, LaunchOptions, LoadedMatch, Runtime, SearchWorker, SystemClock, write_new_file,
};
use crate::session::MatchChoice;

/// A flood of input is drawn after this many events, so that the screen never looks frozen.
const EVENTS_PER_FRAME: usize = 256;

/// An animation's frames are this far apart.
const FRAME: Duration = Duration::from_millis(40);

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
    let mut app = App::new(session, text, capabilities.theme, &SystemClock);
    app.open(start);
    app.digit_row = capabilities.digit_row;
    let terminal = Terminal::open(forward(&sender, LoopEvent::System))?;
    let mut screen = Screen::new(io::stdout());
    if capabilities.may_draw_wide {
        screen.measure_characters()?;
    }
    let (search_worker, bell, exports) = (SearchWorker::new(launch.seed), launch.bell, Vec::new());
    let mut event_loop = EventLoop {
        app,
        screen,
        terminal,
        search_worker,
        runtime,
        exports,
        connections: 0,
        bell,
        sender,
    };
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

/// A callback for another thread. Once the loop has ended nobody listens, and that is no error.
fn forward<T, F>(sender: &Sender<LoopEvent>, wrap: F) -> impl Fn(T) + Clone + Send + use<T, F>
where
    F: Fn(T) -> LoopEvent + Clone + Send,
{
    let sender = sender.clone();
    move |item| drop(sender.send(wrap(item)))
}

struct EventLoop {
    app: App,
    screen: Screen<Stdout>,
    terminal: Terminal,
    search_worker: SearchWorker,
    runtime: Runtime,
    exports: Vec<JoinHandle<()>>,
    connections: u64,
    bell: bool,
    sender: Sender<LoopEvent>,
}

impl EventLoop {
    fn run(
        &mut self,
        events: &Receiver<LoopEvent>,
        connection: Option<Connection>,
    ) -> io::Result<EndSignal> {
        if let Some(connection) = connection
            && let Break(end_signal) = self.handle(LoopEvent::Seated(Box::new(connection), None))?
        {
            return Ok(end_signal);
        }
        let mut first = LoopEvent::Message(self.reset_screen()?);
        let mut tick = None;
        loop {
            let resize = self.terminal.size().is_ok_and(|it| it != self.screen.window());
            // No signal tells of a resize where this is not the controlling terminal.
            let resize = resize.then_some(LoopEvent::System(TerminalEvent::Resize));
            let waiting = events.try_iter().take(EVENTS_PER_FRAME);
            for event in resize.into_iter().chain([first]).chain(waiting) {
                if let Break(end_signal) = self.handle(event)? {
                    return Ok(end_signal);
                }
            }
            if self.terminal.is_ours() {
                self.screen.draw(|buffer| view::draw(&self.app, buffer))?;
            }
            tick = self.app.is_animating().then(|| tick.unwrap_or_else(|| Instant::now() + FRAME));
            let timeout =
                tick.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
            first = events.recv_timeout(timeout).unwrap_or_else(|_| {
                tick = None;
                LoopEvent::Message(Message::Tick)
            });
        }
    }

    fn handle(&mut self, event: LoopEvent) -> io::Result<ControlFlow<EndSignal>> {
        let message = match event {
            LoopEvent::Message(message) => message,
            LoopEvent::Opened(opened, choice) => {
                Message::Opened(Box::new(self.runtime.repository.enter(*opened)), choice)
            }
            LoopEvent::Connected(request, _) if !self.app.awaits(&request) => {
                return Ok(Continue(()));
            }
            LoopEvent::Connected(_, connected) => match *connected {
                Ok(connection) if connection.setup == self.app.current.series().setup() => {
                    self.seat(connection, None)?
                }
                Ok(connection) => {
                    let fetch = self.runtime.repository.fetch(connection.setup);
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
            LoopEvent::System(TerminalEvent::Input(input)) => match self.message(input)? {
                Some(message) => message,
                None => return Ok(Continue(())),
            },
            LoopEvent::System(TerminalEvent::Resize) if !self.terminal.is_ours() => {
                return Ok(Continue(()));
            }
            LoopEvent::System(TerminalEvent::Resize) => self.reset_screen()?,
            LoopEvent::System(TerminalEvent::Stop) => {
                self.screen.flush()?;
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
        self.screen.reset(self.terminal.size()?).map(Message::Resize)
    }

    fn seat(&mut self, connection: Connection, opened: Option<LoadedMatch>) -> io::Result<Message> {
        self.connections += 1;
        let (series, number) =
            (opened.map(|it| Box::new(self.runtime.repository.enter(it))), self.connections);
        let tell = forward(&self.sender, move |event| LoopEvent::Network(number, event));
        Ok(Message::Linked(self.runtime.connect(connection, tell)?, series))
    }

    fn message(&mut self, input: UserInput) -> io::Result<Option<Message>> {
        Ok(match input {
            UserInput::Key(key) => Some(Message::Key(key)),
            UserInput::AltKey(key) => Some(Message::AltKey(key)),
            UserInput::Click(position) => Some(Message::Click(position)),
            UserInput::Hover(position) => Some(Message::Hover(position)),
            UserInput::Wheel(arrow) => Some(Message::Wheel(arrow)),
            UserInput::Paste(text) => Some(Message::Paste(text)),
            UserInput::CursorColumn(column) if self.screen.shows_wide_characters(column) => {
                self.app.theme.glyphs = &Glyphs::ASCII;
                Some(self.reset_screen()?)
            }
            UserInput::CursorColumn(_) | UserInput::OtherMouse => None,
        })
    }

    fn deliver(&mut self, message: Message) -> io::Result<ControlFlow<EndSignal>> {
        for effect in self.app.update(view::interpret(&self.app, message)) {
            match effect {
                AppEffect::Session(effect) => self.runtime.perform(effect),
                AppEffect::Search(id, job) => {
                    let send = forward(&self.sender, move |answer| {
                        LoopEvent::Message(Message::Answer(id, answer))
                    });
                    self.search_worker.start(*job, send)?;
                }
                AppEffect::StopSearch => self.search_worker.stop(),
                AppEffect::Open(choice) => {
                    let fetch = self.runtime.repository.fetch(choice.setup);
                    self.in_background(|| LoopEvent::Opened(Box::new(fetch()), choice))?;
                }
                AppEffect::OpenPuzzles(options) => {
                    let open = self.runtime.repository.puzzles(options, self.app.current.series());
                    self.in_background(|| LoopEvent::Message(Message::Puzzles(Box::new(open()))))?;
                }
                AppEffect::Cache(series) => self.runtime.repository.cache(*series),
                AppEffect::Connect(request) => {
                    let connect = self.runtime.repository.connect(request.clone());
                    self.in_background(|| LoopEvent::Connected(request, Box::new(connect())))?;
                }
                AppEffect::Bell if self.bell => self.screen.ring()?,
                AppEffect::Bell => {}
                AppEffect::GatherStatistics => {
                    let gather = self.runtime.repository.gather(self.app.current.series());
                    self.in_background(|| LoopEvent::Message(Message::Statistics(gather())))?;
                }
                AppEffect::Export(record) => {
                    let send =
                        forward(&self.sender, |it| LoopEvent::Message(Message::Exported(it)));
                    let write =
                        move || send(write_new_file(&record).map_err(|error| error.to_string()));
                    self.exports.push(thread::Builder::new().spawn(write)?);
                }
                AppEffect::Suspend => {
                    self.screen.flush()?;
                    self.terminal.suspend()?;
                    self.sender.send(LoopEvent::System(TerminalEvent::Resize)).ok();
                }
                AppEffect::Redraw => _ = self.sender.send(LoopEvent::System(TerminalEvent::Resize)),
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
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || sender.send(work()).ok()).map(drop)
    }
}
