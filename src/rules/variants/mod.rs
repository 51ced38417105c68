//! The games. Each is one [`Rulebook`] in a file of its own, and a [`Position`] plays by any of them.

mod classic;
mod gomoku;
mod misere;

mod renju;
mod rulebook;
mod ruleset;
pub(crate) mod small_board;
mod ultimate;
mod vanishing;
mod variant;

#[cfg(test)]
mod tests;

use super::Position;
pub(crate) use renju::{Foul, Row};
pub(crate) use rulebook::{MakerMaker, Prohibition, Rulebook};
pub(crate) use ruleset::{Ruleset, RulesetError};
pub(crate) use small_board::SmallBoard;
pub(crate) use variant::Variant;
