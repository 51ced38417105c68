//! Chooses the computer's moves.

pub(super) mod expert;
pub(super) mod levels;
pub(super) mod traps;
