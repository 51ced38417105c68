//! A player's prospects as bit sets: for each open line, the free cells that it still needs.

use std::iter;

use crate::engine::Zobrist;

/// A set of live cells, one bit each.
pub(super) type CellMask = u64;

/// Each cell of a set, as a set of one.
pub(super) fn each(mut cells: CellMask) -> impl Iterator<Item = CellMask> {
    iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The number of a set's lowest bit.
pub(super) const fn slot(bits: u64) -> usize {
    bits.trailing_zeros() as usize % 64
}

pub(super) const fn is_several(cells: CellMask) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

const fn is_pair(cells: CellMask) -> bool {
    is_several(cells) && !is_several(cells & cells.wrapping_sub(1))
}

/// No line is a superset of another: the shorter one would always be completed first.
#[derive(Clone, Debug, Default)]
pub(super) struct WinningSets(Vec<CellMask>);

impl WinningSets {
    pub(super) fn new(mut lines: Vec<CellMask>) -> Self {
        lines.sort_by_key(|line| line.count_ones());
        let mut kept: Vec<CellMask> = Vec::new();
        for line in lines {
            if kept.iter().all(|shorter| shorter & !line != 0) {
                kept.push(line);
            }
        }
        Self(kept)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = CellMask> {
        self.0.iter().copied()
    }

    pub(super) fn as_slice(&self) -> &[CellMask] {
        &self.0
    }

    pub(super) fn key(&self) -> Zobrist {
        self.lines().fold(Zobrist::default(), Zobrist::toggled)
    }

    /// Returns the sets after this player marks `cell`.
    pub(super) fn claimed(&self, cell: CellMask) -> Self {
        let mut lines = self.0.clone();
        let mut kept = 0;
        for &line in &self.0 {
            lines[kept] = line ^ cell;
            kept += usize::from(line & cell != 0);
        }
        let shortened = kept;
        for &line in &self.0 {
            let mut is_needless = line & cell != 0;
            for &shorter in &lines[..shortened] {
                is_needless |= shorter & !line == 0;
            }
            if !is_needless {
                lines[kept] = line;
                kept += 1;
            }
        }
        lines.truncate(kept);
        Self(lines)
    }

    /// Returns the sets after the other player marks `cells`.
    pub(super) fn blocked(&self, cells: CellMask) -> Self {
        self.only(|line| line & cells == 0)
    }

    pub(super) fn only(&self, keep: impl Fn(CellMask) -> bool) -> Self {
        let mut lines = self.0.clone();
        let mut kept = 0;
        // This avoids a branch, as which lines stay is too irregular to predict.
        for line in self.lines() {
            lines[kept] = line;
            kept += usize::from(keep(line));
        }
        lines.truncate(kept);
        Self(lines)
    }

    /// The cells on some line.
    pub(super) fn live(&self) -> CellMask {
        self.lines().fold(0, |all, line| all | line)
    }

    /// The cells of the first line, and of all that it leads to through shared cells.
    pub(super) fn connected_part(&self) -> CellMask {
        let mut part = self.lines().next().unwrap_or(0);
        loop {
            let grown = self
                .lines()
                .fold(part, |part, line| if part & line == 0 { part } else { part | line });
            if grown == part {
                return part;
            }
            part = grown;
        }
    }

    /// The cells that win at once.
    pub(super) fn threats(&self) -> CellMask {
        let mut threats = 0;
        for &line in &self.0 {
            threats |= if is_several(line) { 0 } else { line };
        }
        threats
    }

    /// The lines that need exactly two cells: marking either one makes a threat.
    pub(super) fn pairs(&self) -> impl Iterator<Item = CellMask> {
        self.lines().filter(|&line| is_pair(line))
    }

    /// Yields each cell that makes two threats at once, together with two of those threats.
    pub(super) fn forks(&self) -> impl Iterator<Item = CellMask> {
        let mut seen = 0;
        let mut shared = 0;
        for &line in &self.0 {
            let pair = if is_pair(line) { line } else { 0 };
            shared |= seen & pair;
            seen |= pair;
        }
        let mut cells = each(shared);
        iter::from_fn(move || Some(self.fork_at(cells.next()?)))
    }

    fn fork_at(&self, cell: CellMask) -> CellMask {
        let mut fork = cell;
        for &line in &self.0 {
            if line & cell != 0 && is_pair(line) {
                let is_second = fork != cell;
                fork |= line;
                if is_second {
                    break;
                }
            }
        }
        fork
    }
}
