//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::params::{Depth, MOVE, MoveRank, SearchParams};
use crate::engine::eval::PolicyLogit;
use crate::engine::state::Point;
use crate::engine::{Budgeted, ExpectedValue, MATE_BOUND, OutOfNodesError, Score, WIN};
use crate::rules::{Cell, Mark};

/// This is in whole moves.
pub(super) const DEEPEST: Depth = 60;
/// A selective search can be wrong about a win, so it has to see it at this many depths.
const CONFIRMATIONS: usize = 6;
/// Shallower results swing too much to go by.
const ASPIRATION_DEPTH: Depth = 4 * MOVE;

pub(crate) struct SearchResult {
    /// The moves that are worth trying, the best first.
    pub(crate) ranking: Vec<Cell>,
    #[cfg_attr(not(any(test, feature = "training")), expect(dead_code))]
    pub(crate) score: Score,
    pub(crate) expected_value: ExpectedValue,
}

/// Where a search stands: whose turn, how far from the root, and how much deeper to look.
#[derive(Clone, Copy)]
pub(super) struct SearchNode {
    pub(super) turn: Mark,
    pub(super) ply: Score,
    pub(super) depth: Depth,
}

impl SearchNode {
    pub(super) const fn child(self, cost: Depth) -> Self {
        Self { turn: self.turn.other(), ply: self.ply + 1, depth: self.depth - cost }
    }
}

/// One game's alpha-beta search.
pub(super) trait AlphaBeta {
    fn params(&self) -> &SearchParams;

    /// Scores the position for the side to move, exactly only if that lies between `alpha` and `beta`.
    fn search(&mut self, node: SearchNode, alpha: Score, beta: Score) -> Budgeted<Score>;

    /// Scores a move in the same way.
    fn try_move(
        &mut self,
        point: Point,
        move_rank: MoveRank,
        node: SearchNode,
        window: (Score, Score),
    ) -> Budgeted<Score>;

    /// The expected result for a side with this score, from -1 to 1.
    fn expected_value(score: Score) -> ExpectedValue;

    /// Scores the move that led to `child`. All but the first of a position are tried with less depth and a
    /// closed window, and searched again in full only if they look better.
    fn search_child(
        &mut self,
        child: SearchNode,
        rank: usize,
        reduction: Depth,
        (alpha, beta): (Score, Score),
    ) -> Budgeted<Score> {
        if rank > 0 {
            let reduced = SearchNode { depth: child.depth - reduction, ..child };
            let mut score = -self.search(reduced, -alpha - 1, -alpha)?;
            if score > alpha && reduction > 0 {
                score = -self.search(child, -alpha - 1, -alpha)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        Ok(-self.search(child, -beta, -alpha)?)
    }
}

pub(super) struct RootMove {
    pub(super) cell: Cell,
    pub(super) point: Point,
    /// How good it looks before any search.
    pub(super) promise: Score,
    /// This is added to the move's score, to vary the choice between moves that are about as good.
    pub(super) jitter: Score,
    /// How far its logit is below the best.
    pub(super) gap: PolicyLogit,
}

/// The moves to choose among, of which there is at least one.
pub(super) struct RootPosition {
    pub(super) turn: Mark,
    pub(super) candidates: Vec<RootMove>,
    /// The result if there are no nodes for a search.
    pub(super) estimate: Score,
    /// This is in whole moves.
    pub(super) deepest: Depth,
}

pub(super) fn deepen<T: AlphaBeta>(tree: &mut T, root: RootPosition) -> SearchResult {
    let RootPosition { turn, mut candidates, estimate, deepest } = root;
    candidates.sort_by_key(|candidate| Reverse(candidate.promise + candidate.jitter));
    let mut scores = [estimate; 2];
    let mut decided = 0;
    for moves in 1..=deepest {
        let node = SearchNode { turn, ply: 0, depth: moves * MOVE };
        match aspiration_search(tree, &mut candidates, node, scores[0].midpoint(scores[1])) {
            Ok(score) if score.abs() >= MATE_BOUND => {
                scores = [score; 2];
                decided += 1;
            }
            Ok(score) => {
                scores = [if decided > 0 { score } else { scores[1] }, score];
                decided = 0;
            }
            Err(OutOfNodesError) => break,
        }
        if decided == CONFIRMATIONS {
            break;
        }
    }
    // A search favours the side that moves last, so the two deepest results are averaged.
    let score = scores[0].midpoint(scores[1]);
    SearchResult {
        ranking: candidates.iter().map(|candidate| candidate.cell).collect(),
        score,
        expected_value: T::expected_value(score),
    }
}

/// One iteration. It hopes that a narrow window about the expected score will do, and widens it as needed.
fn aspiration_search(
    tree: &mut impl AlphaBeta,
    candidates: &mut [RootMove],
    node: SearchNode,
    expected: Score,
) -> Budgeted<Score> {
    let mut reach = tree.params().aspiration;
    let is_narrow = reach > 0 && node.depth >= ASPIRATION_DEPTH && expected.abs() < MATE_BOUND;
    let (mut alpha, mut beta) =
        if is_narrow { (expected - reach, expected + reach) } else { (-WIN, WIN) };
    loop {
        let score = promote_best(tree, candidates, node, (alpha, beta))?;
        reach *= 2;
        if score <= alpha && alpha > -WIN {
            alpha = if score <= -MATE_BOUND { -WIN } else { score - reach };
        } else if score >= beta && beta < WIN {
            beta = if score >= MATE_BOUND { WIN } else { score + reach };
        } else {
            return Ok(score);
        }
    }
}

/// Searches the candidates. One that beats the best goes to the front before its own score is known, so
/// that a search which is cut short does not play a move that it has just refuted.
fn promote_best(
    tree: &mut impl AlphaBeta,
    candidates: &mut [RootMove],
    node: SearchNode,
    (mut alpha, beta): (Score, Score),
) -> Budgeted<Score> {
    let mut best = -WIN;
    for rank in 0..candidates.len() {
        let RootMove { point, jitter, gap, .. } = candidates[rank];
        let move_rank = MoveRank { rank, gap };
        if best > -MATE_BOUND && tree.params().prunes_at_root(move_rank, node.depth) {
            continue;
        }
        let window @ (low, high) = (jittered(best.max(alpha), -jitter), jittered(beta, -jitter));
        let mut score =
            tree.try_move(point, move_rank, node, if rank == 0 { window } else { (low, low + 1) })?;
        if rank > 0 && score > low {
            candidates[..=rank].rotate_right(1);
            if score < high {
                score = tree.try_move(point, MoveRank { rank: 0, gap }, node, window)?;
            }
            if score <= low {
                candidates[..=rank].rotate_left(1);
            }
        }
        best = best.max(jittered(score, jitter));
        if best >= beta {
            break;
        }
        // Once the favourite loses, any move that does not will do.
        if best <= -MATE_BOUND {
            alpha = -WIN;
        }
    }
    Ok(best)
}

/// Wins and losses stay as they are.
const fn jittered(score: Score, jitter: Score) -> Score {
    if score.abs() < MATE_BOUND { score + jitter } else { score }
}
