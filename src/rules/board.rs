use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::{Cell, Diagram, Mark, Outcome, PositionError, Rules};

/// A position: the marks, whose turn it is, and the outcome once there is one.
///
/// It displays as its rows from the top, joined by `/`, and parses from the same.
///
/// ```
/// use noughts::{Board, Mark, MoveError, Rules};
///
/// let mut board = Board::new(Rules::default(), Mark::X);
/// for name in ["a1", "a2", "b1", "b2", "c1"] {
///     board.play(name.parse()?)?;
/// }
/// assert_eq!(board.to_string(), "XXX/OO./...");
/// assert_eq!(board.outcome().and_then(|end| end.winner()), Some(Mark::X));
/// assert_eq!(board.play("c3".parse()?), Err(MoveError::Over));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    diagram: Diagram,
    turn: Mark,
    outcome: Option<Outcome>,
}

impl Board {
    /// An empty board on which `first` moves.
    pub fn new(rules: Rules, first: Mark) -> Self {
        Self { rules, diagram: Diagram::new(rules.size()), turn: first, outcome: None }
    }

    /// Reads a position and checks that a game can reach it.
    ///
    /// `win` defaults to [the usual length](Rules::standard). The side with fewer marks moves, or
    /// `on_equal_counts` if neither has. [`str::parse`] does the same with `None` and X.
    ///
    /// # Errors
    ///
    /// Fails if the text is no board, if `win` does not fit it, or if no game reaches these marks.
    pub fn from_position(
        text: &str,
        win: Option<u8>,
        on_equal_counts: Mark,
    ) -> Result<Self, PositionError> {
        let diagram: Diagram = text.parse()?;
        let rules = Rules::chosen(diagram.size(), win).map_err(PositionError::of_rules)?;
        let win = |diagram: &Diagram, cell, mark| Outcome::by_line(diagram, rules, cell, mark);
        let (turn, outcome) = diagram.reached(on_equal_counts, win)?;
        Ok(Self { rules, diagram, turn, outcome })
    }

    pub(crate) const fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    /// The size and the winning length.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Who moves next, or would if the game were not over.
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// How the game ended, or `None` while it goes on. Only a full board is a draw.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The mark in a cell, or `None` if it is free or off the board.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.diagram.mark_at(cell)
    }

    /// The unmarked cells, in reading order.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.diagram.free_cells()
    }

    /// Marks a cell for the side to move.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the game is over or the cell is taken or off the board.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::Over);
        }
        if !self.rules.size().contains(cell) {
            return Err(MoveError::OffBoard(cell));
        }
        if self.mark_at(cell).is_some() {
            return Err(MoveError::Taken(cell));
        }
        self.diagram.set(cell, Some(self.turn));
        self.outcome = Outcome::by_line(&self.diagram, self.rules, cell, self.turn)
            .or_else(|| (self.diagram.free_count() == 0).then_some(Outcome::Draw));
        self.turn = self.turn.other();
        Ok(())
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
        self.diagram().fmt(f)
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The cell already holds a mark.
    Taken(Cell),
    /// The cell is outside the board.
    OffBoard(Cell),
    /// The game has ended.
    Over,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Taken(cell) => write!(f, "{cell} is taken"),
            Self::OffBoard(cell) => write!(f, "{cell} is off the board"),
            Self::Over => f.write_str("the game is over"),
        }
    }
}

impl Error for MoveError {}
