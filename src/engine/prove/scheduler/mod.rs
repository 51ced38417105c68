//! Values a position's moves by sharing a budget among them, so that easy ones are settled first.

mod group;
mod pass;

use std::cmp::Reverse;
use std::iter;
use std::num::NonZero;

use super::potential::Potential;
use super::proof::{Attacker, Proof, is_exact};
use super::provers::Provers;
use crate::engine::state::{Wdl, ending, equivalent_moves};
use crate::engine::{Budget, Budgeted, Plies, Value};
use crate::rules::{Cell, Position};
use group::{MoveGroup, ProofStatus};
use pass::Pass;

/// Says when the scheduler has found out enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    All,
    /// The position's value and one best move.
    Best,
    /// The same, but content with one move that is safe, so that it says less of the others.
    Value,
    Only(Cell),
}

pub(crate) struct ProofScheduler {
    /// The most promising first.
    groups: Vec<MoveGroup>,
    provers: Provers,
    /// Whether wins and losses come with exact lengths, which all need comparing.
    exact: bool,
    /// Whether a search of the position as a whole may still find a win.
    may_find_win: bool,
}

impl ProofScheduler {
    const FIRST_SLICE: u64 = 64;
    /// The question about the whole position gets as much as this many about one move.
    const SLICES_FOR_THE_POSITION: u64 = 400;
    /// A shorter pass would not repay starting threads.
    const SHARED_SLICE: u64 = 10_000;

    /// `position` is a game in progress.
    pub(crate) fn new(position: &Position) -> Self {
        Self::with_network(position, true)
    }

    /// The network helps to find long wins, at the cost of its memory.
    pub(crate) fn with_network(position: &Position, uses_network: bool) -> Self {
        let mut scratch = position.clone();
        let group = |cells: Vec<Cell>| {
            let open = ProofStatus::Open(0);
            let now = ProofStatus::Proven(Proof::Wins(0));
            let (mover, opponent) = match ending(&mut scratch, cells[0]) {
                Some(Wdl::Win) => (now, MoveGroup::CANNOT_WIN),
                Some(Wdl::Loss) => (MoveGroup::CANNOT_WIN, now),
                Some(Wdl::Draw) => (MoveGroup::CANNOT_WIN, MoveGroup::CANNOT_WIN),
                None => (open, open),
            };
            MoveGroup { cells, mover, opponent }
        };
        let mut groups: Vec<_> = equivalent_moves(position).into_iter().map(group).collect();
        if position.rules().maker_maker().is_some() {
            let potential = Potential::new(position);
            let size = position.size();
            groups.sort_by_key(|group| {
                (Reverse(potential.promise(group.cells[0])), size.remoteness(group.cells[0]))
            });
        }
        Self {
            groups,
            provers: Provers::sound_for(position, uses_network),
            exact: is_exact(position),
            may_find_win: true,
        }
    }

    /// Works until the goal is met, nothing more can be proven, or the budget is spent.
    /// `on_progress` is called whenever a round of work has valued more moves.
    pub(crate) fn run(
        &mut self,
        goal: Goal,
        budget: &mut Budget,
        mut on_progress: impl FnMut(&Self),
    ) {
        let mut unknown = self.groups.len();
        for slice in self.slices() {
            let finished = self.pass(goal, slice, NonZero::<usize>::MIN, budget);
            let left = self.groups.iter().filter(|group| group.value() == Value::Unknown).count();
            if left < unknown {
                unknown = left;
                on_progress(self);
            }
            if finished {
                return;
            }
        }
    }

    /// The nodes for each open question in one pass after another.
    pub(crate) fn slices(&self) -> impl Iterator<Item = u64> + use<> {
        let first = if self.exact { u64::MAX } else { Self::FIRST_SLICE };
        iter::successors(Some(first), |slice| Some(slice.saturating_mul(3)))
    }

    /// Asks each open question once, and returns whether another pass would be of no use.
    pub(crate) fn pass(
        &mut self,
        goal: Goal,
        slice: u64,
        threads: NonZero<usize>,
        budget: &mut Budget,
    ) -> bool {
        let goal =
            if self.exact && matches!(goal, Goal::Best | Goal::Value) { Goal::All } else { goal };
        let asks_position = !matches!(goal, Goal::Only(_));
        if asks_position && self.may_find_win {
            let nodes = slice.saturating_mul(Self::SLICES_FOR_THE_POSITION);
            self.may_find_win =
                budget.at_most(nodes, |budget| self.find_winning_move(None, budget)).is_err();
        }
        let pass = Pass::new(&mut self.groups, goal, slice);
        let is_worth_sharing = threads.get() > 1 && !self.exact && slice >= Self::SHARED_SLICE;
        let finished = if is_worth_sharing {
            pass.share(&mut self.provers, threads, budget)
        } else {
            pass.work(&mut self.provers, budget)
        };
        (finished && !(asks_position && self.may_find_win)) || budget.is_spent()
    }

    /// Asks about the position as a whole. `limit` counts the plies after the move.
    fn find_winning_move(&mut self, limit: Option<Plies>, budget: &mut Budget) -> Budgeted<bool> {
        let mut found = Ok(None);
        for index in 0..self.provers.all.len() {
            // Each has to leave nodes for the last, which tries the most.
            let nodes =
                if index + 1 == self.provers.all.len() { u64::MAX } else { budget.left() / 3 };
            match budget
                .at_most(nodes, |budget| self.provers.all[index].winning_move(limit, budget))
            {
                Ok(None) => {}
                Ok(win) => {
                    found = Ok(win);
                    break;
                }
                Err(error) => found = Err(error),
            }
        }
        let Some((cell, plies)) = found? else { return Ok(false) };
        let is_better = Value::Win { plies: plies + 1 }.rank() > self.value_of(cell).rank();
        if let Some(group) = self.group_of(cell)
            && is_better
        {
            group.mover = ProofStatus::Proven(Proof::Wins(plies));
        }
        Ok(true)
    }

    fn group_of(&mut self, cell: Cell) -> Option<&mut MoveGroup> {
        self.groups.iter_mut().find(|group| group.cells.contains(&cell))
    }

    /// Returns the move, and the part of its proof that would be costly to find again.
    pub(crate) fn variation(&self, cell: Cell) -> Vec<Cell> {
        let (attacker, plies) = match self.value_of(cell) {
            Value::Win { plies } => (Attacker::Mover, plies),
            Value::Loss { plies } => (Attacker::Opponent, plies),
            Value::Draw | Value::Unknown => return vec![cell],
        };
        let known =
            self.provers.all.iter().map(|prover| prover.variation(cell, attacker, plies - 1));
        iter::once(cell).chain(known.max_by_key(Vec::len).unwrap_or_default()).collect()
    }

    pub(crate) const fn is_solvable(&self) -> bool {
        self.provers.decisive
    }

    /// Takes a loss or a draw that was proven elsewhere.
    pub(crate) fn assume(&mut self, cell: Cell, value: Value) {
        let Some(group) = self.group_of(cell) else {
            return;
        };
        (group.mover, group.opponent) = match value {
            Value::Loss { plies } => {
                (MoveGroup::CANNOT_WIN, ProofStatus::Proven(Proof::Wins(plies - 1)))
            }
            Value::Draw => (MoveGroup::CANNOT_WIN, MoveGroup::CANNOT_WIN),
            Value::Win { .. } | Value::Unknown => return,
        };
    }

    /// Looks for a move that wins within this many plies, where one is known to be.
    pub(crate) fn find_win(&mut self, plies: Plies, budget: &mut Budget) -> Option<()> {
        let is_found = |scheduler: &Self| matches!(scheduler.value(), Value::Win { plies: found } if found <= plies);
        if self.exact {
            self.run(Goal::All, budget, |_| {});
        }
        for slice in self.slices() {
            let nodes = slice.saturating_mul(Self::SLICES_FOR_THE_POSITION);
            let mut unfinished = budget
                .at_most(nodes, |budget| {
                    self.find_winning_move(Some(plies.saturating_sub(1)), budget)
                })
                .is_err();
            for index in 0..self.groups.len() {
                if is_found(self) {
                    return Some(());
                }
                if self.groups[index].mover != MoveGroup::CANNOT_WIN {
                    unfinished |= budget
                        .at_most(slice, |budget| {
                            self.shorten(index, Attacker::Mover, plies.saturating_sub(1), budget)
                        })
                        .is_err();
                }
            }
            if !unfinished || budget.is_spent() {
                break;
            }
        }
        is_found(self).then_some(())
    }

    /// Gives each unproven move this many nodes to be shown to lose within this many plies.
    pub(crate) fn find_losses(&mut self, plies: Plies, nodes: u64, budget: &mut Budget) {
        for index in 0..self.groups.len() {
            if self.groups[index].value() == Value::Unknown {
                // A move that outlasts its nodes stays unproven.
                budget
                    .at_most(nodes, |budget| {
                        self.shorten(index, Attacker::Opponent, plies - 1, budget)
                    })
                    .ok();
            }
        }
    }

    /// The moves whose values are unknown, in reading order.
    pub(crate) fn unproven(&self) -> Vec<Cell> {
        self.moves()
            .into_iter()
            .filter(|&(_, value)| value == Value::Unknown)
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Tightens the length of a proven win or loss, until no move wins sooner or the budget is spent.
    /// A claim that is the least possible is kept by every later one, whatever the defence.
    pub(crate) fn tighten_distance(&mut self, budget: &mut Budget) {
        match self.value() {
            _ if self.exact => {}
            Value::Win { .. } => {
                budget.at_most(budget.left() / 2, |budget| self.quicker_wins(budget));
                self.quickest_win(self.value().plies().unwrap_or(1) - 1, budget).ok();
            }
            Value::Loss { .. } => _ = self.slowest_loss(budget),
            Value::Draw | Value::Unknown => {}
        }
    }

    /// Works down from a long win, where working up to it would take too long.
    fn quicker_wins(&mut self, budget: &mut Budget) {
        while let Value::Win { plies: plies @ 5.. } = self.value()
            && self.find_winning_move(Some(plies - 3), budget) == Ok(true)
        {}
    }

    fn quickest_win(&mut self, plies: Plies, budget: &mut Budget) -> Budgeted<()> {
        // In any one game, the lengths of a side's wins differ by whole turns.
        for limit in (2 - plies % 2..plies).step_by(2) {
            for index in 0..self.groups.len() {
                let group = &self.groups[index];
                let hopeless = group.mover == MoveGroup::CANNOT_WIN
                    || matches!(group.value(), Value::Loss { .. });
                if !hopeless && self.shorten(index, Attacker::Mover, limit, budget)? {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// The longest loss may only have the loosest bound, so it is shortened until one stays longest.
    fn slowest_loss(&mut self, budget: &mut Budget) -> Budgeted<()> {
        loop {
            let best = self.best_value();
            let Some(index) = self.groups.iter().position(|group| group.value() == best) else {
                return Ok(());
            };
            let limit = best.plies().unwrap_or(0).saturating_sub(3);
            if limit == 0 || !self.shorten(index, Attacker::Opponent, limit, budget)? {
                return Ok(());
            }
        }
    }

    /// Whether the attacker is now known to win within `limit`.
    fn shorten(
        &mut self,
        index: usize,
        attacker: Attacker,
        limit: Plies,
        budget: &mut Budget,
    ) -> Budgeted<bool> {
        let group = &mut self.groups[index];
        for prover in self.provers.all.iter_mut().rev() {
            if let Some(plies) = prover.win_within(group.cells[0], attacker, limit, budget)? {
                *group.answer(attacker) = ProofStatus::Proven(Proof::Wins(plies));
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Every move with its value so far, in reading order.
    pub(crate) fn moves(&self) -> Vec<(Cell, Value)> {
        let valued = |group: &MoveGroup| {
            group.cells.iter().map(|&cell| (cell, group.value())).collect::<Vec<_>>()
        };
        let mut moves: Vec<_> = self.groups.iter().flat_map(valued).collect();
        moves.sort_unstable_by_key(|&(cell, _)| cell);
        moves
    }

    pub(crate) fn value_of(&self, cell: Cell) -> Value {
        let group = self.groups.iter().find(|group| group.cells.contains(&cell));
        group.map_or(Value::Unknown, MoveGroup::value)
    }

    /// The position's value: that of its best move, once no other could be better.
    pub(crate) fn value(&self) -> Value {
        match self.best_value() {
            Value::Draw if self.groups.iter().any(MoveGroup::may_win) => Value::Unknown,
            best => best,
        }
    }

    /// The moves that may be best, as far as is proven, in reading order.
    pub(crate) fn contenders(&self) -> Vec<Cell> {
        let best = self.best_value();
        let settled = self.value() != Value::Unknown;
        let safe = |group: &MoveGroup| group.opponent == MoveGroup::CANNOT_WIN;
        let any_safe = self.groups.iter().any(safe);
        let contends = |group: &&MoveGroup| match (settled, any_safe) {
            (false, true) => safe(group),
            _ => group.value() == best,
        };
        let mut cells: Vec<_> =
            self.groups.iter().filter(contends).flat_map(|group| &group.cells).copied().collect();
        cells.sort_unstable();
        cells
    }

    /// Whether every move is proven not to win.
    pub(crate) fn cannot_win(&self) -> bool {
        self.groups.iter().all(|group| {
            group.mover == MoveGroup::CANNOT_WIN || matches!(group.value(), Value::Loss { .. })
        })
    }

    /// Whether the search for a win by threats still has moves to try.
    pub(crate) const fn may_find_win(&self) -> bool {
        self.may_find_win
    }

    /// Whether some move is proven not to lose.
    pub(crate) fn has_safe_move(&self) -> bool {
        self.groups.iter().any(|group| {
            group.opponent == MoveGroup::CANNOT_WIN || matches!(group.value(), Value::Win { .. })
        })
    }

    /// The contender that builds and blocks the most.
    pub(crate) fn most_promising(&self) -> Option<Cell> {
        let contenders = self.contenders();
        self.groups.iter().map(|group| group.cells[0]).find(|cell| contenders.contains(cell))
    }

    pub(crate) const fn is_exact(&self) -> bool {
        self.exact
    }

    fn best_value(&self) -> Value {
        let values = self.groups.iter().map(MoveGroup::value);
        values.max_by_key(|value| value.rank()).unwrap_or(Value::Unknown)
    }
}
