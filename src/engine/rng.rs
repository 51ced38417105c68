//! Random choices that a seed repeats on any machine.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

use super::zobrist::Zobrist;
use crate::rules::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    /// A stream of its own for each position of each round, so that a reply depends on the moves
    /// on the board and not on what was tried and undone before.
    pub(crate) fn new(seed: u64, round: u64, moves: &[Cell]) -> Self {
        let digest = |number| Zobrist::default().toggled(number);
        let numbers =
            moves.iter().map(|cell| u64::from(cell.row()) << 8 | u64::from(cell.column()));
        let key =
            numbers.fold(digest(seed).then(digest(round)), |key, number| key.then(digest(number)));
        Self(Pcg32::new(key.short(), 0))
    }

    /// A number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub(crate) fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub(crate) fn pick(&mut self, cells: &[Cell]) -> Option<Cell> {
        cells.get(self.below(cells.len() as u32) as usize).copied()
    }
}
