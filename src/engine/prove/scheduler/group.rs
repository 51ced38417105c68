//! What is known about one move.

use crate::board::Cell;
use crate::engine::prove::proof::{Attacker, Proof};
use crate::engine::value::Value;

/// The state of one question about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    /// With a bit for each prover that has found it cannot tell.
    Open(u8),
    Proven(Proof),
}

/// Moves that are the same but for a symmetry.
pub(super) struct Group {
    pub(super) cells: Vec<Cell>,
    pub(super) mover: Question,
    pub(super) opponent: Question,
}

impl Group {
    pub(super) const CANNOT_WIN: Question = Question::Proven(Proof::CannotWin);

    pub(super) fn value(&self) -> Value {
        match (self.mover, self.opponent) {
            (Question::Proven(Proof::Wins(plies)), _) => Value::Win { plies: plies + 1 },
            (_, Question::Proven(Proof::Wins(plies))) => Value::Loss { plies: plies + 1 },
            (Self::CANNOT_WIN, Self::CANNOT_WIN) => Value::Draw,
            _ => Value::Unknown,
        }
    }

    /// Whether it is unproven, and could still turn out to win.
    pub(super) fn may_win(&self) -> bool {
        self.value() == Value::Unknown && self.mover != Self::CANNOT_WIN
    }

    pub(super) const fn answer(&mut self, attacker: Attacker) -> &mut Question {
        match attacker {
            Attacker::Mover => &mut self.mover,
            Attacker::Opponent => &mut self.opponent,
        }
    }
}
