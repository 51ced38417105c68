//! A move that is typed as the name of its cell.

use unicode_width::UnicodeWidthStr;

use crate::text::Msg;
use crate::text::keyboard::latin_key;
use crate::tui::action::Action;
use crate::tui::key::Key;
use crate::tui::keymap::{Keymap, bind};
use crate::tui::palette::Role;
use crate::tui::text_row::TextRow;
use crate::tui::theme::Theme;
use crate::tui::view::Context;

/// It has room for a slip after the longest name, which then is refused and not cut short.
const LONGEST: usize = 4;

pub(crate) const KEYMAP: Keymap = Keymap::new(&[
    bind(&[(Key::Enter, Action::Mark)]).footer(&Msg::KeyMark, 0),
    bind(&[(Key::Esc, Action::Close)]).footer(&Msg::KeyBack, 0),
]);

pub(crate) fn edit(typed: &mut String, key: Key) {
    match key {
        Key::Backspace => _ = typed.pop(),
        Key::Char(character) if character.is_alphanumeric() && typed.chars().count() < LONGEST => {
            typed.push(latin_key(character));
        }
        _ => {}
    }
}

/// It takes the place of the footer.
pub(crate) fn prompt(cx: &Context, typed: &str) -> TextRow {
    let mut row = TextRow::default();
    row.push(format!("{} {typed}", cx.text.say(Msg::CellPrompt)), Theme::STRONG, None);
    row.caret = Some(row.width() as u16);
    row.push(" ".repeat((LONGEST + 2).saturating_sub(typed.width())), Theme::PLAIN, None);
    for binding in KEYMAP.bindings() {
        let action = Some(binding.action());
        row.push(binding.key().name(cx.text), Theme::STRONG, action);
        if let Some((word, _)) = binding.footer {
            row.push(format!(" {}  ", cx.text.say(word)), cx.theme.ink(Role::Muted), action);
        }
    }
    row
}
