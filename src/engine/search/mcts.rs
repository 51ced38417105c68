//! Monte Carlo tree search (UCT) for misère and vanishing, with an evaluation in place of playouts, and
//! with wins, draws and losses backed up through the tree. Its values are guesses.
//!
//! It uses only the float operations that IEEE 754 defines exactly, so it repeats on any machine.

use std::f32::consts::LN_2;
use std::hint::select_unpredictable;
use std::ops::Range;

use crate::engine::model::{GameModel, GenericModel, Misere};
use crate::engine::state::{Point, Wdl};
use crate::engine::{Budget, Budgeted, ExpectedValue};
use crate::rules::{Cell, Position, Variant};

/// What one unit of jitter adds to a move's value.
const JITTER_UNIT: f32 = 1.0 / 512.0;
/// This many take some 48 MiB.
const MOST_NODES: usize = 3_000_000;

const EXPLORATION: f32 = 0.17;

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
    cells: &[Cell],
    jitter: &mut dyn FnMut() -> u8,
    budget: &mut Budget,
) -> Vec<(Cell, ExpectedValue)> {
    match position.rules().variant() {
        Variant::Misere => rank_in(Misere::new(position), cells, jitter, budget),
        _ => rank_in(GenericModel::new(position), cells, jitter, budget),
    }
}

/// Each cell is evaluated once whatever the budget.
fn rank_in<M: GameModel>(
    model: M,
    cells: &[Cell],
    jitter: &mut dyn FnMut() -> u8,
    budget: &mut Budget,
) -> Vec<(Cell, ExpectedValue)> {
    let mut tree = Mcts { model, edges: Vec::new(), moves: Vec::new(), jitters: Vec::new() };
    let mut roots: Vec<_> = cells
        .iter()
        .map(|&cell| {
            (cell, tree.new_edge(tree.model.point(cell)), f32::from(jitter()) * JITTER_UNIT)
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
    roots.sort_by_key(|(_, root, _)| {
        std::cmp::Reverse((
            root.proven.filter(|&end| all_proven || end != Wdl::Draw).unwrap_or(Wdl::Draw),
            root.visits,
        ))
    });
    roots.into_iter().map(|(cell, edge, _)| (cell, edge.mean.clamp(-1.0, 1.0))).collect()
}

struct Mcts<M> {
    model: M,
    /// The root's moves come first, and each position's moves lie together.
    edges: Vec<Edge>,
    moves: Vec<Point>,
    jitters: Vec<f32>,
}

impl<M: GameModel> Mcts<M> {
    fn new_edge(&mut self, point: Point) -> Edge {
        let proven = self.model.play(point);
        let mean = proven.map_or_else(|| -self.model.evaluate(), expected_value_of);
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
        let replies = self.edges[index].replies();
        let visits = edge.visits + 1;
        let mean = edge.mean + (expected_value - edge.mean) / visits as f32;
        let proven = edge.proven.or_else(|| self.verdict(replies).map(Wdl::reversed));
        let mean = proven.map_or(mean, expected_value_of);
        self.edges[index] = Edge { proven, visits, mean, ..self.edges[index] };
        Ok(expected_value)
    }

    fn expand(&mut self, index: usize, budget: &mut Budget) -> Budgeted<ExpectedValue> {
        self.moves.clear();
        self.model.moves(&mut self.moves);
        self.moves.truncate(M::BREADTH);
        budget.spend_many(self.model.moves_cost() + self.moves.len() as u64)?;
        self.edges[index].first_reply = self.edges.len() as u32;
        self.edges[index].reply_count = self.moves.len() as u8;
        let mut best: ExpectedValue = -1.0;
        for place in 0..self.moves.len() {
            let reply = self.new_edge(self.moves[place]);
            best = best.max(reply.mean);
            self.edges.push(reply);
        }
        Ok(best)
    }

    /// The move with the highest upper confidence bound.
    fn select(&self, moves: Range<usize>, visits: u32) -> usize {
        let log = u64::from(visits).pow(2).ilog2() as f32 * LN_2 / 2.0;
        let exploration = EXPLORATION * log.sqrt();
        let mut best = moves.start;
        let mut highest = f32::MIN;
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
