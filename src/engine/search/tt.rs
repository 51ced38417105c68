//! The search's transposition table: fixed in size, and only ever a guide.

use crate::engine::Score;
use crate::engine::state::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Bound {
    #[default]
    Exact,
    Lower,
    Upper,
}

impl Bound {
    pub(crate) const fn of(beat_alpha: bool, reached_beta: bool) -> Self {
        match (beat_alpha, reached_beta) {
            (false, _) => Self::Upper,
            (true, true) => Self::Lower,
            (true, false) => Self::Exact,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TableEntry {
    pub(crate) key: u64,
    /// A win or a loss is counted from this position, not from the root.
    pub(crate) score: i16,
    pub(crate) best: Option<Point>,
    pub(crate) depth: u8,
    pub(crate) bound: Bound,
}

impl TableEntry {
    pub(crate) fn settles(&self, score: Score, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::Lower => score >= beta,
            Bound::Upper => score <= alpha,
        }
    }
}

pub(crate) struct TranspositionTable(Vec<TableEntry>);

impl TranspositionTable {
    pub(crate) fn new(bytes: usize) -> Self {
        let entries = (bytes / size_of::<TableEntry>()).max(1);
        Self(vec![TableEntry::default(); 1 << entries.ilog2()])
    }

    pub(crate) fn get(&self, key: u64) -> Option<TableEntry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub(crate) fn put(&mut self, entry: TableEntry) {
        let slot = self.slot(entry.key);
        let old = &mut self.0[slot];
        let same = old.key == entry.key;
        if !same || entry.bound == Bound::Exact || entry.depth.saturating_add(2) >= old.depth {
            let best = if same { entry.best.or(old.best) } else { entry.best };
            *old = TableEntry { best, ..entry };
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
