//! The means to make `assets/network.bin`, for `src/tools/train.rs`. Only the `training` feature builds
//! this, and none of it is promised to stay.

mod model;
mod samples;
mod selfplay;
mod trainer;

#[cfg(test)]
mod tests;

pub use model::Losses;
pub use selfplay::SelfPlay;
pub use trainer::Trainer;
