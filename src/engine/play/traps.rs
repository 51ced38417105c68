//! Among moves that all draw, those that give the opponent the most ways to go wrong.

use std::collections::HashMap;

use crate::board::Cell;
use crate::engine::budget::{Budget, Spent};
use crate::engine::prove::mnk::Solver;
use crate::engine::prove::scheduler::{Goal, Survey};
use crate::engine::state::immediate::{End, after};
use crate::engine::value::Value;
use crate::variants::Position;
use crate::variants::Race;

/// With this few free cells, every way that the game could go is counted; with more, one reply.
const COUNTABLE: usize = 9;

/// All of `cells`, if the budget runs out.
pub(crate) fn trickiest(position: &Position, cells: Vec<Cell>, budget: &mut Budget) -> Vec<Cell> {
    let scores: Result<Vec<_>, Spent> = if position.rules().race() != Some(Race::AtLeast) {
        let mut scratch = position.clone();
        cells
            .iter()
            .map(|&cell| after(&mut scratch, cell, |next| losing_moves(next, budget)))
            .collect()
    } else if position.free_count() <= COUNTABLE {
        let mut counter = Counter::new(position);
        let wins =
            |&cell| Ok(counter.outlook(Taken { own: counter.bit(cell), other: 0 }, budget)?.wins);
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
        .filter(|&(_, it)| Some(it) == most)
        .map(|(cell, _)| cell)
        .collect()
}

fn losing_moves(position: &Position, budget: &mut Budget) -> Result<u32, Spent> {
    let mut survey = Survey::new(position);
    survey.run(Goal::All, budget, |_| {});
    budget.spend()?;
    Ok(survey.moves().iter().filter(|(_, value)| matches!(value, Value::Loss { .. })).count()
        as u32)
}

/// Ordered so that a safer result always beats a likelier win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outlook {
    /// Against best play.
    end: End,
    /// The chance of a win against random play, times the factorial of the free cells.
    wins: u32,
}

/// A set of the free cells, one bit each.
type FreeMask = u16;

/// The cells that the player and the opponent have taken since the start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Taken {
    own: FreeMask,
    other: FreeMask,
}

struct Counter {
    free: Vec<Cell>,
    /// The cells that each open line needs: the player's lines, then the opponent's.
    lines: [Vec<FreeMask>; 2],
    known: HashMap<Taken, Outlook>,
}

impl Counter {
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
                .map(|line| line.cells().map(|it| counter.bit(it)).sum())
                .collect()
        });
        counter
    }

    fn bit(&self, cell: Cell) -> FreeMask {
        self.free.binary_search(&cell).map_or(0, |place| 1 << place)
    }

    fn outlook(&mut self, taken: Taken, budget: &mut Budget) -> Result<Outlook, Spent> {
        if let Some(&outlook) = self.known.get(&taken) {
            return Ok(outlook);
        }
        budget.spend()?;
        let Taken { own, other } = taken;
        let free =
            (0..self.free.len()).map(|place| 1 << place).filter(|it| (own | other) & it == 0);
        let count = free.clone().count() as u32;
        let has_line =
            |side: usize, held: FreeMask| self.lines[side].iter().any(|it| it & !held == 0);
        let mut outlook = Outlook { end: End::Loss, wins: 0 };
        if has_line(0, own) {
            outlook = Outlook { end: End::Win, wins: (1..=count).product() };
        } else if has_line(1, other) {
            return Ok(outlook);
        } else if count == 0 {
            outlook.end = End::Draw;
        } else if own.count_ones() == other.count_ones() {
            for cell in free {
                outlook = outlook.max(self.outlook(Taken { own: own | cell, other }, budget)?);
            }
            outlook.wins *= count;
        } else {
            outlook.end = End::Win;
            for cell in free {
                let Outlook { end, wins } =
                    self.outlook(Taken { own, other: other | cell }, budget)?;
                outlook = Outlook { end: outlook.end.min(end), wins: outlook.wins + wins };
            }
        }
        self.known.insert(taken, outlook);
        Ok(outlook)
    }
}
