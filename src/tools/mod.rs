//! What serves the game's makers and is no part of its binary.

#[cfg(fuzzing)]
pub mod fuzz;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(any(test, feature = "training"))]
pub mod training;
