//! The longer things that line mode prints.

use super::typed::{Misread, Origin};
use super::words::COMMANDS;
use crate::board::{Board, Cell, Mark, Size};
use crate::i18n::{Msg, Text, fit, say};
use crate::series::Series;

const LONGEST_NAME: usize = 30;

/// A labelled grid, with `content` in each cell.
pub(crate) fn grid(size: Size, origin: Origin, content: impl Fn(Cell) -> String) -> String {
    let heading = |cell: Cell| match origin {
        Origin::Zero => cell.column().to_string(),
        Origin::One => cell.column_letter().to_string(),
    };
    let width =
        size.cells().map(|cell| content(cell).len().max(heading(cell).len())).max().unwrap_or(1);
    let line = |label: String, row, text: &dyn Fn(Cell) -> String| {
        size.row(row)
            .fold(format!("{label:>2}"), |line, cell| format!("{line} {:>width$}", text(cell)))
    };
    let rows =
        (0..size.height()).map(|row| line((row + origin.first()).to_string(), row, &content));
    [line(String::new(), 0, &heading)].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

pub(super) fn board(board: &Board, origin: Origin) -> String {
    grid(board.size(), origin, |cell| board.mark_at(cell).map_or(".", Mark::letter).to_owned())
}

/// The game, and who plays which mark.
pub(super) fn introduction(text: &Text, series: &Series) -> String {
    let mut lines = vec![format!("{}, {}", text.say(Msg::Title), text.rules(series.setup().rules))];
    for mark in Mark::BOTH {
        let player = fit::start(&text.player(series, mark), LONGEST_NAME, "...");
        lines.extend((!player.is_empty()).then(|| format!("{mark}: {player}")));
    }
    lines.join("\n")
}

pub(super) fn score(text: &Text, series: &Series) -> String {
    let score = series.score();
    say!(text, ScoreLine, x: score.wins[Mark::X], o: score.wins[Mark::O], draws: score.draws)
}

/// The ways to type a move.
pub(super) fn forms(text: &Text, size: Size, origin: Origin) -> String {
    text.say(match origin {
        Origin::Zero => Msg::FormsZeroBased,
        Origin::One if size == Size::CLASSIC => Msg::FormsClassic,
        Origin::One => Msg::Forms,
    })
}

pub(super) fn help(text: &Text, size: Size, origin: Origin) -> String {
    let command = |(_, key, spellings, meaning)| {
        let spellings = text.say(spellings);
        format!(
            "{} ({key}): {}",
            spellings.split(' ').next().unwrap_or_default(),
            text.say(meaning)
        )
    };
    [forms(text, size, origin)]
        .into_iter()
        .chain(COMMANDS.map(command))
        .collect::<Vec<_>>()
        .join("\n")
}

pub(super) fn misread(text: &Text, misread: Misread, size: Size, origin: Origin) -> String {
    let last = size.last_cell();
    let (refusal, cause) = match (misread, origin) {
        (Misread::NotAMove, _) => (Msg::NotAMove, forms(text, size, origin)),
        (Misread::LoneNumber, _) => (Msg::NotAMove, text.say(Msg::LoneNumber)),
        (Misread::Either(one, other), _) => {
            (Msg::NotAMove, say!(text, Either, one: one, other: other))
        }
        (Misread::OffBoard, Origin::Zero) => {
            (Msg::OffBoard, say!(text, RangeZeroBased, row: last.row(), column: last.column()))
        }
        (Misread::OffBoard, Origin::One) => {
            (Msg::OffBoard, say!(text, Range, row: last.row_number(), column: last.column_letter()))
        }
    };
    format!("{}. {cause}", text.say(refusal))
}
