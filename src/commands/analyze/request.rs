//! Turns a position and the options around it into a board.

use crate::board::{Board, Cell, Diagram, Mark, MoveError, PositionError, Rules, RulesError, Size};

#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub(crate) size: Option<Size>,
    pub(crate) win: Option<u8>,
    pub(crate) turn: Option<Mark>,
    pub(crate) moves: Vec<Cell>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RequestError {
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error("invalid value '{0}' for '--win': {1}")]
    Win(u8, RulesError),
    #[error("the position is {found}, but --board says {asked}")]
    Size { found: Size, asked: Size },
    #[error("--turn gives the move to {0}, but {other} has fewer marks and so moves", other = .0.other())]
    Turn(Mark),
    #[error("move {number} of --moves, {cell}, cannot be played: {error}")]
    Move { number: usize, cell: Cell, error: MoveError },
}

impl Request {
    /// The board for a position on the command line; for none, the empty one.
    pub(crate) fn single(&self, position: Option<&str>) -> Result<Board, RequestError> {
        let board = match position {
            Some(position) => self.parse(position)?,
            None => {
                let rules = rules(self.size.unwrap_or(Size::CLASSIC), self.win)?;
                Board::new(rules, self.turn.unwrap_or(Mark::X))
            }
        };
        match self.turn {
            Some(turn) if turn != board.turn() => Err(RequestError::Turn(turn)),
            _ => self.play_on(board),
        }
    }

    /// The board for one line of many. There `turn` only settles equal counts, as lines differ.
    pub(super) fn in_batch(&self, position: &str) -> Result<Board, RequestError> {
        self.play_on(self.parse(position)?)
    }

    fn parse(&self, position: &str) -> Result<Board, RequestError> {
        let diagram: Diagram = position.parse()?;
        if let Some(asked) = self.size.filter(|&asked| asked != diagram.size()) {
            return Err(RequestError::Size { found: diagram.size(), asked });
        }
        let rules = rules(diagram.size(), self.win)?;
        Ok(diagram.into_board(rules, self.turn.unwrap_or(Mark::X))?)
    }

    fn play_on(&self, mut board: Board) -> Result<Board, RequestError> {
        for (number, &cell) in (1..).zip(&self.moves) {
            board.play(cell).map_err(|error| RequestError::Move { number, cell, error })?;
        }
        Ok(board)
    }
}

/// The rules that `--board` and `--win` ask for.
pub(crate) fn rules(size: Size, win: Option<u8>) -> Result<Rules, RequestError> {
    Rules::chosen(size, win).map_err(|error| RequestError::Win(win.unwrap_or_default(), error))
}
