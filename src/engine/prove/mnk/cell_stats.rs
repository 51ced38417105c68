//! What each cell means to the open lines: its weight, and which cells always come with it.

use super::winning_sets::{CellMask, WinningSets, each, is_several, slot};
use crate::engine::prove::potential::{Weight, weight};

pub(super) struct CellStats {
    live: CellMask,
    total: Weight,
    weights: [Weight; 64],
    /// The cells that lie on every line through this one, itself included.
    companions: [CellMask; 64],
}

impl CellStats {
    pub(super) fn of(sets: &WinningSets) -> Self {
        let mut stats =
            Self { live: 0, total: 0, weights: [0; 64], companions: [CellMask::MAX; 64] };
        stats.add(sets);
        stats
    }

    pub(super) fn add(&mut self, sets: &WinningSets) {
        for line in sets.lines() {
            let worth = weight(line.count_ones());
            self.live |= line;
            self.total += worth;
            for cell in each(line) {
                self.weights[slot(cell)] += worth;
                self.companions[slot(cell)] &= line;
            }
        }
    }

    /// The cells on some line.
    pub(super) const fn live(&self) -> CellMask {
        self.live
    }

    /// The Erdős–Selfridge potential.
    pub(super) const fn total(&self) -> Weight {
        self.total
    }

    pub(super) const fn weight(&self, cell: CellMask) -> Weight {
        self.weights[slot(cell)]
    }

    /// The cells that share exactly the same lines with some other cell.
    pub(super) fn twins(&self) -> CellMask {
        each(self.live).filter(|&cell| is_several(self.equals(cell))).sum()
    }

    /// The cells worth playing: none whose lines all pass through a better one.
    pub(super) fn undominated(&self) -> CellMask {
        let is_best = |&cell: &CellMask| {
            let companions = self.companions[slot(cell)];
            companions == cell
                || (self.equals(cell) == companions && slot(companions) == slot(cell))
        };
        each(self.live).filter(is_best).sum()
    }

    /// Whether every line through `cell` passes through `other` too.
    pub(super) const fn is_dominated_by(&self, cell: CellMask, other: CellMask) -> bool {
        self.companions[slot(cell)] & other != 0
    }

    /// Yields the lowest first among equal weights. It sorts no further than it is asked.
    pub(super) fn heaviest_first(&self, mut cells: CellMask) -> impl Iterator<Item = CellMask> {
        std::iter::from_fn(move || {
            let cell = self.heaviest(cells)?;
            cells ^= cell;
            Some(cell)
        })
    }

    pub(super) fn heaviest(&self, cells: CellMask) -> Option<CellMask> {
        let mut heaviest = 0;
        let mut most = 0;
        for cell in each(cells) {
            let rank = u64::from(self.weight(cell)) + 1;
            if rank > most {
                heaviest = cell;
                most = rank;
            }
        }
        (heaviest != 0).then_some(heaviest)
    }

    /// `cell` and its twins.
    fn equals(&self, cell: CellMask) -> CellMask {
        each(self.companions[slot(cell)]).filter(|&other| self.is_dominated_by(other, cell)).sum()
    }
}
