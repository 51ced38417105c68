//! Proves long wins by threats, with depth-first proof numbers.
//!
//! The attacker tries only moves that threaten a chain of fours. Every defence that could stop that
//! chain is searched, so a win found here is certain. Finding none proves nothing.

mod expansion;

use std::collections::VecDeque;
use std::sync::Arc;

use super::chain::LONGEST_CHAIN;
use super::memo::Memo;
use super::proof::{Attacker, NodeSlice, Proof, Prover, Turns};
use crate::engine::eval::nnue::Nnue;
use crate::engine::state::{Grid, Point};
use crate::engine::{Budget, Budgeted, Plies, Zobrist};
use crate::rules::{Cell, Mark, Position};

/// So many entries take some 30 MiB.
const ENTRIES: usize = 225_000;
const KILLERS: usize = 16;
/// The work of settling what cannot be settled.
const ENDLESS: u32 = u32::MAX / 2;

/// The guessed work of settling a position either way, as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Work {
    to_succeed: u32,
    to_fail: u32,
}

impl Work {
    const SUCCESS: Self = Self { to_succeed: 0, to_fail: ENDLESS };
    const FAILURE: Self = Self { to_succeed: ENDLESS, to_fail: 0 };
    const UNLIMITED: Self = Self { to_succeed: ENDLESS, to_fail: ENDLESS };
}

/// A move, with the work that the position after it is taken to need until it has been looked at.
#[derive(Clone, Copy)]
struct Edge {
    point: Point,
    work: Work,
}

#[derive(Clone)]
enum Entry {
    /// The attacker wins in this many turns. `best` is the winning move, or the longest defence.
    Won {
        turns: Turns,
        best: Option<Point>,
    },
    /// No win was found within this many turns.
    Failed {
        limit: Turns,
    },
    Open(Node),
}

#[derive(Clone)]
struct Node {
    /// The attacker's turns that it was searched for.
    limit: Turns,
    work: Work,
    edges: Arc<[Edge]>,
    /// The attacker needs this many turns against the defences that have no edge.
    other_defences: Turns,
}

#[derive(Clone)]
pub(crate) struct ThreatSearch {
    position: Position,
    grid: Grid,
    table: Memo<Entry>,
    uses_network: bool,
    is_fours_only: bool,
    /// The attacks that won last, the newest first. What beats one defence often beats the next.
    killers: VecDeque<Point>,
}

/// One question's use of a [`ThreatSearch`].
struct Attack<'a> {
    search: &'a mut ThreatSearch,
    attacker: Mark,
    /// It is made when a move is first ordered, as most questions end before that.
    network: Option<Nnue>,
}

impl ThreatSearch {
    pub(crate) fn new(position: &Position, uses_network: bool) -> Self {
        Self {
            position: position.clone(),
            killers: VecDeque::new(),
            is_fours_only: false,
            grid: Grid::new(position),
            table: Memo::with_capacity(ENTRIES),
            uses_network: uses_network && Nnue::suits(position.rules()),
        }
    }

    /// Tries only fours, in any order, and only when it is asked about the position as a whole.
    pub(crate) fn fours_only(position: &Position) -> Self {
        Self { is_fours_only: true, ..Self::new(position, false) }
    }

    fn mark_of(&self, attacker: Attacker) -> Mark {
        match attacker {
            Attacker::Mover => self.position.turn(),
            Attacker::Opponent => self.position.turn().other(),
        }
    }

    /// Returns the turns and the first move of a win within `limit`.
    fn settle(
        &mut self,
        attacker: Mark,
        turn: Mark,
        limit: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Option<(Turns, Option<Point>)>> {
        let mut attack = Attack { search: self, attacker, network: None };
        Ok(match attack.visit(turn, limit, Work::UNLIMITED, budget)? {
            Entry::Won { turns, best } => Some((turns, best)),
            _ => None,
        })
    }
}

/// Each attacker has entries of its own.
fn key(position: Zobrist, attacker: Mark) -> Zobrist {
    position.toggled(u64::MAX - attacker as u64)
}

impl Attack<'_> {
    /// What is known of a position that holds for this limit.
    fn recall(&self, position: Zobrist, limit: Turns) -> Option<Entry> {
        self.search.table.get(key(position, self.attacker)).filter(|entry| match entry {
            Entry::Won { turns, .. } => *turns <= limit,
            Entry::Failed { limit: tried } => *tried >= limit,
            Entry::Open(node) => node.limit == limit,
        })
    }

    /// A failure under a short limit must not wipe a longer win.
    fn remember(&self, turn: Mark, entry: &Entry) {
        let table = &self.search.table;
        let key = key(self.search.grid.key(turn), self.attacker);
        if matches!(entry, Entry::Won { .. }) || !matches!(table.get(key), Some(Entry::Won { .. }))
        {
            table.insert(key, entry.clone());
        }
    }

    fn work_of(&self, entry: &Entry, turn: Mark) -> Work {
        match entry {
            Entry::Open(node) => node.work,
            _ if entry.turns().is_some() == (turn == self.attacker) => Work::SUCCESS,
            _ => Work::FAILURE,
        }
    }

    /// Searches until the position is settled, or its work either way has reached `most`.
    fn visit(
        &mut self,
        turn: Mark,
        limit: Turns,
        most: Work,
        budget: &mut Budget,
    ) -> Budgeted<Entry> {
        budget.spend()?;
        let entry = match self.recall(self.search.grid.key(turn), limit) {
            Some(entry) => entry,
            None => self.expand(turn, limit, budget)?,
        };
        let (entry, finished) = match entry {
            Entry::Open(node) => self.deepen(node, turn, most, budget),
            settled => (settled, Ok(())),
        };
        self.remember(turn, &entry);
        finished.map(|()| entry)
    }

    /// Always goes on with the move that seems easiest. It returns what it has learned even if the
    /// budget ran out.
    fn deepen(
        &mut self,
        node: Node,
        turn: Mark,
        most: Work,
        budget: &mut Budget,
    ) -> (Entry, Budgeted<()>) {
        let is_attacking = turn == self.attacker;
        let limit = node.limit - Turns::from(is_attacking);
        let child = |edge: &Edge, entry: Option<Entry>| Child {
            point: edge.point,
            work: entry.as_ref().map_or(edge.work, |entry| self.work_of(entry, turn.other())),
            turns: entry.and_then(|entry| entry.turns()),
        };
        let known = |edge: &Edge| self.recall(self.search.grid.key_after(edge.point, turn), limit);
        let mut children: Vec<_> = node.edges.iter().map(|edge| child(edge, known(edge))).collect();
        loop {
            let (work, easiest, next_easiest) = sum_up(&children);

            if work.to_succeed >= most.to_succeed || work.to_fail >= most.to_fail {
                return (node.after(work, &children, is_attacking), Ok(()));
            }
            let Child { point, work: own, .. } = children[easiest];
            let most = Work {
                to_succeed: most.to_fail - (work.to_fail - own.to_succeed),
                // The margin saves going back and forth between two moves.
                to_fail: most.to_succeed.min(next_easiest.saturating_add(next_easiest / 4 + 1)),
            };
            self.search.grid.play(point, turn);
            let visited = self.visit(turn.other(), limit, most, budget);
            self.search.grid.undo();
            match visited {
                Ok(entry) => {
                    children[easiest] = Child {
                        point,
                        work: self.work_of(&entry, turn.other()),
                        turns: entry.turns(),
                    }
                }
                Err(error) => return (node.after(work, &children, is_attacking), Err(error)),
            }
            if is_attacking
                && children[easiest].turns.is_some()
                && !self.search.killers.contains(&point)
            {
                self.search.killers.push_front(point);
                self.search.killers.truncate(KILLERS);
            }
        }
    }
}

impl Node {
    /// Its work is summed up from the edges before it is first remembered.
    fn entry(limit: Turns, edges: Vec<Edge>, other_defences: Turns) -> Entry {
        Entry::Open(Self { limit, work: Work::UNLIMITED, edges: edges.into(), other_defences })
    }

    /// What it has become, now that its moves have come to this `work`.
    fn after(self, work: Work, children: &[Child], is_attacking: bool) -> Entry {
        let won = children.iter().filter_map(|child| Some((child.turns?, child.point)));
        if is_attacking && let Some((turns, point)) = won.clone().min() {
            return Entry::Won { turns: turns + 1, best: Some(point) };
        }
        match (work, is_attacking) {
            (Work::FAILURE, false) => {
                let (turns, best) = won.max().unzip();
                Entry::Won { turns: turns.unwrap_or(0).max(self.other_defences), best }
            }
            (Work::SUCCESS | Work::FAILURE, _) => Entry::Failed { limit: self.limit },
            _ => Entry::Open(Self { work, ..self }),
        }
    }
}

impl Entry {
    const fn turns(&self) -> Option<Turns> {
        match self {
            Self::Won { turns, .. } => Some(*turns),
            _ => None,
        }
    }
}

/// A move, as far as it has been searched.
#[derive(Clone, Copy)]
struct Child {
    point: Point,
    work: Work,
    turns: Option<Turns>,
}

/// A side succeeds if the other fails after one move, and fails if the other succeeds after all.
/// It also returns the index of the easiest move, and the work of the next easiest.
fn sum_up(children: &[Child]) -> (Work, usize, u32) {
    let mut work = Work::FAILURE;
    let mut easiest = 0;
    let mut next_easiest = ENDLESS;
    for (index, child) in children.iter().enumerate() {
        if child.work.to_fail == 0 {
            return (Work::SUCCESS, index, next_easiest);
        }
        work.to_fail = (work.to_fail + child.work.to_succeed).min(ENDLESS - 1);
        if child.work.to_fail < work.to_succeed {
            easiest = index;
            next_easiest = work.to_succeed;
            work.to_succeed = child.work.to_fail;
        } else {
            next_easiest = next_easiest.min(child.work.to_fail);
        }
    }
    (work, easiest, next_easiest)
}

impl Prover for ThreatSearch {
    fn share(&self, slice: NodeSlice) -> u64 {
        if self.is_fours_only { 0 } else { slice.nodes }
    }

    fn variation(&self, cell: Cell, attacker: Attacker, plies: Plies) -> Vec<Cell> {
        let mut grid = self.grid.clone();
        let mut turn = self.position.turn();
        let mut variation = Vec::new();
        let mark = self.mark_of(attacker);
        let mut limit = attacker.turns(plies);
        let mut point = grid.point(cell);
        loop {
            grid.play(point, turn);
            turn = turn.other();
            match self.table.get(key(grid.key(turn), mark)) {
                Some(Entry::Won { turns, best: Some(best) }) if turns <= limit => {
                    point = best;
                    limit = turns - Turns::from(turn == mark);
                    variation.push(grid.cell(best));
                }
                _ => return variation,
            }
        }
    }

    fn prove(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<Option<Proof>> {
        Ok(self.win_within(cell, attacker, attacker.plies(LONGEST_CHAIN), budget)?.map(Proof::Wins))
    }

    fn win_within(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        limit: Plies,
        budget: &mut Budget,
    ) -> Budgeted<Option<Plies>> {
        let mover = self.position.turn();
        self.grid.play(self.grid.point(cell), mover);
        let found =
            self.settle(self.mark_of(attacker), mover.other(), attacker.turns(limit), budget);
        self.grid.undo();
        Ok(found?.map(|(turns, _)| attacker.plies(turns)))
    }

    fn winning_move(
        &mut self,
        limit: Option<Plies>,
        budget: &mut Budget,
    ) -> Budgeted<Option<(Cell, Plies)>> {
        let mover = self.position.turn();
        let limit = limit.map_or(LONGEST_CHAIN, |plies| Attacker::Mover.turns(plies));
        let Some((turns, Some(point))) = self.settle(mover, mover, limit + 1, budget)? else {
            return Ok(None);
        };
        Ok(Some((self.grid.cell(point), Attacker::Mover.plies(turns - 1))))
    }
}
