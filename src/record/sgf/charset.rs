//! Finds the encoding that each game of a collection declares. In some encodings the second byte of a
//! character may be that of `]` or `\`, so a game has to be decoded before its syntax can be trusted.

use encoding_rs::{Encoding, UTF_8};

use super::tokens::{Token, tokens};

/// A game's text is decoded once for each of so many labels that could be its `CA`.
const MOST_LABELS: usize = 8;

/// Cuts a file into the games that declare an encoding, and what lies between them.
pub(in crate::record) fn split_by_charset(bytes: &[u8]) -> Vec<(&[u8], Option<&'static Encoding>)> {
    let mut parts = Vec::new();
    let mut taken = 0;
    let mut end = 0;
    while let Some(start) = next_game(bytes, end) {
        let declared =
            declared_in(&bytes[start..next_game(bytes, start + 1).unwrap_or(bytes.len())]);
        end = start + game_length(&bytes[start..], declared.unwrap_or(UTF_8));
        if declared.is_some() {
            parts.extend([(&bytes[taken..start], None), (&bytes[start..end], declared)]);
            taken = end;
        }
    }
    parts.push((&bytes[taken..], None));
    parts
}

fn next_game(bytes: &[u8], from: usize) -> Option<usize> {
    (from..bytes.len())
        .find(|&at| bytes[at] == b'(' && bytes[at + 1..].trim_ascii_start().starts_with(b";"))
}

/// A label counts only if the game, read in that encoding, has it as the value of `CA`.
fn declared_in(game: &[u8]) -> Option<&'static Encoding> {
    let named = |label: &[u8]| {
        Encoding::for_label_no_replacement(label).filter(|encoding| encoding.is_ascii_compatible())
    };
    let labels = game.split(|&byte| byte == b']').filter_map(|property| {
        let open = property.iter().rposition(|&byte| byte == b'[')?;
        property[..open].trim_ascii_end().ends_with(b"CA").then_some(&property[open + 1..])
    });
    labels.filter_map(named).take(MOST_LABELS).find(|&encoding| {
        let text = encoding.decode_without_bom_handling(game).0;
        let stated = tokens(&text).find_map(|(_, token)| match token {
            Token::Value(name, value) if name == "CA" => Some(value),
            _ => None,
        });
        stated.and_then(|label| named(label.as_bytes())) == Some(encoding)
    })
}

/// How many bytes the first game takes. It decodes little more than those, as a file may have very many.
fn game_length(bytes: &[u8], encoding: &'static Encoding) -> usize {
    let mut length = 0;
    while length < bytes.len() {
        length = bytes.len().min(2 * length + 64);
        let text = encoding.decode_without_bom_handling(&bytes[..length]).0;
        let mut depth = 0_usize;
        for (span, token) in tokens(&text) {
            match token {
                Token::Open => depth += 1,
                Token::Close if depth > 1 => depth -= 1,
                Token::Close => {
                    // No encoding has the byte of `)` inside a character.
                    let earlier = text[..span.end - 1].matches(')').count();
                    let mut closes = (0..length).filter(|&at| bytes[at] == b')');
                    return closes.nth(earlier).map_or(length, |at| at + 1);
                }
                Token::Node | Token::Value(..) => {}
            }
        }
    }
    length
}
