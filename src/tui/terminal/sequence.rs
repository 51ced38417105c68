//! What a whole sequence means.

use ratatui::layout::{Position, Size};

use super::UserInput;
use crate::tui::key::{Arrow, Key};
use crate::tui::picture::Reply;

/// `sequence` starts at its `[` or `O`. Anything unknown means nothing.
pub(super) fn meaning(sequence: &[u8]) -> Option<UserInput> {
    match *sequence {
        [b'[', b'M', button, column, row] => {
            let [button, column, row] =
                [button, column, row].map(|byte| byte.saturating_sub(32).into());
            Some(mouse(button, column, row))
        }
        [b'[', b'<', ref numbers @ .., end @ (b'M' | b'm')] => {
            let [button, column, row] = parameters(numbers)?;
            Some(if end == b'M' { mouse(button, column, row) } else { UserInput::OtherMouse })
        }
        [b'[', ref numbers @ .., b'R'] => {
            parameters(numbers).map(|[_, column]| UserInput::CursorColumn(column))
        }
        [b'[', b'>', ref numbers @ .., b'c'] => {
            let [model, version, _] = parameters(numbers)?;
            has_many_colours(model, version).then_some(UserInput::ManyColours)
        }
        [b'[', b'?', ref numbers @ .., b'c'] => {
            // The first number is the terminal's class, and the rest are its features.
            let has_sixel =
                numbers.split(|&byte| byte == b';').skip(1).any(|feature| feature == b"4");
            Some(UserInput::Reply(Reply::Attributes { has_sixel }))
        }
        [b'[', b'6', b';', ref numbers @ .., b't'] => parameters(numbers)
            .map(|[height, width]| UserInput::Reply(Reply::Character(Size::new(width, height)))),
        // A terminal may keep its keypad in application mode, although it is asked not to.
        [b'O', b'M'] => Some(UserInput::Key(Key::Enter)),
        [b'O', digit @ b'p'..=b'y'] => {
            Some(UserInput::Key(Key::Char(char::from(digit - b'p' + b'0'))))
        }
        // The Linux console's function keys.
        [b'[', b'[', _] => Some(UserInput::Key(Key::Other)),
        [_, ref parameters @ .., end] => {
            named_key(str::from_utf8(parameters).ok()?, end).map(UserInput::Key)
        }
        _ => None,
    }
}

/// What a whole control string means. `string` starts after its Esc.
pub(super) fn string_meaning(string: &[u8]) -> Option<UserInput> {
    let name = string.strip_prefix(b"P>|")?;
    Some(UserInput::Reply(Reply::Name(String::from_utf8_lossy(name).into_owned())))
}

/// How far some bytes go toward something that a terminal sends by itself.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Partial,
    /// It may mean nothing to the game.
    Whole(Option<UserInput>),
}

/// Whether no key starts with these bytes, which come after an Esc.
pub(super) const fn is_surely_answer(start: &[u8]) -> bool {
    matches!(start, [b'[', b'?' | b'>' | b'<', ..] | [b'[', b'6', b';', ..] | [b'P', b'>', ..])
}

/// Reads the bytes after an Esc as an answer to one of the game's questions, or a report of the mouse.
pub(super) fn read_answer(bytes: &[u8]) -> Option<Answer> {
    let is_text = |text: &[u8]| text.iter().all(|byte| matches!(byte, b' '..=b'~'));
    let is_list = |list: &[u8]| list.iter().all(|byte| matches!(byte, b'0'..=b'?'));
    match bytes {
        [b'P'] | [b'P', b'>'] => Some(Answer::Partial),
        [string @ .., 0x1b, b'\\'] => Some(Answer::Whole(Some(string_meaning(string)?))),
        [b'P', b'>', b'|', name @ .., 0x1b] | [b'P', b'>', b'|', name @ ..] if is_text(name) => {
            Some(Answer::Partial)
        }
        [b'[', list @ ..] if is_list(list) => Some(Answer::Partial),
        [b'[', b'?' | b'>', list @ .., b'c']
        | [b'[', b'<', list @ .., b'M' | b'm']
        | [b'[', list @ .., b't' | b'R']
            if is_list(list) && list.contains(&b';') =>
        {
            Some(Answer::Whole(meaning(bytes)))
        }
        [b'[', b'?', b'0'..=b'9', list @ .., b'c'] if is_list(list) => {
            Some(Answer::Whole(meaning(bytes)))
        }
        _ => None,
    }
}

/// The parameters are `number;modifiers:event`, all optional. Modifiers change nothing.
fn named_key(parameters: &str, end: u8) -> Option<Key> {
    // Event 3 is a release, in kitty's protocol.
    if parameters.ends_with(":3") || !parameters.bytes().all(|byte| matches!(byte, b'0'..=b';')) {
        return None;
    }
    Some(match (parameters.split(';').next()?, end) {
        (_, b'A') => Key::Arrow(Arrow::Up),
        (_, b'B') => Key::Arrow(Arrow::Down),
        (_, b'C') => Key::Arrow(Arrow::Right),
        (_, b'D') => Key::Arrow(Arrow::Left),
        (_, b'Z') => Key::BackTab,
        (_, b'H') | ("1" | "7", b'~') => Key::Home,
        (_, b'F') | ("4" | "8", b'~') => Key::End,
        ("5", b'~') => Key::PageUp,
        ("6", b'~') => Key::PageDown,
        // These end reports of the focus, the status and the window.
        (_, b'I' | b'O' | b'n' | b't') => return None,
        _ => Key::Other,
    })
}

/// Reads the secondary device attributes. xterm gives its patch number, PuTTY 136, and VTE and kitty
/// thousands, where DEC's own terminals stay below 95. The other two are Windows Terminal and tmux.
const fn has_many_colours(model: u16, version: u16) -> bool {
    matches!((model, version), (_, 95..) | (0, 10) | (84, _))
}

fn parameters<const N: usize>(numbers: &[u8]) -> Option<[u16; N]> {
    let numbers = str::from_utf8(numbers).ok()?.split(';').map(|number| number.parse::<u16>().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// The terminal counts columns and rows from 1.
fn mouse(button: u16, column: u16, row: u16) -> UserInput {
    const MODIFIERS: u16 = 0b1_1100;
    let position = Position::new(column.saturating_sub(1), row.saturating_sub(1));
    match button & !MODIFIERS {
        0 => UserInput::Click(position),
        32..=35 => UserInput::Hover(position),
        64 => UserInput::Wheel(Arrow::Up),
        65 => UserInput::Wheel(Arrow::Down),
        _ => UserInput::OtherMouse,
    }
}
