//! A best move, and the reason for it.

use super::reason::Reason;
use crate::engine::play::expert::Expert;
use crate::engine::{Budget, Rng, Value};
use crate::rules::{Cell, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) cell: Cell,
    pub(crate) reason: Reason,
    /// Where this is unknown, the move is only the best guess.
    pub(crate) value: Value,
}

/// `None` if the game is over. The same position always gets the same hint.
pub(crate) fn hint(position: &Position, keep_going: &mut dyn FnMut(u64) -> bool) -> Option<Hint> {
    let rng = &mut Rng::new(0, 0, &[]);
    let (cell, value) = Expert::choose_once(position, rng, &mut Budget::new(keep_going))?;
    Some(Hint { cell, reason: Reason::of(position, cell)?, value })
}
