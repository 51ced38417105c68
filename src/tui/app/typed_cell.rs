//! A move that is typed as the name of its cell.

use super::{App, Note};
use crate::rules::Cell;
use crate::text::keyboard::latin_key;
use crate::text::keys::Key;

/// It has room for a slip after the longest name, which then is refused and not cut short.
const LONGEST: usize = 4;

impl App {
    pub(super) fn type_cell(&mut self, mut typed: String, key: Key) {
        self.note = None;
        match key {
            Key::Esc => return,
            Key::Enter if typed.is_empty() => return,
            Key::Enter => match typed.parse::<Cell>() {
                Ok(cell) if self.rules().size().contains(cell) => return self.mark(cell),
                _ => self.note = Some(Note::NoSuchCell(std::mem::take(&mut typed))),
            },
            Key::Backspace => _ = typed.pop(),
            Key::Char(character) if typed.chars().count() < LONGEST => {
                let character = latin_key(self.digit_row.read(character));
                if character.is_alphanumeric() {
                    typed.push(character);
                }
            }
            _ => {}
        }
        self.typed_cell = Some(typed);
    }
}
