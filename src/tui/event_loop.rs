//! The event loop: it feeds the app messages, carries out the effects, and draws. It serves this
//! process's terminal and an SSH guest's alike.

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::app::{App, AppEffect, Message};
use super::glyphs::Glyphs;
use super::screen::Screen;
use super::terminal::{Signal, Terminal, TerminalEvent, UserInput};
use super::view;
use crate::runtime::{Report, Runtime, SystemClock};
use crate::session::link::LinkStatus;
use crate::session::{Input, TimeSource};

/// A flood of input is drawn after this many events, so that the screen never looks frozen.
const EVENTS_PER_FRAME: usize = 256;
/// An animation's frames are this far apart.
const FRAME: Duration = Duration::from_millis(40);

pub(super) enum LoopEvent {
    Terminal(TerminalEvent),
    Runtime(Report),
    Message(Message),
}

/// Why the loop has ended.
pub(super) enum Exit {
    Quit,
    Signal(Signal),
    /// An SSH guest's link is over, and they have nothing else to do here.
    LinkEnded(LinkStatus),
}

pub(super) struct EventLoop<'a> {
    pub(super) app: &'a mut App,
    pub(super) runtime: &'a mut Runtime,
    pub(super) terminal: Box<dyn Terminal>,
    pub(super) screen: Screen<Box<dyn Write>>,
    pub(super) bell: bool,
}

impl EventLoop<'_> {
    /// The terminal is restored on return.
    pub(super) fn run(
        mut self,
        events: &Receiver<LoopEvent>,
        first: Option<Input>,
    ) -> io::Result<Exit> {
        let mut batch = vec![LoopEvent::Message(self.reset_screen()?)];
        batch.extend(first.map(|input| LoopEvent::Message(Message::Session(input))));
        let mut next_frame = None;
        loop {
            // No signal tells of a resize where this is not the controlling terminal.
            if self.terminal.size().is_ok_and(|size| size != self.screen.window()) {
                batch.insert(0, LoopEvent::Terminal(TerminalEvent::Resize));
            }
            for event in batch {
                if let Break(exit) = self.handle(event)? {
                    return Ok(exit);
                }
            }
            if self.terminal.is_ours() {
                self.screen.draw(|buffer| view::draw(self.app, buffer))?;
            }
            batch = self.wait(events, &mut next_frame);
        }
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

    fn handle(&mut self, event: LoopEvent) -> io::Result<ControlFlow<Exit>> {
        let message = match event {
            LoopEvent::Message(message) => Some(message),
            LoopEvent::Runtime(report) => self.runtime.receive(report).map(Message::Session),
            LoopEvent::Terminal(TerminalEvent::Input(input)) => self.message_for(input)?,
            LoopEvent::Terminal(TerminalEvent::Resize) if !self.terminal.is_ours() => None,
            LoopEvent::Terminal(TerminalEvent::Resize) => Some(self.reset_screen()?),
            LoopEvent::Terminal(TerminalEvent::Stop) => {
                self.screen.flush()?;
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
            LoopEvent::Terminal(TerminalEvent::Closed) => return Ok(Break(Exit::Quit)),
            LoopEvent::Terminal(TerminalEvent::Failed(error)) => return Err(error),
        };
        match message {
            Some(message) => self.deliver(message),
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
            UserInput::CursorColumn(column) if self.screen.shows_wide_characters(column) => {
                self.app.theme.glyphs = &Glyphs::ASCII;
                Some(self.reset_screen()?)
            }
            UserInput::CursorColumn(_) | UserInput::ManyColours | UserInput::OtherMouse => None,
        })
    }

    fn deliver(&mut self, message: Message) -> io::Result<ControlFlow<Exit>> {
        for effect in self.app.update(view::interpret(self.app, message)) {
            match effect {
                AppEffect::Session(effect) => self.runtime.perform(effect)?,
                AppEffect::Remember(setting) => self.runtime.saver.save_setting(setting),
                AppEffect::Bell if self.bell => self.screen.ring()?,
                AppEffect::Bell => {}
                AppEffect::Redraw => _ = self.screen.reset(self.screen.window())?,
                AppEffect::Suspend => {
                    self.screen.flush()?;
                    self.terminal.suspend()?;
                    // Where the job could not be stopped, the terminal is ours again, and blank.
                    if self.terminal.is_ours() {
                        self.screen.reset(self.screen.window())?;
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
        self.screen.reset(self.terminal.size()?).map(Message::Resize)
    }
}
