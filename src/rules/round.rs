//! One round: the moves played, and those that undo took back.

use std::fmt;
use std::sync::Arc;

use super::{
    Cell, EndReason, Line, Mark, Outcome, PlayError, Position, RoundResult, Size, VariantRules,
};

/// A move as the history shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// The first move has number 1.
    pub(crate) number: usize,
    pub(crate) mark: Mark,
    pub(crate) cell: Cell,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {} {}", self.number, self.mark, self.cell)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    first: Mark,
    /// The position before the first move, unless that is the empty board.
    start: Option<Arc<Position>>,
    position: Position,
    /// The next move to redo is last.
    undone: Vec<Cell>,
    /// A result that the position does not show.
    early_result: Option<RoundResult>,
    earliest_dead_board: usize,
}

/// A list of moves, as far as it could be played.
#[derive(Debug)]
pub(crate) struct ReplayError {
    pub(crate) round: Box<Round>,
    pub(crate) cause: PlayError,
}

impl Round {
    /// Unlike a round in play, a list of moves may go on over a dead board.
    pub(crate) fn replay(
        rules: VariantRules,
        first: Mark,
        moves: &[Cell],
    ) -> Result<Self, ReplayError> {
        Self::new(rules, first).replayed(moves)
    }

    /// Goes on with the moves of a record, of which the last may be a foul.
    pub(crate) fn replayed_as_recorded(self, moves: &[Cell]) -> Result<Self, ReplayError> {
        let mut stopped = match self.replayed(moves) {
            Ok(round) => return Ok(round),
            Err(stopped) => stopped,
        };
        if let [last] = moves[stopped.round.cells().len()..]
            && stopped.round.position.play_as_recorded(last).is_ok()
        {
            return Ok(*stopped.round);
        }
        Err(stopped)
    }

    /// Goes on with a list of moves, as [`Self::replay`] does.
    pub(crate) fn replayed(mut self, moves: &[Cell]) -> Result<Self, ReplayError> {
        for &cell in moves {
            if let Err(cause) = self.position.play(cell) {
                return Err(ReplayError { round: Box::new(self), cause });
            }
        }
        self.end_if_dead();
        Ok(self)
    }

    /// A round that starts from a position with no moves behind it. The game has no memory.
    pub(crate) fn starting_from(start: Arc<Position>) -> Self {
        let round = Self::new(start.rules(), start.turn());
        Self { position: Position::clone(&start), start: Some(start), ..round }
    }

    pub(crate) fn new(rules: VariantRules, first: Mark) -> Self {
        Self {
            first,
            start: None,
            position: Position::new(rules, first),
            undone: Vec::new(),
            early_result: None,
            earliest_dead_board: earliest_dead_board(rules),
        }
    }

    /// The next round after a finished one, which the other side starts; else this one again.
    pub(crate) fn restarted(&self) -> Self {
        Self::new(
            self.position.rules(),
            if self.is_over() { self.first.other() } else { self.first },
        )
    }

    /// The round as it stands, with no moves to redo.
    pub(crate) fn without_redo(&self) -> Self {
        Self { undone: Vec::new(), ..self.clone() }
    }

    pub(crate) const fn first(&self) -> Mark {
        self.first
    }

    pub(crate) const fn start(&self) -> Option<&Arc<Position>> {
        self.start.as_ref()
    }

    pub(crate) const fn black(&self) -> Mark {
        self.position.black()
    }

    pub(crate) const fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        self.position.moves()
    }

    /// The position before the move with this index.
    pub(crate) fn position_before(&self, index: usize) -> Position {
        let mut position = self.position.clone();
        for _ in index..self.cells().len() {
            position.undo();
        }
        position
    }

    /// The moves that redo would play, in that order.
    pub(crate) fn redo_cells(&self) -> impl Iterator<Item = Cell> {
        self.undone.iter().rev().copied()
    }

    pub(crate) fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator {
        self.cells().iter().enumerate().map(|(index, &cell)| {
            let mark = if index % 2 == 0 { self.first } else { self.first.other() };
            Move { number: index + 1, mark, cell }
        })
    }

    pub(crate) fn result(&self) -> Option<RoundResult> {
        self.early_result.or(self.position.outcome().map(|outcome| match outcome.winner() {
            None => RoundResult { winner: None, reason: EndReason::NoMovesLeft },
            winner => RoundResult { winner, reason: EndReason::Line },
        }))
    }

    pub(crate) fn winner(&self) -> Option<Mark> {
        self.result()?.winner
    }

    /// The result, if it came by resigning, on time or by agreement.
    pub(crate) fn off_board_result(&self) -> Option<RoundResult> {
        self.early_result.filter(|result| result.reason != EndReason::DeadBoard)
    }

    /// Ends the round with a result that its moves do not show.
    pub(crate) fn end(&mut self, result: RoundResult) -> Result<(), PlayError> {
        if self.is_over() {
            return Err(PlayError::Over);
        }
        self.early_result = Some(result);
        self.undone.clear();
        Ok(())
    }

    /// Takes back such a result, and no move. Returns whether there was one.
    pub(crate) fn reopen(&mut self) -> bool {
        let was_ended = self.off_board_result().is_some();
        if was_ended {
            self.early_result = None;
        }
        was_ended
    }

    pub(crate) fn is_over(&self) -> bool {
        self.result().is_some()
    }

    /// The lines that ended the round, if any did.
    pub(crate) fn completed_lines(&self) -> &[Line] {
        if let Some(Outcome::Win { lines, .. }) = self.position.outcome() { lines } else { &[] }
    }

    pub(crate) fn play(&mut self, cell: Cell) -> Result<Move, PlayError> {
        let played = self.advance(cell)?;
        self.undone.clear();
        Ok(played)
    }

    pub(crate) fn undo(&mut self) -> Option<Move> {
        let last = self.moves().next_back()?;

        self.undone.push(last.cell);
        self.position.undo();
        self.early_result = None;
        Some(last)
    }

    /// Goes back to before this side's last move, and returns the cells in the order of play.
    pub(crate) fn undo_turn_of(&mut self, mark: Mark) -> Vec<Cell> {
        let mut cells = Vec::new();
        while let Some(undone) = self.undo() {
            cells.insert(0, undone.cell);
            if undone.mark == mark {
                break;
            }
        }
        cells
    }

    pub(crate) fn redo(&mut self) -> Option<Move> {
        let cell = self.undone.pop()?;
        self.advance(cell).ok()
    }

    pub(crate) fn check(&self, cell: Cell) -> Result<(), PlayError> {
        if self.early_result.is_some() { Err(PlayError::Over) } else { self.position.check(cell) }
    }

    fn advance(&mut self, cell: Cell) -> Result<Move, PlayError> {
        if self.early_result.is_some() {
            return Err(PlayError::Over);
        }
        let mark = self.position.turn();
        self.position.play(cell)?;
        self.end_if_dead();
        Ok(Move { number: self.cells().len(), mark, cell })
    }

    fn end_if_dead(&mut self) {
        let (position, rules) = (&self.position, self.position.rules().basic());
        let is_blocked = |&mark: &Mark| position.diagram().open_lines(rules, mark).next().is_none();
        if rules.size().area() - position.free_count() >= self.earliest_dead_board
            && !self.is_over()
            && Mark::BOTH.iter().all(is_blocked)
        {
            self.early_result = Some(RoundResult { winner: None, reason: EndReason::DeadBoard });
        }
    }
}

/// No round is dead with fewer marks than this, so until then there is no need to look.
fn earliest_dead_board(rules: VariantRules) -> usize {
    let size = rules.size();
    // On 3x3 people expect to fill the board.
    if size == Size::CLASSIC || !rules.definition().dead_board_draws {
        return usize::MAX;
    }
    // This many lines along the longer side share no cell, and each has to hold both marks.
    let longer = usize::from(size.longer_side());
    2 * (longer / usize::from(rules.win())) * (size.area() / longer)
}
