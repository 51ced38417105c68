//! Explains positions and rounds to a player.

pub(super) mod analysis;
pub(super) mod appraisal;
pub(super) mod hint;
pub(super) mod principal_variation;
pub(super) mod review;
