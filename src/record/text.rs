//! Reads the kinds of text that every format has.

use std::iter;

use jiff::civil::Date;

use super::Name;

const LINE_BREAKS: [char; 2] = ['\r', '\n'];

/// Files that were joined together may have a byte-order mark on any line.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
}

/// The lines that are not blank, trimmed.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(LINE_BREAKS).map(trim).filter(|line| !line.is_empty())
}

/// Cuts the text before each line for which `starts_game` is true. That sees every one of
/// [`lines`] once, in order.
pub(super) fn split_games(
    text: &str,
    mut starts_game: impl FnMut(&str) -> bool,
) -> impl Iterator<Item = &str> {
    let offsets = text.split_inclusive(LINE_BREAKS).scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len(), trim(line)))
    });
    let cuts = offsets.filter(move |(_, line)| !line.is_empty() && starts_game(line));
    cuts.map(|(offset, _)| offset)
        .chain(iter::once(text.len()))
        .scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
        .filter(|round| !trim(round).is_empty())
}

/// Text from a record, on one line and of a length that can be shown.
pub(super) fn label(text: &str) -> Name {
    let line: String = text
        .chars()
        .take(Name::LONGEST)
        .map(|character| if character.is_whitespace() { ' ' } else { character })
        .collect();
    Name::new(&line).unwrap_or_default().shortened()
}

/// Reads `2021-11-07` or `2021.11.07`, with anything after it.
pub(super) fn date(text: &str) -> Option<Date> {
    text.trim().get(..10)?.replace(['.', '/'], "-").parse().ok()
}
