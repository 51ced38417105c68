//! The board in sentences, for those who listen rather than look.

use super::typed::{MoveReader, TypedMove};
use super::words::Question;
use crate::engine;
use crate::rules::{Cell, Direction, Mark, Round, Size, SmallBoard};

use crate::text::keyboard::latin_readings;
use crate::text::words::grid;
use crate::text::{Msg, Text, list, say};

/// Describes a round.
pub(super) struct Describer<'a> {
    pub(super) text: &'a Text,
    pub(super) round: &'a Round,
    pub(super) moves: MoveReader,
}

impl Describer<'_> {
    pub(super) fn answer(&self, question: Question, words: &[String]) -> Vec<String> {
        let text = self.text;
        let round = self.round;
        let position = round.position();
        match question {
            Question::Board => [
                vec![grid::marks(position.diagram(), self.moves.base)],
                text.boards_won(position),
                text.turn_notes(position),
            ]
            .concat(),
            Question::Marks => Mark::BOTH
                .map(|mark| self.listed(mark.to_string(), position.diagram().cells_of(mark)))
                .to_vec(),
            Question::Read => {
                vec![self.read(words).unwrap_or_else(|| text.say(Msg::ReadWhat))]
            }
            Question::Near => self.near(words).unwrap_or_else(|| vec![text.say(Msg::NearWhat)]),
            Question::Moves if round.cells().is_empty() => vec![text.say(Msg::NoMoves)],
            Question::Moves => round.moves().map(|played| played.to_string()).collect(),
        }
    }

    /// What a sighted player would see at a glance, for one who is not shown the board.
    pub(super) fn briefing(&self) -> Vec<String> {
        let text = self.text;
        let position = self.round.position();
        if self.round.is_over() {
            return Vec::new();
        }
        let mut lines = text.turn_notes(position);
        let marked =
            |board: &SmallBoard| board.cells().any(|cell| position.mark_at(cell).is_some());
        let target = position.only_open_board().filter(marked);
        lines.extend(target.map(|board| self.listed(board.to_string(), self.marks(board.cells()))));
        let mark = position.turn().other();
        let threats = engine::threats(position);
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
        let position = self.round.position();
        cells.filter_map(|cell| Some(format!("{cell} {}", position.mark_at(cell)?)))
    }

    fn listed(&self, heading: String, items: impl Iterator<Item = impl ToString>) -> String {
        let items = list(items);
        let items = (!items.is_empty()).then_some(items);
        format!("{heading}: {}", items.unwrap_or_else(|| self.text.say(Msg::Empty)))
    }

    /// A long run of cells is told by its marks alone.
    fn told(&self, heading: String, cells: &[Cell]) -> String {
        const SHORT: usize = 5;
        if cells.len() > SHORT {
            return self.listed(heading, self.marks(cells.iter().copied()));
        }
        self.told_in_full(heading, cells)
    }

    fn told_in_full(&self, heading: String, cells: &[Cell]) -> String {
        let position = self.round.position();
        let content = |cell| {
            position
                .mark_at(cell)
                .map_or_else(|| self.text.say(Msg::Empty), |mark| mark.to_string())
        };
        self.listed(heading, cells.iter().map(|&cell| format!("{cell} {}", content(cell))))
    }

    /// A row by its number, a column by its letter, or a block by two of its corners.
    fn read(&self, words: &[String]) -> Option<String> {
        let text = self.text;
        let size = self.moves.size;
        if let [one, other] = words
            && let (Some(one), Some(other)) = (self.named_cell(one), self.named_cell(other))
        {
            return Some(self.read_block([one, other]));
        }
        let name = words.last()?;
        Some(match name.parse::<u8>() {
            Ok(number) => {
                let row = size.cell(0, number.checked_sub(self.moves.base.first())?)?.row();
                self.told(say!(text, LineRow, number: number), &size.row(row).collect::<Vec<_>>())
            }
            Err(_) => {
                let top =
                    size.cell(*latin_readings(name.parse().ok()?).first()? as u8 - b'a', 0)?;
                let cells: Vec<_> =
                    size.cells().filter(|cell| cell.column() == top.column()).collect();
                self.told(say!(text, LineColumn, letter: top.column_letter()), &cells)
            }
        })
    }

    /// A block as small as one of ultimate's boards is told cell by cell.
    fn read_block(&self, [one, other]: [Cell; 2]) -> String {
        let is_between = |part: fn(Cell) -> u8, cell| {
            (part(one).min(part(other))..=part(one).max(part(other))).contains(&part(cell))
        };
        let is_inside =
            |&cell: &Cell| is_between(Cell::row, cell) && is_between(Cell::column, cell);
        let heading = format!("{one}-{other}");
        let cells: Vec<_> = self.moves.size.cells().filter(is_inside).collect();
        if cells.len() <= Size::CLASSIC.area() {
            self.told_in_full(heading, &cells)
        } else {
            self.told(heading, &cells)
        }
    }

    /// The four lines through a cell, each as far as a win through that cell could reach.
    fn near(&self, words: &[String]) -> Option<Vec<String>> {
        let Ok(TypedMove::Cell(centre)) = self.moves.read(&words.join(" "), None) else {
            return None;
        };
        let text = self.text;
        let reach = self.round.position().rules().win() as i8 - 1;
        let line = |direction: Direction| {
            let step = |steps| self.moves.size.step(centre, direction.times(steps));
            let cells: Vec<_> = (-reach..=reach).filter_map(step).collect();
            let heading = match direction {
                Direction::Row => {
                    say!(text, LineRow, number: centre.row() + self.moves.base.first())
                }
                Direction::Column => say!(text, LineColumn, letter: centre.column_letter()),
                _ => say!(text, LineDiagonal, from: cells[0], to: cells[cells.len() - 1]),
            };
            self.told(heading, &cells)
        };
        Some(Direction::ALL.map(line).to_vec())
    }

    fn named_cell(&self, word: &str) -> Option<Cell> {
        match self.moves.read(word, None) {
            Ok(TypedMove::Cell(cell)) if word.contains(char::is_alphabetic) => Some(cell),
            _ => None,
        }
    }
}
