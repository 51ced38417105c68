//! Turns a file's bytes into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::sgf;

/// The detector reads about a megabyte a second, so it gets only this much beyond plain ASCII.
const SAMPLE_BYTES: usize = 1 << 18;

pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    /// The encoding that was guessed, unless that is UTF-8.
    pub(super) assumed: Option<&'static Encoding>,
}

/// A byte-order mark decides the encoding, then each game's own `CA` property, and then the detector.
pub(super) fn decode(bytes: &[u8]) -> Decoded<'_> {
    if bytes.is_ascii() || Encoding::for_bom(bytes).is_some() {
        // `decode` itself obeys the mark.
        return Decoded { text: UTF_8.decode(bytes).0, assumed: None };
    }
    let parts = sgf::split_by_charset(bytes);
    let undeclared = parts.iter().filter(|(_, declared)| declared.is_none());
    let guess = detect(&undeclared.map(|&(part, _)| part).collect::<Vec<_>>().concat());
    let mut text = String::new();
    for (part, declared) in parts {
        text += &declared.unwrap_or(guess).decode_without_bom_handling(part).0;
    }
    Decoded { text: text.into(), assumed: (guess != UTF_8).then_some(guess) }
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    detector.feed(&bytes[..sample], sample == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}
