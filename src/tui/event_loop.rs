//! The event loop: it feeds the app messages, carries out the effects, and draws. It serves this
//! process's terminal and an SSH guest's alike.

use std::io::{self, Write};
use std::mem;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use ratatui::layout::Size;

use super::app::{App, AppEffect, Message};
use super::frame_writer::FrameWriter;
use super::glyphs::Glyphs;
use super::picture::PictureSupport;
use super::terminal::{Signal, Terminal, TerminalEvent, UserInput};
use super::view;
use crate::runtime::{Report, Runtime, SystemClock};
use crate::session::link::LinkStatus;
use crate::session::{Input, TimeSource};
use crate::tui::key::Key;

/// A flood of input is drawn after this many events, so that the screen never looks frozen.
const EVENTS_PER_FRAME: usize = 256;
/// An animation's frames are this far apart.
const FRAME: Duration = Duration::from_millis(40);

/// A terminal is given this long to answer before it is handed back, as the shell would print what came later.
const ANSWER_TIME: Duration = Duration::from_millis(600);

pub(crate) enum LoopEvent {
    Terminal(TerminalEvent),
    Runtime(Report),
    Message(Message),
}

/// Why the loop has ended.
pub(crate) enum Exit {
    Quit,
    Signal(Signal),
    /// An SSH guest's link is over, and they have nothing else to do here.
    LinkEnded(LinkStatus),
}

pub(crate) struct EventLoop<'a> {
    pub(crate) app: &'a mut App,
    pub(crate) runtime: &'a mut Runtime,
    pub(crate) terminal: Box<dyn Terminal>,
    pub(crate) frames: FrameWriter<Box<dyn Write>>,
    pub(crate) pictures: PictureSupport,
    /// The time until which answers to the latest questions are worth waiting for.
    pub(crate) answers_due: Duration,
    /// Events that came while answers were awaited.
    pub(crate) backlog: Vec<LoopEvent>,
    /// The window's size in pixels, as it was last measured.
    pub(crate) pixels: Size,
}

impl EventLoop<'_> {
    /// The terminal is restored on return.
    pub(crate) fn run(
        mut self,
        events: &Receiver<LoopEvent>,
        first: Option<Input>,
    ) -> io::Result<Exit> {
        let exit = self.run_until_exit(events, first)?;
        if self.terminal.is_ours()
            && let Err(error) = self.prepare_to_leave(events)
        {
            log::info!("the screen could not be tidied: {error}");
        }
        Ok(exit)
    }

    fn run_until_exit(
        &mut self,
        events: &Receiver<LoopEvent>,
        first: Option<Input>,
    ) -> io::Result<Exit> {
        let mut batch = vec![LoopEvent::Message(self.reset_screen()?)];
        batch.extend(first.map(|input| LoopEvent::Message(Message::Session(input))));
        let mut next_frame = None;
        loop {
            // No signal tells of a resize where this is not the controlling terminal.
            if self.terminal.size().is_ok_and(|size| size != self.frames.window())
                || self.terminal.pixels() != self.pixels
            {
                batch.insert(0, LoopEvent::Terminal(TerminalEvent::Resize));
            }
            let stored = self.runtime.poll_store(&self.app.session).into_iter();
            let stored = stored.map(|input| LoopEvent::Message(Message::Session(input)));
            for event in stored.chain(batch) {
                if let Break(exit) = self.handle(event, events)? {
                    return Ok(exit);
                }
            }
            if self.terminal.is_ours() {
                self.draw()?;
                self.app.session.note_shown();
            }
            batch = mem::take(&mut self.backlog);
            if batch.is_empty() {
                batch = self.wait(events, &mut next_frame);
            }
        }
    }

    /// Any questions follow the frame, so that it never waits for their answers.
    fn draw(&mut self) -> io::Result<()> {
        if self.frames.draw(|buffer| view::draw(self.app, buffer))? {
            self.frames.is_congested = self.terminal.confirm_delivery()?;
        }
        if self.app.theme.is_painted()
            && self.app.settings.has_pictures
            && self.terminal.can_answer()
            && let Some(questions) = self.pictures.questions()
        {
            self.answers_due = SystemClock.now() + ANSWER_TIME;
            self.frames.ask(&questions)?;
        }
        // A terminal that was told to show pictures still gets its first frame in text.
        if self.follow_support()? {
            self.draw()?;
        }
        Ok(())
    }

    /// Returns whether the way to show pictures has changed, so that the screen has to be drawn again.
    fn follow_support(&mut self) -> io::Result<bool> {
        let graphics = if self.app.settings.has_pictures { self.pictures.graphics() } else { None };
        if self.frames.graphics == graphics {
            return Ok(false);
        }
        log::info!("pictures: {graphics:?}");
        self.terminal.expect_pictures()?;
        if mem::replace(&mut self.frames.graphics, graphics).is_some() {
            self.frames.reset(self.frames.window())?;
        }
        self.app.character = graphics.map(|graphics| graphics.character);
        Ok(true)
    }

    /// Leaves no picture on the screen, and no answer on its way.
    fn prepare_to_leave(&mut self, events: &Receiver<LoopEvent>) -> io::Result<()> {
        self.frames.remove_pictures()?;
        self.frames.flush()?;
        while self.pictures.awaits_answer()
            && let Ok(event) = events.recv_timeout(SystemClock::until(Some(self.answers_due)))
        {
            match event {
                LoopEvent::Terminal(TerminalEvent::Input(UserInput::Reply(reply))) => {
                    self.pictures.receive(&reply)
                }
                LoopEvent::Terminal(TerminalEvent::Handled(_)) => {}
                event => self.backlog.push(event),
            }
            if SystemClock.now() >= self.answers_due {
                break;
            }
        }
        Ok(())
    }

    /// Waits for the events that go into the next frame. With no clock and no animation, only an event wakes it.
    fn wait(
        &self,
        events: &Receiver<LoopEvent>,
        next_frame: &mut Option<Duration>,
    ) -> Vec<LoopEvent> {
        if self.app.is_animating() && next_frame.is_none() {
            *next_frame = Some(SystemClock.now() + FRAME);
        }
        let wake = self.app.session.next_wake();
        let timeout = SystemClock::until(wake).min(SystemClock::until(*next_frame));
        let mut batch = Vec::from_iter(events.recv_timeout(timeout).ok());
        batch.extend(events.try_iter().take(EVENTS_PER_FRAME));
        // These are checked after any event, so that a stream of input cannot hold them up.
        if SystemClock::until(wake).is_zero() {
            batch.push(LoopEvent::Message(Message::Session(Input::Wake)));
        }
        if SystemClock::until(*next_frame).is_zero() {
            *next_frame = None;
            batch.push(LoopEvent::Message(Message::Frame));
        }
        batch
    }

    fn handle(
        &mut self,
        event: LoopEvent,
        events: &Receiver<LoopEvent>,
    ) -> io::Result<ControlFlow<Exit>> {
        let message = match event {
            LoopEvent::Message(message) => Some(message),
            LoopEvent::Runtime(report) => self.runtime.receive(report).map(Message::Session),
            LoopEvent::Terminal(TerminalEvent::Input(input)) => self.message_for(input)?,
            LoopEvent::Terminal(TerminalEvent::Resize) if !self.terminal.is_ours() => None,
            LoopEvent::Terminal(TerminalEvent::Resize) => Some(self.reset_screen()?),
            LoopEvent::Terminal(TerminalEvent::Stop) => {
                self.prepare_to_leave(events)?;
                self.runtime.saver.pause(|| self.terminal.stop());
                None
            }
            LoopEvent::Terminal(TerminalEvent::Continue) => {
                // In the background this stops the process again.
                self.runtime.saver.pause(|| self.terminal.take_over())?;
                Some(self.reset_screen()?)
            }
            LoopEvent::Terminal(TerminalEvent::End(signal)) => {
                return Ok(Break(Exit::Signal(signal)));
            }
            LoopEvent::Terminal(TerminalEvent::Handled(reader)) => {
                drop(reader);
                None
            }
            LoopEvent::Terminal(TerminalEvent::Delivered) => {
                self.frames.is_congested = false;
                None
            }
            LoopEvent::Terminal(TerminalEvent::Closed) => return Ok(Break(Exit::Quit)),
            LoopEvent::Terminal(TerminalEvent::Failed(error)) => return Err(error),
        };
        match message {
            Some(message) => self.deliver(message, events),
            None => Ok(Continue(())),
        }
    }

    fn message_for(&mut self, input: UserInput) -> io::Result<Option<Message>> {
        Ok(match input {
            UserInput::Key(key) => Some(Message::Key(key)),
            UserInput::AltKey(key) => Some(Message::AltKey(key)),
            UserInput::Click(position) => Some(Message::Click(position)),
            UserInput::Hover(position) => Some(Message::Hover(position)),
            UserInput::Wheel(arrow) => Some(Message::Wheel(arrow)),
            UserInput::Paste(text) => Some(Message::Paste(text)),
            UserInput::CursorColumn(column) if self.frames.shows_wide_characters(column) => {
                self.app.theme.glyphs = &Glyphs::ASCII;
                Some(self.reset_screen()?)
            }
            UserInput::Reply(reply) => {
                self.pictures.receive(&reply);
                self.follow_support()?;
                None
            }
            // F3 with a modifier sends the same.
            UserInput::CursorColumn(_) => Some(Message::Key(Key::Other)),
            UserInput::ManyColours | UserInput::OtherMouse => None,
        })
    }

    fn deliver(
        &mut self,
        message: Message,
        events: &Receiver<LoopEvent>,
    ) -> io::Result<ControlFlow<Exit>> {
        for effect in self.app.update(view::interpret(self.app, message)) {
            match effect {
                AppEffect::Session(effect) => self.runtime.perform(effect)?,
                AppEffect::Remember(setting) => self.runtime.saver.save_setting(setting),
                AppEffect::Copy(line) => self.frames.copy(&line)?,
                AppEffect::Bell if self.app.settings.has_bell => self.frames.ring()?,
                AppEffect::Bell => {}
                AppEffect::Redraw => _ = self.frames.reset(self.frames.window())?,
                AppEffect::Suspend => {
                    self.prepare_to_leave(events)?;
                    self.terminal.suspend()?;
                    // Where the job could not be stopped, the terminal is ours again, and blank.
                    if self.terminal.is_ours() {
                        self.frames.reset(self.frames.window())?;
                    }
                }
                AppEffect::Quit => return Ok(Break(Exit::Quit)),
            }
        }
        Ok(match self.app.session.current().link_status() {
            Some(status @ (LinkStatus::Lost | LinkStatus::Closed(_))) if self.app.is_ssh_guest => {
                Break(Exit::LinkEnded(status))
            }
            _ => Continue(()),
        })
    }

    /// Makes the next frame start from a blank screen.
    fn reset_screen(&mut self) -> io::Result<Message> {
        let window = self.terminal.size()?;
        self.pixels = self.terminal.pixels();
        self.pictures.resize(window, self.pixels);
        if self.frames.graphics.is_some() {
            self.follow_support()?;
        }
        self.frames.reset(window).map(Message::Resize)
    }
}
