//! The saved form of a match, as `docs/save-format.md` describes it. Rounds are replayed on reading.
//! Every version is read, and the newest is written.

mod matches;
mod puzzles;
mod settings;

#[cfg(test)]
mod tests;

use serde::Deserialize;

use crate::rules::VariantRules;
use crate::runtime::Settings;
use crate::session::matches::{LedgerEntry, MatchConfig, MatchState};
use crate::session::puzzles::PuzzleProgress;
pub(super) use matches::{encode_entries, encode_last, encode_state};
pub(super) use puzzles::encode_puzzles;
pub(super) use settings::encode_settings;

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
    pub(super) state: MatchState,
    /// The entries of the latest save, which may not have reached the journal yet.
    pub(super) recent: Vec<LedgerEntry>,
}

/// What a reader made of a text.
struct Parsed<T> {
    /// The version that the text claims.
    version: usize,
    value: T,
    /// This is false if something had to be left out.
    whole: bool,
}

pub(super) fn decode_last(text: &str) -> Decoded<MatchConfig> {
    decode(text, matches::NEWEST, matches::last)
}

pub(super) fn decode_state(text: &str, rules: VariantRules) -> Decoded<MatchFile> {
    decode(text, matches::NEWEST, |text| matches::state(text, rules))
}

pub(super) fn decode_entry(line: &str, rules: VariantRules) -> Decoded<LedgerEntry> {
    decode(line, matches::NEWEST, |line| matches::entry(line, rules))
}

pub(super) fn decode_puzzles(text: &str) -> Decoded<PuzzleProgress> {
    decode(text, puzzles::NEWEST, puzzles::read)
}

pub(super) fn decode_settings(text: &str) -> Decoded<Settings> {
    decode(text, settings::NEWEST, settings::read)
}

/// `read` knows the versions up to `newest`. Of any other it keeps what it can.
fn decode<T>(text: &str, newest: usize, read: impl Fn(&str) -> Option<Parsed<T>>) -> Decoded<T> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = text.trim_start_matches('\u{feff}');
    match read(text) {
        Some(Parsed { version, value, whole }) if (1..=newest).contains(&version) => {
            Decoded { value: Some(value), error: (!whole).then_some(FormatError::Damaged) }
        }
        parsed => {
            let newer = serde_json::from_str(text)
                .is_ok_and(|file: Versioned| file.version > newest as u64);
            Decoded {
                value: parsed.map(|parsed| parsed.value),
                error: Some(if newer { FormatError::Newer } else { FormatError::Damaged }),
            }
        }
    }
}
