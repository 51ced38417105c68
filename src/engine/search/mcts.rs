//! Monte Carlo tree search (UCT) over any [`Model`], with an evaluation in place of playouts, and
//! with wins, draws and losses backed up through the tree. Its values are guesses.
//!
//! It uses only the float operations that IEEE 754 defines exactly, so it repeats on any machine.

use std::f32::consts::LN_2;
use std::ops::Range;

use crate::board::Cell;
use crate::engine::budget::{Budget, Spent};
use crate::engine::score::Lean;
use crate::engine::state::generic::Literal;
use crate::engine::state::grid::Point;
use crate::engine::state::immediate::End;
use crate::engine::state::misere::Misere;
use crate::engine::state::model::Model;
use crate::engine::state::ultimate::Ultimate;
use crate::variants::{Position, Variant};

const EXPLORATION: f32 = 0.17;
/// What one unit of jitter adds to a move's value.
const JITTER_UNIT: f32 = 1.0 / 512.0;
/// Some 48 MiB.
const MOST_NODES: usize = 3_000_000;

/// A move, with what is known of it for its player.
#[derive(Clone, Copy)]
struct Branch {
    point: Point,
    proven: Option<End>,
    reply_count: u8,
    first_reply: u32,
    visits: u32,
    mean: Lean,
}

impl Branch {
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
) -> Vec<(Cell, Lean)> {
    match position.rules().variant() {
        Variant::Misere => rank_in(Misere::new(position), cells, jitter, budget),
        Variant::Ultimate => rank_in(Ultimate::new(position), cells, jitter, budget),
        _ => rank_in(Literal::new(position), cells, jitter, budget),
    }
}

/// Each cell is evaluated once whatever the budget.
fn rank_in<M: Model>(
    model: M,
    cells: &[Cell],
    jitter: &mut dyn FnMut() -> u8,
    budget: &mut Budget,
) -> Vec<(Cell, Lean)> {
    let mut tree = Uct { model, branches: Vec::new(), moves: Vec::new(), jitters: Vec::new() };
    let mut roots: Vec<_> = cells
        .iter()
        .map(|&cell| (cell, tree.sprout(tree.model.point(cell)), f32::from(jitter()) * JITTER_UNIT))
        .collect();
    roots.sort_by(|a, b| (b.1.mean + b.2).total_cmp(&(a.1.mean + a.2)));
    let tried = roots.len().min(M::BREADTH.saturating_mul(2));
    (tree.branches, tree.jitters) =
        roots.iter().take(tried).map(|&(_, branch, jitter)| (branch, jitter)).unzip();
    let mut visits = tried as u32;
    while tree.branches.len() < MOST_NODES
        && tree.verdict(0..tried).is_none()
        && tree.descend(0..tried, visits, budget).is_ok()
    {
        visits += 1;
    }
    roots.iter_mut().zip(&tree.branches[..tried]).for_each(|(root, &branch)| root.1 = branch);
    // The most visited move is the safest choice, unless a proof says otherwise.
    let all_proven = tree.verdict(0..tried).is_some();
    roots.sort_by_key(|(_, it, _)| {
        std::cmp::Reverse((
            it.proven.filter(|&end| all_proven || end != End::Draw).unwrap_or(End::Draw),
            it.visits,
        ))
    });
    roots
        .into_iter()
        .map(|(cell, branch, _)| (cell, branch.proven.map_or(branch.mean, lean_of)))
        .collect()
}

struct Uct<M> {
    model: M,
    /// The root's moves come first, and each position's moves lie together.
    branches: Vec<Branch>,
    moves: Vec<Point>,
    jitters: Vec<f32>,
}

impl<M: Model> Uct<M> {
    fn sprout(&mut self, point: Point) -> Branch {
        let proven = self.model.play(point);
        let mean = proven.map_or_else(|| -self.model.evaluate(), lean_of);
        self.model.undo();
        Branch { point, proven, reply_count: 0, first_reply: 0, visits: 1, mean }
    }

    /// One visit to a position with these moves. Returns what it found, for the side to move.
    fn descend(
        &mut self,
        moves: Range<usize>,
        visits: u32,
        budget: &mut Budget,
    ) -> Result<Lean, Spent> {
        budget.spend()?;
        let index = self.select(moves, visits);
        let branch = self.branches[index];
        let lean = match branch.proven {
            Some(end) => lean_of(end),
            None => {
                self.model.play(branch.point);
                let reply = match branch.reply_count {
                    0 => self.expand(index, budget),
                    _ => self.descend(branch.replies(), branch.visits, budget),
                };
                self.model.undo();
                -reply?
            }
        };
        let verdict = || self.verdict(self.branches[index].replies()).map(End::reversed);
        let proven = branch.proven.or_else(verdict);
        let Branch { visits, mean, proven: known, .. } = &mut self.branches[index];
        *visits += 1;
        (*mean, *known) = (*mean + (lean - *mean) / *visits as f32, proven);
        Ok(lean)
    }

    fn expand(&mut self, index: usize, budget: &mut Budget) -> Result<Lean, Spent> {
        self.moves.clear();
        self.model.moves(&mut self.moves);
        self.moves.truncate(M::BREADTH);
        budget.spend_many(self.model.moves_cost() + self.moves.len() as u64)?;
        (self.branches[index].first_reply, self.branches[index].reply_count) =
            (self.branches.len() as u32, self.moves.len() as u8);
        let mut best: Lean = -1.0;
        for place in 0..self.moves.len() {
            let reply = self.sprout(self.moves[place]);
            best = best.max(reply.mean);
            self.branches.push(reply);
        }
        Ok(best)
    }

    /// The move with the highest upper confidence bound.
    fn select(&self, moves: Range<usize>, visits: u32) -> usize {
        let log = u64::from(visits).pow(2).ilog2() as f32 * LN_2 / 2.0;
        let exploration = EXPLORATION * log.sqrt();
        let (mut best, mut highest) = (moves.start, f32::MIN);
        for index in moves {
            let branch = &self.branches[index];
            let bound = match branch.proven {
                Some(End::Loss) => continue,
                Some(end) => lean_of(end),
                None => {
                    branch.mean
                        + exploration / (branch.visits as f32).sqrt()
                        + self.jitters.get(index).unwrap_or(&0.0)
                }
            };
            if bound > highest {
                (best, highest) = (index, bound);
            }
        }
        best
    }

    /// How the game ends for the side that has these moves, if they settle that.
    fn verdict(&self, moves: Range<usize>) -> Option<End> {
        let mut best = Some(End::Loss);
        for branch in &self.branches[moves] {
            if branch.proven == Some(End::Win) {
                return branch.proven;
            }
            best = best.zip(branch.proven).map(|(best, end)| best.max(end));
        }
        best
    }
}

const fn lean_of(end: End) -> Lean {
    match end {
        End::Win => 1.0,
        End::Draw => 0.0,
        End::Loss => -1.0,
    }
}
