//! The Smart Game Format. Only each game's main line is read, without recursion, and a game that
//! cannot be read does not stop the next. `RU` names the game and `LL` the length of a line.

use std::fmt::Write;
use std::iter;

use super::draft::{Draft, StatedRules, USUAL_SIZE};
use super::error::RecordError;
use super::text::{date, label};
use super::{Name, Omission, Record};
use crate::rules::{Cell, EndReason, Mark, Round, Size};

/// Some editors open a variation at every move, and a game has at most 400.
const DEEPEST: usize = 1000;

/// Splits the text where its first game starts. The second part is empty if it has none.
pub(super) fn split_preamble(text: &str) -> (&str, &str) {
    let mut brackets = text.match_indices('(').map(|(at, _)| at);
    text.split_at(
        brackets.find(|at| text[at + 1..].trim_start().starts_with(';')).unwrap_or(text.len()),
    )
}

pub(super) fn read(
    mut text: &str,
    asked: StatedRules,
) -> impl Iterator<Item = Result<Draft, RecordError>> {
    iter::from_fn(move || {
        let round;
        (round, text) =
            read_game(Some(split_preamble(text).1).filter(|rest| !rest.is_empty())?, asked);
        Some(round)
    })
}

/// Returns the text after the game too.
fn read_game(mut text: &str, asked: StatedRules) -> (Result<Draft, RecordError>, &str) {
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
            Some('(') => {
                depth += 1;
                draft.source.has_commentary |= !in_main_line;
            }
            Some(')') if depth == 1 => return (failure.map_or(Ok(draft), Err), text),
            Some(')') => (depth, in_main_line) = (depth - 1, false),
            Some('[') => {
                let value;
                (value, text) = read_value(text);
                has_value = true;
                if in_main_line && failure.is_none() {
                    failure = apply(&mut draft, &property, value.trim(), asked).err();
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
                if !is_escaped {
                    value.push('\n');
                }
            }
            character => value.extend(character),
        }
    }
    (value, characters.as_str())
}

fn apply(
    draft: &mut Draft,
    property: &str,
    value: &str,
    asked: StatedRules,
) -> Result<(), RecordError> {
    let wrong = |draft: &Draft, what: &str| {
        draft.syntax(format!("{property}[{}] {what}", label(value).as_str()))
    };
    // On a board with no twentieth line, `tt` is the old way to write a pass.
    let is_pass = || {
        let size = draft.stated.size.or(asked.size).unwrap_or(USUAL_SIZE);
        value.is_empty() || (value.eq_ignore_ascii_case("tt") && size.longer_side() <= 19)
    };
    match property {
        "B" | "W" | "AB" | "AW" | "AE" if draft.source.omission == Some(Omission::AfterPass) => {}
        "B" | "W" if is_pass() => draft.source.omission = Some(Omission::Passes),
        "B" | "W" if draft.source.omission.is_some() => {
            draft.source.omission = Some(Omission::AfterPass)
        }
        "B" | "W" => {
            let cell = read_point(value).ok_or_else(|| wrong(draft, "is not a cell"))?;
            draft.moves.push(cell, read_colour(property))?;
        }
        "AB" | "AW" | "AE" if value.is_empty() => {}
        "AB" | "AW" | "AE" if !draft.moves.cells.is_empty() => {
            return Err(wrong(draft, "sets stones up in the middle of a game"));
        }
        "AB" | "AW" | "AE" => {
            let mark = read_colour(&property[1..]);
            if !read_points(value)
                .is_some_and(|mut cells| cells.all(|it| draft.set_stone(it, mark)))
            {
                return Err(wrong(draft, "is not a cell or a rectangle of cells"));
            }
        }
        "PL" if draft.moves.cells.is_empty() => {
            draft.to_play = Some(read_colour(value).ok_or_else(|| wrong(draft, "is not B or W"))?)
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
        "RU" => draft.state_rule(value),
        "C" | "GC" | "N" => draft.source.has_commentary |= !value.is_empty(),
        "PB" => draft.names[Mark::X] = label(value),
        "PW" => draft.names[Mark::O] = label(value),
        "DT" => draft.date = date(value),
        "RE" => {
            draft.source.claim = Some(label(value)).filter(|it| !matches!(it.as_str(), "" | "?"))
        }
        _ => {}
    }
    Ok(())
}

/// Old files number the colours.
fn read_colour(value: &str) -> Option<Mark> {
    match value {
        "B" | "b" | "1" => Some(Mark::X),
        "W" | "w" | "2" => Some(Mark::O),
        _ => None,
    }
}

fn read_point(value: &str) -> Option<Cell> {
    match *value.trim().to_ascii_lowercase().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(column - b'a', row - b'a'),
        _ => None,
    }
}

/// Reads a point, or two corners of a rectangle such as `aa:da`.
fn read_points(value: &str) -> Option<impl Iterator<Item = Cell>> {
    let (one, other) = value.split_once(':').unwrap_or((value, value));
    let (one, other) = (read_point(one)?, read_point(other)?);
    let between = |part: fn(Cell) -> u8| part(one).min(part(other))..=part(one).max(part(other));
    let columns = between(Cell::column);
    Some(
        between(Cell::row)
            .flat_map(move |row| columns.clone().filter_map(move |column| Cell::new(column, row))),
    )
}

fn point(cell: Cell) -> String {
    format!("[{}{}]", cell.column_letter(), char::from(b'a' + cell.row()))
}

/// The side that is written as `B`. In renju a colour decides the rules, so there that has to be black.
fn written_as_black(round: &Round) -> Mark {
    if round.position().rules().has_fouls() { round.black() } else { Mark::X }
}

fn colour(round: &Round, mark: Mark) -> char {
    if mark == written_as_black(round) { 'B' } else { 'W' }
}

/// The value of `RE` for a finished round.
pub(super) fn result(round: &Round) -> Option<String> {
    let how = match round.result()?.reason {
        EndReason::Resignation => "R",
        EndReason::OutOfTime => "T",
        _ => "",
    };
    Some(
        round
            .result()?
            .winner
            .map_or("0".to_owned(), |mark| format!("{}+{how}", colour(round, mark))),
    )
}

pub(super) fn write(record: &Record) -> String {
    let (rules, round) = (record.rules(), record.round());
    let (black, colour) = (written_as_black(&round), |mark| colour(&round, mark));
    let size = match (rules.size().width(), rules.size().height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let claim = record.source().claim.as_ref().and_then(|it| as_result(it.as_str()));
    let claim = claim.map(|claim| match claim.split_once('+') {
        Some((winner, how)) => format!("{}+{how}", read_colour(winner).map_or('B', colour)),
        None => claim.to_owned(),
    });
    let properties = [
        ("SZ", size),
        (
            "RU",
            record
                .source()
                .unknown_rule
                .as_ref()
                .map_or(rules.variant().name(), Name::as_str)
                .to_owned(),
        ),
        ("LL", rules.win().to_string()),
        ("PB", record.name(black).to_owned()),
        ("PW", record.name(black.other()).to_owned()),
        ("DT", record.date.map(|date| date.to_string()).unwrap_or_default()),
        ("RE", claim.or_else(|| result(&round)).unwrap_or_default()),
    ];
    let mut text = String::from("(;FF[4]GM[4]CA[UTF-8]");
    for (property, value) in properties.iter().filter(|(_, value)| !value.is_empty()) {
        write!(text, "{property}[{}]", value.replace('\\', r"\\").replace(']', r"\]")).ok();
    }
    if let Some(setup) = round.start().map(|it| it.diagram()) {
        for mark in Mark::BOTH.into_iter().filter(|&it| setup.cells_of(it).next().is_some()) {
            write!(
                text,
                "A{}{}",
                colour(mark),
                setup.cells_of(mark).map(point).collect::<String>()
            )
            .ok();
        }
        write!(text, "PL[{}]", colour(round.first())).ok();
    }
    text.push('\n');
    for played in round.moves() {
        write!(text, ";{}{}", colour(played.mark), point(played.cell)).ok();
    }
    text + ")\n"
}

/// A claimed result as `RE` has it, if it can be put so.
fn as_result(claim: &str) -> Option<&str> {
    match claim {
        "1-0" => Some("B+"),
        "0-1" => Some("W+"),
        "1/2-1/2" => Some("0"),
        "0" | "Draw" | "Void" => Some(claim),
        _ => (claim.starts_with("B+") || claim.starts_with("W+")).then_some(claim),
    }
}
