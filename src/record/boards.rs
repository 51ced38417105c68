//! Boards as people post them. Each way to read a text is tried, and it must leave one board.

use crate::rules::{Diagram, PositionError, Size};

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const EMPTY: [char; 5] = ['.', '-', '_', '·', '*'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BoardError {
    #[error(transparent)]
    Malformed(#[from] PositionError),
    #[error(
        "the board could be {0} or {1}, as its blanks may be cells or only spacing: write . for an empty cell, or give --board"
    )]
    Ambiguous(Size, Size),
}

/// `expected` settles which board is meant; without it, a square one does.
pub(crate) fn read(text: &str, expected: Option<Size>) -> Result<Diagram, BoardError> {
    let text = text.trim_start_matches('\u{feff}');
    let strict = match text.parse() {
        Ok(diagram) => return Ok(diagram),
        Err(error) => error,
    };
    let readings: Vec<Result<Diagram, _>> =
        readings(&rows(text)).iter().map(|rows| rows.join("/").parse()).collect();
    let mut boards: Vec<_> = readings.iter().flatten().cloned().collect();
    boards.dedup();
    let is_likely = |board: &&Diagram| {
        expected.map_or(board.size().width() == board.size().height(), |size| size == board.size())
    };
    match (boards.iter().find(is_likely), &boards[..]) {
        (Some(board), _) | (None, [board]) => Ok(board.clone()),
        (None, [one, other, ..]) => Err(BoardError::Ambiguous(one.size(), other.size())),
        (None, []) => Err(readings.into_iter().find_map(Result::err).unwrap_or(strict).into()),
    }
}

fn rows(text: &str) -> Vec<String> {
    let cell = |cell: &String| if cell.trim().is_empty() { ".".to_owned() } else { cell.clone() };
    if let Ok(rows) = serde_json::from_str::<Vec<Vec<String>>>(&text.replace('\'', "\"")) {
        return rows.iter().map(|row| row.iter().map(cell).collect()).collect();
    }
    let text = match serde_json::from_str::<Vec<String>>(&text.replace('\'', "\"")) {
        Ok(cells) if cells.iter().all(|cell| cell.chars().count() <= 1) => {
            cells.iter().map(cell).collect()
        }
        Ok(rows) => return rows,
        Err(_) => text.replace("\r\n", "\n").replace('\r', "\n"),
    };
    let text = text.trim_matches('\n');
    if text.contains(['/', '\n']) {
        let rows =
            text.split('\n').flat_map(|line| line.strip_suffix('/').unwrap_or(line).split('/'));
        return without_labels(rows.map(str::to_owned).collect());
    }
    // A square on one line, with blanks as its empty cells or between them.
    let square = |cells: Vec<char>| {
        let side = cells.len().isqrt();
        (side >= 3 && side * side == cells.len())
            .then(|| cells.chunks(side).map(String::from_iter).collect())
    };
    let bare = text
        .chars()
        .filter(|character| {
            !character.is_whitespace() && *character != ',' && !BARS.contains(character)
        })
        .collect();
    square(bare).or_else(|| square(text.chars().collect())).unwrap_or_else(|| vec![text.to_owned()])
}

/// Drops the letters and numbers that line mode prints around a board.
fn without_labels(mut rows: Vec<String>) -> Vec<String> {
    if rows[0].replace(' ', "").to_lowercase().starts_with("abc") {
        rows.remove(0);
        let bare = |row: &String| {
            row.trim_start()
                .trim_start_matches(|character: char| character.is_ascii_digit())
                .to_owned()
        };
        rows = rows.iter().map(bare).collect();
    }
    rows
}

/// The rows in the strict notation, for each way that their blanks and bars could be meant.
fn readings(rows: &[String]) -> Vec<Vec<String>> {
    let strict =
        |cell: char| if cell.is_whitespace() || EMPTY.contains(&cell) { '.' } else { cell };
    if rows.iter().any(|row| row.contains(BARS)) {
        let is_rule = |row: &&String| {
            let drawn = |character: char| {
                "-=+_| ".contains(character) || ('\u{2500}'..='\u{257f}').contains(&character)
            };
            !row.contains(BARS)
                || (row.chars().all(drawn)
                    && ["--", "==", "__", "─", "═"].iter().any(|rule| row.contains(rule)))
        };
        // Free cells often show the digit that plays them.
        let cell = |cell: &str| match cell.trim() {
            "" => ".".to_owned(),
            digit if digit.parse::<u16>().is_ok_and(|number| number > 0) => ".".to_owned(),
            mark => mark.chars().map(strict).collect(),
        };
        let split = |row: &str| row.split(BARS).map(cell).collect::<String>();
        let ruled = || rows.iter().filter(|row| !is_rule(row));
        let framed: Option<Vec<_>> = ruled()
            .map(|row| Some(split(row.trim().strip_prefix(BARS)?.strip_suffix(BARS)?)))
            .collect();
        return framed.into_iter().chain([ruled().map(|row| split(row)).collect()]).collect();
    }
    let spaced = rows.iter().map(|row| {
        row.chars()
            .filter(|character| !character.is_whitespace() && *character != ',')
            .map(strict)
            .collect::<String>()
    });
    let mut readings = vec![spaced.filter(|row| !row.is_empty()).collect()];
    if !rows.iter().any(|row| row.contains(EMPTY)) {
        // Editors drop the blanks at the end of a line.
        let padded = |step: usize| {
            let width = rows
                .iter()
                .map(|row| row.chars().count().div_ceil(step))
                .fold(rows.len().min(3), usize::max);
            let cells = |row: &String| {
                row.chars()
                    .step_by(step)
                    .map(strict)
                    .chain(std::iter::repeat('.'))
                    .take(width)
                    .collect()
            };
            rows.iter().map(cells).collect()
        };
        readings.push(padded(1));
        let alternates =
            rows.iter().all(|row| row.chars().skip(1).step_by(2).all(char::is_whitespace));
        if alternates && rows.iter().any(|row| row.len() > 3) {
            readings.push(padded(2));
        }
    }
    readings
}
