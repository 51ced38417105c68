//! The questions that provers answer. A move's value follows from the two answers.

use crate::engine::{Budget, Budgeted, Plies};
use crate::rules::{Cell, Position};

/// A count of the attacker's own moves, the winning one included.
pub(crate) type Turns = u16;

/// Whether so few cells are left that a win's length is the quickest possible, not just a bound.
pub(crate) fn is_exact(position: &Position) -> bool {
    position.playable_count() <= 16
}

/// Who is trying to force a win once the side to move has marked a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attacker {
    Mover,
    Opponent,
}

impl Attacker {
    /// The plies after the marked cell in which it makes this many moves.
    pub(crate) const fn plies(self, turns: Turns) -> Plies {
        debug_assert!(turns > 0 || matches!(self, Self::Mover), "the opponent needs a move to win");
        match self {
            Self::Mover => 2 * turns,
            Self::Opponent => 2 * turns - 1,
        }
    }

    /// The inverse of [`Self::plies`].
    pub(crate) const fn turns(self, plies: Plies) -> Turns {
        match self {
            Self::Mover => plies / 2,
            Self::Opponent => plies.div_ceil(2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// The attacker wins within this many plies after the marked cell.
    Wins(Plies),
    CannotWin,
}

/// What one pass gives one question.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NodeSlice {
    /// This is counted in the solver's nodes. A slower prover takes fewer.
    pub(crate) nodes: u64,
    /// Whether it is about the most promising move that may still win.
    pub(crate) is_likeliest: bool,
}

/// A copy for another thread, which shares what it learns.
pub(crate) trait CloneProver {
    fn clone_prover(&self) -> Box<dyn Prover>;
}

impl<P: Prover + Clone + 'static> CloneProver for P {
    fn clone_prover(&self) -> Box<dyn Prover> {
        Box::new(self.clone())
    }
}

pub(crate) trait Prover: CloneProver + Send {
    /// How many of its own nodes it should get.
    fn share(&self, slice: NodeSlice) -> u64 {
        slice.nodes
    }

    /// How a win of its own in this many plies begins, if a short search could not find that again.
    fn variation(&self, _: Cell, _: Attacker, _: Plies) -> Vec<Cell> {
        Vec::new()
    }

    /// `None` means that this prover cannot tell, however long it is given.
    /// `cell` is legal and does not end the game.
    fn prove(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<Option<Proof>>;

    /// The plies of a win that this prover can find within `limit` of them.
    fn win_within(
        &mut self,
        _: Cell,
        _: Attacker,
        _limit: Plies,
        _: &mut Budget,
    ) -> Budgeted<Option<Plies>> {
        Ok(None)
    }

    /// Asks about the position as a whole: a move that wins, and the plies after it, within any limit.
    fn winning_move(
        &mut self,
        _limit: Option<Plies>,
        _: &mut Budget,
    ) -> Budgeted<Option<(Cell, Plies)>> {
        Ok(None)
    }
}

/// What is known of the attacker's quickest win from one position, in the prover's own unit.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounds {
    wins_in: Option<Turns>,
    fails_within: Turns,
}

impl Bounds {
    /// The result of a search limited to `limit` turns, if it is known already.
    pub(crate) fn recall(self, limit: Turns) -> Option<Option<Turns>> {
        match self.wins_in {
            Some(turns) if turns <= limit => Some(Some(turns)),
            _ => (limit <= self.fails_within).then_some(None),
        }
    }

    pub(crate) const fn learn(self, limit: Turns, result: Option<Turns>) -> Self {
        if let Some(turns) = result {
            debug_assert!(turns <= limit, "a search finds no win beyond its limit");
        }
        match result {
            Some(_) => Self { wins_in: result, ..self },
            None => Self { fails_within: limit, ..self },
        }
    }
}
