//! The Smart Game Format. `RU` names the game and `LL` the length of a line. Nothing here recurses.

mod read;
mod tokens;
mod write;

pub(super) use read::{read, split_preamble};
pub(super) use write::{result, write};
