use std::error::Error;
use std::fmt;

use super::marks::Marks;
use super::{Cell, Direction, Line, Mark, Outcome, Rules, Size};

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
    marks: Marks,
    free: usize,
    turn: Mark,
    outcome: Option<Outcome>,
}

impl Board {
    /// An empty board on which `first` moves.
    pub fn new(rules: Rules, first: Mark) -> Self {
        let free = rules.size().area();
        Self { rules, marks: Marks::new(rules.size()), free, turn: first, outcome: None }
    }

    /// Any arrangement of marks, in reading order, whether or not a game could reach it.
    pub(crate) fn arranged(rules: Rules, marks: Vec<Option<Mark>>, turn: Mark) -> Self {
        debug_assert_eq!(marks.len(), rules.size().area());
        let mut board = Self::new(rules, turn);
        for (cell, mark) in rules.size().cells().zip(marks) {
            board.marks.set(cell, mark);
            board.free -= usize::from(mark.is_some());
        }
        let filled = board.completed_lines().next();
        match filled {
            Some((mark, line)) => {
                let last = board.finishing_cell().unwrap_or(line.start);
                board.judge(last, mark);
            }
            None => board.outcome = (board.free == 0).then_some(Outcome::Draw),
        }
        board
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
        self.size().contains(cell).then(|| self.marks.get(cell)).flatten()
    }

    /// The unmarked cells, in reading order.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.size().cells().filter(|&cell| self.mark_at(cell).is_none())
    }

    /// Marks a cell for the side to move. A refused move changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::Over);
        }
        if !self.size().contains(cell) {
            return Err(MoveError::OffBoard(cell));
        }
        if self.marks.get(cell).is_some() {
            return Err(MoveError::Taken(cell));
        }
        self.marks.set(cell, Some(self.turn));
        self.free -= 1;
        self.judge(cell, self.turn);
        self.turn = self.turn.other();
        Ok(())
    }

    /// Reverses the last move, which the caller remembers.
    pub(crate) fn take_back(&mut self, cell: Cell) {
        self.marks.set(cell, None);
        self.free += 1;
        self.turn = self.turn.other();
        self.outcome = None;
    }

    pub(crate) const fn size(&self) -> Size {
        self.rules.size()
    }

    pub(crate) const fn free_count(&self) -> usize {
        self.free
    }

    /// The lines that `mark` could still complete: those without the other mark.
    pub(crate) fn open_lines(&self, mark: Mark) -> impl Iterator<Item = Line> {
        let blocked = move |cell| self.mark_at(cell) == Some(mark.other());
        self.rules.lines().filter(move |line| !line.cells().any(blocked))
    }

    /// The free cells where `mark` would win at once.
    pub(crate) fn winning_cells(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.free_cells().filter(move |&cell| self.wins_at(cell, mark))
    }

    /// Every line of the winning length that one mark fills.
    pub(super) fn completed_lines(&self) -> impl Iterator<Item = (Mark, Line)> {
        self.rules.lines().filter_map(|line| {
            let mark = self.mark_at(line.start)?;
            line.cells().all(|cell| self.mark_at(cell) == Some(mark)).then_some((mark, line))
        })
    }

    /// A cell in every completed line, as the winning move must be.
    pub(super) fn finishing_cell(&self) -> Option<Cell> {
        let (_, first) = self.completed_lines().next()?;
        first.cells().find(|&cell| self.completed_lines().all(|(_, line)| line.contains(cell)))
    }

    fn judge(&mut self, last: Cell, mark: Mark) {
        if self.wins_at(last, mark) {
            let runs =
                Direction::ALL.into_iter().map(|direction| self.marks.run(last, mark, direction));
            let lines = runs.filter(|run| run.length >= self.rules.win()).collect();
            self.outcome = Some(Outcome::Win { mark, lines });
        } else if self.free == 0 {
            self.outcome = Some(Outcome::Draw);
        }
    }

    /// Whether `mark` has a winning run through `cell`, or would by holding it.
    fn wins_at(&self, cell: Cell, mark: Mark) -> bool {
        self.marks.longest_run(cell, mark) >= self.rules.win()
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
