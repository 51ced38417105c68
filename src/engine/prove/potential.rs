//! The Erdős–Selfridge potential: a line that needs `n` more cells weighs 2^-n.
//!
//! While the attacker's lines weigh less than 1 in all, a defender who is to move blocks them all
//! by always taking the heaviest cell.

use super::proof::{Attacker, Proof, Prover};
use crate::engine::{Budget, Budgeted};
use crate::rules::{Cell, Mark, Position, Size};

pub(crate) type Weight = u32;

/// A weight of 1: a completed line. The shift is the longest line there can be.
pub(crate) const COMPLETE_LINE: Weight = 1 << 20;

pub(crate) const fn weight(needed: u32) -> Weight {
    COMPLETE_LINE >> needed
}

/// One player's potential, and each free cell's share in it.
#[derive(Clone)]
struct LineWeights {
    total: Weight,
    cells: Vec<Weight>,
}

impl LineWeights {
    fn of(position: &Position, mark: Mark) -> Self {
        let size = position.size();
        let mut weights = Self { total: 0, cells: vec![0; size.area()] };
        for line in position.open_lines(mark) {
            let needed = || line.cells().filter(|&cell| position.mark_at(cell).is_none());
            let worth = weight(needed().count() as u32);
            weights.total += worth;
            for cell in needed() {
                weights.cells[size.index(cell)] += worth;
            }
        }
        weights
    }
}

/// Both players' potentials. It proves draws on boards too large for the solver, and its weights
/// tell promising cells from idle ones.
#[derive(Clone)]
pub(crate) struct Potential {
    size: Size,
    mover: LineWeights,
    opponent: LineWeights,
}

impl Potential {
    pub(crate) fn new(position: &Position) -> Self {
        Self {
            size: position.size(),
            mover: LineWeights::of(position, position.turn()),
            opponent: LineWeights::of(position, position.turn().other()),
        }
    }

    /// How much marking a cell builds and blocks.
    pub(crate) fn promise(&self, cell: Cell) -> Weight {
        let index = self.size.index(cell);
        self.mover.cells[index] + self.opponent.cells[index]
    }
}

impl Prover for Potential {
    fn prove(&mut self, cell: Cell, attacker: Attacker, _: &mut Budget) -> Budgeted<Option<Proof>> {
        let index = self.size.index(cell);
        // Marking a cell doubles the weight of one's own lines through it.
        let at_defenders_turn = match attacker {
            Attacker::Mover => self.mover.total + self.mover.cells[index],
            Attacker::Opponent => {
                let LineWeights { total, cells } = &self.opponent;
                total - cells[index] + cells.iter().max().unwrap_or(&0)
            }
        };
        Ok((at_defenders_turn < COMPLETE_LINE).then_some(Proof::CannotWin))
    }
}
