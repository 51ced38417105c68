//! The part of an event loop that is the same for any terminal: input, searches and drawing.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use super::app::{App, AppEffect, Message};
use super::screen::Screen;
use super::terminal::UserInput;
use super::theme::{Capabilities, Glyphs};
use super::view;
use crate::runtime::{LaunchOptions, SearchWorker, SystemClock, TICK};
use crate::session::Session;
use crate::text::Text;

/// A flood of input is drawn after this many events, so that the screen never looks frozen.
const EVENTS_PER_FRAME: usize = 256;

/// An animation's frames are this far apart.
const FRAME: Duration = Duration::from_millis(40);

/// Runs an app on a writer. `E` is the loop's own type of event.
pub(super) struct Driver<W: Write, E> {
    pub(super) app: App,
    pub(super) screen: Screen<W>,
    search_worker: SearchWorker,
    bell: bool,
    next_tick: Option<Instant>,
    pub(super) sender: Sender<E>,
}

impl<W: Write, E: From<Message> + Send + 'static> Driver<W, E> {
    pub(super) fn new(
        session: Session,
        launch: &LaunchOptions,
        text: Text,
        capabilities: Capabilities,
        out: W,
        sender: Sender<E>,
    ) -> io::Result<Self> {
        let (mut app, mut screen) =
            (App::new(session, text, capabilities.theme, &SystemClock), Screen::new(out));
        (app.digit_row, app.is_ssh_guest) = (capabilities.digit_row, launch.is_ssh_guest);
        if capabilities.may_draw_wide {
            screen.measure_characters()?;
        }
        let search_worker = SearchWorker::new(launch.seed);
        Ok(Self { app, screen, search_worker, bell: launch.bell, next_tick: None, sender })
    }

    pub(super) fn draw(&mut self) -> io::Result<()> {
        self.screen.draw(|buffer| view::draw(&self.app, buffer))
    }

    /// Waits for the events that go into the next frame.
    pub(super) fn wait(&mut self, events: &Receiver<E>) -> Vec<E> {
        let interval = if self.app.is_animating() {
            Some(FRAME)
        } else {
            self.app.current.session.needs_ticks().then_some(TICK)
        };
        let due = interval
            .map(|it| self.next_tick.unwrap_or(Instant::now() + it).min(Instant::now() + it));
        let timeout = due.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
        let mut batch = Vec::from_iter(events.recv_timeout(timeout).ok());
        batch.extend(events.try_iter().take(EVENTS_PER_FRAME));
        // A stream of input must not hold a clock up.
        self.next_tick = due.filter(|&it| it > Instant::now());
        batch.extend((self.next_tick != due).then(|| Message::Tick.into()));
        batch
    }

    /// Makes the next frame start from a blank screen.
    pub(super) fn resize(&mut self, window: Size) -> io::Result<Message> {
        self.screen.reset(window).map(Message::Resize)
    }

    pub(super) fn message(&mut self, input: UserInput) -> io::Result<Option<Message>> {
        Ok(match input {
            UserInput::Key(key) => Some(Message::Key(key)),
            UserInput::AltKey(key) => Some(Message::AltKey(key)),
            UserInput::Click(position) => Some(Message::Click(position)),
            UserInput::Hover(position) => Some(Message::Hover(position)),
            UserInput::Wheel(arrow) => Some(Message::Wheel(arrow)),
            UserInput::Paste(text) => Some(Message::Paste(text)),
            UserInput::CursorColumn(column) if self.screen.shows_wide_characters(column) => {
                self.app.theme.glyphs = &Glyphs::ASCII;
                Some(self.resize(self.screen.window())?)
            }
            UserInput::CursorColumn(_) | UserInput::OtherMouse => None,
        })
    }

    /// Updates the app, and returns the effects that are left for the loop.
    pub(super) fn deliver(&mut self, message: Message) -> io::Result<Vec<AppEffect>> {
        let mut left = Vec::new();
        for effect in self.app.update(view::interpret(&self.app, message)) {
            match effect {
                AppEffect::Search(id, job) => {
                    let send =
                        forward(&self.sender, move |answer| Message::Answer(id, answer).into());
                    self.search_worker.start(*job, send)?;
                }
                AppEffect::StopSearch => self.search_worker.stop(),
                AppEffect::Bell if self.bell => self.screen.ring()?,
                AppEffect::Redraw => _ = self.screen.reset(self.screen.window())?,
                other => left.push(other),
            }
        }
        Ok(left)
    }
}

/// A callback for another thread. Once the loop has ended nobody listens, and that is no error.
pub(super) fn forward<T, E: Send, F>(
    sender: &Sender<E>,
    wrap: F,
) -> impl Fn(T) + Clone + Send + use<T, E, F>
where
    F: Fn(T) -> E + Clone + Send,
{
    let sender = sender.clone();
    move |item| drop(sender.send(wrap(item)))
}
