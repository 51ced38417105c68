//! The manager's commands, read from text.

use std::fmt;
use std::str::FromStr;

use crate::rules::Mark;

/// Column and row, counted from 0, not yet checked against any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Coordinates(pub(super) i64, pub(super) i64);

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ManagerCommand {
    Start {
        width: i64,
        height: i64,
    },
    Restart,
    Begin,
    Turn(Coordinates),
    /// Lines of stones follow, up to `DONE`.
    Board,
    /// The stones of an opening follow, up to `DONE`.
    Swap2Board,
    TakeBack(Coordinates),
    Info(Info),
    About,
    End,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Info {
    TurnMillis(i64),
    MatchMillis(i64),
    MillisLeft(i64),
    MemoryBytes(i64),
    Rule(i64),
    /// The key is unknown or the value malformed. `INFO` has no answer, so it is ignored.
    Other,
}

/// What was expected instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub(super) struct SyntaxError(&'static str);

impl FromStr for ManagerCommand {
    type Err = SyntaxError;

    fn from_str(line: &str) -> Result<Self, SyntaxError> {
        let (name, rest) = first_word(line);
        let point = |form| numbers(rest, form).map(|[x, y]| Coordinates(x, y));
        Ok(match name.to_ascii_uppercase().as_str() {
            "START" => numbers(rest, "START size")
                .map(|[side]| [side, side])
                .or_else(|_| numbers(rest, "START size"))
                .map(|[width, height]| Self::Start { width, height })?,
            "RECTSTART" => numbers(rest, "RECTSTART width,height")
                .map(|[width, height]| Self::Start { width, height })?,
            "RESTART" => Self::Restart,
            "BEGIN" => Self::Begin,
            "TURN" => Self::Turn(point("TURN x,y")?),
            "BOARD" => Self::Board,
            "SWAP2BOARD" => Self::Swap2Board,
            "TAKEBACK" => Self::TakeBack(point("TAKEBACK x,y")?),
            "INFO" => Self::Info(rest.parse().unwrap_or(Info::Other)),
            "ABOUT" => Self::About,
            "END" => Self::End,
            _ => Self::Unknown,
        })
    }
}

impl FromStr for Info {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let (key, value) = first_word(text);
        let info = match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => Self::TurnMillis,
            "timeout_match" => Self::MatchMillis,
            "time_left" => Self::MillisLeft,
            "max_memory" => Self::MemoryBytes,
            "rule" => Self::Rule,
            _ => return Ok(Self::Other),
        };
        numbers(value, "a whole number after the INFO key").map(|[value]| info(value))
    }
}

/// The mark of the engine's own stones, whoever started.
pub(super) const ENGINE: Mark = Mark::X;

pub(super) fn stone(line: &str) -> Result<(Coordinates, Mark), SyntaxError> {
    const FORM: &str = "x,y,1 or x,y,2 for each stone, then DONE";
    match numbers(line, FORM)? {
        [x, y, 1] => Ok((Coordinates(x, y), ENGINE)),
        [x, y, 2] => Ok((Coordinates(x, y), ENGINE.other())),
        _ => Err(SyntaxError(FORM)),
    }
}

pub(super) fn opening_stone(line: &str) -> Result<Coordinates, SyntaxError> {
    numbers(line, "x,y for each stone, then DONE").map(|[x, y]| Coordinates(x, y))
}

/// Whether a line could be one of those that follow a command such as `YXBOARD`.
pub(super) fn is_coordinates(line: &str) -> bool {
    numbers::<2>(line, "").is_ok() || numbers::<3>(line, "").is_ok()
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn numbers<const N: usize>(text: &str, form: &'static str) -> Result<[i64; N], SyntaxError> {
    let numbers: Option<Vec<_>> =
        text.replace(',', " ").split_whitespace().map(|number| number.parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or(SyntaxError(form))
}
