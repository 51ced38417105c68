//! The learned evaluation for five in a row: a small network that is updated move by move.

mod features;
mod kernels;
mod network;
#[cfg(any(test, feature = "training"))]
pub mod training;
mod weights;

#[cfg(test)]
mod tests;

pub(crate) use network::Nnue;
