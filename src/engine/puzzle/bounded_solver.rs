//! Answers exactly whether a side can force a win within a number of its own moves.

use crate::engine::prove::proof::{Attacker, Prover, Turns};
use crate::engine::prove::provers::exhaustive_prover;
use crate::engine::prove::vct::best_first;
use crate::engine::state::{Grid, Wdl, ending};
use crate::engine::{Budget, Budgeted};
use crate::rules::{Cell, Position};

/// Each move gets this many nodes in one pass after another, so that no hard one holds up the rest.
const SLICES: [u64; 4] = [200, 2_000, 20_000, 200_000];

pub(super) struct BoundedSolver {
    position: Position,
    prover: Box<dyn Prover>,
}

impl BoundedSolver {
    pub(super) fn new(position: &Position) -> Self {
        Self { position: position.clone(), prover: exhaustive_prover(position) }
    }

    /// For the mover, `cell` is the first of the `turns`.
    pub(super) fn wins_within(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        turns: Turns,
        budget: &mut Budget,
    ) -> Budgeted<bool> {
        budget.spend()?;
        // In misère a win comes with the loser's move, so the limit includes the reply to the last turn.
        let limit = (2 * turns).saturating_sub((attacker == Attacker::Mover).into());
        Ok(match (ending(&mut self.position, cell), attacker) {
            (Some(Wdl::Win), Attacker::Mover) => turns > 0,
            (Some(end), _) => end == Wdl::Loss && attacker == Attacker::Opponent,
            (None, _) if turns == 0 => false,
            (None, _) => self
                .prover
                .win_within(cell, attacker, limit, budget)?
                .is_some_and(|plies| plies <= limit),
        })
    }

    /// The fewest turns in which the opponent wins after `cell`, if that is at most `most`.
    pub(super) fn quickest_loss(
        &mut self,
        cell: Cell,
        most: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Option<Turns>> {
        for turns in 1..=most {
            if self.wins_within(cell, Attacker::Opponent, turns, budget)? {
                return Ok(Some(turns));
            }
        }
        Ok(None)
    }

    pub(super) fn winning_move(&mut self, turns: Turns, budget: &mut Budget) -> Option<Cell> {
        self.find(Attacker::Mover, turns, budget).ok()
    }

    /// Returns the move that holds out longest against a win within `turns`, and the turns that the
    /// win then takes.
    pub(super) fn longest_defence(
        &mut self,
        mut turns: Turns,
        budget: &mut Budget,
    ) -> Option<(Cell, Turns)> {
        while turns > 0 {
            match self.find(Attacker::Opponent, turns - 1, budget) {
                Ok(cell) | Err(Some(cell)) => return Some((cell, turns)),
                Err(None) => turns -= 1,
            }
        }
        self.position.legal_moves().next().map(|cell| (cell, 0))
    }

    /// Finds a move by which the mover wins within `turns`, or after which the opponent does not.
    /// The error has the likeliest of the moves that were too hard to settle.
    pub(super) fn find(
        &mut self,
        attacker: Attacker,
        turns: Turns,
        budget: &mut Budget,
    ) -> Result<Cell, Option<Cell>> {
        let mut open = self.likeliest_first();
        for slice in SLICES {
            let mut unsettled = Vec::new();
            for cell in open {
                match budget
                    .at_most(slice, |budget| self.wins_within(cell, attacker, turns, budget))
                {
                    Ok(wins) if wins == (attacker == Attacker::Mover) => return Ok(cell),
                    Ok(_) => {}
                    Err(_) => unsettled.push(cell),
                }
            }
            open = unsettled;
        }
        Err(open.first().copied())
    }

    fn likeliest_first(&self) -> Vec<Cell> {
        let position = &self.position;
        if position.rules().maker_maker().is_none() {
            return position.legal_moves().collect();
        }
        let grid = Grid::new(position);
        let mut cells: Vec<_> =
            best_first(&grid, grid.allowed(grid.free(), position.turn()), position.turn())
                .into_iter()
                .map(|point| grid.cell(point))
                .collect();
        // A side that is lost still blocks.
        let blocks = position.blocks();
        cells.sort_by_key(|cell| !blocks.contains(cell));
        cells
    }
}

/// Best play from a `cell` that wins within `turns`, to the end of the game.
pub(super) fn winning_variation(
    position: &Position,
    mut cell: Cell,
    mut turns: Turns,
    budget: &mut Budget,
) -> Option<Vec<Cell>> {
    let mut end = position.clone();
    while end.play(cell).is_ok() && end.outcome().is_none() {
        (cell, turns) = BoundedSolver::new(&end).longest_defence(turns - 1, budget)?;
        if end.play(cell).is_ok() && end.outcome().is_none() {
            cell = BoundedSolver::new(&end).winning_move(turns, budget)?;
        }
    }
    Some(end.moves()[position.moves().len()..].to_vec())
}
