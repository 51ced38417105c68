//! Turns a position and the options around it into a board.

use crate::record::boards::{self, BoardError};
use crate::record::{MoveList, MoveListError};
use crate::rules::{
    Cell, Mark, PlayError, Position, PositionError, Size, Variant, VariantRules, VariantRulesError,
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Query {
    pub(crate) variant: Variant,
    pub(crate) size: Option<Size>,
    pub(crate) win: Option<u8>,
    pub(crate) turn: Option<Mark>,
    pub(crate) moves: MoveList,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum QueryError {
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Moves(#[from] MoveListError),
    #[error("{0} is off the board, which is 3x3 unless --board gives another")]
    NeedsBoard(Cell),
    #[error("the moves begin with {0}, but {other} is to move", other = .0.other())]
    First(Mark),
    #[error(transparent)]
    Rules(#[from] VariantRulesError),
    #[error("the position is {found}, but --board says {asked}")]
    Size { found: Size, asked: Size },
    #[error("--turn gives the move to {0}, but {other} has fewer marks and so moves", other = .0.other())]
    Turn(Mark),
    #[error("a diagram does not hold the state of {}: give the moves, such as --moves b2,a1", .0.name())]
    NeedsMoves(Variant),
    #[error("move {number}, {cell}, cannot be played: {error}")]
    Move { number: usize, cell: Cell, error: PlayError },
}

impl Query {
    /// The position on the command line; for none, the empty board.
    pub(crate) fn single(&self, text: Option<&str>) -> Result<Position, QueryError> {
        let (start, moves) = self.read(text.unwrap_or_default())?;
        match self.turn {
            Some(turn) if turn != start.turn() => Err(QueryError::Turn(turn)),
            _ => self.play_on(start, &moves),
        }
    }

    /// The position on one line of many. There `turn` only settles equal counts, as lines differ.
    pub(super) fn in_batch(&self, text: &str) -> Result<Position, QueryError> {
        let (start, moves) = self.read(text)?;
        self.play_on(start, &moves)
    }

    /// A diagram, or a list of moves from the empty board.
    fn read(&self, text: &str) -> Result<(Position, Vec<Cell>), QueryError> {
        let turn = self.turn.unwrap_or(Mark::X);
        let has_cells = text
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_alphabetic() && matches!(pair[1], b'1'..=b'9'));
        if has_cells || text.is_empty() {
            let list: MoveList = text.parse()?;
            let rules = VariantRules::new(self.variant, self.size, self.win)?;
            let outside = list
                .cells
                .iter()
                .chain(&self.moves.cells)
                .find(|&&cell| !rules.size().contains(cell));
            if let Some(&cell) = outside
                && self.size.is_none()
                && rules.size() == Size::CLASSIC
                && !rules.has_one_board()
            {
                return Err(QueryError::NeedsBoard(cell));
            }
            let first =
                if list.cells.is_empty() { list.first.or(self.moves.first) } else { list.first };
            return Ok((Position::new(rules, first.unwrap_or(turn)), list.cells));
        }
        if self.variant.definition().memory > 0 {
            return Err(QueryError::NeedsMoves(self.variant));
        }
        let diagram = boards::read(text, self.size)?;
        if let Some(asked) = self.size.filter(|&asked| asked != diagram.size()) {
            return Err(QueryError::Size { found: diagram.size(), asked });
        }
        let rules = VariantRules::new(self.variant, Some(diagram.size()), self.win)?;
        Ok((Position::reached(rules, diagram, turn)?, Vec::new()))
    }

    fn play_on(&self, mut position: Position, first: &[Cell]) -> Result<Position, QueryError> {
        self.moves.check_board(position.size())?;
        for (number, &cell) in (1..).zip(first.iter().chain(&self.moves.cells)) {
            if let Some(mark) = self
                .moves
                .first
                .filter(|&mark| number == first.len() + 1 && mark != position.turn())
            {
                return Err(QueryError::First(mark));
            }
            position.play(cell).map_err(|error| QueryError::Move { number, cell, error })?;
        }
        Ok(position)
    }
}
