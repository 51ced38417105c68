//! What two terminals agree on. The same deeds in the same order give both the same replica.

use serde::{Deserialize, Serialize};

use super::field::{letter, spelled};
use crate::board::{ByMark, Cell, Mark};
use crate::game::Game;
use crate::series::Refusal;

/// What needs both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Proposal {
    Undo,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "lowercase")]
pub(crate) enum Act {
    Move {
        #[serde(with = "spelled")]
        cell: Cell,
    },
    Ask {
        to: Proposal,
    },
    Agree {
        to: Proposal,
    },
    Decline,
}

/// An act, with who made it and what they knew.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deed {
    #[serde(with = "letter")]
    pub(super) by: Mark,
    /// How many deeds they had had in the host's order.
    pub(super) seen: u64,
    #[serde(flatten)]
    pub(super) act: Act,
}

/// What came of a deed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Done,
    /// It crossed with another, and changes nothing.
    Void,
    /// No program that keeps the rules would have sent it.
    Breach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Replica {
    game: Game,
    proposal: Option<(Mark, Proposal)>,
    deeds: u64,
    restarts: u64,
    /// The count of deeds when the round last turned out otherwise than each side could foresee.
    surprised: ByMark<u64>,
}

impl Replica {
    pub(super) fn new(game: Game) -> Self {
        Self { game, proposal: None, deeds: 0, restarts: 0, surprised: ByMark::default() }
    }

    pub(super) const fn game(&self) -> &Game {
        &self.game
    }

    pub(super) const fn proposal(&self) -> Option<(Mark, Proposal)> {
        self.proposal
    }

    pub(super) const fn deeds(&self) -> u64 {
        self.deeds
    }

    pub(super) const fn restarts(&self) -> u64 {
        self.restarts
    }

    pub(super) fn check(&self, by: Mark, act: Act) -> Result<(), Refusal> {
        match act {
            Act::Move { .. } if !self.game.is_over() && self.game.position().turn() != by => {
                Err(Refusal::FriendsTurn)
            }
            Act::Move { cell } => self.game.clone().play(cell).map_err(Refusal::Move),
            Act::Ask { to: Proposal::Undo } if self.game.moves().all(|it| it.mark != by) => {
                Err(Refusal::NothingToUndo)
            }
            _ => Ok(()),
        }
    }

    /// Whether someone who has had only so many deeds is wrong about the round.
    pub(super) fn is_stale(&self, by: Mark, seen: u64) -> bool {
        seen < self.surprised[by]
    }

    /// A breach changes nothing, and is not counted.
    pub(super) fn apply(&mut self, Deed { by, seen, act }: Deed) -> Fate {
        let is_stale = self.is_stale(by, seen);
        if seen > self.deeds || (!is_stale && self.check(by, act).is_err()) {
            return Fate::Breach;
        }
        self.deeds += 1;
        let is_asked = |to| self.proposal == Some((by.other(), to));
        match act {
            _ if is_stale => return Fate::Void,
            Act::Move { cell } => {
                self.game.play(cell).ok();
                (self.proposal, self.surprised[by.other()]) = (None, self.deeds);
            }
            Act::Agree { to } if is_asked(to) => self.carry_out(by.other(), to),
            // Two requests for the same thing have crossed, and the first is granted.
            Act::Ask { to } if is_asked(to) => {
                self.carry_out(by.other(), to);
                self.surprised[by] = self.deeds;
            }
            Act::Ask { to } => self.proposal = Some((by, to)),
            // The request was withdrawn, so whatever was built on granting it falls too.
            Act::Agree { .. } => {
                self.surprised[by] = self.deeds;
                return Fate::Void;
            }
            Act::Decline => self.proposal = None,
        }
        Fate::Done
    }

    fn carry_out(&mut self, asker: Mark, proposal: Proposal) {
        (self.proposal, self.surprised[asker]) = (None, self.deeds);
        match proposal {
            Proposal::Undo => while self.game.undo().is_some_and(|it| it.mark != asker) {},
            Proposal::Restart => {
                self.game = self.game.restarted();
                self.restarts += 1;
            }
        }
    }
}
