//! How much attention a move deserves. The numbers were tuned by self-play, for each evaluation.

use crate::board::Mark;
use crate::engine::Score;
use crate::engine::eval::handcrafted::Handcrafted;
use crate::engine::eval::nnue::Nnue;
use crate::engine::eval::{Evaluator, PolicyLogit};
use crate::engine::state::{Grid, Point, Threat};

/// Depth is counted in fractions of a move, so that forced moves can cost less than a whole one.
pub(super) type Depth = i32;

pub(super) const MOVE: Depth = 4;

/// At the root this many moves are always searched, and the others get a wider gap than elsewhere.
const ROOT_MOVES: usize = 3;
const ROOT_LENIENCY: PolicyLogit = 64;

pub(super) struct SearchParams {
    /// How far past its depth a search goes on while one side is about to fork.
    pub(super) threat_extension: Depth,
    /// How far from the last result the first look at the root's best move reaches.
    pub(super) aspiration: Option<Score>,
    futility_base: Score,
    futility_per_depth: Score,
    /// How much more hopeless a quiet move must look before it is skipped.
    quiet_futility: Score,
    /// A four that only delays is searched from this depth.
    delay_depth: Depth,
    fewest_moves: Depth,
    /// This many sixteenths of a move are added for each unit of depth.
    moves_per_depth: Depth,
    extra_moves_when_lost: usize,
    /// A move whose logit is further below the best than this is skipped.
    widest_gap: PolicyLogit,
    gap_per_depth: PolicyLogit,
    /// Whether late defences against a fork are reduced and skipped like other moves.
    prunes_defences: bool,
    /// Late-move reductions start at this depth.
    reduction_depth: Depth,
    /// This many sixteenths multiply the product of the logarithms of a move's rank and the depth.
    reduction_by_rank: Depth,
    /// This much depth is taken off for each 256 that a move's logit is below the best.
    reduction_by_logit: Depth,
    /// This is in sixteenths.
    history_weight: PolicyLogit,
}

/// An evaluation, and the search that suits it.
pub(super) trait WithParams: Evaluator {
    const PARAMS: SearchParams;
}

/// Its logits are too rough to prune by.
impl WithParams for Handcrafted {
    const PARAMS: SearchParams = SearchParams {
        threat_extension: 4 * MOVE,
        aspiration: None,
        futility_base: 100,
        futility_per_depth: 40,
        quiet_futility: 315,
        delay_depth: 3 * MOVE,
        fewest_moves: 5,
        moves_per_depth: 5,
        extra_moves_when_lost: 24,
        widest_gap: PolicyLogit::MAX / 2,
        gap_per_depth: 0,
        prunes_defences: false,
        reduction_depth: 2 * MOVE,
        reduction_by_rank: 4,
        reduction_by_logit: 0,
        history_weight: 4,
    };
}

impl WithParams for Nnue {
    const PARAMS: SearchParams = SearchParams {
        threat_extension: 2 * MOVE,
        aspiration: Some(70),
        futility_base: 0,
        futility_per_depth: 21,
        quiet_futility: 130,
        delay_depth: MOVE,
        fewest_moves: 2,
        moves_per_depth: 7,
        extra_moves_when_lost: 28,
        widest_gap: 147,
        gap_per_depth: 10,
        prunes_defences: true,
        reduction_depth: MOVE,
        reduction_by_rank: 5,
        reduction_by_logit: 16,
        history_weight: 4,
    };
}

/// Where a move stands among those of its position.
#[derive(Clone, Copy)]
pub(super) struct MoveRank {
    /// The first move has rank 0.
    pub(super) rank: usize,
    /// How far its logit is below the best.
    pub(super) gap: PolicyLogit,
}

impl SearchParams {
    /// How far the estimate might be from the result of a search this deep.
    pub(super) const fn futility_margin(&self, depth: Depth) -> Score {
        self.futility_base + depth * self.futility_per_depth
    }

    pub(super) const fn history_logit(&self, history: i32) -> PolicyLogit {
        history * self.history_weight / 16
    }

    /// Late-move pruning. While every move so far is `lost`, it looks much further for one that is not.
    pub(super) fn prunes_late_move(
        &self,
        MoveRank { rank, gap }: MoveRank,
        depth: Depth,
        lost: bool,
    ) -> bool {
        let usual = (self.fewest_moves + depth.max(0) * self.moves_per_depth / 16) as usize;
        if lost {
            rank >= usual + self.extra_moves_when_lost
        } else {
            rank >= usual || gap > self.widest_gap(depth)
        }
    }

    /// The same among defences against a fork, all of which are tried before the game is given up.
    pub(super) fn prunes_late_defence(
        &self,
        move_rank: MoveRank,
        depth: Depth,
        lost: bool,
    ) -> bool {
        self.prunes_defences
            && !lost
            && move_rank.rank >= self.fewest_moves as usize
            && self.prunes_late_move(move_rank, depth, lost)
    }

    pub(super) fn prunes_at_root(&self, MoveRank { rank, gap }: MoveRank, depth: Depth) -> bool {
        rank >= ROOT_MOVES && gap > self.widest_gap(depth) + ROOT_LENIENCY
    }

    fn widest_gap(&self, depth: Depth) -> PolicyLogit {
        self.widest_gap + depth.max(0) * self.gap_per_depth
    }

    /// Whether a move can be skipped when the estimate falls short of what is needed by `shortfall`.
    pub(super) const fn is_futile(&self, kind: MoveKind, depth: Depth, shortfall: Score) -> bool {
        match kind {
            MoveKind::Quiet => shortfall >= self.futility_margin(depth) + self.quiet_futility,
            MoveKind::Delay => depth < self.delay_depth,
            MoveKind::Defence | MoveKind::Attack => false,
        }
    }

    /// The depth to take off a first look at a move: more for late moves and in deep searches.
    pub(super) fn late_move_reduction(
        &self,
        kind: MoveKind,
        MoveRank { rank, gap }: MoveRank,
        depth: Depth,
        principal: bool,
    ) -> Depth {
        if rank == 0
            || depth < self.reduction_depth
            || (kind == MoveKind::Defence && !self.prunes_defences)
        {
            return 0;
        }
        let log = |number: usize| number.pow(2).ilog2() as Depth;
        let exemptions = Depth::from(kind != MoveKind::Quiet) + Depth::from(principal);
        let reduction = log(rank + 1) * log((depth / MOVE) as usize) * self.reduction_by_rank / 16
            + gap * self.reduction_by_logit / 256;
        (reduction - exemptions * MOVE / 2).clamp(0, depth - self.reduction_depth + MOVE - 1)
    }
}

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MoveKind {
    /// Stops a fork.
    Defence,
    /// Puts off a fork with a four that leads nowhere.
    Delay,
    Attack,
    Quiet,
}

impl MoveKind {
    pub(super) fn of(grid: &Grid, point: Point, turn: Mark) -> Self {
        let cell_threat = grid.cell_threat(point, turn);
        let under_threat = !grid.forks(turn.other()).is_empty();
        match cell_threat.threat {
            threat if under_threat && threat < Threat::Four => Self::Defence,
            Threat::Four if under_threat && !cell_threat.follows_up => Self::Delay,
            Threat::None | Threat::Three => Self::Quiet,
            _ => Self::Attack,
        }
    }

    pub(super) const fn cost(self) -> Depth {
        match self {
            Self::Defence => MOVE / 2,
            _ => MOVE,
        }
    }
}
