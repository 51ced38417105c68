//! Systems without signals or job control, where crossterm reads the keys.

use std::io;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::{TerminalEvent, UserInput};
use crate::runtime::spawn;
use crate::tui::key::{Arrow, Key};

pub(super) const MODES_ON: EnableMouseCapture = EnableMouseCapture;
pub(super) const MODES_OFF: DisableMouseCapture = DisableMouseCapture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Signal {}

/// The console's events do not reach the shell as text, so there is nothing to wait for.
#[derive(Default)]
pub(super) struct InputReader(());

impl InputReader {
    pub(super) const fn settle(&self) {}

    pub(super) fn start(send: impl Fn(TerminalEvent) + Send + 'static) -> io::Result<Self> {
        spawn(move || {
            loop {
                match event::read() {
                    Ok(event) => {
                        if let Some(request) = request(event) {
                            send(request);
                        }
                    }
                    Err(error) => return send(TerminalEvent::Failed(error)),
                }
            }
        })?;
        Ok(Self(()))
    }
}

fn request(event: Event) -> Option<TerminalEvent> {
    let input = match event {
        // Windows reports releases too.
        Event::Key(event) if event.kind != KeyEventKind::Release => UserInput::Key(key(event)),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            UserInput::Click(Position::new(mouse.column, mouse.row))
        }
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {
            UserInput::Hover(Position::new(mouse.column, mouse.row))
        }
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => {
            UserInput::Wheel(Arrow::Up)
        }
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
            UserInput::Wheel(Arrow::Down)
        }
        Event::Paste(text) => UserInput::Paste(text),
        // The size in the event is one too large on Windows, so the screen measures it anew.
        Event::Resize(..) => return Some(TerminalEvent::Resize),
        _ => return None,
    };
    Some(TerminalEvent::Input(input))
}

fn key(event: KeyEvent) -> Key {
    let [ctrl, alt] = [KeyModifiers::CONTROL, KeyModifiers::ALT]
        .map(|modifier| event.modifiers.contains(modifier));
    let key = match event.code {
        // Both at once is AltGr, which types a character.
        KeyCode::Char(letter) if ctrl && !alt => Key::Ctrl(letter),
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Esc => Key::Esc,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        _ => Key::Other,
    };
    if alt && !ctrl { Key::Other } else { key }
}

pub(super) fn watch(_: impl Fn(TerminalEvent)) -> io::Result<()> {
    Ok(())
}

pub(super) fn size() -> io::Result<(u16, u16)> {
    crossterm::terminal::size()
}

pub(super) const fn pixels() -> (u16, u16) {
    (0, 0)
}

pub(crate) const fn end_as(signal: Signal) {
    match signal {}
}

pub(super) const fn stop_job() -> bool {
    false
}

pub(super) const fn stop_self() {}

pub(super) const fn await_foreground() {}

pub(super) const fn discard_input() {}

pub(crate) const fn is_hang_up(_: &io::Error) -> bool {
    false
}
