//! The syntax of SGF.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

#[derive(Debug)]
pub(super) enum Token<'a> {
    Open,
    Close,
    /// The semicolon that starts a node. Where one is missing after a bracket, it takes no text.
    Node,
    /// One value, still escaped, with the name of its property.
    Value(Cow<'a, str>, &'a str),
}

/// Each token comes with its place in the text, which starts where the one before it ended.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Range<usize>, Token<'_>)> {
    let mut end = 0;
    let mut property = Cow::Borrowed("");
    let mut previous = b';';
    std::iter::from_fn(move || {
        let start = end;
        let at = start + text[start..].find(['(', ')', ';', '['])?;
        let byte = text.as_bytes()[at];
        if matches!([mem::replace(&mut previous, byte), byte], [b'(' | b')', b'['] | [b'(', b')']) {
            previous = b';';
            property = Cow::Borrowed("");
            return Some((start..start, Token::Node));
        }
        end = at + 1;
        let token = match byte {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => {
                property = Cow::Borrowed("");
                Token::Node
            }
            _ => {
                let value = &text[end..end + value_length(&text[end..])?];
                end += value.len() + 1;
                let name = property_name(&text[start..at]);
                if !name.is_empty() {
                    property = name;
                }
                Token::Value(property.clone(), value)
            }
        };
        Some((start..end, token))
    })
}

/// Each value in a text, with the name of its property.
pub(super) fn values(text: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    tokens(text).filter_map(|(_, token)| match token {
        Token::Value(property, value) => Some((property, unescaped(value))),
        _ => None,
    })
}

/// Old files spell a name out, as in `AddBlack`, and only its capitals count.
fn property_name(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_uppercase()) {
        Cow::Borrowed(text)
    } else {
        text.chars().filter(char::is_ascii_uppercase).collect()
    }
}

/// Returns `None` if the value is never closed.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, byte) in text.bytes().enumerate() {
        if byte == b']' && !is_escaped {
            return Some(index);
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    None
}

pub(super) fn unescaped(value: &str) -> Cow<'_, str> {
    if !value.contains(['\\', '\r', '\n']) {
        return Cow::Borrowed(value);
    }
    let mut text = String::new();
    let mut characters = value.chars().peekable();
    while let Some(character) = characters.next() {
        let is_escaped = character == '\\';
        match if is_escaped { characters.next() } else { Some(character) } {
            Some(first @ ('\r' | '\n')) => {
                // CRLF and LFCR are each one line break, and an escaped break vanishes.
                characters.next_if_eq(if first == '\r' { &'\n' } else { &'\r' });
                if !is_escaped {
                    text.push('\n');
                }
            }
            character => text.extend(character),
        }
    }
    Cow::Owned(text)
}
