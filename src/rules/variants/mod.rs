//! The games. Each is one [`VariantDefinition`] in a file of its own, and a [`Position`] plays by any of them.

mod classic;
mod gomoku;
mod misere;

mod definition;
mod renju;
pub(crate) mod small_board;
mod ultimate;
mod vanishing;
mod variant;
mod variant_rules;

#[cfg(test)]
mod tests;

use super::Position;
pub(crate) use definition::{MakerMaker, Prohibition, VariantDefinition};
pub(crate) use renju::{Foul, Segment};
pub(crate) use small_board::SmallBoard;
pub(crate) use variant::Variant;
pub(crate) use variant_rules::{VariantRules, VariantRulesError};
