//! Decodes a file, and reads the kinds of text that every format has.

use std::borrow::Cow;
use std::iter;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};
use jiff::civil::Date;

use super::Name;

const LINE_BREAKS: [char; 2] = ['\r', '\n'];
/// The detector reads about a megabyte a second, so it gets only this much beyond plain ASCII.
const SAMPLE_BYTES: usize = 1 << 18;

/// A byte-order mark decides the encoding, then SGF's `CA` property, and then the detector.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let detected = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
        detector.feed(&bytes[..sample], sample == bytes.len());
        detector.guess(None, Utf8Detection::Allow)
    };
    // `decode` itself obeys a byte-order mark.
    declared_encoding(bytes).unwrap_or_else(detected).decode(bytes).0
}

/// What else the bytes could say, if their encoding was guessed. In some encodings the second byte
/// of a character may be that of `]` or `\`, and so the guess decides where a value of SGF ends.
pub(super) fn other_readings<'a>(bytes: &'a [u8], guessed: &str) -> Vec<Cow<'a, str>> {
    let is_known = str::from_utf8(bytes).is_ok()
        || Encoding::for_bom(bytes).is_some()
        || declared_encoding(bytes).is_some();
    if is_known {
        return Vec::new();
    }
    let syntax = |text: &str| text.matches([']', '\\']).count();
    [WINDOWS_1252, SHIFT_JIS, GBK, BIG5]
        .into_iter()
        .filter_map(|it| it.decode_without_bom_handling_and_without_replacement(bytes))
        .filter(|it| syntax(it) != syntax(guessed))
        .collect()
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|it| it == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label).filter(|it| it.is_ascii_compatible())
}

/// Files that were joined together may have a byte-order mark on any line.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}')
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
        .map(|it| if it.is_whitespace() { ' ' } else { it })
        .collect();
    Name::new(&line).unwrap_or_default().shortened()
}

/// Reads `2021-11-07` or `2021.11.07`, with anything after it.
pub(super) fn date(text: &str) -> Option<Date> {
    text.trim().get(..10)?.replace(['.', '/'], "-").parse().ok()
}
