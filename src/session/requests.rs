//! What the two sides of a round can do to it, and which of that needs them both. The same rules
//! serve one keyboard, the computer and a friend, whose link only carries the acts.

use serde::{Deserialize, Serialize};

use super::field::display;
use crate::rules::{Cell, Mark, Pick, PlayError, Round, RoundResult, Step};
use crate::session::matches::MatchError;

/// What needs both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Request {
    Undo,
    Restart,
    Draw,
}

/// What one side does in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "lowercase")]
pub(crate) enum Act {
    Move {
        #[serde(with = "display")]
        cell: Cell,
    },
    Pick {
        pick: Pick,
    },
    Ask {
        to: Request,
    },
    Agree {
        to: Request,
    },
    /// Says no to the other side's request, or withdraws one's own.
    Decline,
    Resign,
    /// Whoever keeps the time says that the side to move has run out of it.
    Flag,
}

/// What is to be done to the round after an act.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Decision {
    Take(Step),
    End(RoundResult),
    /// Goes back to this side's last turn.
    Undo(Mark),
    Restart,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Requests {
    /// The request that awaits an answer, and who made it.
    pub(super) pending: Option<(Mark, Request)>,
}

impl Act {
    pub(super) fn check(self, by: Mark, round: &Round) -> Result<(), MatchError> {
        match self {
            Self::Move { .. } | Self::Resign | Self::Flag | Self::Ask { to: Request::Draw }
                if round.is_over() =>
            {
                Err(MatchError::Move(PlayError::Over))
            }
            Self::Move { .. } | Self::Pick { .. } if round.actor() != by => {
                Err(MatchError::FriendsTurn)
            }
            Self::Move { cell } => round.check(cell).map_err(MatchError::Move),
            Self::Pick { pick } => round.check_step(Step::Pick(pick)).map_err(MatchError::Move),
            Self::Ask { to: Request::Undo } if round.off_board_result().is_some() => {
                Err(MatchError::ResultStands)
            }
            Self::Ask { to: Request::Undo }
                if round.steps().iter().all(|&(actor, _)| actor != by) =>
            {
                Err(MatchError::NothingToUndo)
            }
            _ => Ok(()),
        }
    }
}

impl Requests {
    pub(super) fn is_asked_of(self, side: Mark, request: Request) -> bool {
        self.pending == Some((side.other(), request))
    }

    /// A side that wants something agrees if the other has asked, and else asks, but only once.
    pub(super) fn act_for(self, by: Mark, request: Request) -> Option<Act> {
        if self.is_asked_of(by, request) {
            Some(Act::Agree { to: request })
        } else if self.pending == Some((by, request)) {
            None
        } else {
            Some(Act::Ask { to: request })
        }
    }

    /// The act must have passed [`Act::check`]. Asking for what the other side asks is agreeing to it.
    pub(super) fn decide(&mut self, by: Mark, act: Act, round: &Round) -> Option<Decision> {
        let decision = match act {
            Act::Ask { to } | Act::Agree { to } if self.is_asked_of(by, to) => Some(match to {
                Request::Undo => Decision::Undo(by.other()),
                Request::Restart => Decision::Restart,
                Request::Draw => Decision::End(RoundResult::AGREED),
            }),
            Act::Ask { to } => {
                self.pending = Some((by, to));
                return None;
            }
            Act::Agree { .. } => return None,
            Act::Decline => None,
            Act::Move { cell } => Some(Decision::Take(Step::Stone(cell))),
            Act::Pick { pick } => Some(Decision::Take(Step::Pick(pick))),
            Act::Resign => Some(Decision::End(RoundResult::resigned(by))),
            Act::Flag => Some(Decision::End(RoundResult::out_of_time(round.actor()))),
        };
        self.pending = None;
        decision
    }
}
