//! The exact solver, for positions where at most 64 free cells still matter.
//!
//! `docs/engine.md` argues that each of its shortcuts is sound.

mod cell_stats;
mod dfpn;
mod maker_breaker;
mod pairing;
mod proof_state;
mod replies;
mod winning_sets;

#[cfg(test)]
mod tests;

use super::proof::{Attacker, NodeSlice, Proof, Prover, Turns, is_exact};
use crate::engine::{Budget, Budgeted, Plies};
use crate::rules::{ByMark, Cell, Mark, Position, Size};
use dfpn::ProofSearch;
use proof_state::{DepthSearch, ProofState, UNLIMITED};
use winning_sets::{CellMask, WinningSets};

#[derive(Clone)]
pub(crate) struct Solver {
    size: Size,
    /// Each cell's bit, in reading order; none for a cell on no open line.
    bits: Vec<CellMask>,
    mover: WinningSets,
    opponent: WinningSets,
    exact: bool,
    search: DepthSearch,
}

impl Solver {
    /// Wins this short are looked for first, so that an easy one is not reported as a long one.
    const SHORT_WIN: Turns = 3;
    const NODES_TO_SHORTEN: u64 = 30_000;
    /// A reply counts as a trap if it loses within this many turns.
    const TRAP: Turns = 4;

    /// `None` if too many cells matter.
    pub(crate) fn new(position: &Position) -> Option<Self> {
        let size = position.size();
        let mut bits = vec![0; size.area()];
        let mut unused = (0..CellMask::BITS).map(|bit| 1 << bit);
        let mut lines = ByMark::<Vec<CellMask>>::default();
        for mark in Mark::BOTH {
            for line in position.open_lines(mark) {
                let mut needed = 0;
                for cell in line.cells().filter(|&cell| position.mark_at(cell).is_none()) {
                    let bit = &mut bits[size.index(cell)];
                    if *bit == 0 {
                        *bit = unused.next()?;
                    }
                    needed |= *bit;
                }
                lines[mark].push(needed);
            }
        }
        Some(Self {
            size,
            bits,
            mover: WinningSets::new(lines[position.turn()].clone()),
            opponent: WinningSets::new(lines[position.turn().other()].clone()),
            exact: is_exact(position),
            search: DepthSearch::default(),
        })
    }

    /// How many replies to `cell` would hand the mover a short forced win.
    pub(crate) fn traps(&mut self, cell: Cell, budget: &mut Budget) -> Budgeted<u32> {
        let state = self.state_after(cell, Attacker::Mover);
        let marked = self.bits[self.size.index(cell)];
        let winning_replies = state.defender.threats();
        let mut traps = 0;
        for &reply in self.bits.iter().filter(|&&bit| bit & !marked & !winning_replies != 0) {
            let win = self.search.attack(state.defended(reply), Self::TRAP, budget)?;
            traps += u32::from(win.is_some());
        }
        Ok(traps)
    }

    fn search(
        &mut self,
        state: &ProofState,
        attacker: Attacker,
        limit: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Option<Turns>> {
        match attacker {
            Attacker::Mover => self.search.defend(state, limit, budget),
            Attacker::Opponent => self.search.attack(state.clone(), limit, budget),
        }
    }

    /// Asks what [`Self::search`] does, but of the maker-breaker game.
    fn maker_wins(
        &mut self,
        sets: &WinningSets,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<bool> {
        let winner = match attacker {
            Attacker::Mover => self.search.relaxed.breaker_moves(sets, budget)?,
            Attacker::Opponent => self.search.relaxed.maker_moves(sets, budget)?,
        };
        Ok(winner.maker_wins())
    }

    fn cells(&self, bits: &[CellMask]) -> Vec<Cell> {
        let cell = |bit| Some(self.size.cell_at(self.bits.iter().position(|own| own == bit)?));
        bits.iter().map_while(cell).collect()
    }

    fn state_after(&self, cell: Cell, attacker: Attacker) -> ProofState {
        let bit = self.bits[self.size.index(cell)];
        let mover = self.mover.claimed(bit);
        let opponent = self.opponent.blocked(bit);
        match attacker {
            Attacker::Mover => ProofState { attacker: mover, defender: opponent },
            Attacker::Opponent => ProofState { attacker: opponent, defender: mover },
        }
    }
}

impl Prover for Solver {
    /// If any move wins it is usually the likeliest, so that one gets a head start.
    fn share(&self, NodeSlice { nodes, is_likeliest }: NodeSlice) -> u64 {
        const HEAD_START: u64 = 100_000;
        nodes.saturating_add(u64::from(is_likeliest) * nodes.saturating_mul(16).min(HEAD_START))
    }

    fn variation(&self, cell: Cell, attacker: Attacker, plies: Plies) -> Vec<Cell> {
        /// A win this short is quickly found again, and then with the best play on both sides.
        const SHORT: Turns = 8;
        const NODES: u64 = 300_000;
        let state = self.state_after(cell, attacker);
        let turns = (attacker.turns(plies), SHORT);
        let variation = |budget: &mut Budget| {
            self.search.clone().variation(state, attacker == Attacker::Opponent, turns, budget)
        };
        self.cells(&Budget::new(&mut |_| true).at_most(NODES, variation))
    }

    fn prove(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<Option<Proof>> {
        let state = self.state_after(cell, attacker);
        for limit in 1..=Self::SHORT_WIN {
            if let Some(turns) = self.search(&state, attacker, limit, budget)? {
                return Ok(Some(Proof::Wins(attacker.plies(turns))));
            }
        }
        let Some(mut turns) = self.search(&state, attacker, UNLIMITED, budget)? else {
            return Ok(Some(Proof::CannotWin));
        };
        // The first win found can be a long way round. Without time to shorten it, it stands.
        let nodes = if self.exact { u64::MAX } else { Self::NODES_TO_SHORTEN };
        let shortest = budget.at_most(nodes, |budget| {
            let within = |limit| self.search(&state, attacker, limit, budget);
            (1..turns).map(within).find_map(Result::transpose).transpose()
        });
        match shortest {
            Ok(fewer) => turns = fewer.unwrap_or(turns),
            Err(spent) if self.exact => return Err(spent),
            Err(_) => {}
        }
        Ok(Some(Proof::Wins(attacker.plies(turns))))
    }

    fn win_within(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        limit: Plies,
        budget: &mut Budget,
    ) -> Budgeted<Option<Plies>> {
        let turns = self.search(
            &self.state_after(cell, attacker),
            attacker,
            attacker.turns(limit),
            budget,
        )?;
        Ok(turns.map(|turns| attacker.plies(turns)))
    }
}

/// The part of the solver that also holds for gomoku: an attacker who cannot fill a line cannot win.
#[derive(Clone)]
pub(crate) struct MakerBreakerProver(pub(crate) Solver);

impl Prover for MakerBreakerProver {
    fn prove(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<Option<Proof>> {
        let sets = self.0.state_after(cell, attacker).attacker;
        // An overline has filled a line already, which the maker-breaker game cannot express.
        if sets.lines().any(|line| line == 0) {
            return Ok(None);
        }
        Ok((!self.0.maker_wins(&sets, attacker, budget)?).then_some(Proof::CannotWin))
    }
}

/// The solver by proof-number search. Its nodes are slow, so it starts once easy answers have failed.
#[derive(Clone)]
pub(crate) struct DfpnProver(Solver, ProofSearch);

impl DfpnProver {
    const FIRST_SLICE: u64 = 300_000;
    /// From here a win is looked for mainly where it is likeliest.
    const LONG_SLICE: u64 = 8_000_000;

    /// It shares the solver's memos.
    pub(crate) fn beside(solver: &Solver) -> Self {
        Self(solver.clone(), ProofSearch::default())
    }
}

impl Prover for DfpnProver {
    fn share(&self, NodeSlice { nodes, is_likeliest }: NodeSlice) -> u64 {
        match nodes {
            ..Self::FIRST_SLICE => 0,
            Self::LONG_SLICE.. if is_likeliest => nodes.saturating_mul(8),
            _ => nodes / 16,
        }
    }

    fn prove(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<Option<Proof>> {
        let state = self.0.state_after(cell, attacker);
        if !self.0.maker_wins(&state.attacker, attacker, budget)? {
            return Ok(Some(Proof::CannotWin));
        }
        let turns = self.1.solve(state, attacker == Attacker::Opponent, budget)?;
        Ok(Some(turns.map_or(Proof::CannotWin, |turns| Proof::Wins(attacker.plies(turns)))))
    }

    fn variation(&self, cell: Cell, attacker: Attacker, plies: Plies) -> Vec<Cell> {
        let Self(solver, search) = self;
        let bits = search.variation(
            solver.state_after(cell, attacker),
            attacker == Attacker::Opponent,
            attacker.turns(plies),
        );
        solver.cells(&bits)
    }
}
