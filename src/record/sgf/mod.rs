//! The Smart Game Format. `RU` names the game and `LL` the length of a line. Nothing here recurses.

mod charset;
mod nodes;
mod read;
mod tokens;
mod tree;
mod write;

#[cfg(test)]
mod tests;

pub(super) use charset::split_by_charset;
pub(super) use read::{read, split_preamble};
pub(crate) use tree::{Branch, Comment, Tree};
pub(super) use write::{result, write};
