//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;

use super::alphabeta::{AlphaBeta, SearchNode};
use super::params::{Depth, MOVE, MoveRank, SearchParams};
use super::tt::TranspositionTable;
use crate::engine::eval::{Evaluator, PolicyLogit};
use crate::engine::state::{Grid, Point, Threat};
use crate::engine::{Budget, Budgeted, ExpectedValue, MATE_BOUND, OutOfNodesError, Score, WIN};
use crate::rules::{Cell, Mark, Position};

/// This is in whole moves.
const DEEPEST: Depth = 60;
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

struct Candidate {
    point: Point,
    /// This is added to the move's score, to vary the choice between moves that are about as good.
    jitter: Score,
    gap: PolicyLogit,
}

pub(super) fn deepen<E: Evaluator>(
    position: &Position,
    mut evaluator: E,
    params: SearchParams,
    table: &mut TranspositionTable,
    cells: &[Cell],
    jitter: &mut dyn FnMut() -> u8,
    budget: &mut Budget,
) -> SearchResult {
    let (mut grid, turn) = (Grid::new(position), position.turn());
    let mut candidates = candidates(&grid, &mut evaluator, turn, cells, jitter);
    let static_score =
        -grid.with(candidates[0].point, turn, |grid| evaluator.estimate(grid, turn.other()));
    let mut tree = AlphaBeta::new(grid, evaluator, params, table, budget);
    let (mut scores, mut decided) = ([static_score; 2], 0);
    for moves in 1..=DEEPEST.min(position.free_count() as Depth) {
        let node = SearchNode { turn, ply: 0, depth: moves * MOVE };
        match aspiration_search(&mut tree, &mut candidates, node, scores[0].midpoint(scores[1])) {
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
        // Among several cells, one that is forced needs no more thought.
        if decided == CONFIRMATIONS || (candidates.len() == 1 && cells.len() > 1) {
            break;
        }
    }
    // A search favours the side that moves last, so the two deepest results are averaged.
    let score = scores[0].midpoint(scores[1]);
    SearchResult {
        ranking: candidates.iter().map(|it| tree.grid.cell(it.point)).collect(),
        score,
        expected_value: E::expected_value(score),
    }
}

/// The narrowest sensible choice among `cells`: wins, else blocks, else moves near other marks.
fn candidates(
    grid: &Grid,
    evaluator: &mut impl Evaluator,
    turn: Mark,
    cells: &[Cell],
    jitter: &mut dyn FnMut() -> u8,
) -> Vec<Candidate> {
    let allowed = cells.iter().map(|&cell| grid.point(cell)).collect();
    let choices = [
        *grid.making(Threat::Win, turn),
        *grid.making(Threat::Win, turn.other()),
        grid.fork_defences(turn).unwrap_or_default(),
        grid.near(),
    ];
    let points =
        choices.into_iter().map(|it| it & allowed).find(|it| !it.is_empty()).unwrap_or(allowed);
    let mut logits = Vec::new();
    evaluator.policy(grid, turn, points, |point, logit| logits.push((point, logit)));
    let best = logits.iter().map(|&(_, logit)| logit).max().unwrap_or(0);
    let candidate =
        |(point, logit)| Candidate { point, jitter: jitter().into(), gap: best - logit };
    let mut candidates: Vec<_> = logits.into_iter().map(candidate).collect();
    candidates.sort_by_key(|it| Reverse(it.jitter - it.gap));
    candidates
}

/// One iteration. It hopes that a narrow window about the expected score will do, and widens it as needed.
fn aspiration_search<E: Evaluator>(
    tree: &mut AlphaBeta<E>,
    candidates: &mut [Candidate],
    node: SearchNode,
    expected: Score,
) -> Budgeted<Score> {
    let mut reach = tree.params.aspiration;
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
fn promote_best<E: Evaluator>(
    tree: &mut AlphaBeta<E>,
    candidates: &mut [Candidate],
    node: SearchNode,
    (mut alpha, beta): (Score, Score),
) -> Budgeted<Score> {
    let mut best = -WIN;
    for rank in 0..candidates.len() {
        let Candidate { point, jitter, gap } = candidates[rank];
        if tree.grid.cell_threat(point, node.turn).threat == Threat::Win {
            candidates.swap(0, rank);
            return Ok(WIN);
        }
        let move_rank = MoveRank { rank, gap };
        if best > -MATE_BOUND && tree.params.prunes_at_root(move_rank, node.depth) {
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
