//! Lists of moves as people post them: `h8 i9`, `h8i9`, `h8_i9`, `1. X h8 2. O i9`, or on 3x3 `5,1,9`.

use crate::rules::{Cell, Mark, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveList {
    /// Who started, if the list says.
    pub(crate) first: Option<Mark>,
    /// The first of the move numbers in it, if it has any.
    pub(super) first_number: Option<usize>,
    pub(crate) cells: Vec<Cell>,
    /// Whether the cells were given as the digits of 3x3.
    has_digits: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MoveListError {
    #[error(
        "move {0}, '{1}' is not a cell: a cell is a column letter and a row number, such as b2"
    )]
    NotACell(usize, String),
    #[error("move {0} is given to {1}, but the sides take turns")]
    OutOfTurn(usize, Mark),
    #[error(
        "digits name cells only on 3x3: on {0}, write a column letter and a row number, such as b2"
    )]
    Digits(Size),
}

impl MoveList {
    pub(crate) fn check_board(&self, size: Size) -> Result<(), MoveListError> {
        if self.has_digits && size != Size::CLASSIC {
            Err(MoveListError::Digits(size))
        } else {
            Ok(())
        }
    }

    /// Reads a list whose moves are all digits. A number is a move's only if a move follows it.
    fn of_digits(text: &str) -> Option<Self> {
        let mut list = Self { has_digits: true, ..Self::default() };
        let mut mark = None;
        let mut is_numbered = false;
        let mut words = text.split_inclusive(is_separator).peekable();
        while let Some(word) = words.next() {
            let bare = word.trim_end_matches(is_separator);
            while words.next_if(|next| next.starts_with(is_separator)).is_some() {}
            if bare.is_empty() {
                continue;
            }
            let character = bare.parse::<char>().ok()?;
            let Some(digit) = character.to_digit(10) else {
                mark = Some(Mark::from_char(character)?);
                continue;
            };
            let is_number = word.ends_with(['.', ')', ':']) && words.peek().is_some();
            if !is_number {
                list.push(Size::CLASSIC.digit_cell(digit)?, mark.take()).ok()?;
            } else if is_numbered || (list.first_number.is_none() && !list.cells.is_empty()) {
                return None;
            } else {
                list.first_number.get_or_insert(digit as usize);
            }
            is_numbered = is_number;
        }
        (!list.cells.is_empty() && mark.is_none()).then_some(list)
    }

    /// `mark` is the side that the text gives the move to, if it does.
    pub(super) fn push(&mut self, cell: Cell, mark: Option<Mark>) -> Result<(), MoveListError> {
        if let Some(mark) = mark {
            let first = if self.cells.len().is_multiple_of(2) { mark } else { mark.other() };
            if *self.first.get_or_insert(first) != first {
                return Err(MoveListError::OutOfTurn(self.cells.len() + 1, mark));
            }
        }
        self.cells.push(cell);
        Ok(())
    }

    fn of_cells(text: &str) -> Result<Self, MoveListError> {
        let mut list = Self::default();
        let mut mark = None;
        let mut rest = text.trim_start_matches(is_separator);
        while !rest.is_empty() {
            let letter =
                usize::from(rest.starts_with(|character: char| character.is_ascii_alphabetic()));
            let digits = rest[letter..].bytes().take_while(u8::is_ascii_digit).count();
            let (token, after) = rest.split_at(letter + digits);
            let stands_alone = after.starts_with(is_separator);
            match (token.parse::<Cell>(), token.parse().ok().and_then(Mark::from_char)) {
                (Ok(cell), _) => list.push(cell, mark.take())?,
                _ if letter == 0 && digits > 0 && after.starts_with(['.', ')', ':']) => {
                    list.first_number = list.first_number.or(token.parse().ok());
                }
                (_, Some(side)) if letter == 1 && stands_alone && mark.is_none() => {
                    mark = Some(side)
                }
                _ => {
                    let word = rest.split(is_separator).next().unwrap_or_default();
                    return Err(MoveListError::NotACell(
                        list.cells.len() + 1,
                        word.chars().take(20).collect(),
                    ));
                }
            }
            rest = after.trim_start_matches(is_separator);
        }
        match mark {
            Some(side) => Err(MoveListError::NotACell(list.cells.len() + 1, side.to_string())),
            None if list.cells.is_empty() && text.contains(['.', '-', '_']) => {
                Err(MoveListError::NotACell(1, text.trim().chars().take(20).collect()))
            }
            None => Ok(list),
        }
    }
}

impl std::str::FromStr for MoveList {
    type Err = MoveListError;

    fn from_str(text: &str) -> Result<Self, MoveListError> {
        Self::of_cells(text).or_else(|error| Self::of_digits(text).ok_or(error))
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;_-–—>→|.:()[]\"'`“”\u{feff}\u{200b}".contains(character)
}
