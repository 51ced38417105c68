//! Piskvork's `.psq`: a heading with the size, a line for each move, and perhaps two names.

use std::fmt::Write;

use super::Record;
use super::import::{Draft, RecordError};
use super::text::{self, label};
use crate::board::{Cell, Mark, Size};

const HEADING: &str = "piskvorky";

pub(super) fn begins(text: &str) -> bool {
    text.get(..HEADING.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADING))
}

pub(super) fn read(text: &str) -> impl Iterator<Item = Result<Draft, RecordError>> {
    text::split_games(text, is_heading).map(game)
}

/// A player may be called Piskvorky too.
fn is_heading(line: &str) -> bool {
    begins(line) && size(line).is_some()
}

fn size(heading: &str) -> Option<Size> {
    heading.get(HEADING.len()..)?.split([',', ';']).next()?.parse().ok()
}

fn game(text: &str) -> Result<Draft, RecordError> {
    let (mut draft, mut lines) = (Draft::default(), text::lines(text));
    let size = lines.next().and_then(size);
    draft.stated.size =
        Some(size.ok_or_else(|| draft.syntax("the heading needs a size from 3x3 to 20x20"))?);
    let is_move = |line: &str| matches!(numbers(line)[..], [Some(_), Some(_), ..]);
    let count = lines.clone().count() - lines.clone().rev().take_while(|it| !is_move(it)).count();
    for line in lines.by_ref().take(count) {
        let place = |number: i64| u8::try_from(number - 1).ok();
        let cell = match numbers(line)[..] {
            [Some(x), Some(y), ..] => {
                place(x).zip(place(y)).and_then(|(column, row)| Cell::new(column, row))
            }
            _ => None,
        };
        let cell = cell.ok_or_else(|| {
            draft.syntax(format!(
                "'{}' is not x,y on the board, counted from 1",
                label(line).as_str()
            ))
        })?;
        draft.moves.push(cell, None)?;
    }
    if let (Some(x), Some(o)) = (lines.next(), lines.next())
        && o.parse::<i64>().is_err()
    {
        let name = |name: &str| label(if name == UNNAMED { "" } else { name });
        draft.names = super::Names::new(name(x), name(o));
    }
    Ok(draft)
}

fn numbers(line: &str) -> Vec<Option<i64>> {
    line.split([',', ';', '\t'])
        .take(3)
        .map(|number| number.trim().parse::<i32>().ok().map(i64::from))
        .collect()
}

const UNNAMED: &str = "?";

pub(super) fn write(record: &Record) -> String {
    let size = record.rules().size();
    let mut text = format!(
        "Piskvorky {size}, {}:{}, 0\n",
        size.centre().column() + 1,
        size.centre().row_number()
    );
    for cell in record.moves() {
        writeln!(text, "{},{},0", cell.column() + 1, cell.row_number()).ok();
    }
    if record.names.is_some() {
        // A name must not be taken for a move or a heading.
        let name = |mark| {
            Some(record.name(mark).replace([',', ';'], " "))
                .filter(|it| !it.is_empty() && !is_heading(it))
        };
        Mark::BOTH
            .into_iter()
            .for_each(|mark| text += &(name(mark).unwrap_or_else(|| UNNAMED.to_owned()) + "\n"));
    }
    text + "-1\n"
}
