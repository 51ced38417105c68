//! What two terminals agree on. The same operations in the same order give both the same replica.

use serde::{Deserialize, Serialize};

use super::field::{display, letter};
use crate::rules::{ByMark, Cell, Mark, PlayError, RoundResult};
use crate::session::matches::{Id, IntentError, SharedRound};

/// What needs both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Request {
    Undo,
    Restart,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "lowercase")]
pub(crate) enum Act {
    Move {
        #[serde(with = "display")]
        cell: Cell,
    },
    Ask {
        to: Request,
    },
    Agree {
        to: Request,
    },
    Decline,
    Resign,
    /// The host says that the side to move has run out of time.
    Flag,
}

impl Act {
    /// Whether a program of the first release of the link knows it.
    pub(super) const fn is_original(self) -> bool {
        !matches!(
            self,
            Self::Resign
                | Self::Flag
                | Self::Ask { to: Request::Draw }
                | Self::Agree { to: Request::Draw }
        )
    }
}

/// An act, with who made it and what they knew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Operation {
    #[serde(with = "letter")]
    pub(super) by: Mark,
    /// How many operations they had had in the host's order.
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
    /// The request that awaits an answer, and who made it.
    pub(super) request: Option<(Mark, Request)>,
    pub(super) operations: u64,
    /// The id that the next round will have.
    pub(super) next_id: Id,
    /// The count of operations when the round last changed in a way that each side could not foresee.
    last_conflict: ByMark<u64>,
    /// The same for how a request turned out. A resignation that crosses only a move still holds.
    last_answer: ByMark<u64>,
}

impl Agreement {
    pub(super) fn new(next_id: Id) -> Self {
        Self {
            request: None,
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
        (self.last_conflict[side], self.last_answer[side]) = (self.operations, self.operations);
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
    pub(super) fn check(&self, by: Mark, act: Act) -> Result<(), IntentError> {
        match act {
            Act::Move { .. }
                if !self.shared.round.is_over() && self.shared.round.position().turn() != by =>
            {
                Err(IntentError::FriendsTurn)
            }
            Act::Move { cell } => self.shared.round.clone().play(cell).map_err(IntentError::Move),
            Act::Resign | Act::Flag | Act::Ask { to: Request::Draw }
                if self.shared.round.is_over() =>
            {
                Err(IntentError::Move(PlayError::Over))
            }
            Act::Ask { to: Request::Undo } if self.shared.round.off_board_result().is_some() => {
                Err(IntentError::ResultStands)
            }
            Act::Ask { to: Request::Undo } if self.shared.round.moves().all(|it| it.mark != by) => {
                Err(IntentError::NothingToUndo)
            }
            _ => Ok(()),
        }
    }

    /// A violation changes nothing, and is not counted.
    pub(super) fn apply(&mut self, Operation { by, seen, act }: Operation) -> ApplyResult {
        let is_stale = self.agreement.is_stale(by, seen);
        if seen > self.agreement.operations || (!is_stale && self.check(by, act).is_err()) {
            return ApplyResult::Violation;
        }
        self.agreement.operations += 1;
        let is_asked = |to| self.agreement.request == Some((by.other(), to));
        match act {
            Act::Resign
                if seen >= self.agreement.last_answer[by] && !self.shared.round.is_over() =>
            {
                self.end(by, RoundResult::resigned(by))
            }
            Act::Resign => return ApplyResult::Void,
            // The request no longer stands, so whatever was built on granting it falls too.
            Act::Agree { to } if is_stale || !is_asked(to) => {
                self.agreement.last_answer[by] = self.agreement.operations;
                if !is_stale {
                    self.agreement.last_conflict[by] = self.agreement.operations;
                }
                return ApplyResult::Void;
            }
            _ if is_stale => return ApplyResult::Void,
            Act::Flag => {
                self.end(by, RoundResult::out_of_time(self.shared.round.position().turn()))
            }
            Act::Move { cell } => {
                self.shared.round.play(cell).ok();
                (self.agreement.request, self.agreement.last_conflict[by.other()]) =
                    (None, self.agreement.operations);
            }
            Act::Agree { to } => self.carry_out(by.other(), to),
            // Two requests for the same thing have crossed, and the first is granted.
            Act::Ask { to } if is_asked(to) => {
                self.carry_out(by.other(), to);
                self.agreement.note_answer(by);
            }
            Act::Ask { to } => self.agreement.request = Some((by, to)),
            Act::Decline => self.agreement.request = None,
        }
        ApplyResult::Applied
    }

    /// Whatever the other side has in flight was meant for a round that went on.
    fn end(&mut self, by: Mark, ending: RoundResult) {
        self.shared.round.end(ending).ok();
        (self.agreement.request, self.agreement.last_conflict[by.other()]) =
            (None, self.agreement.operations);
    }

    fn carry_out(&mut self, asker: Mark, request: Request) {
        self.agreement.request = None;
        self.agreement.note_answer(asker);
        match request {
            Request::Draw => self.end(asker.other(), RoundResult::AGREED),
            Request::Undo => while self.shared.round.undo().is_some_and(|it| it.mark != asker) {},
            Request::Restart => {
                let (round, score_before) = (self.shared.round.restarted(), self.shared.score());
                self.shared = SharedRound { id: self.agreement.take_id(), round, score_before };
            }
        }
    }
}
