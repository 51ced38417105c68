//! Reads a move in any form that a person might type it.

use crate::rules::{Cell, Size, SmallBoard};
use crate::text::keyboard::{latin_readings, unaccented};
use crate::text::words::grid::IndexBase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypedMove {
    Cell(Cell),
    /// This is half a move counted from 0. The column follows on the next line.
    Row(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypedMoveError {
    NotAMove,
    OffBoard,
    /// One number, on a board where it could be a row, a column or both.
    LoneNumber,
    /// A letter of another alphabet that could mean either cell.
    Either(Cell, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Token {
    Word(String),
    /// It holds the digits, after a minus sign if there is one.
    Number(String),
}

pub(super) struct MoveReader {
    pub(super) size: Size,
    /// In ultimate, the board whose cells the digits name.
    pub(super) small_board: Option<SmallBoard>,
    pub(super) base: IndexBase,
    /// The words for a row and for a column, in every language in use.
    pub(super) labels: Vec<[String; 2]>,
}

impl MoveReader {
    /// `row` is the row given on the line before, if any.
    pub(super) fn read(&self, line: &str, row: Option<u8>) -> Result<TypedMove, TypedMoveError> {
        use Token::{Number, Word};
        match tokens(line).ok_or(TypedMoveError::NotAMove)?.as_slice() {
            [Word(letter), Number(number)] | [Number(number), Word(letter)] => {
                self.named(letter, number)
            }
            [Number(row), Number(column)] => self.counted(row, column),
            [Word(a), Number(first), Word(b), Number(second)] => {
                let are = |row: &str, column: &str| {
                    self.labels.iter().any(|[r, c]| r.starts_with(row) && c.starts_with(column))
                };
                match (are(a, b), are(b, a)) {
                    (true, false) => self.counted(first, second),
                    (false, true) => self.counted(second, first),
                    _ => Err(TypedMoveError::NotAMove),
                }
            }
            [Number(number)] => self.lone(number, row),
            _ => Err(TypedMoveError::NotAMove),
        }
    }

    /// A cell's name, which counts rows from 1 whatever the origin.
    fn named(&self, word: &str, number: &str) -> Result<TypedMove, TypedMoveError> {
        let mut letters = word.chars();
        let (Some(letter), None) = (letters.next(), letters.next()) else {
            return Err(TypedMoveError::NotAMove);
        };
        let readings = latin_readings(letter);
        let row = index(number, IndexBase::One);
        let cells: Vec<_> = readings
            .iter()
            .filter_map(|&letter| self.size.cell(letter as u8 - b'a', row?))
            .collect();
        match cells[..] {
            [cell] => Ok(TypedMove::Cell(cell)),
            [one, other, ..] => Err(TypedMoveError::Either(one, other)),
            [] if readings.is_empty() => Err(TypedMoveError::NotAMove),
            [] => Err(TypedMoveError::OffBoard),
        }
    }

    fn counted(&self, row: &str, column: &str) -> Result<TypedMove, TypedMoveError> {
        self.cell(index(row, self.base), index(column, self.base))
    }

    fn lone(&self, number: &str, row: Option<u8>) -> Result<TypedMove, TypedMoveError> {
        let single_digits = self.size.longer_side() < 10;
        match (number.len(), self.base) {
            _ if number.starts_with('-') => Err(TypedMoveError::OffBoard),
            (_, IndexBase::Zero) if row.is_some() => self.cell(row, index(number, IndexBase::Zero)),
            (2, _) if single_digits => self.counted(&number[..1], &number[1..]),
            (_, IndexBase::Zero) => {
                let row = index(number, IndexBase::Zero).filter(|&row| row < self.size.height());
                row.map(TypedMove::Row).ok_or(TypedMoveError::OffBoard)
            }
            (1, IndexBase::One) if self.size == Size::CLASSIC => {
                let cell = number.parse().ok().and_then(|digit| self.size.digit_cell(digit));
                cell.map(TypedMove::Cell).ok_or(TypedMoveError::OffBoard)
            }
            (1, IndexBase::One) => {
                let board = self.small_board.ok_or(TypedMoveError::LoneNumber)?;
                let place = index(number, IndexBase::One).ok_or(TypedMoveError::OffBoard)?;
                Ok(TypedMove::Cell(board.cell(place.into())))
            }
            (2..=4, IndexBase::One) if !single_digits => Err(TypedMoveError::LoneNumber),
            (_, IndexBase::One) => Err(TypedMoveError::OffBoard),
        }
    }

    fn cell(&self, row: Option<u8>, column: Option<u8>) -> Result<TypedMove, TypedMoveError> {
        let cell = row.zip(column).and_then(|(row, column)| self.size.cell(column, row));
        cell.map(TypedMove::Cell).ok_or(TypedMoveError::OffBoard)
    }
}

fn index(number: &str, base: IndexBase) -> Option<u8> {
    number.parse::<u8>().ok()?.checked_sub(base.first())
}

/// Returns the line in lower case, with no accents, invisible characters or full-width forms.
pub(super) fn simplified(line: &str) -> String {
    let narrow = |character: char| match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '−' | '–' | '—' => '-',
        _ => character,
    };
    let visible = |character: &char| !matches!(character, '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    line.chars().filter(visible).map(narrow).flat_map(char::to_lowercase).map(unaccented).collect()
}

pub(super) fn is_punctuation(character: char) -> bool {
    character.is_whitespace() || "()[]{}<>,;:.!¡/\\|-_'\"`´«»“”‘’ºª°№=".contains(character)
}

/// `None` if the line has a character that is no part of any move.
fn tokens(line: &str) -> Option<Vec<Token>> {
    let line = simplified(line);
    let mut tokens = Vec::new();
    let mut rest = line.as_str();
    let mut after_token = false;
    while let Some(first) = rest.chars().next() {
        let run = |from: usize, part: fn(char) -> bool| {
            rest[from..].find(|character| !part(character)).map_or(rest.len(), |at| from + at)
        };
        // A dash is a minus sign in `2 -3`, and only a separator in `2-3`.
        let negative = first == '-'
            && !after_token
            && rest[1..].starts_with(|character: char| character.is_ascii_digit());
        let is_number = negative || first.is_ascii_digit();
        after_token = is_number || !is_punctuation(first);
        let length = match first {
            _ if is_number => run(1, |character| character.is_ascii_digit()),
            _ if is_punctuation(first) => first.len_utf8(),
            _ if first.is_alphabetic() => run(0, char::is_alphabetic),
            _ => return None,
        };
        let text = rest[..length].to_owned();
        let token = if is_number { Token::Number(text) } else { Token::Word(text) };
        if after_token {
            tokens.push(token);
        }
        rest = &rest[length..];
    }
    Some(tokens)
}
