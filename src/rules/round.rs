//! One round: the moves played, and those that undo took back.

use std::sync::Arc;
use std::{fmt, mem};

use super::opening::Swap2;
use super::{
    Cell, EndReason, Line, Mark, Opening, Outcome, Pick, PlayError, Position, RoundResult, Size,
    Stage, Step, VariantRules,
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
    /// The next step to redo is last.
    undone: Vec<Step>,
    swap2: Option<Swap2>,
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
            swap2: None,
            early_result: None,
            earliest_dead_board: earliest_dead_board(rules),
        }
    }

    /// A new round that `starter` opens in this way.
    pub(crate) fn opened(rules: VariantRules, opening: Opening, starter: Mark) -> Self {
        let swap2 =
            (opening == Opening::Swap2).then(|| Swap2 { opener: starter, picks: Vec::new() });
        Self { swap2, ..Self::new(rules, starter) }
    }

    /// The next round after a finished one, which the other side starts; else this one again.
    pub(crate) fn restarted(&self) -> Self {
        let starter = if self.is_over() { self.starter().other() } else { self.starter() };
        Self::opened(self.position.rules(), self.opening(), starter)
    }

    pub(crate) const fn opening(&self) -> Opening {
        if self.swap2.is_some() { Opening::Swap2 } else { Opening::Free }
    }

    /// Who placed the first stone. After swap2 the other side may own it, and so be [`Self::first`].
    pub(crate) fn starter(&self) -> Mark {
        self.swap2.as_ref().map_or(self.first, |swap| swap.opener)
    }

    /// What is to be done next in the opening. It is `None` from the first ordinary move on.
    pub(crate) fn stage(&self) -> Option<Stage> {
        if self.is_over() {
            return None;
        }
        self.swap2.as_ref()?.stage(self.cells().len())
    }

    /// Who has to act. In an opening that need not be the side whose stone comes next.
    pub(crate) fn actor(&self) -> Mark {
        self.stage().map_or(self.position.turn(), Stage::by)
    }

    /// All that has been done, in order, each with who did it.
    pub(crate) fn steps(&self) -> Vec<(Mark, Step)> {
        let placer = |played: Move| self.swap2.as_ref()?.placer(played.number - 1);
        let mut steps: Vec<_> = self
            .moves()
            .map(|played| (placer(played).unwrap_or(played.mark), Step::Stone(played.cell)))
            .collect();
        for (stones, by, pick) in self.swap2.iter().flat_map(Swap2::made).rev() {
            steps.insert(stones, (by, Step::Pick(pick)));
        }
        steps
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

    /// The steps that redo would take, in that order.
    pub(crate) fn redo_steps(&self) -> impl Iterator<Item = Step> {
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

    pub(crate) fn take(&mut self, step: Step) -> Result<(), PlayError> {
        self.step(step)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last step, and returns it with who took it.
    pub(crate) fn undo(&mut self) -> Option<(Mark, Step)> {
        let last = self.steps().pop()?;
        self.undone.push(last.1);
        self.early_result = None;
        match last.1 {
            Step::Stone(_) => _ = self.position.undo(),
            Step::Pick(_) => self.change_picks(|picks| _ = picks.pop()),
        }
        Some(last)
    }

    /// Goes back to before this side's last step, and returns the steps in the order of play.
    pub(crate) fn undo_turn_of(&mut self, mark: Mark) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some((by, step)) = self.undo() {
            steps.insert(0, step);
            if by == mark {
                break;
            }
        }
        steps
    }

    pub(crate) fn redo(&mut self) -> Option<(Mark, Step)> {
        let by = self.actor();
        let step = self.undone.pop()?;
        self.step(step).ok().map(|()| (by, step))
    }

    pub(crate) fn check(&self, cell: Cell) -> Result<(), PlayError> {
        self.check_step(Step::Stone(cell))
    }

    pub(crate) fn check_step(&self, step: Step) -> Result<(), PlayError> {
        match step {
            Step::Stone(cell) => self.check_stage().and_then(|()| self.position.check(cell)),
            Step::Pick(pick) => match self.stage() {
                Some(Stage::Choose { picks, .. }) if picks.contains(&pick) => Ok(()),
                _ => Err(PlayError::NoSuchChoice),
            },
        }
    }

    /// Whether any stone may be placed now.
    fn check_stage(&self) -> Result<(), PlayError> {
        match self.stage() {
            _ if self.early_result.is_some() => Err(PlayError::Over),
            Some(Stage::Choose { .. }) => Err(PlayError::MustChoose),
            _ => Ok(()),
        }
    }

    fn step(&mut self, step: Step) -> Result<(), PlayError> {
        match step {
            Step::Stone(cell) => _ = self.advance(cell)?,
            Step::Pick(pick) => {
                self.check_step(step)?;
                self.change_picks(|picks| picks.push(pick));
            }
        }
        Ok(())
    }

    /// The stones keep their colours, so they change marks if black has changed hands.
    fn change_picks(&mut self, change: impl FnOnce(&mut Vec<Pick>)) {
        let Some(swap2) = &mut self.swap2 else { return };
        change(&mut swap2.picks);
        self.first = swap2.black();
        let empty = Position::new(self.position.rules(), self.first);
        let stones = mem::replace(&mut self.position, empty);
        for &cell in stones.moves() {
            let played = self.position.play(cell);
            debug_assert!(played.is_ok(), "the same stones were legal before");
        }
    }

    fn advance(&mut self, cell: Cell) -> Result<Move, PlayError> {
        self.check_stage()?;
        let mark = self.position.turn();
        self.position.play(cell)?;
        self.end_if_dead();
        Ok(Move { number: self.cells().len(), mark, cell })
    }

    fn end_if_dead(&mut self) {
        let position = &self.position;
        let rules = self.position.rules().basic();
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
