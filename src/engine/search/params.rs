//! How much attention a move deserves. `train tune` makes the numbers, for each evaluation.

use crate::engine::Score;
use crate::engine::eval::PolicyLogit;
use crate::engine::state::{Grid, Point, Threat};
use crate::rules::Mark;

/// Depth is counted in fractions of a move, so that forced moves can cost less than a whole one.
pub(crate) type Depth = i32;

pub(crate) const MOVE: Depth = 4;

/// At the root this many moves are always searched, and the others get a wider gap than elsewhere.
const ROOT_MOVES: usize = 3;
const ROOT_LENIENCY: PolicyLogit = 64;

#[derive(Clone, Copy)]
pub(crate) struct SearchParams {
    /// How far past its depth a search goes on while one side is about to fork.
    pub(crate) threat_extension: Depth,
    /// How far from the last result the first look at the root's best move reaches, or 0 for no limit.
    pub(crate) aspiration: Score,
    /// A position is not searched if its estimate is past the window by this, and the next for each unit of depth.
    futility_base: Score,
    futility_per_depth: Score,
    /// How much more hopeless a quiet move must look before it is skipped.
    quiet_futility: Score,
    /// A four that only delays is searched from this depth.
    delay_depth: Depth,
    /// Late move pruning leaves at least this many.
    fewest_moves: Depth,
    /// This many sixteenths of a move are added for each unit of depth.
    moves_per_depth: Depth,
    /// This many more are tried while every move so far loses.
    extra_moves_when_lost: Depth,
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
    /// This much depth is taken off a position that has not been searched before.
    first_visit_reduction: Depth,
    /// This is in sixteenths.
    history_weight: PolicyLogit,
    /// This is added to the logit of the move that last refuted the one before it.
    pub(crate) countermove_bonus: PolicyLogit,
}

impl SearchParams {
    /// Its logits are too rough to prune by.
    pub(crate) const HANDCRAFTED: Self = Self {
        threat_extension: 4 * MOVE,
        aspiration: 0,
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
        first_visit_reduction: 0,
        history_weight: 4,
        countermove_bonus: 0,
    };

    pub(crate) const NETWORK: Self = Self {
        threat_extension: 3 * MOVE,
        aspiration: 70,
        futility_base: 0,
        futility_per_depth: 18,
        quiet_futility: 130,
        delay_depth: MOVE,
        fewest_moves: 2,
        moves_per_depth: 8,
        extra_moves_when_lost: 28,
        widest_gap: 190,
        gap_per_depth: 16,
        prunes_defences: true,
        reduction_depth: MOVE,
        reduction_by_rank: 5,
        reduction_by_logit: 16,
        first_visit_reduction: 3,
        history_weight: 2,
        countermove_bonus: 40,
    };

    /// It tries any number of moves, and has no use for the numbers about threats.
    pub(crate) const ULTIMATE: Self = Self {
        aspiration: 0,
        futility_base: 15,
        futility_per_depth: 5,
        fewest_moves: 81,
        widest_gap: 240,
        gap_per_depth: 20,
        reduction_by_rank: 3,
        reduction_by_logit: 17,
        ..Self::NETWORK
    };

    /// The numbers that can change how a game with these rules is played.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn tunables(
        &mut self,
        rules: crate::rules::VariantRules,
    ) -> Vec<super::Tunable<'_>> {
        let mut tunables = vec![
            ("aspiration", &mut self.aspiration, 25),
            ("futility_base", &mut self.futility_base, 40),
            ("futility_per_depth", &mut self.futility_per_depth, 7),
            ("widest_gap", &mut self.widest_gap, 40),
            ("gap_per_depth", &mut self.gap_per_depth, 4),
            ("reduction_depth", &mut self.reduction_depth, 2),
            ("reduction_by_rank", &mut self.reduction_by_rank, 3),
            ("reduction_by_logit", &mut self.reduction_by_logit, 6),
        ];
        if rules.maker_maker().is_some() {
            tunables.extend([
                ("threat_extension", &mut self.threat_extension, 3),
                ("quiet_futility", &mut self.quiet_futility, 60),
                ("delay_depth", &mut self.delay_depth, 3),
                ("fewest_moves", &mut self.fewest_moves, 1),
                ("moves_per_depth", &mut self.moves_per_depth, 3),
                ("extra_moves_when_lost", &mut self.extra_moves_when_lost, 10),
                ("first_visit_reduction", &mut self.first_visit_reduction, 2),
                ("history_weight", &mut self.history_weight, 1),
                ("countermove_bonus", &mut self.countermove_bonus, 16),
            ]);
        }
        tunables
    }
}

/// Where a move stands among those of its position.
#[derive(Clone, Copy)]
pub(crate) struct MoveRank {
    /// The first move has rank 0.
    pub(crate) rank: usize,
    /// How far its logit is below the best.
    pub(crate) gap: PolicyLogit,
}

impl SearchParams {
    /// How far the estimate might be from the result of a search this deep.
    pub(crate) const fn futility_margin(&self, depth: Depth) -> Score {
        self.futility_base + depth * self.futility_per_depth
    }

    /// Internal iterative reduction: a position's first search mostly serves to order its next.
    pub(crate) const fn first_visit_depth(&self, depth: Depth) -> Depth {
        if depth >= 3 * MOVE { depth - self.first_visit_reduction } else { depth }
    }

    pub(crate) const fn history_logit(&self, history: i32) -> PolicyLogit {
        history * self.history_weight / 16
    }

    /// Late-move pruning. While every move so far is `lost`, it looks much further for one that is not.
    pub(crate) fn prunes_late_move(
        &self,
        MoveRank { rank, gap }: MoveRank,
        depth: Depth,
        lost: bool,
    ) -> bool {
        let usual = (self.fewest_moves + depth.max(0) * self.moves_per_depth / 16) as usize;
        if lost {
            rank >= usual + self.extra_moves_when_lost as usize
        } else {
            rank >= usual || gap > self.widest_gap(depth)
        }
    }

    /// The same among defences against a fork, all of which are tried before the game is given up.
    pub(crate) fn prunes_late_defence(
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

    pub(crate) fn prunes_at_root(&self, MoveRank { rank, gap }: MoveRank, depth: Depth) -> bool {
        rank >= ROOT_MOVES && gap > self.widest_gap(depth) + ROOT_LENIENCY
    }

    fn widest_gap(&self, depth: Depth) -> PolicyLogit {
        self.widest_gap + depth.max(0) * self.gap_per_depth
    }

    /// Whether a move can be skipped when the estimate falls short of what is needed by `shortfall`.
    pub(crate) const fn is_futile(&self, kind: MoveKind, depth: Depth, shortfall: Score) -> bool {
        match kind {
            MoveKind::Quiet => shortfall >= self.futility_margin(depth) + self.quiet_futility,
            MoveKind::Delay => depth < self.delay_depth,
            MoveKind::Defence | MoveKind::Attack => false,
        }
    }

    /// The depth to take off a first look at a move: more for late moves and in deep searches.
    pub(crate) fn late_move_reduction(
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
        let reduction =
            log(rank + 1) * log((depth / MOVE).max(1) as usize) * self.reduction_by_rank / 16
                + gap * self.reduction_by_logit / 256;
        (reduction - exemptions * MOVE / 2).clamp(0, depth - self.reduction_depth + MOVE - 1)
    }
}

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// Stops a fork.
    Defence,
    /// Puts off a fork with a four that leads nowhere.
    Delay,
    Attack,
    Quiet,
}

impl MoveKind {
    pub(crate) fn of(grid: &Grid, point: Point, turn: Mark) -> Self {
        let cell_threat = grid.cell_threat(point, turn);
        let under_threat = !grid.forks(turn.other()).is_empty();
        match cell_threat.threat {
            threat if under_threat && threat < Threat::Four => Self::Defence,
            Threat::Four if under_threat && !cell_threat.follows_up => Self::Delay,
            Threat::None | Threat::Three => Self::Quiet,
            _ => Self::Attack,
        }
    }

    pub(crate) const fn cost(self) -> Depth {
        match self {
            Self::Defence => MOVE / 2,
            _ => MOVE,
        }
    }
}
