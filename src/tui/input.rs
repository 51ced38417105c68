//! Turns the terminal's events into messages.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::{Position, Size};

use super::app::Message;
use super::keys::{Arrow, Key};

/// Over a slow link an escape sequence can arrive as Esc and then plain characters, which must not
/// act as keys: the `C` of a right arrow would turn the coach on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Decoder {
    #[default]
    Ready,
    AfterEsc,
    InSequence,
}

impl Decoder {
    pub(super) fn decode(&mut self, event: Event) -> Option<Message> {
        match event {
            // Windows reports releases too.
            Event::Key(event) if event.kind != KeyEventKind::Release => {
                self.filter(key(event)?).map(Message::Key)
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                Some(Message::Click(Position::new(mouse.column, mouse.row)))
            }
            Event::Paste(text) => Some(Message::Paste(text)),
            Event::Resize(width, height) => Some(Message::Resize(Size::new(width, height))),
            _ => None,
        }
    }

    fn filter(&mut self, key: Key) -> Option<Key> {
        let passed;
        (*self, passed) = match (*self, key) {
            (_, Key::Esc) => (Self::AfterEsc, true),
            (Self::AfterEsc, Key::Char('[' | 'O'))
            | (Self::InSequence, Key::Char('0'..='9' | ';' | '<')) => (Self::InSequence, false),
            (Self::InSequence, Key::Char(_)) => (Self::Ready, false),
            _ => (Self::Ready, true),
        };
        passed.then_some(key)
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    Some(match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
        (_, false, true) => return None,
        // In raw mode a line feed and a backspace character read as these.
        (KeyCode::Enter, ..) | (KeyCode::Char('j'), true, false) => Key::Enter,
        (KeyCode::Backspace, ..) | (KeyCode::Char('h'), true, false) => Key::Backspace,
        // Both at once is AltGr on Windows, and elsewhere a Ctrl key hard on the heels of Esc.
        (KeyCode::Char(letter), true, true) if !letter.is_ascii_alphabetic() => Key::Char(letter),
        (KeyCode::Char(letter), true, _) => Key::Ctrl(letter),
        (KeyCode::Char(letter), false, _) => Key::Char(letter),
        (KeyCode::Left, ..) => Key::Arrow(Arrow::Left),
        (KeyCode::Up, ..) => Key::Arrow(Arrow::Up),
        (KeyCode::Down, ..) => Key::Arrow(Arrow::Down),
        (KeyCode::Right, ..) => Key::Arrow(Arrow::Right),
        (KeyCode::Esc, ..) => Key::Esc,
        (KeyCode::Tab, ..) => Key::Tab,
        (KeyCode::BackTab, ..) => Key::BackTab,
        _ => return None,
    })
}
