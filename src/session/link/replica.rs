//! What two terminals agree on. The same operations in the same order give both the same replica.

use serde::{Deserialize, Serialize};

use crate::rules::{ByMark, Mark, PlayError};
use crate::session::field::letter;
use crate::session::matches::{Id, SharedRound};
use crate::session::requests::{Act, Decision, Requests};

/// An act as the link carries it, with who made it and what they knew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Operation {
    #[serde(with = "letter")]
    pub(super) by: Mark,
    /// The number of operations, in the host's order, that had reached them.
    pub(super) seen: u64,
    #[serde(flatten)]
    pub(super) act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ApplyResult {
    Applied,
    /// It crossed with another, and changes nothing.
    Void,
    /// No program that keeps the rules would have sent it.
    Violation,
}

/// What the two sides have agreed, other than the round itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Agreement {
    pub(super) requests: Requests,
    pub(super) operations: u64,
    /// The id that the next round will have.
    pub(super) next_id: Id,
    /// The count of operations when the round last changed in a way that each side could not foresee.
    last_conflict: ByMark<u64>,
    /// The count when a request of each side was last settled. Only that voids a resignation in flight.
    last_answer: ByMark<u64>,
}

impl Agreement {
    pub(super) fn new(next_id: Id) -> Self {
        Self {
            requests: Requests::default(),
            operations: 0,
            next_id,
            last_conflict: ByMark::default(),
            last_answer: ByMark::default(),
        }
    }

    /// Whether someone who has had only `seen` operations is wrong about the round.
    pub(super) fn is_stale(&self, by: Mark, seen: u64) -> bool {
        seen < self.last_conflict[by]
    }

    /// A request has just been granted, which this side could not foresee.
    fn note_answer(&mut self, side: Mark) {
        self.last_conflict[side] = self.operations;
        self.last_answer[side] = self.operations;
    }

    pub(super) fn take_id(&mut self) -> Id {
        let following = self.next_id.following();
        std::mem::replace(&mut self.next_id, following)
    }
}

/// A copy of all that is agreed, on which operations can be tried.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Replica {
    pub(super) shared: SharedRound,
    pub(super) agreement: Agreement,
}

impl Replica {
    /// A violation changes nothing, and is not counted.
    pub(super) fn apply(&mut self, Operation { by, seen, act }: Operation) -> ApplyResult {
        let agreement = &mut self.agreement;
        let round = &self.shared.round;
        let is_stale = agreement.is_stale(by, seen);
        if seen > agreement.operations || (!is_stale && act.check(by, round).is_err()) {
            return ApplyResult::Violation;
        }
        agreement.operations += 1;
        let is_void = match act {
            Act::Resign => seen < agreement.last_answer[by] || round.is_over(),
            Act::Agree { to } => is_stale || !agreement.requests.is_asked_of(by, to),
            _ => is_stale,
        };
        match act {
            // The request no longer stands, so whatever was built on granting it falls too.
            Act::Agree { .. } if is_void && is_stale => {
                agreement.last_answer[by] = agreement.operations
            }
            Act::Agree { .. } if is_void => agreement.note_answer(by),
            Act::Agree { .. } => agreement.note_answer(by.other()),
            // Two requests for the same thing have crossed, and neither side could foresee the result.
            Act::Ask { to } if !is_void && agreement.requests.is_asked_of(by, to) => {
                agreement.note_answer(by);
                agreement.note_answer(by.other());
            }
            _ => {}
        }
        if is_void {
            return ApplyResult::Void;
        }
        let Some(decision) = agreement.requests.decide(by, act, round) else {
            return ApplyResult::Applied;
        };
        // Whatever the other side has in flight was meant for the round as it was.
        agreement.last_conflict[by.other()] = agreement.operations;
        match self.carry_out(decision) {
            Ok(()) => ApplyResult::Applied,
            Err(_) => ApplyResult::Void,
        }
    }

    fn carry_out(&mut self, decision: Decision) -> Result<(), PlayError> {
        match decision {
            Decision::Take(step) => self.shared.round.take(step)?,
            Decision::End(result) => self.shared.round.end(result)?,
            Decision::Undo(asker) => _ = self.shared.round.undo_turn_of(asker),
            Decision::Restart => self.shared = self.shared.next(self.agreement.take_id()),
        }
        Ok(())
    }
}
