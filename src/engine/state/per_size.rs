use std::sync::OnceLock;

use crate::rules::Size;

const SIDES: usize = *Size::SIDES.end() as usize + 1;

/// A table for each size of board, made when it is first needed.
pub(crate) struct PerSize<T> {
    make: fn(Size) -> T,
    tables: [[OnceLock<Box<T>>; SIDES]; SIDES],
}

impl<T> PerSize<T> {
    pub(crate) const fn new(make: fn(Size) -> T) -> Self {
        Self { make, tables: [const { [const { OnceLock::new() }; SIDES] }; SIDES] }
    }

    pub(crate) fn get(&self, size: Size) -> &T {
        let table = &self.tables[usize::from(size.width())][usize::from(size.height())];
        table.get_or_init(|| Box::new((self.make)(size)))
    }
}
