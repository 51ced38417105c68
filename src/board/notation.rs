//! Positions as text: `X../.O./..X`.

use std::cmp::Ordering;
use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::{Board, Mark, Rules, RulesError, Size};

/// Marks read from text, before any question of whether a game could reach them.
#[derive(Clone, Debug)]
pub(crate) struct Diagram {
    size: Size,
    marks: Vec<Option<Mark>>,
}

impl Diagram {
    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    /// The position under `rules` of the same size, if a game can reach it.
    /// `on_equal_counts` moves when neither has fewer marks.
    pub(crate) fn into_board(
        self,
        rules: Rules,
        on_equal_counts: Mark,
    ) -> Result<Board, PositionError> {
        let [x, o] = Mark::BOTH.map(|mark| self.marks.iter().filter(|&&m| m == Some(mark)).count());
        if x.abs_diff(o) > 1 {
            return Err(Fault::Counts { x, o }.into());
        }
        let turn = match x.cmp(&o) {
            Ordering::Less => Mark::X,
            Ordering::Equal => on_equal_counts,
            Ordering::Greater => Mark::O,
        };
        let board = Board::arranged(rules, self.marks, turn);
        let has_line = |mark| board.completed_lines().any(|(owner, _)| owner == mark);
        match (has_line(turn), has_line(turn.other())) {
            (true, true) => Err(Fault::BothWon.into()),
            (true, false) => Err(Fault::PlayedOn { winner: turn, equal_counts: x == o }.into()),
            (false, true) if board.finishing_cell().is_none() => {
                Err(Fault::WonTwice(turn.other()).into())
            }
            (false, _) => Ok(board),
        }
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
                    _ => Some(Mark::from_char(symbol).ok_or(Fault::Symbol(symbol))?),
                });
            }
            if marks.len() != number * width {
                return Err(Fault::Ragged { row: number, cells: row.chars().count(), width }.into());
            }
        }
        let side = |cells| u8::try_from(cells).unwrap_or(u8::MAX);
        let size = Size::new(side(width), side(height)).or(Err(Fault::Size { width, height }))?;
        Ok(Self { size, marks })
    }
}

impl Board {
    /// Reads a position and checks that a game can reach it.
    ///
    /// `win` defaults to [the usual length](Rules::standard). The side with fewer marks moves, or
    /// `on_equal_counts` if neither has. [`str::parse`] does the same with `None` and X.
    pub fn from_position(
        text: &str,
        win: Option<u8>,
        on_equal_counts: Mark,
    ) -> Result<Self, PositionError> {
        let diagram: Diagram = text.parse()?;
        let rules = Rules::chosen(diagram.size, win).map_err(Fault::Rules)?;
        diagram.into_board(rules, on_equal_counts)
    }
}

impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::from_position(text, None, Mark::X)
    }
}

impl fmt::Display for Board {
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
pub struct PositionError(Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fault {
    Symbol(char),
    Ragged { row: usize, cells: usize, width: usize },
    Size { width: usize, height: usize },
    Rules(RulesError),
    Counts { x: usize, o: usize },
    BothWon,
    PlayedOn { winner: Mark, equal_counts: bool },
    WonTwice(Mark),
}

impl From<Fault> for PositionError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const UNREACHABLE: &str = "no game can reach this position";
        const FORM: &str = "a position is rows of X, O and . joined by /, such as X../.O./..X";
        match self.0 {
            Fault::Symbol(symbol) => write!(f, "unexpected character {symbol:?}: {FORM}"),
            Fault::Ragged { row, cells, width } => {
                write!(f, "rows differ in length: row {row} has {cells} cells, row 1 has {width}")
            }
            Fault::Size { width, height: 1 } => write!(f, "only one row, of {width} cells: {FORM}"),
            Fault::Size { width, height } => {
                write!(f, "the board is {width}x{height}: {}", RulesError::Side)
            }
            Fault::Rules(error) => error.fmt(f),
            Fault::Counts { x, o } => {
                write!(f, "{UNREACHABLE}: X has {x} marks and O has {o}, but they take turns")
            }
            Fault::BothWon => write!(f, "{UNREACHABLE}: both X and O have a winning line"),
            Fault::PlayedOn { winner, equal_counts } => {
                let loser = winner.other();
                write!(f, "{UNREACHABLE}: {loser} moved after {winner} had won")?;
                if equal_counts {
                    write!(f, " (if {loser} started, give the turn to {loser})")?;
                }
                Ok(())
            }
            Fault::WonTwice(mark) => {
                write!(f, "{UNREACHABLE}: no single move completes all the lines of {mark}")
            }
        }
    }
}

impl Error for PositionError {}
