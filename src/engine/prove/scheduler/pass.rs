//! One pass over the open questions, on one thread or several. Threads take whole questions, and
//! share only proven facts, so their number can change how soon a value is found but not the value.

use std::num::NonZero;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::Goal;
use super::group::{MoveGroup, ProofStatus};
use crate::engine::prove::proof::{Attacker, NodeSlice};
use crate::engine::prove::provers::Provers;
use crate::engine::{Budget, Value};
use crate::rules::Cell;

/// How often the caller is asked whether the threads may go on.
const POLL_INTERVAL: Duration = Duration::from_millis(2);
/// The searches recurse once for each move.
const STACK_BYTES: usize = 8 << 20;

pub(super) struct Pass<'a> {
    state: Mutex<PassState<'a>>,
    goal: Goal,
    nodes: u64,
    /// The goal is met, or the caller has said stop.
    is_over: AtomicBool,
}

struct PassState<'a> {
    groups: &'a mut [MoveGroup],
    /// This counts questions, of which each group has two.
    next: usize,
    needs_more: bool,
}

struct ProofTask {
    index: usize,
    cell: Cell,
    attacker: Attacker,
    status: ProofStatus,
    slice: NodeSlice,
}

impl<'a> Pass<'a> {
    pub(super) fn new(groups: &'a mut [MoveGroup], goal: Goal, nodes: u64) -> Self {
        Self {
            state: Mutex::new(PassState { groups, next: 0, needs_more: false }),
            goal,
            nodes,
            is_over: AtomicBool::new(false),
        }
    }

    /// Takes questions until none is left. Returns whether more nodes would be of no use.
    pub(super) fn work(&self, provers: &mut Provers, budget: &mut Budget) -> bool {
        while !budget.is_spent()
            && let Some(mut task) = self.take()
        {
            let needs_more = task.ask(provers, budget);
            let mut state = self.state();
            *state.groups[task.index].answer(task.attacker) = task.status;
            state.needs_more |= needs_more;
            let is_won = matches!(state.groups[task.index].value(), Value::Win { .. });
            self.is_over.fetch_or(is_won && matches!(self.goal, Goal::Best | Goal::Value), Relaxed);
        }
        !self.state().needs_more
    }

    /// Does the work on other threads, while this one charges their nodes to the budget.
    pub(super) fn share(
        &self,
        provers: &mut Provers,
        threads: NonZero<usize>,
        budget: &mut Budget,
    ) -> bool {
        let unpaid = &AtomicU64::new(0);
        let (working, all_done) = mpsc::channel::<()>();
        let questions = 2 * self.state().groups.len();
        thread::scope(|scope| {
            for _ in 0..threads.get().min(questions) {
                let mut provers = provers.clone();
                let working = working.clone();
                let mut reported = 0;
                let worker = move || {
                    let keep_going = &mut |nodes| {
                        unpaid.fetch_add(nodes - std::mem::replace(&mut reported, nodes), Relaxed);
                        !self.is_over.load(Relaxed)
                    };
                    self.work(&mut provers, &mut Budget::new(keep_going));
                    drop(working);
                };
                // The work of a thread that the system refuses is done below.
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker).ok();
            }
            drop(working);
            while all_done.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                self.is_over.fetch_or(
                    budget.spend_many(unpaid.swap(0, Relaxed)).is_err() || budget.is_spent(),
                    Relaxed,
                );
            }
        });
        // A budget that this exhausts stops whoever uses it next.
        budget.spend_many(unpaid.load(Relaxed)).ok();
        // Nothing is left, unless the system refused every thread.
        self.work(provers, budget)
    }

    fn take(&self) -> Option<ProofTask> {
        let mut state = self.state();
        while let (index, attacker) =
            (state.next / 2, [Attacker::Opponent, Attacker::Mover][state.next % 2])
            && index < state.groups.len()
        {
            state.next += 1;
            let status = *state.groups[index].answer(attacker);
            if matches!(status, ProofStatus::Open(_))
                && self.is_needed(state.groups, index, attacker)
            {
                let is_likeliest = attacker == Attacker::Mover
                    && state.groups.iter().position(MoveGroup::may_win) == Some(index);
                let cell = state.groups[index].cells[0];
                let slice = NodeSlice { nodes: self.nodes, is_likeliest };
                return Some(ProofTask { index, cell, attacker, status, slice });
            }
        }
        None
    }

    fn is_needed(&self, groups: &[MoveGroup], index: usize, attacker: Attacker) -> bool {
        let any = |test: fn(&MoveGroup) -> bool| groups.iter().any(test);
        groups[index].value() == Value::Unknown
            && match self.goal {
                Goal::All => true,
                Goal::Only(cell) => groups[index].cells.contains(&cell),
                _ if any(|group| matches!(group.value(), Value::Win { .. })) => false,
                _ if attacker == Attacker::Mover => true,
                Goal::Best => !any(|group| group.value() == Value::Draw),
                Goal::Value => !any(|group| group.opponent == MoveGroup::CANNOT_WIN),
            }
    }

    fn state(&self) -> MutexGuard<'_, PassState<'a>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ProofTask {
    /// Gives each prover its share. Returns whether one of them needs more.
    fn ask(&mut self, provers: &mut Provers, budget: &mut Budget) -> bool {
        let mut needs_more = false;
        for (number, prover) in provers.all.iter_mut().enumerate() {
            let ProofStatus::Open(given_up) = &mut self.status else { break };
            let share = prover.share(self.slice);
            if *given_up >> number & 1 != 0 || share == 0 {
                continue;
            }
            match budget.at_most(share, |budget| prover.prove(self.cell, self.attacker, budget)) {
                Ok(Some(proof)) => {
                    self.status = ProofStatus::Proven(proof);
                    return false;
                }
                Ok(None) => *given_up |= 1 << number,
                Err(_) => needs_more = true,
            }
        }
        needs_more
    }
}
