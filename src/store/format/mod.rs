//! The saved form of a match, as `docs/saves.md` describes it. Rounds are replayed on reading.
//! Each version has a file; the newest is written, and all are read.

mod puzzles;
mod v1;

#[cfg(test)]
mod tests;

use serde::Deserialize;

use crate::puzzle_progress::PuzzleProgress;
use crate::series::{LedgerEntry, MatchState, Setup};
use crate::variants::Ruleset;
pub(super) use puzzles::encode_puzzles;
pub(super) use v1::{encode_entries, encode_last, encode_state};

/// What is wrong with a file or a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum FormatError {
    Damaged,
    Newer,
}

/// What could be read, and the error if that was not everything.
pub(super) struct Decoded<T> {
    pub(super) value: Option<T>,
    pub(super) error: Option<FormatError>,
}

/// A match file's content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MatchFile {
    pub(super) progress: MatchState,
    /// The entries of the latest save, which may not have reached the journal yet.
    pub(super) recent: Vec<LedgerEntry>,
}

/// What one version's reader made of a text.
struct Parsed<T> {
    /// The version that the text claims.
    version: usize,
    value: T,
    /// This is false if something had to be left out.
    whole: bool,
}

type Reader<'a, T> = &'a dyn Fn(&str) -> Option<Parsed<T>>;

pub(super) fn decode_last(text: &str) -> Decoded<Setup> {
    decode(text, [&v1::last])
}

pub(super) fn decode_state(text: &str, rules: Ruleset) -> Decoded<MatchFile> {
    decode(text, [&|text| v1::state(text, rules)])
}

pub(super) fn decode_entry(line: &str, rules: Ruleset) -> Decoded<LedgerEntry> {
    decode(line, [&|line| v1::entry(line, rules)])
}

pub(super) fn decode_puzzles(text: &str) -> Decoded<PuzzleProgress> {
    decode(text, [&puzzles::read])
}

/// `readers` are in order of version. A text of no known version gets the newest one that can
/// make something of it.
fn decode<T, const VERSIONS: usize>(text: &str, readers: [Reader<T>; VERSIONS]) -> Decoded<T> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = text.trim_start_matches('\u{feff}');
    let mut salvaged = None;
    for (index, reader) in readers.into_iter().enumerate().rev() {
        match reader(text) {
            Some(Parsed { version, value, whole }) if version == index + 1 => {
                return Decoded {
                    value: Some(value),
                    error: (!whole).then_some(FormatError::Damaged),
                };
            }
            reading => salvaged = salvaged.or(reading.map(|it| it.value)),
        }
    }
    let newer = serde_json::from_str(text).is_ok_and(|it: Versioned| it.version > VERSIONS as u64);
    Decoded {
        value: salvaged,
        error: Some(if newer { FormatError::Newer } else { FormatError::Damaged }),
    }
}
