//! The real game as a yes-or-no question: can the attacker force a win within this many turns?

use super::cell_stats::CellStats;
use super::maker_breaker::MakerBreaker;
use super::winning_sets::{CellMask, WinningSets, each, is_several};
use crate::engine::prove::memo::Memo;
use crate::engine::prove::proof::{Bounds, Turns};
use crate::engine::{Budget, Budgeted, Zobrist};

/// No limit on the attacker's turns.
pub(super) const UNLIMITED: Turns = Turns::MAX;

#[derive(Clone, Debug)]
pub(super) struct ProofState {
    pub(super) attacker: WinningSets,
    pub(super) defender: WinningSets,
}

impl ProofState {
    pub(super) fn attacked(&self, cell: CellMask) -> Self {
        Self { attacker: self.attacker.claimed(cell), defender: self.defender.blocked(cell) }
    }

    pub(super) fn defended(&self, cell: CellMask) -> Self {
        Self { attacker: self.attacker.blocked(cell), defender: self.defender.claimed(cell) }
    }

    /// The defender's replies that spoil every fork or make a threat. Any other loses in two.
    pub(super) fn replies(&self) -> CellMask {
        let spoilers = self.attacker.forks().fold(CellMask::MAX, |all, fork| all & fork);
        self.defender.pairs().fold(spoilers, |all, pair| all | pair)
    }

    pub(super) fn key(&self) -> Zobrist {
        self.attacker.key().then(self.defender.key())
    }

    /// The moves worth trying for a side that cannot win at once: a forced block, or else many.
    pub(super) fn choices(&self, attacks: bool) -> Vec<CellMask> {
        match if attacks { self.defender.threats() } else { self.attacker.threats() } {
            0 => self.moves(if attacks { CellMask::MAX } else { self.replies() }),
            forced => vec![forced],
        }
    }

    /// The undominated moves among `allowed`, most promising first.
    pub(super) fn moves(&self, allowed: CellMask) -> Vec<CellMask> {
        let mut stats = CellStats::of(&self.attacker);
        stats.add(&self.defender);
        stats.heaviest_first(stats.undominated() & allowed).collect()
    }
}

#[derive(Clone, Default)]
pub(super) struct DepthSearch {
    memo: Memo<Bounds>,
    pub(super) relaxed: MakerBreaker,
}

impl DepthSearch {
    /// Returns the most turns that the attacker, who is to move, needs to win within `limit`.
    pub(super) fn attack(
        &mut self,
        mut state: ProofState,
        limit: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Option<Turns>> {
        budget.spend()?;
        if limit >= 1 && state.attacker.threats() != 0 {
            return Ok(Some(1));
        }
        let must_block = state.defender.threats();
        if limit <= 1 || is_several(must_block) {
            return Ok(None);
        }
        if must_block != 0 {
            return self.after_attack(&state, must_block, limit, budget);
        }
        if state.attacker.forks().next().is_some() {
            return Ok(Some(2));
        }
        if limit == 2 {
            return Ok(None);
        }
        if limit != UNLIMITED {
            state.attacker = state.attacker.only(|line| line.count_ones() <= limit.into());
        }
        let key = state.key();
        let bounds = self.memo.get(key).unwrap_or_default();
        if let Some(result) = bounds.recall(limit) {
            return Ok(result);
        }
        let mut result = None;
        if limit != UNLIMITED || self.relaxed.maker_moves(&state.attacker, budget)?.maker_wins() {
            // A win in three starts with a threat or a fork, so with one of the attacker's own cells.
            let cells = if limit == 3 {
                each(state.attacker.live()).collect()
            } else {
                state.moves(CellMask::MAX)
            };
            for cell in cells {
                result = self.after_attack(&state, cell, limit, budget)?;
                if result.is_some() {
                    break;
                }
            }
        }
        self.memo.insert(key, bounds.learn(limit, result));
        Ok(result)
    }

    /// Does the same as [`Self::attack`] with the defender to move.
    pub(super) fn defend(
        &mut self,
        state: &ProofState,
        limit: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Option<Turns>> {
        if limit == 0 || state.defender.threats() != 0 {
            return Ok(None);
        }
        let threats = state.attacker.threats();
        if is_several(threats) {
            return Ok(Some(1));
        }
        if threats != 0 {
            return self.attack(state.defended(threats), limit, budget);
        }
        if limit == 1 || state.attacker.lines().next().is_none() {
            return Ok(None);
        }
        if limit == 2 && state.attacker.forks().next().is_none() {
            return Ok(None);
        }
        if limit == UNLIMITED && !self.relaxed.breaker_moves(&state.attacker, budget)?.maker_wins()
        {
            return Ok(None);
        }
        let mut slowest = 2;
        for cell in state.moves(state.replies()) {
            match self.attack(state.defended(cell), limit, budget)? {
                Some(turns) => slowest = slowest.max(turns),
                None => return Ok(None),
            }
        }
        Ok(Some(slowest))
    }

    /// The start of a win that was proven to take this many turns, until `shortest` are left. It repeats
    /// the proof, which is cheap while the memo still holds that.
    pub(super) fn variation(
        &mut self,
        mut state: ProofState,
        mut attacks: bool,
        (mut turns, shortest): (Turns, Turns),
        budget: &mut Budget,
    ) -> Vec<CellMask> {
        let mut variation = Vec::new();
        while turns > shortest {
            let cells = state.choices(attacks).into_iter();
            let step = if attacks {
                let mut wins = cells.map_while(|cell| {
                    Some((self.after_attack(&state, cell, UNLIMITED, budget).ok()?, cell))
                });
                wins.find_map(|(win, cell)| Some((win.filter(|&won| won <= turns)? - 1, cell)))
            } else {
                let wins = cells.map(|cell| {
                    Some((self.attack(state.defended(cell), UNLIMITED, budget).ok()??, cell))
                });
                wins.collect::<Option<Vec<_>>>().and_then(|wins| wins.into_iter().max())
            };
            let Some((left, cell)) = step.filter(|&(left, _)| left <= turns) else { break };
            state = if attacks { state.attacked(cell) } else { state.defended(cell) };
            turns = left;
            attacks = !attacks;
            variation.push(cell);
        }
        variation
    }

    fn after_attack(
        &mut self,
        state: &ProofState,
        cell: CellMask,
        limit: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Option<Turns>> {
        let left = if limit == UNLIMITED { limit } else { limit - 1 };
        Ok(self.defend(&state.attacked(cell), left, budget)?.map(|turns| turns + 1))
    }
}
