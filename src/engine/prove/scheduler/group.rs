//! What is known about one move.

use crate::engine::Value;
use crate::engine::prove::proof::{Attacker, Proof};
use crate::rules::Cell;

/// The state of one question about one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProofStatus {
    /// A bit is set for each prover that has found that it cannot tell.
    Open(u8),
    Proven(Proof),
}

/// Moves that are the same but for a symmetry.
pub(super) struct MoveGroup {
    pub(super) cells: Vec<Cell>,
    pub(super) mover: ProofStatus,
    pub(super) opponent: ProofStatus,
}

impl MoveGroup {
    pub(super) const CANNOT_WIN: ProofStatus = ProofStatus::Proven(Proof::CannotWin);

    pub(super) fn value(&self) -> Value {
        debug_assert!(
            !matches!(
                (self.mover, self.opponent),
                (ProofStatus::Proven(Proof::Wins(_)), ProofStatus::Proven(Proof::Wins(_)))
            ),
            "both sides are proven to win after {:?}",
            self.cells
        );
        match (self.mover, self.opponent) {
            (ProofStatus::Proven(Proof::Wins(plies)), _) => Value::Win { plies: plies + 1 },
            (_, ProofStatus::Proven(Proof::Wins(plies))) => Value::Loss { plies: plies + 1 },
            (Self::CANNOT_WIN, Self::CANNOT_WIN) => Value::Draw,
            _ => Value::Unknown,
        }
    }

    /// Whether it is unproven, and could still turn out to win.
    pub(super) fn may_win(&self) -> bool {
        self.value() == Value::Unknown && self.mover != Self::CANNOT_WIN
    }

    pub(super) const fn answer(&mut self, attacker: Attacker) -> &mut ProofStatus {
        match attacker {
            Attacker::Mover => &mut self.mover,
            Attacker::Opponent => &mut self.opponent,
        }
    }
}
