//! Monte Carlo tree search (UCT) over any [`GameModel`], with an evaluation in place of playouts, and
//! with wins, draws and losses backed up through the tree. Its values are guesses.
//!
//! It uses only the float operations that IEEE 754 defines exactly, so it repeats on any machine.

use std::f32::consts::LN_2;
use std::hint::select_unpredictable;
use std::ops::Range;

use crate::engine::eval::PolicyLogit;
use crate::engine::model::{GameModel, GenericModel, Misere};
use crate::engine::state::{Point, Ultimate, Wdl};
use crate::engine::{Budget, Budgeted, ExpectedValue};
use crate::rules::{Cell, Position, Variant};

/// What one unit of jitter adds to a move's value.
const JITTER_UNIT: f32 = 1.0 / 512.0;
/// This many take some 48 MiB.
const MOST_NODES: usize = 3_000_000;

/// The first three are in thousandths.
#[derive(Clone, Copy)]
pub(crate) struct TreeParams {
    exploration: i32,
    /// Each visit moves a value this share of the way to that of the best reply.
    minimax_share: i32,
    /// A move starts this much lower for each 64 that its logit is below the best.
    gap_penalty: i32,
    /// A move whose logit is further below the best than this is not evaluated until it is chosen.
    widest_gap: PolicyLogit,
}

impl TreeParams {
    const PLAIN: Self = Self { exploration: 170, minimax_share: 0, gap_penalty: 0, widest_gap: 0 };
    /// These are from `train tune`.
    pub(super) const ULTIMATE: Self =
        Self { exploration: 209, minimax_share: 255, gap_penalty: 114, widest_gap: 149 };

    #[cfg(any(test, feature = "training"))]
    pub(crate) fn tunables(&mut self) -> Vec<super::Tunable<'_>> {
        vec![
            ("exploration", &mut self.exploration, 50),
            ("minimax_share", &mut self.minimax_share, 150),
            ("gap_penalty", &mut self.gap_penalty, 30),
            ("widest_gap", &mut self.widest_gap, 50),
        ]
    }
}

fn thousandths(number: i32) -> f32 {
    number as f32 * 0.001
}

/// A move, with what is known of it for its player.
#[derive(Clone, Copy)]
struct Edge {
    point: Point,
    proven: Option<Wdl>,
    reply_count: u8,
    first_reply: u32,
    visits: u32,
    /// Once the move is proven, this is its result.
    mean: ExpectedValue,
}

impl Edge {
    const fn replies(&self) -> Range<usize> {
        self.first_reply as usize..self.first_reply as usize + self.reply_count as usize
    }
}

/// `cells` with their values, the best guess first.
pub(crate) fn rank(
    position: &Position,
    for_ultimate: TreeParams,
    cells: &[Cell],
    jitter: &mut dyn FnMut() -> u8,
    budget: &mut Budget,
) -> Vec<(Cell, ExpectedValue)> {
    match position.rules().variant() {
        Variant::Misere => rank_in(Misere::new(position), TreeParams::PLAIN, cells, jitter, budget),
        Variant::Ultimate => rank_in(Ultimate::new(position), for_ultimate, cells, jitter, budget),
        _ => rank_in(GenericModel::new(position), TreeParams::PLAIN, cells, jitter, budget),
    }
}

/// Each cell is evaluated once whatever the budget.
fn rank_in<M: GameModel>(
    model: M,
    params: TreeParams,
    cells: &[Cell],
    jitter: &mut dyn FnMut() -> u8,
    budget: &mut Budget,
) -> Vec<(Cell, ExpectedValue)> {
    let mut tree =
        Mcts { model, params, edges: Vec::new(), moves: Vec::new(), jitters: Vec::new() };
    let mut roots: Vec<_> = cells
        .iter()
        .map(|&cell| {
            (cell, tree.new_edge(tree.model.point(cell), None), f32::from(jitter()) * JITTER_UNIT)
        })
        .collect();
    roots.sort_by(|a, b| (b.1.mean + b.2).total_cmp(&(a.1.mean + a.2)));
    let tried = roots.len().min(M::BREADTH.saturating_mul(2));
    (tree.edges, tree.jitters) =
        roots.iter().take(tried).map(|&(_, edge, jitter)| (edge, jitter)).unzip();
    let mut visits = tried as u32;
    while tree.edges.len() < MOST_NODES
        && tree.verdict(0..tried).is_none()
        && tree.descend(0..tried, visits, budget).is_ok()
    {
        visits += 1;
    }
    for (root, &edge) in roots.iter_mut().zip(&tree.edges[..tried]) {
        root.1 = edge;
    }
    // The most visited move is the safest choice, unless a proof says otherwise.
    let all_proven = tree.verdict(0..tried).is_some();
    roots.sort_by_key(|(_, it, _)| {
        std::cmp::Reverse((
            it.proven.filter(|&end| all_proven || end != Wdl::Draw).unwrap_or(Wdl::Draw),
            it.visits,
        ))
    });
    roots.into_iter().map(|(cell, edge, _)| (cell, edge.mean.clamp(-1.0, 1.0))).collect()
}

struct Mcts<M> {
    model: M,
    params: TreeParams,
    /// The root's moves come first, and each position's moves lie together.
    edges: Vec<Edge>,
    moves: Vec<(Point, PolicyLogit)>,
    jitters: Vec<f32>,
}

impl<M: GameModel> Mcts<M> {
    /// With a `guess`, the move is not evaluated.
    fn new_edge(&mut self, point: Point, guess: Option<ExpectedValue>) -> Edge {
        let proven = self.model.play(point);
        let mean =
            proven.map(expected_value_of).or(guess).unwrap_or_else(|| -self.model.evaluate());
        self.model.undo();
        Edge { point, proven, reply_count: 0, first_reply: 0, visits: 1, mean }
    }

    /// One visit to a position with these moves. Returns what it found, for the side to move.
    fn descend(
        &mut self,
        moves: Range<usize>,
        visits: u32,
        budget: &mut Budget,
    ) -> Budgeted<ExpectedValue> {
        budget.spend()?;
        let index = self.select(moves, visits);
        let edge = self.edges[index];
        let expected_value = match edge.proven {
            Some(end) => expected_value_of(end),
            None => {
                self.model.play(edge.point);
                let reply = match edge.reply_count {
                    0 => self.expand(index, budget),
                    _ => self.descend(edge.replies(), edge.visits, budget),
                };
                self.model.undo();
                -reply?
            }
        };
        let (replies, visits) = (self.edges[index].replies(), edge.visits + 1);
        let mut mean = edge.mean + (expected_value - edge.mean) / visits as f32;
        let (mut best, mut any_proven) = (-1.0, false);
        for reply in &self.edges[replies.clone()] {
            // `max` would be slower, as it allows for NaN.
            best = if reply.mean > best { reply.mean } else { best };
            any_proven |= reply.proven.is_some();
        }
        let proven =
            edge.proven.or_else(|| any_proven.then(|| self.verdict(replies))?.map(Wdl::reversed));
        mean += thousandths(self.params.minimax_share) * (-best - mean);
        let mean = proven.map_or(mean, expected_value_of);
        self.edges[index] = Edge { proven, visits, mean, ..self.edges[index] };
        Ok(expected_value)
    }

    fn expand(&mut self, index: usize, budget: &mut Budget) -> Budgeted<ExpectedValue> {
        self.moves.clear();
        self.model.rated_moves(&mut self.moves);
        self.moves.truncate(M::BREADTH);
        let top = self.moves.first().map_or(0, |&(_, logit)| logit);
        let evaluated =
            self.moves.iter().filter(|(_, logit)| top - logit <= self.params.widest_gap).count();
        budget.spend_many(self.model.moves_cost() + M::EVALUATION_COST * evaluated as u64)?;
        self.edges[index].first_reply = self.edges.len() as u32;
        self.edges[index].reply_count = self.moves.len() as u8;
        let mut best: ExpectedValue = -1.0;
        for place in 0..self.moves.len() {
            let (point, logit) = self.moves[place];
            let mut reply = self.new_edge(point, (place >= evaluated).then_some(best));
            best = best.max(reply.mean);
            if reply.proven.is_none() {
                reply.mean -= thousandths(self.params.gap_penalty) * (top - logit) as f32 / 64.0;
            }
            self.edges.push(reply);
        }
        Ok(best)
    }

    /// The move with the highest upper confidence bound.
    fn select(&self, moves: Range<usize>, visits: u32) -> usize {
        let log = u64::from(visits).pow(2).ilog2() as f32 * LN_2 / 2.0;
        let exploration = thousandths(self.params.exploration) * log.sqrt();
        let (mut best, mut highest) = (moves.start, f32::MIN);
        for (index, edge) in moves.clone().zip(&self.edges[moves]) {
            let hope =
                exploration / (edge.visits as f32).sqrt() + self.jitters.get(index).unwrap_or(&0.0);
            let bound = match edge.proven {
                Some(Wdl::Loss) => f32::MIN,
                Some(_) => edge.mean,
                None => edge.mean + hope,
            };
            (best, highest) =
                select_unpredictable(bound > highest, (index, bound), (best, highest));
        }
        best
    }

    /// How the game ends for the side that has these moves, if they settle that.
    fn verdict(&self, moves: Range<usize>) -> Option<Wdl> {
        let mut best = Some(Wdl::Loss);
        for edge in &self.edges[moves] {
            if edge.proven == Some(Wdl::Win) {
                return edge.proven;
            }
            best = best.zip(edge.proven).map(|(best, end)| best.max(end));
        }
        best
    }
}

const fn expected_value_of(end: Wdl) -> ExpectedValue {
    match end {
        Wdl::Win => 1.0,
        Wdl::Draw => 0.0,
        Wdl::Loss => -1.0,
    }
}
