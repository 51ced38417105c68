//! Positions as text: `X../.O./..X`.

use std::cmp::Ordering;
use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::{Cell, Diagram, Mark, Outcome, RulesError, Size};

impl Diagram {
    /// Who is to move and how the game has ended, if one can reach these marks. `win` judges a
    /// mark as the last move. `on_equal_counts` moves when neither side has fewer marks.
    pub(crate) fn reached(
        &self,
        on_equal_counts: Mark,
        win: impl Fn(&Self, Cell, Mark) -> Option<Outcome>,
    ) -> Result<(Mark, Option<Outcome>), PositionError> {
        let [x, o] = Mark::BOTH.map(|mark| self.cells_of(mark).count());
        if x.abs_diff(o) > 1 {
            return Err(PositionErrorKind::Counts { x, o }.into());
        }
        let turn = match x.cmp(&o) {
            Ordering::Less => Mark::X,
            Ordering::Equal => on_equal_counts,
            Ordering::Greater => Mark::O,
        };
        let last = turn.other();
        let winner = |diagram: &Self, mark| {
            diagram.cells_of(mark).find_map(|cell| win(diagram, cell, mark)?.winner())
        };
        let as_last_move = |cell| {
            let outcome = win(self, cell, last)?;
            let mut before = self.clone();
            before.set(cell, None);
            winner(&before, last).is_none().then_some(outcome)
        };
        let outcome = match (winner(self, turn), winner(self, last)) {
            (Some(_), Some(_)) => return Err(PositionErrorKind::BothWon.into()),
            (Some(winner), None) => {
                return Err(PositionErrorKind::PlayedOn {
                    mover: last,
                    winner,
                    equal_counts: x == o,
                }
                .into());
            }
            (None, Some(_)) => Some(
                self.cells_of(last)
                    .find_map(as_last_move)
                    .ok_or(PositionErrorKind::WonTwice(last))?,
            ),
            (None, None) => (self.free_count() == 0).then_some(Outcome::Draw),
        };
        Ok((turn, outcome))
    }
}

impl FromStr for Diagram {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let rows = || text.split('/').map(str::trim);
        let height = rows().count();
        let width = rows().next().map_or(0, |row| row.chars().count());
        let mut marks = Vec::new();
        for (number, row) in (1..).zip(rows()) {
            for symbol in row.chars() {
                marks.push(match symbol {
                    '.' | '-' | '_' => None,
                    _ => Some(Mark::from_char(symbol).ok_or(PositionErrorKind::Symbol(symbol))?),
                });
            }
            if marks.len() != number * width {
                return Err(PositionErrorKind::Ragged {
                    row: number,
                    cells: row.chars().count(),
                    width,
                }
                .into());
            }
        }
        let side = |cells| u8::try_from(cells).unwrap_or(u8::MAX);
        let size = Size::new(side(width), side(height))
            .or(Err(PositionErrorKind::Size { width, height }))?;
        let mut diagram = Self::new(size);
        for (cell, mark) in size.cells().zip(marks) {
            diagram.set(cell, mark);
        }
        Ok(diagram)
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size().cells() {
            if cell.column == 0 && cell.row > 0 {
                f.write_str("/")?;
            }
            f.write_str(self.mark_at(cell).map_or(".", Mark::letter))?;
        }
        Ok(())
    }
}

/// The text is malformed, or no game can reach the position. It displays the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError(PositionErrorKind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum PositionErrorKind {
    Symbol(char),
    Ragged { row: usize, cells: usize, width: usize },
    Size { width: usize, height: usize },
    Rules(RulesError),
    Counts { x: usize, o: usize },
    BothWon,
    PlayedOn { mover: Mark, winner: Mark, equal_counts: bool },
    WonTwice(Mark),
}

impl PositionError {
    pub(super) const fn of_rules(error: RulesError) -> Self {
        Self(PositionErrorKind::Rules(error))
    }
}

impl From<PositionErrorKind> for PositionError {
    fn from(defect: PositionErrorKind) -> Self {
        Self(defect)
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNREACHABLE: &str = "no game can reach this position";
        const FORM: &str = "a position is rows of X, O and . joined by /, such as X../.O./..X";
        match self.0 {
            PositionErrorKind::Symbol(symbol) => {
                write!(f, "unexpected character {symbol:?}: {FORM}")
            }
            PositionErrorKind::Ragged { row, cells, width } => {
                write!(f, "rows differ in length: row {row} has {cells} cells, row 1 has {width}")
            }
            PositionErrorKind::Size { width, height: 1 } => {
                write!(f, "only one row, of {width} cells: {FORM}")
            }
            PositionErrorKind::Size { width, height } => {
                write!(f, "the board is {width}x{height}: {}", RulesError::Side)
            }
            PositionErrorKind::Rules(error) => error.fmt(f),
            PositionErrorKind::Counts { x, o } => {
                write!(f, "{UNREACHABLE}: X has {x} marks and O has {o}, but they take turns")
            }
            PositionErrorKind::BothWon => {
                write!(f, "{UNREACHABLE}: both X and O have completed a line")
            }
            PositionErrorKind::PlayedOn { mover, winner, equal_counts } => {
                write!(f, "{UNREACHABLE}: {mover} moved after {winner} had won")?;
                if equal_counts {
                    write!(f, " (if {mover} started, give the turn to {mover})")?;
                }
                Ok(())
            }
            PositionErrorKind::WonTwice(mark) => {
                write!(f, "{UNREACHABLE}: no single move completes all the lines of {mark}")
            }
        }
    }
}

impl Error for PositionError {}
