//! Finds the drawing moves that give the opponent the most ways to go wrong.

use std::collections::HashMap;

use crate::engine::prove::mnk::Solver;
use crate::engine::prove::scheduler::{Goal, ProofScheduler};
use crate::engine::state::{Wdl, after};
use crate::engine::{Budget, Budgeted, Value};
use crate::rules::{Cell, MakerMaker, Position};

/// With this few free cells, every way that the game could go is counted; with more, one reply.
const COUNTABLE: usize = 9;

/// All of `cells`, if the budget runs out.
pub(crate) fn trickiest(position: &Position, cells: Vec<Cell>, budget: &mut Budget) -> Vec<Cell> {
    let scores: Budgeted<Vec<_>> = if position.rules().maker_maker() != Some(MakerMaker::AtLeast) {
        let mut scratch = position.clone();
        cells
            .iter()
            .map(|&cell| after(&mut scratch, cell, |next| losing_moves(next, budget)))
            .collect()
    } else if position.free_count() <= COUNTABLE {
        let mut counter = OutcomeCounter::new(position);
        let wins = |&cell| {
            Ok(counter.trap_score(TakenCells { own: counter.bit(cell), other: 0 }, budget)?.wins)
        };
        cells.iter().map(wins).collect()
    } else {
        let Some(mut solver) = Solver::new(position) else { return cells };
        cells.iter().map(|&cell| solver.traps(cell, budget)).collect()
    };
    let Ok(scores) = scores else { return cells };
    let most = scores.iter().max();
    cells
        .into_iter()
        .zip(&scores)
        .filter(|&(_, score)| Some(score) == most)
        .map(|(cell, _)| cell)
        .collect()
}

fn losing_moves(position: &Position, budget: &mut Budget) -> Budgeted<u32> {
    let mut scheduler = ProofScheduler::new(position);
    scheduler.run(Goal::All, budget, |_| {});
    budget.spend()?;
    Ok(scheduler.moves().iter().filter(|(_, value)| matches!(value, Value::Loss { .. })).count()
        as u32)
}

/// The fields' order makes a safer result beat a likelier win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TrapScore {
    /// This is the result against best play.
    end: Wdl,
    /// The chance of a win against random play, times the factorial of the free cells.
    wins: u32,
}

/// A set of the free cells, one bit each.
type FreeMask = u16;

/// The cells that the player and the opponent have taken since the start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TakenCells {
    own: FreeMask,
    other: FreeMask,
}

struct OutcomeCounter {
    free: Vec<Cell>,
    /// The cells that each open line needs: the player's lines, then the opponent's.
    lines: [Vec<FreeMask>; 2],
    known: HashMap<TakenCells, TrapScore>,
}

impl OutcomeCounter {
    /// `position` has at most [`COUNTABLE`] free cells.
    fn new(position: &Position) -> Self {
        let mut counter = Self {
            free: position.legal_moves().collect(),
            lines: Default::default(),
            known: HashMap::new(),
        };
        counter.lines = [position.turn(), position.turn().other()].map(|mark| {
            position
                .open_lines(mark)
                .map(|line| line.cells().map(|cell| counter.bit(cell)).sum::<u16>())
                .collect()
        });
        counter
    }

    fn bit(&self, cell: Cell) -> FreeMask {
        self.free.binary_search(&cell).map_or(0, |place| 1 << place)
    }

    fn trap_score(&mut self, taken: TakenCells, budget: &mut Budget) -> Budgeted<TrapScore> {
        if let Some(&trap_score) = self.known.get(&taken) {
            return Ok(trap_score);
        }
        budget.spend()?;
        let TakenCells { own, other } = taken;
        let free =
            (0..self.free.len()).map(|place| 1 << place).filter(|bit| (own | other) & bit == 0);
        let count = free.clone().count() as u32;
        let has_line =
            |side: usize, held: FreeMask| self.lines[side].iter().any(|line| line & !held == 0);
        let mut trap_score = TrapScore { end: Wdl::Loss, wins: 0 };
        if has_line(0, own) {
            trap_score = TrapScore { end: Wdl::Win, wins: (1..=count).product() };
        } else if has_line(1, other) {
            return Ok(trap_score);
        } else if count == 0 {
            trap_score.end = Wdl::Draw;
        } else if own.count_ones() == other.count_ones() {
            for cell in free {
                trap_score =
                    trap_score.max(self.trap_score(TakenCells { own: own | cell, other }, budget)?);
            }
            trap_score.wins *= count;
        } else {
            trap_score.end = Wdl::Win;
            for cell in free {
                let TrapScore { end, wins } =
                    self.trap_score(TakenCells { own, other: other | cell }, budget)?;
                trap_score =
                    TrapScore { end: trap_score.end.min(end), wins: trap_score.wins + wins };
            }
        }
        self.known.insert(taken, trap_score);
        Ok(trap_score)
    }
}
