//! Moves that mirror each other have the same value, so only one of them is searched.

use crate::engine::Zobrist;
use crate::rules::{Cell, Position, Size};

#[derive(Clone, Copy)]
struct Symmetry {
    mirror: bool,
    flip: bool,
    transpose: bool,
}

impl Symmetry {
    fn all(size: Size) -> impl Iterator<Item = Self> {
        let count = if size.width() == size.height() { 8 } else { 4 };
        (0..count).map(|n| Self { mirror: n & 1 != 0, flip: n & 2 != 0, transpose: n & 4 != 0 })
    }

    fn image(self, size: Size, cell: Cell) -> Option<Cell> {
        let last = size.last_cell();
        let column = if self.mirror { last.column() - cell.column() } else { cell.column() };
        let row = if self.flip { last.row() - cell.row() } else { cell.row() };
        if self.transpose { size.cell(row, column) } else { size.cell(column, row) }
    }

    fn preserves(self, position: &Position) -> bool {
        let size = position.size();
        let mark_at_image = |cell| self.image(size, cell).and_then(|image| position.mark_at(image));
        let definition = position.rules().definition();
        let mut remembered = position.moves().iter().rev().take(definition.memory);
        let is_identity = !(self.mirror || self.flip || self.transpose);
        (definition.symmetric || is_identity)
            && remembered.all(|&cell| self.image(size, cell) == Some(cell))
            && size.cells().all(|cell| mark_at_image(cell) == position.mark_at(cell))
    }
}

/// The legal moves, grouped so that a symmetry of the position maps each to the rest of its group.
/// Every group is in reading order.
pub(crate) fn equivalent_moves(position: &Position) -> Vec<Vec<Cell>> {
    let size = position.size();
    let symmetries: Vec<_> =
        Symmetry::all(size).filter(|symmetry| symmetry.preserves(position)).collect();
    let group = |cell| {
        let mut images: Vec<_> =
            symmetries.iter().filter_map(|symmetry| symmetry.image(size, cell)).collect();
        images.sort_unstable();
        images.dedup();
        (images.first() == Some(&cell)).then_some(images)
    };
    position.legal_moves().filter_map(group).collect()
}

/// A number that a position shares with its mirror images. It is saved, so it must not change.
pub(crate) fn canonical_key(position: &Position) -> u64 {
    let size = position.size();
    let key = |symmetry: Symmetry| {
        let place = |cell| symmetry.image(size, cell).map_or(0, |image| size.index(image) as u64);
        let marks =
            size.cells().filter_map(|cell| Some(2 * place(cell) + position.mark_at(cell)? as u64));
        let recent = position.moves().iter().rev().take(position.rules().definition().memory);
        let ages = recent.zip(1..).map(|(&cell, age)| age << 16 | place(cell));
        marks.chain(ages).fold(Zobrist::default(), Zobrist::toggled).short()
    };
    Symmetry::all(size).map(key).min().unwrap_or_default()
}
