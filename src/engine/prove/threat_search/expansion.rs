//! The first look at a position: what its threats decide, or else the moves to search. The numbers
//! here only order the work, and were chosen by `cargo bench -- problems`.

use std::cmp::Reverse;

use super::{Attack, Edge, Entry, Node, Work};
use crate::engine::eval::handcrafted::Handcrafted;
use crate::engine::eval::nnue::{Kernels, Nnue};
use crate::engine::eval::{Evaluator, PolicyLogit};
use crate::engine::prove::chain::{Certainty, Chain, LONGEST_CHAIN};
use crate::engine::prove::proof::Turns;
use crate::engine::state::{Bitboard, Point, Threat};
use crate::engine::{Budget, Budgeted, Score};
use crate::rules::Mark;

/// A search for a chain of fours gets this many nodes, and the first of a question gets the second.
const CHAIN_NODES: u64 = 300;
const FIRST_CHAIN_NODES: u64 = 10_000;
/// Asking the evaluator takes about as long as this many nodes.
const RATING_NODES: u64 = 4;
/// An attack that makes no three is tried if it is among this many of the likeliest moves.
const QUIET_ATTACKS: usize = 32;
/// With a lower score than this, an attack is taken to be harder to prove.
const SURE_SCORE: Score = 800;
/// A defence outside a chain's zone seldom helps, so it waits until the others have failed.
const FAR_DEFENCE: Work = Work { to_succeed: 1, to_fail: 100_000 };

/// The moves of a position, the likeliest first.
struct Ratings {
    /// Each has how far its logit is behind the first's, where 64 stands for a factor of e.
    moves: Vec<(Point, u32)>,
    /// What to multiply the work of a proof by, in 64ths.
    doubt: u32,
}

impl Attack<'_> {
    pub(super) fn expand(
        &mut self,
        turn: Mark,
        limit: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Entry> {
        if limit == 0 {
            Ok(Entry::Failed { limit })
        } else if turn == self.attacker {
            self.attacks(limit, budget)
        } else {
            self.defences(limit, budget)
        }
    }

    fn attacks(&mut self, limit: Turns, budget: &mut Budget) -> Budgeted<Entry> {
        let grid = &self.search.grid;
        let attacker = self.attacker;
        if let Some(point) = grid.making(Threat::Win, attacker).first() {
            return Ok(Entry::Won { turns: 1, best: Some(point) });
        }
        let must_block = *grid.making(Threat::Win, attacker.other());
        if limit == 1 || must_block.has_several() {
            return Ok(Entry::Failed { limit });
        }
        if let Some(chain) = self.chain(attacker, limit, budget)?
            && chain.certainty > Certainty::Unchecked
        {
            return Ok(Entry::Won { turns: chain.turns, best: Some(chain.first) });
        }
        let grid = &self.search.grid;
        let threes = grid.making_at_least(Threat::Three, attacker);
        let fours = grid.making_at_least(Threat::Four, attacker);
        let points = if self.search.is_fours_only && must_block.is_empty() {
            fours
        } else if must_block.is_empty() {
            grid.fork_defences(attacker).unwrap_or(grid.near() | threes)
        } else {
            must_block
        };
        let Ratings { moves, doubt } = self.rate(points, attacker, budget)?;
        let mut edges = Vec::new();
        for (rank, (point, gap)) in moves.into_iter().enumerate() {
            if rank < QUIET_ATTACKS || threes.contains(point) {
                let gap = if self.search.killers.contains(&point) { gap / 4 } else { gap };
                // A four has one answer, which would make it look easier than it is.
                let least = if fours.contains(point) { 40 } else { 16 };
                let to_fail = (least + gap * 3 / 8) * doubt / 64;
                edges.push(Edge {
                    point,
                    work: Work { to_succeed: by_likelihood(32, gap), to_fail },
                });
            }
        }
        Ok(Node::entry(limit, edges, 0))
    }

    fn defences(&mut self, limit: Turns, budget: &mut Budget) -> Budgeted<Entry> {
        let grid = &self.search.grid;
        let attacker = self.attacker;
        let defender = self.attacker.other();
        if !grid.making(Threat::Win, defender).is_empty() || !grid.can_move(defender) {
            return Ok(Entry::Failed { limit });
        }
        let threats = *grid.making(Threat::Win, attacker);
        let (turns, zone, far) = if !threats.is_empty() {
            (1, threats, Bitboard::default())
        } else if let Some(chain) = self.chain(attacker, limit, budget)?
            && self.chain(defender, LONGEST_CHAIN, budget)?.is_none()
        {
            chain.defences(&self.search.grid)
        } else {
            return Ok(Entry::Failed { limit });
        };
        let Ratings { moves, doubt } = self.rate(zone, defender, budget)?;
        let mut edges = Vec::new();
        for (point, gap) in moves {
            let work =
                Work { to_succeed: by_likelihood(doubt / 2, gap), to_fail: 16 + gap * 5 / 8 };
            edges.push(Edge { point, work });
        }
        let far = self.search.grid.allowed(far, defender);
        edges.extend(far.iter().map(|point| Edge { point, work: FAR_DEFENCE }));
        Ok(Node::entry(limit, edges, turns))
    }

    fn chain(&mut self, mark: Mark, limit: Turns, budget: &mut Budget) -> Budgeted<Option<Chain>> {
        let nodes =
            if self.search.grid.path().is_empty() { FIRST_CHAIN_NODES } else { CHAIN_NODES };
        Chain::shortest(&mut self.search.grid, mark, limit, nodes, budget)
    }

    /// Leaves out the fouls.
    fn rate(&mut self, points: Bitboard, turn: Mark, budget: &mut Budget) -> Budgeted<Ratings> {
        let search = &*self.search;
        let mut rated = Vec::<(Point, PolicyLogit)>::new();
        let grid = &search.grid;
        let points = search.grid.allowed(points, turn);
        if !points.has_several() {
            return Ok(Ratings {
                moves: points.iter().map(|point| (point, 0)).collect(),
                doubt: 64,
            });
        }
        budget.spend_many(RATING_NODES)?;
        let note = |point, logit| rated.push((point, logit));
        let score = if search.uses_network {
            let network =
                self.network.get_or_insert_with(|| Nnue::new(&search.position, Kernels::fastest()));
            network.policy(grid, turn, points, note);
            network.estimate(grid, turn) * if turn == self.attacker { 1 } else { -1 }
        } else {
            Handcrafted::new().policy(grid, turn, points, note);
            SURE_SCORE
        };
        rated.sort_unstable_by_key(|&(point, logit)| (Reverse(logit), point));
        Ok(Ratings {
            moves: rated
                .iter()
                .map(|&(point, logit)| (point, rated[0].1.abs_diff(logit).min(1000)))
                .collect(),
            doubt: 64 + (SURE_SCORE - score).clamp(0, 3000).unsigned_abs() / 2,
        })
    }
}

/// An unlikely move is taken to be quick to dismiss.
fn by_likelihood(work: u32, gap: u32) -> u32 {
    (work * 16 / (16 + gap)).max(1)
}
