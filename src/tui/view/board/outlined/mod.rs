//! A board drawn in lines, in the terminal's own colours.

mod cell;
pub(super) mod flat;
pub(super) mod nested;
mod strike;
