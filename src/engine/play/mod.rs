//! Chooses the computer's moves.

pub(super) mod expert;
pub(super) mod levels;
pub(super) mod swap2;
pub(super) mod traps;
