//! The search's guesses: what a position is worth, and how much attention a move deserves.
//! The numbers were tuned by self-play.

use super::{DECIDED, Score};
use crate::board::Mark;
use crate::engine::grid::{Grid, Point, Threat};

/// Depth is counted in fractions of a move, so that forced moves can cost less than a whole one.
pub(super) type Depth = i32;
pub(super) const MOVE: Depth = 4;

/// How far past its depth a search goes on while one side is about to fork.
pub(super) const OVERTIME: Depth = 4 * MOVE;

/// The side to move gets to use its shapes first, so they count for more.
pub(super) fn estimate(grid: &Grid, turn: Mark) -> Score {
    const TEMPO: Score = 156;
    (grid.value(turn) * 21 / 16 - grid.value(turn.other()) + TEMPO).clamp(-DECIDED / 2, DECIDED / 2)
}

/// How far the estimate might be from the result of a search this deep.
pub(super) const fn margin(depth: Depth) -> Score {
    100 + depth * 40
}

/// How many moves are worth trying at this depth.
pub(super) fn breadth(depth: Depth, lost: bool) -> usize {
    (5 + depth.max(0) * 5 / 16) as usize + if lost { 24 } else { 0 }
}

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// Stops a fork.
    Defence,
    /// Puts off a fork with a four that leads nowhere.
    Delay,
    Attack,
    Quiet,
}

impl Move {
    pub(super) fn of(grid: &Grid, point: Point, turn: Mark) -> Self {
        let worth = grid.worth(point, turn);
        let under_threat = !grid.making(Threat::Fork, turn.other()).is_empty();
        match worth.threat {
            threat if under_threat && threat < Threat::Four => Self::Defence,
            Threat::Four if under_threat && !worth.follows_up => Self::Delay,
            Threat::None | Threat::Three => Self::Quiet,
            _ => Self::Attack,
        }
    }

    pub(super) fn cost(self) -> Depth {
        if self == Self::Defence { MOVE / 2 } else { MOVE }
    }

    /// Whether it can be skipped when the estimate falls short of what is needed by `shortfall`.
    pub(super) const fn is_futile(self, depth: Depth, shortfall: Score) -> bool {
        match self {
            Self::Quiet => shortfall >= margin(depth) + 315,
            Self::Delay => depth < 3 * MOVE,
            Self::Defence | Self::Attack => false,
        }
    }

    /// The depth to take off a first look at it: more for late moves and in deep searches.
    pub(super) fn reduction(self, depth: Depth, rank: usize, principal: bool) -> Depth {
        if rank == 0 || depth < 2 * MOVE || self == Self::Defence {
            return 0;
        }
        let log = |number: usize| number.pow(2).ilog2() as Depth;
        let excuses = Depth::from(self != Self::Quiet) + Depth::from(principal);
        (log(rank + 1) * log((depth / MOVE) as usize) / 4 - excuses * MOVE / 2)
            .clamp(0, depth - MOVE - 1)
    }
}
