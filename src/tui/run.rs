//! The event loop: it feeds the app messages, carries out the effects, and draws.

use std::io::{self, Stdout, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::app::{App, Effect, Message, Opening};
use super::screen::Screen;
use super::terminal::{self, Input, Request, Signal, Terminal};
use super::theme::{Capabilities, Glyphs};
use super::view;
use crate::i18n::Text;
use crate::link::{Plan, Setback, Traffic};
use crate::runtime::{Launch, Meeting, Opened, Runtime, SystemTime, Thinker, write_new_file};
use crate::session::Choice;

/// A flood of input is drawn after this many events, so that the screen never looks frozen.
const EVENTS_PER_FRAME: usize = 256;

/// Between the frames of an animation.
const FRAME: Duration = Duration::from_millis(40);

enum Event {
    Message(Message),
    Opened(Box<Opened>, Choice),
    Met(Plan, Box<Result<Meeting, Setback>>),
    /// A meeting, and its match unless that is the one on the screen.
    Seated(Box<Meeting>, Option<Box<Opened>>),
    /// With the number of the meeting that it belongs to.
    Traffic(u64, Traffic),
    System(Request),
}

/// The signal that ended the game, if one did.
type Ending = Option<Signal>;

/// Plays on the full screen until the player quits. A `meeting` has the launch's setup.
pub(crate) fn play(
    launch: &Launch,
    text: Text,
    capabilities: Capabilities,
    opening: Opening,
    meeting: Option<Meeting>,
) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let send = forward(&sender, |bulletin| Event::Message(Message::Bulletin(bulletin)));
    let (runtime, session) = Runtime::start(launch, send)?;
    let (saver, language) = (runtime.library.saver.clone(), text.language);
    let mut app = App::new(session, text, capabilities.theme, &SystemTime);
    app.open(opening);
    app.digit_row = capabilities.digit_row;
    let terminal = Terminal::open(forward(&sender, Event::System))?;
    let mut screen = Screen::new(io::stdout());
    if capabilities.may_draw_wide {
        screen.measure_characters()?;
    }
    let (thinker, bell, exports) = (Thinker::new(launch.seed), launch.bell, Vec::new());
    let mut event_loop =
        EventLoop { app, screen, terminal, thinker, runtime, exports, meetings: 0, bell, sender };
    let ending = event_loop.run(&events, meeting);
    event_loop.runtime.goodbye()();
    // This restores the terminal and stops any search.
    drop(event_loop);
    for unsaved in saver.flush() {
        writeln!(io::stderr(), "{}", Text::new(language).unsaved(&unsaved)).ok();
    }
    match ending {
        Ok(signal) => signal.into_iter().for_each(terminal::end_as),
        Err(error) if terminal::is_hang_up(&error) => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

/// A callback for another thread. Once the loop has ended nobody listens, and that is no error.
fn forward<T, F>(sender: &Sender<Event>, wrap: F) -> impl Fn(T) + Clone + Send + use<T, F>
where
    F: Fn(T) -> Event + Clone + Send,
{
    let sender = sender.clone();
    move |item| drop(sender.send(wrap(item)))
}

struct EventLoop {
    app: App,
    screen: Screen<Stdout>,
    terminal: Terminal,
    thinker: Thinker,
    runtime: Runtime,
    exports: Vec<JoinHandle<()>>,
    meetings: u64,
    bell: bool,
    sender: Sender<Event>,
}

impl EventLoop {
    fn run(&mut self, events: &Receiver<Event>, meeting: Option<Meeting>) -> io::Result<Ending> {
        if let Some(meeting) = meeting
            && let Break(ending) = self.handle(Event::Seated(Box::new(meeting), None))?
        {
            return Ok(ending);
        }
        let mut first = Event::Message(self.reset_screen()?);
        let mut tick = None;
        loop {
            let resize = self.terminal.size().is_ok_and(|it| it != self.screen.window());
            // No signal tells of a resize where this is not the controlling terminal.
            let resize = resize.then_some(Event::System(Request::Resize));
            let waiting = events.try_iter().take(EVENTS_PER_FRAME);
            for event in resize.into_iter().chain([first]).chain(waiting) {
                if let Break(ending) = self.handle(event)? {
                    return Ok(ending);
                }
            }
            if self.terminal.is_ours() {
                self.screen.draw(|buffer| view::draw(&self.app, buffer))?;
            }
            tick = self.app.is_animating().then(|| tick.unwrap_or_else(|| Instant::now() + FRAME));
            let patience =
                tick.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
            first = events.recv_timeout(patience).unwrap_or_else(|_| {
                tick = None;
                Event::Message(Message::Tick)
            });
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<ControlFlow<Ending>> {
        let message = match event {
            Event::Message(message) => message,
            Event::Opened(opened, choice) => {
                Message::Opened(Box::new(self.runtime.library.enter(*opened)), choice)
            }
            Event::Met(plan, _) if !self.app.awaits(&plan) => return Ok(Continue(())),
            Event::Met(_, met) => match *met {
                Ok(meeting) if meeting.setup == self.app.current.series().setup() => {
                    self.seat(meeting, None)?
                }
                Ok(meeting) => {
                    let fetch = self.runtime.library.fetch(meeting.setup);
                    return self
                        .in_background(|| Event::Seated(Box::new(meeting), Some(Box::new(fetch()))))
                        .map(Continue);
                }
                Err(setback) => Message::Setback(setback),
            },
            Event::Seated(meeting, opened) => self.seat(*meeting, opened.map(|it| *it))?,
            Event::Traffic(meeting, traffic) if meeting == self.meetings => {
                Message::Traffic(traffic)
            }
            Event::Traffic(..) => return Ok(Continue(())),
            Event::System(Request::Input(input)) => match self.message(input)? {
                Some(message) => message,
                None => return Ok(Continue(())),
            },
            Event::System(Request::Resize) if !self.terminal.is_ours() => return Ok(Continue(())),
            Event::System(Request::Resize) => self.reset_screen()?,
            Event::System(Request::Stop) => {
                self.screen.flush()?;
                self.runtime.library.saver.pause(|| self.terminal.stop());
                return Ok(Continue(()));
            }
            Event::System(Request::Continue) => {
                // In the background this stops the process again.
                self.runtime.library.saver.pause(|| self.terminal.take_over())?;
                self.reset_screen()?
            }
            Event::System(Request::End(signal)) => return Ok(Break(Some(signal))),
            Event::System(Request::Failed(error)) => return Err(error),
        };
        self.deliver(message)
    }

    fn reset_screen(&mut self) -> io::Result<Message> {
        self.screen.reset(self.terminal.size()?).map(Message::Resize)
    }

    fn seat(&mut self, meeting: Meeting, opened: Option<Opened>) -> io::Result<Message> {
        self.meetings += 1;
        let (series, number) =
            (opened.map(|it| Box::new(self.runtime.library.enter(it))), self.meetings);
        let tell = forward(&self.sender, move |traffic| Event::Traffic(number, traffic));
        Ok(Message::Linked(self.runtime.connect(meeting, tell)?, series))
    }

    fn message(&mut self, input: Input) -> io::Result<Option<Message>> {
        Ok(match input {
            Input::Key(key) => Some(Message::Key(key)),
            Input::AltKey(key) => Some(Message::AltKey(key)),
            Input::Click(position) => Some(Message::Click(position)),
            Input::Wheel(arrow) => Some(Message::Wheel(arrow)),
            Input::Paste(text) => Some(Message::Paste(text)),
            Input::CursorColumn(column) if self.screen.shows_wide_characters(column) => {
                self.app.theme.glyphs = &Glyphs::ASCII;
                Some(self.reset_screen()?)
            }
            Input::CursorColumn(_) | Input::OtherMouse => None,
        })
    }

    fn deliver(&mut self, message: Message) -> io::Result<ControlFlow<Ending>> {
        for effect in self.app.update(view::interpret(&self.app, message)) {
            match effect {
                Effect::Session(effect) => self.runtime.perform(effect),
                Effect::Search(ticket, job) => {
                    let send = forward(&self.sender, move |answer| {
                        Event::Message(Message::Answer(ticket, answer))
                    });
                    self.thinker.start(*job, send)?;
                }
                Effect::StopSearch => self.thinker.stop(),
                Effect::Open(choice) => {
                    let fetch = self.runtime.library.fetch(choice.setup);
                    self.in_background(|| Event::Opened(Box::new(fetch()), choice))?;
                }
                Effect::Park(series) => self.runtime.library.park(*series),
                Effect::Meet(plan) => {
                    let meet = self.runtime.library.meet(plan.clone());
                    self.in_background(|| Event::Met(plan, Box::new(meet())))?;
                }
                Effect::Bell if self.bell => self.screen.ring()?,
                Effect::Bell => {}
                Effect::GatherStatistics => {
                    let gather = self.runtime.library.gather(self.app.current.series());
                    self.in_background(|| Event::Message(Message::Statistics(gather())))?;
                }
                Effect::Export(record) => {
                    let send = forward(&self.sender, |it| Event::Message(Message::Exported(it)));
                    let write =
                        move || send(write_new_file(&record).map_err(|error| error.to_string()));
                    self.exports.push(thread::Builder::new().spawn(write)?);
                }
                Effect::Suspend => {
                    self.screen.flush()?;
                    self.terminal.suspend()?;
                    self.sender.send(Event::System(Request::Resize)).ok();
                }
                Effect::Redraw => _ = self.sender.send(Event::System(Request::Resize)),
                Effect::Quit => {
                    self.exports.drain(..).for_each(|export| drop(export.join()));
                    return Ok(Break(None));
                }
            }
        }
        Ok(Continue(()))
    }

    /// For whatever reads the disk or waits for the network.
    fn in_background(&self, work: impl FnOnce() -> Event + Send + 'static) -> io::Result<()> {
        let sender = self.sender.clone();
        thread::Builder::new().spawn(move || sender.send(work()).ok()).map(drop)
    }
}
