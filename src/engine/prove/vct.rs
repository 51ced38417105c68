//! Victory by continuous threats (VCT): proves wins on any board, by trying only attacks that leave
//! the defender little choice.
//!
//! Every defence is considered, so a win found here is certain. Finding none proves nothing,
//! unless the search is exhaustive.

use std::cmp::Reverse;

use super::chain::{Chain, wins_by_fours};
use super::memo::Memo;
use super::proof::{Attacker, Bounds, NodeSlice, Proof, Prover, Turns};
use crate::engine::eval::handcrafted::Handcrafted;
use crate::engine::state::{Bitboard, Grid, POINTS, Point, Threat};
use crate::engine::{Budget, Budgeted, Plies};
use crate::rules::{ByMark, Cell, Mark, Position};

/// The longest attack that is looked for.
const LONGEST: Turns = 14;
/// One of these nodes costs about this many of the solver's.
const NODE_COST: u64 = 4;

#[derive(Clone)]
pub(crate) struct Vct {
    grid: Grid,
    mover: Mark,
    memo: Memo<Bounds>,
    /// The move that last won at each depth. What beats one defence usually beats the next.
    killers: [Option<Point>; POINTS],
    /// How often each move has won. It orders the first reply, which is tried against many moves.
    history: ByMark<[u32; POINTS]>,
    is_exhaustive: bool,
}

impl Vct {
    pub(crate) fn new(position: &Position) -> Self {
        let killers = [None; POINTS];
        let history = ByMark::new([0; POINTS], [0; POINTS]);
        Self {
            grid: Grid::new(position),
            mover: position.turn(),
            memo: Memo::default(),
            killers,
            history,
            is_exhaustive: false,
        }
    }

    /// Tries quiet attacks too, so that finding no win within a limit proves that there is none.
    /// Beyond four turns that takes too long, unless the defender has threats of its own.
    pub(crate) fn exhaustive(position: &Position) -> Self {
        Self { is_exhaustive: true, ..Self::new(position) }
    }

    /// Returns the most turns that `attacker`, who is to move, needs for a win found within `limit`.
    fn attack(
        &mut self,
        attacker: Mark,
        limit: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Option<Turns>> {
        budget.spend()?;
        let grid = &self.grid;
        if !grid.making(Threat::Win, attacker).is_empty() {
            return Ok(Some(1));
        }
        let must_block = *grid.making(Threat::Win, attacker.other());
        if limit <= 1 || must_block.has_several() {
            return Ok(None);
        }
        let key = grid.key(attacker);
        let bounds = self.memo.get(key).unwrap_or_default();
        if let Some(result) = bounds.recall(limit) {
            return Ok(result);
        }
        let forces_fouls = grid.is_restricted(attacker.other());
        let weakest = match limit {
            2 if forces_fouls => Threat::Four,
            2 => Threat::Fork,
            3 if !self.is_exhaustive && !forces_fouls => Threat::OpenThree,
            _ => Threat::Three,
        };
        // A quiet move can change what is a foul, and so give force to a four that is there already.
        let has_four = || !grid.making_at_least(Threat::Four, attacker).is_empty();
        let tries_quiet_moves =
            self.is_exhaustive && (limit > 3 || (limit == 3 && grid.has_fouls() && has_four()));
        let moves = if !must_block.is_empty() {
            must_block
        } else if tries_quiet_moves && forces_fouls {
            grid.free()
        } else if tries_quiet_moves {
            grid.fork_defences(attacker).unwrap_or(grid.free())
        } else {
            grid.making_at_least(weakest, attacker)
        };
        let mut result = None;
        let mut moves = best_first(grid, grid.allowed(moves, attacker), attacker);
        let depth = grid.path().len();
        match depth {
            ..=1 => moves.sort_by_key(|&point| Reverse(self.history[attacker][usize::from(point)])),
            _ => moves.sort_by_key(|&point| self.killers[depth] != Some(point)),
        }
        for point in moves {
            self.grid.play(point, attacker);
            let defended = self.defend(attacker, limit - 1, DefenceScope::OnlyIfThreatened, budget);
            self.grid.undo();
            result = defended?.map(|turns| turns + 1);
            if result.is_some() {
                self.killers[depth] = Some(point);
                self.history[attacker][usize::from(point)] += u32::from(limit);
                break;
            }
        }
        self.memo.insert(key, bounds.learn(limit, result));
        Ok(result)
    }

    /// Does the same as [`Self::attack`] with the defender to move.
    fn defend(
        &mut self,
        attacker: Mark,
        limit: Turns,
        replies: DefenceScope,
        budget: &mut Budget,
    ) -> Budgeted<Option<Turns>> {
        let defender = attacker.other();
        if !self.grid.making(Threat::Win, defender).is_empty() {
            return Ok(None);
        }
        let threats = *self.grid.making(Threat::Win, attacker);
        if threats.has_several()
            || threats.first().is_some_and(|five| !self.grid.allows(five, defender))
        {
            return Ok(self.grid.can_move(defender).then_some(1));
        }
        let none = Bitboard::default();
        let (mut slowest, replies, others) = if !threats.is_empty() {
            (1, threats, none)
        } else if self.is_exhaustive && wins_by_fours(&mut self.grid, defender, LONGEST, budget)? {
            return Ok(None);
        } else if let Some(chain) = Chain::find(&mut self.grid, attacker, limit, budget)? {
            chain.defences(&self.grid)
        } else if self.is_exhaustive || replies == DefenceScope::All {
            (1, self.grid.free(), none)
        } else {
            return Ok(None);
        };
        if !self.grid.can_move(defender) {
            return Ok(None);
        }

        for point in best_first(&self.grid, replies, defender).into_iter().chain(others.iter()) {
            if !self.grid.allows(point, defender) {
                continue;
            }
            self.grid.play(point, defender);
            let attacked = self.attack(attacker, limit, budget);
            self.grid.undo();
            match attacked? {
                Some(turns) => slowest = slowest.max(turns),
                None => return Ok(None),
            }
        }
        Ok(Some(slowest))
    }
}

/// What to do when the attacker's move threatens nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DefenceScope {
    OnlyIfThreatened,
    All,
}

impl Prover for Vct {
    fn share(&self, slice: NodeSlice) -> u64 {
        slice.nodes / NODE_COST
    }

    fn prove(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<Option<Proof>> {
        let within = |turns| self.win_within(cell, attacker, attacker.plies(turns), budget);
        Ok((1..=LONGEST).map(within).find_map(Result::transpose).transpose()?.map(Proof::Wins))
    }

    fn win_within(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        limit: Plies,
        budget: &mut Budget,
    ) -> Budgeted<Option<Plies>> {
        let mover = self.mover;
        let limit = attacker.turns(limit);
        self.grid.play(self.grid.point(cell), mover);
        let found = match attacker {
            Attacker::Mover => self.defend(mover, limit, DefenceScope::All, budget),
            Attacker::Opponent => self.attack(mover.other(), limit, budget),
        };
        self.grid.undo();
        Ok(found?.map(|turns| attacker.plies(turns)))
    }
}

pub(crate) fn best_first(grid: &Grid, points: Bitboard, mark: Mark) -> Vec<Point> {
    let mut order: Vec<_> = points.iter().collect();
    let shapes = Handcrafted::new();
    order.sort_by_key(|&point| Reverse(shapes.logit(grid, point, mark)));
    order
}
