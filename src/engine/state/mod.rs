//! Positions in forms that are quick to search.
//!
//! Any game works through `generic`. A model of its own only makes one faster and stronger.

pub(super) mod generic;
pub(super) mod grid;
pub(super) mod immediate;
pub(super) mod misere;
pub(super) mod model;
pub(super) mod symmetry;
pub(super) mod ultimate;
