//! The learned evaluations: two small networks of one design, for five in a row and for ultimate.
//!
//! A position is a number of units, and each unit's accumulator is a sum of embeddings. The units,
//! rectified, add up to the pool, from which a head takes the value and the order of the moves.

pub(crate) mod five;
pub(crate) mod head;
mod kernels;

pub(crate) mod ultimate;
pub(crate) mod weights;

#[cfg(test)]
mod tests;

pub(crate) use five::Nnue;
pub(crate) use kernels::Kernels;
pub(crate) use ultimate::UltimateNetwork;
