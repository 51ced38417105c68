//! Fits text of any script to a number of terminal columns.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub(crate) fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// The start of `text`, ending with `ellipsis` if there was no room for it all.
pub(crate) fn start(text: &str, width: usize, ellipsis: &str) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let Some(room) = width.checked_sub(ellipsis.width()) else { return String::new() };
    within(text.graphemes(true), room).chain([ellipsis]).collect()
}

/// As much of the end of `text` as there is room for.
pub(crate) fn end(text: &str, width: usize) -> &str {
    let bytes: usize = within(text.graphemes(true).rev(), width).map(str::len).sum();
    &text[text.len() - bytes..]
}

pub(crate) fn wrap(text: &str, width: usize) -> Vec<String> {
    // Breaking at a hyphen would split `a1-c3`.
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

/// Wraps after punctuation where it can, and keeps the last three words of a clause together. So a
/// phrase such as `double three` or `asks to undo` stays on one line.
pub(crate) fn wrap_by_clauses(text: &str, width: usize) -> Vec<String> {
    let words: Vec<_> = text.split(' ').collect();
    let mut pieces = Vec::new();
    for clause in words
        .split_inclusive(|word| word.ends_with([',', ':', ';', '.', '!', '?']) || is_span(word))
    {
        let ends =
            [clause.len(), 3, 2].map(|count| clause.split_at(clause.len().saturating_sub(count)));
        let (start, end) = ends
            .into_iter()
            .find(|(_, end)| end.join(" ").width() <= width)
            .unwrap_or((clause, &[]));
        pieces.extend(start.iter().map(|&word| word.to_owned()));
        if !end.is_empty() {
            pieces.push(end.join(" "));
        }
    }
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + piece.width() <= width => {
                *line = format!("{line} {piece}")
            }
            _ => lines.extend(wrap(&piece, width)),
        }
    }
    lines
}

/// Whether a word is like `e5-g7`, which ends the name of a threat.
fn is_span(word: &str) -> bool {
    word.contains('-') && word.ends_with(|character: char| character.is_ascii_digit())
}

fn within<'a>(
    graphemes: impl Iterator<Item = &'a str>,
    width: usize,
) -> impl Iterator<Item = &'a str> {
    let mut used = 0;
    graphemes.take_while(move |grapheme| {
        used += grapheme.width();
        used <= width
    })
}
