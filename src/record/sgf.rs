//! The Smart Game Format. Only each game's main line is read, without recursion, and a game that
//! cannot be read does not stop the next. `RU` names the game and `LL` the length of a line.

use std::fmt::Write;
use std::iter;

use super::Record;
use super::import::{Draft, RecordError};
use super::text::{date, label};
use crate::board::{Cell, Mark, Size};
use crate::variants::Variant;

/// Some editors open a variation at every move, and a game has at most 400.
const DEEPEST: usize = 1000;

/// Splits the text where its first game starts. The second part is empty if it has none.
pub(super) fn split_preamble(text: &str) -> (&str, &str) {
    let mut brackets = text.match_indices('(').map(|(at, _)| at);
    text.split_at(
        brackets.find(|at| text[at + 1..].trim_start().starts_with(';')).unwrap_or(text.len()),
    )
}

pub(super) fn read(mut text: &str) -> impl Iterator<Item = Result<Draft, RecordError>> {
    iter::from_fn(move || {
        let game;
        (game, text) = read_game(Some(split_preamble(text).1).filter(|rest| !rest.is_empty())?);
        Some(game)
    })
}

/// Returns the text after the game too.
fn read_game(mut text: &str) -> (Result<Draft, RecordError>, &str) {
    let (mut draft, mut failure) = (Draft::default(), None);
    let (mut depth, mut in_main_line) = (0_usize, true);
    let (mut property, mut has_value) = (String::new(), false);
    loop {
        let mut characters = text.chars();
        let next = characters.next();
        text = characters.as_str();
        match next {
            None => {
                return (
                    Err(failure
                        .unwrap_or_else(|| draft.syntax("the record ends before its last )"))),
                    "",
                );
            }
            Some('(') if depth == DEEPEST => {
                return (Err(draft.syntax(format!("variations nest deeper than {DEEPEST}"))), "");
            }
            Some('(') => depth += 1,
            Some(')') if depth == 1 => return (failure.map_or(Ok(draft), Err), text),
            Some(')') => (depth, in_main_line) = (depth - 1, false),
            Some('[') => {
                let value;
                (value, text) = read_value(text);
                has_value = true;
                if in_main_line && failure.is_none() {
                    failure = apply(&mut draft, &property, value.trim()).err();
                }
            }
            Some(letter @ 'A'..='Z') => {
                if std::mem::take(&mut has_value) {
                    property.clear();
                }
                property.push(letter);
            }
            Some(';') => property.clear(),
            Some(_) => {}
        }
    }
}

/// The value up to its closing bracket, and the text after that.
fn read_value(text: &str) -> (String, &str) {
    let (mut value, mut characters) = (String::new(), text.chars());
    while let Some(character) = characters.next().filter(|&it| it != ']') {
        let is_escaped = character == '\\';
        match if is_escaped { characters.next() } else { Some(character) } {
            Some(first @ ('\r' | '\n')) => {
                // CRLF and LFCR are each one line break, and an escaped break vanishes.
                let (rest, second) = (characters.as_str(), if first == '\r' { '\n' } else { '\r' });
                characters = rest.strip_prefix(second).unwrap_or(rest).chars();
                value.extend((!is_escaped).then_some('\n'));
            }
            character => value.extend(character),
        }
    }
    (value, characters.as_str())
}

fn apply(draft: &mut Draft, property: &str, value: &str) -> Result<(), RecordError> {
    let wrong = |draft: &Draft, what: &str| {
        draft.syntax(format!("{property}[{}] {what}", label(value).as_str()))
    };
    match property {
        "B" | "W" => {
            let cell = match *value.to_ascii_lowercase().as_bytes() {
                [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(column - b'a', row - b'a'),
                _ => None,
            };
            let cell =
                cell.ok_or_else(|| wrong(draft, "is not a cell, and there is no passing"))?;
            draft.moves.push(cell, Some(if property == "B" { Mark::X } else { Mark::O }))?;
        }
        "AB" | "AW" | "AE" if !value.is_empty() => {
            return Err(wrong(draft, "sets stones up, but only moves can be read"));
        }
        "SZ" => {
            let size = value.replace(':', "x").parse::<Size>();
            draft.stated.size =
                Some(size.map_err(|_| wrong(draft, "is not a board with sides from 3 to 20"))?);
        }
        "LL" => {
            draft.stated.win =
                Some(value.parse().map_err(|_| wrong(draft, "is not the length of a line"))?)
        }
        "RU" => draft.stated.variant = Variant::named(value),
        "PB" => draft.names[Mark::X] = label(value),
        "PW" => draft.names[Mark::O] = label(value),
        "DT" => draft.date = date(value),
        "RE" => draft.claim = Some(label(value)).filter(|it| !matches!(it.as_str(), "" | "?")),
        _ => {}
    }
    Ok(())
}

pub(super) fn write(record: &Record) -> String {
    let (rules, game) = (record.rules(), record.game());
    let colour = |mark| if mark == Mark::X { 'B' } else { 'W' };
    let size = match (rules.size().width(), rules.size().height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let result = game
        .outcome()
        .map(|it| it.winner().map_or("0".to_owned(), |mark| format!("{}+", colour(mark))));
    let properties = [
        ("SZ", size),
        ("RU", rules.variant().name().to_owned()),
        ("LL", rules.win().to_string()),
        ("PB", record.name(Mark::X).to_owned()),
        ("PW", record.name(Mark::O).to_owned()),
        ("DT", record.date.map(|date| date.to_string()).unwrap_or_default()),
        (
            "RE",
            record.claim.as_ref().map(|it| it.as_str().to_owned()).or(result).unwrap_or_default(),
        ),
    ];
    let mut text = String::from("(;FF[4]GM[4]CA[UTF-8]");
    for (property, value) in properties.iter().filter(|(_, value)| !value.is_empty()) {
        write!(text, "{property}[{}]", value.replace('\\', r"\\").replace(']', r"\]")).ok();
    }
    text.push('\n');
    for played in game.moves() {
        let row = char::from(b'a' + played.cell.row());
        write!(text, ";{}[{}{row}]", colour(played.mark), played.cell.column_letter()).ok();
    }
    text + ")\n"
}
