//! The board in sentences, for those who listen rather than look.

use super::page;
use super::words::Question;
use crate::board::{Cell, Mark};
use crate::engine::{self, ReviewLimit};
use crate::i18n::keyboard::latin_readings;
use crate::i18n::{Msg, Text, list, say};
use crate::series::Series;
use crate::variants::SmallBoard;
use crate::wording::grid::IndexBase;

/// Describes a match.
pub(super) struct Describer<'a> {
    pub(super) text: &'a Text,
    pub(super) series: &'a Series,
    pub(super) base: IndexBase,
}

impl Describer<'_> {
    pub(super) fn answer(&self, question: Question, subject: &str) -> Vec<String> {
        let (text, game) = (self.text, self.series.game());
        let position = game.position();
        match question {
            Question::Board => [
                vec![page::board(position, self.base)],
                text.boards_won(position),
                text.turn_notes(position),
            ]
            .concat(),
            Question::Marks => Mark::BOTH
                .map(|mark| self.listed(mark.to_string(), position.diagram().cells_of(mark)))
                .to_vec(),
            Question::Read => {
                vec![self.read_line(subject).unwrap_or_else(|| text.say(Msg::ReadWhat))]
            }
            Question::Moves if game.cells().is_empty() => vec![text.say(Msg::NoMoves)],
            Question::Moves => game.moves().map(|played| played.to_string()).collect(),
            Question::Score => vec![page::score(text, self.series)],
            Question::Why => match self.series.records().next_back().map(|it| it.game()) {
                Some(round) => text.account(
                    &round,
                    &engine::mistakes(&round, ReviewLimit::AFewSeconds, &mut |_| true),
                ),
                None => vec![text.say(Msg::StatsNone)],
            },
        }
    }

    /// What a sighted player would see at a glance, for one who is not shown the board.
    pub(super) fn briefing(&self) -> Vec<String> {
        let (text, position) = (self.text, self.series.game().position());
        if self.series.game().is_over() {
            return Vec::new();
        }
        let mut lines = text.turn_notes(position);
        let marked = |board: &SmallBoard| board.cells().any(|it| position.mark_at(it).is_some());
        let target = position.target().filter(marked);
        lines.extend(target.map(|board| self.listed(board.to_string(), self.marks(board.cells()))));
        let (mark, threats) = (position.turn().other(), engine::threats(position));
        if !threats.is_empty() {
            lines.push(say!(text, Threatens, mark: mark, cells: list(threats)));
        }
        if position.rules().is_five_in_a_row() {
            let threes = engine::open_threes(position, mark).into_iter();
            lines.extend(
                threes.map(|cells| say!(text, HasOpenThree, mark: mark, cells: list(cells))),
            );
        }
        lines
    }

    fn marks(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = String> {
        let position = self.series.game().position();
        cells.filter_map(|cell| Some(format!("{cell} {}", position.mark_at(cell)?)))
    }

    fn listed(&self, heading: String, items: impl Iterator<Item = impl ToString>) -> String {
        let items = Some(list(items)).filter(|items| !items.is_empty());
        format!("{heading}: {}", items.unwrap_or_else(|| self.text.say(Msg::Empty)))
    }

    /// A row by its number or a column by its letter. A long one is told by its marks alone.
    fn read_line(&self, name: &str) -> Option<String> {
        const SHORT: usize = 5;
        let (text, position) = (self.text, self.series.game().position());
        let size = position.size();
        let (heading, cells): (_, Vec<Cell>) = match name.parse::<u8>() {
            Ok(number) => {
                let row = size.cell(0, number.checked_sub(IndexBase::first(self.base))?)?.row();
                (say!(text, LineRow, number: number), size.row(row).collect())
            }
            Err(_) => {
                let top =
                    size.cell(*latin_readings(name.parse().ok()?).first()? as u8 - b'a', 0)?;
                let cells = size.cells().filter(|cell| cell.column() == top.column());
                (say!(text, LineColumn, letter: top.column_letter()), cells.collect())
            }
        };
        let told = |&cell: &Cell| match position.mark_at(cell) {
            Some(mark) => Some(format!("{cell} {mark}")),
            None => (cells.len() <= SHORT).then(|| format!("{cell} {}", text.say(Msg::Empty))),
        };
        Some(self.listed(heading, cells.iter().filter_map(told)))
    }
}
