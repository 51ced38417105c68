//! The event loop: it feeds the app messages, carries out the effects, and draws.

use std::io;
use std::iter;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::app::{App, Effect, Message};
use super::input::Decoder;
use super::terminal::{self, Request, Screen, Signal};
use super::theme::Theme;
use super::view;
use crate::i18n::Text;
use crate::runtime::{Launch, Library, Thinker};

/// A flood of input is drawn after this many events, so that the screen never looks frozen.
const EVENTS_PER_FRAME: usize = 256;

enum Event {
    Message(Message),
    System(Request),
    InputFailed(io::Error),
}

/// The signal that ended the game, if one did.
type Ending = Option<Signal>;

/// Plays on the full screen until the player quits.
pub(crate) fn play(launch: &Launch, text: Text, theme: Theme) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    let send = forward(&sender, |trouble| Event::Message(Message::Trouble(trouble)));
    let mut library = Library::new(launch.store.clone(), send)?;
    let app = App::new(launch.open(&mut library), text, theme);
    terminal::watch(forward(&sender, Event::System))?;
    let screen = Screen::open()?;
    // The loop is dropped here, which restores the terminal and waits for the last save.
    let ending =
        EventLoop { app, screen, thinker: None, library, seed: launch.seed, sender }.run(&events);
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
    screen: Screen,
    thinker: Option<Thinker>,
    library: Library,
    seed: Option<u64>,
    sender: Sender<Event>,
}

impl EventLoop {
    fn run(mut self, events: &Receiver<Event>) -> io::Result<Ending> {
        self.read_input()?;
        let start = Event::Message(Message::Resize(self.screen.size()?));
        for first in iter::once(start).chain(events) {
            for event in iter::once(first).chain(events.try_iter().take(EVENTS_PER_FRAME)) {
                if let Break(ending) = self.handle(event)? {
                    return Ok(ending);
                }
            }
            self.draw()?;
        }
        Ok(None)
    }

    /// On a thread of its own, because a partial escape sequence makes crossterm ignore time-outs.
    fn read_input(&self) -> io::Result<()> {
        let send = forward(&self.sender, |event| event);
        thread::Builder::new().spawn(move || {
            let mut decoder = Decoder::default();
            loop {
                match crossterm::event::read() {
                    Ok(event) => {
                        decoder.decode(event).map(Event::Message).into_iter().for_each(&send)
                    }
                    Err(error) => return send(Event::InputFailed(error)),
                }
            }
        })?;
        Ok(())
    }

    fn handle(&mut self, event: Event) -> io::Result<ControlFlow<Ending>> {
        match event {
            Event::Message(message) => return self.deliver(message),
            Event::System(Request::End(signal)) => return Ok(Break(Some(signal))),
            Event::System(Request::Stop) => self.screen.stop(),
            Event::System(Request::Continue) => self.screen.take_over()?,
            Event::InputFailed(error) => return Err(error),
        }
        Ok(Continue(()))
    }

    fn deliver(&mut self, message: Message) -> io::Result<ControlFlow<Ending>> {
        let mut follow_up = None;
        for effect in self.app.update(message) {
            match effect {
                Effect::Save(save) => self.library.save(*save),
                Effect::Search(ticket, job) => {
                    let send = forward(&self.sender, move |answer| {
                        Event::Message(Message::Answer(ticket, answer))
                    });
                    self.thinker = Some(Thinker::start(*job, self.seed, send)?);
                }
                Effect::StopSearch => self.thinker = None,
                Effect::Open(choice) => {
                    follow_up =
                        Some(Message::Opened(Box::new(self.library.open(choice.setup)), choice))
                }
                Effect::Park(series) => self.library.park(*series),
                Effect::GatherStatistics => {
                    follow_up = Some(Message::Statistics(self.library.statistics(&self.app.series)))
                }
                Effect::Suspend => self.screen.suspend()?,
                Effect::Redraw => self.screen.forget()?,
                Effect::Quit => return Ok(Break(None)),
            }
        }
        follow_up.map_or(Ok(Continue(())), |message| self.deliver(message))
    }

    fn draw(&mut self) -> io::Result<()> {
        self.screen.draw(|buffer| {
            // The window can change before the event that says so, or while the job is stopped.
            let window = buffer.area.as_size();
            if window == self.app.window {
                view::draw(&self.app, buffer);
            } else {
                forward(&self.sender, Event::Message)(Message::Resize(window));
            }
        })
    }
}
