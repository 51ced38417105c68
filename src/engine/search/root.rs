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
        match promote_best(&mut tree, &mut candidates, node, scores[0].midpoint(scores[1])) {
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

/// Searches the candidates, moving each new best to the front at once, so that a search that is
/// cut short still counts.
fn promote_best<E: Evaluator>(
    tree: &mut AlphaBeta<E>,
    candidates: &mut [Candidate],
    node: SearchNode,
    expected: Score,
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
        let alpha = if best.abs() < MATE_BOUND { best - jitter } else { best };
        let score = match rank {
            0 => aspiration_search(tree, point, move_rank, node, expected)?,
            _ => tree.try_move(point, move_rank, node, (alpha, WIN))?,
        };
        if score > alpha {
            best = if score.abs() < MATE_BOUND { score + jitter } else { score };
            candidates[..=rank].rotate_right(1);
        }
    }
    Ok(best)
}

/// Scores the first move, hoping that a narrow window about the expected score will do.
fn aspiration_search<E: Evaluator>(
    tree: &mut AlphaBeta<E>,
    point: Point,
    move_rank: MoveRank,
    node: SearchNode,
    expected: Score,
) -> Budgeted<Score> {
    if let reach @ 1.. = tree.params.aspiration
        && node.depth >= ASPIRATION_DEPTH
        && expected.abs() < MATE_BOUND
    {
        let score = tree.try_move(point, move_rank, node, (expected - reach, expected + reach))?;
        if (score - expected).abs() < reach {
            return Ok(score);
        }
    }
    tree.try_move(point, move_rank, node, (-WIN, WIN))
}
