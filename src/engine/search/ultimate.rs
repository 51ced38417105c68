//! The search for ultimate. Most of its positions look level, and in those alpha-beta sees much deeper
//! than a tree search, which spreads its visits evenly.

use super::params::{Depth, MOVE, MoveKind, MoveRank, SearchParams};
use super::root::{AlphaBeta, DEEPEST, RootMove, RootPosition, SearchNode, SearchResult, deepen};
use super::tt::{TableEntry, TranspositionTable};
use crate::engine::eval::PolicyLogit;
use crate::engine::eval::nnue::UltimateNetwork;
use crate::engine::model::GameModel;
use crate::engine::state::{Point, Ultimate, Wdl};
use crate::engine::{Budget, Budgeted, ExpectedValue, MATE_BOUND, Score, WIN};
use crate::rules::{Cell, Position};

/// Each of these takes about as long as this many simple nodes.
const ESTIMATE_COST: u64 = 3;
const TABLE_COST: u64 = 2;
/// The network misses some long wins altogether, so deeper searches do not go by its estimate.
const FUTILITY_DEPTH: Depth = 6 * MOVE;

/// Each cell is evaluated once whatever the budget.
pub(super) fn search(
    position: &Position,
    params: SearchParams,
    table: &mut TranspositionTable,
    cells: &[Cell],
    jitter: &mut dyn FnMut() -> u8,
    budget: &mut Budget,
) -> SearchResult {
    let mut state = Ultimate::new(position);
    let network = UltimateNetwork::shipped();
    let mut moves = Vec::new();
    network.rank(&state, &mut moves);
    let mut candidates = Vec::new();
    for &cell in cells {
        let point = state.point(cell);
        let promise =
            state.play(point).map_or_else(|| -network.score(&state), |end| end_score(end, 0));
        state.undo();
        let gap =
            moves.iter().find(|entry| entry.0 == point).map_or(0, |entry| moves[0].1 - entry.1);
        candidates.push(RootMove { cell, point, promise, jitter: jitter().into(), gap });
    }
    let estimate = candidates.iter().map(|candidate| candidate.promise).max().unwrap_or(0);
    let mut tree = UltimateSearch { state, network, params, table, budget, moves };
    deepen(
        &mut tree,
        RootPosition { turn: position.turn(), candidates, estimate, deepest: DEEPEST },
    )
}

/// The score of a move that ends the game.
const fn end_score(end: Wdl, ply: Score) -> Score {
    match end {
        Wdl::Win => WIN - ply,
        Wdl::Draw => 0,
        Wdl::Loss => ply - WIN,
    }
}

struct UltimateSearch<'a, 'b> {
    state: Ultimate,
    network: &'static UltimateNetwork,
    params: SearchParams,
    table: &'a mut TranspositionTable,
    budget: &'a mut Budget<'b>,
    /// Those of each position on the path, one position after another.
    moves: Vec<(Point, PolicyLogit)>,
}

impl AlphaBeta for UltimateSearch<'_, '_> {
    fn params(&self) -> &SearchParams {
        &self.params
    }

    fn expected_value(score: Score) -> ExpectedValue {
        UltimateNetwork::expected_value(score)
    }

    fn try_move(
        &mut self,
        point: Point,
        move_rank: MoveRank,
        node: SearchNode,
        (alpha, beta): (Score, Score),
    ) -> Budgeted<Score> {
        let reduction = self.params.late_move_reduction(
            MoveKind::Quiet,
            move_rank,
            node.depth,
            beta - alpha > 1,
        );
        let score = match self.state.play(point) {
            Some(end) => Ok(end_score(end, node.ply)),
            None => self.search_child(node.child(MOVE), move_rank.rank, reduction, (alpha, beta)),
        };
        self.state.undo();
        score
    }

    fn search(&mut self, node: SearchNode, alpha: Score, beta: Score) -> Budgeted<Score> {
        // Step 1. A side that has no line left can at best draw.
        if (alpha >= 0 && self.state.cannot_win(true))
            || (beta <= 0 && self.state.cannot_win(false))
        {
            return Ok(0);
        }
        // Step 2. The end of the search.
        if node.depth <= 0 {
            return self.estimate();
        }
        // Step 3. The transposition table.
        self.budget.spend_many(TABLE_COST)?;
        let key = self.state.key().short();
        let known = self.table.get(key);
        let principal = beta - alpha > 1;
        if !principal && let Some(score) = known.and_then(|entry| entry.verdict(node, alpha, beta))
        {
            return Ok(score);
        }
        // Step 4. Reverse futility pruning.
        if !principal && node.depth <= FUTILITY_DEPTH && beta.abs() < MATE_BOUND {
            let estimate = self.estimate()?;
            if estimate - self.params.futility_margin(node.depth) >= beta {
                return Ok(estimate);
            }
        }
        // Step 5. The moves.
        let start = self.moves.len();
        let tried = self.try_moves(node, known.and_then(|entry| entry.best), (alpha, beta));
        self.moves.truncate(start);
        let (score, best) = tried?;
        self.table.put(TableEntry::new(key, node, score, best, beta));
        Ok(score)
    }
}

impl UltimateSearch<'_, '_> {
    fn estimate(&mut self) -> Budgeted<Score> {
        self.budget.spend_many(ESTIMATE_COST)?;
        Ok(self.network.score(&self.state))
    }

    /// The best score, and the move that gets it if that beats `alpha`.
    fn try_moves(
        &mut self,
        mut node: SearchNode,
        first: Option<Point>,
        (mut alpha, beta): (Score, Score),
    ) -> Budgeted<(Score, Option<Point>)> {
        self.budget.spend_many(self.state.moves_cost())?;
        let start = self.moves.len();
        self.network.rank(&self.state, &mut self.moves);
        let moves = &mut self.moves[start..];
        let count = moves.len();
        let top_logit = moves[0].1;
        if let Some(place) = moves.iter().position(|entry| Some(entry.0) == first) {
            moves[place].1 = top_logit;
            moves[..=place].rotate_right(1);
        }
        // An only move costs no depth.
        if count == 1 {
            node.depth += MOVE;
        }
        let mut top = -WIN;
        let mut best = None;
        for rank in 0..count {
            let (point, logit) = self.moves[start + rank];
            let move_rank = MoveRank { rank, gap: top_logit - logit };
            if self.params.prunes_late_move(move_rank, node.depth, top <= -MATE_BOUND) {
                break;
            }
            let score = self.try_move(point, move_rank, node, (alpha, beta))?;
            top = top.max(score);
            if score > alpha {
                alpha = score;
                best = Some(point);
            }
            if score >= beta {
                break;
            }
        }
        Ok((top, best))
    }
}
