//! Everything that thinks about moves. It knows nothing of threads, clocks or screens: a caller
//! limits it with a `go_on` function, which is told the nodes searched so far.

mod analysis;
mod budget;
mod chance;
mod coach;
mod evaluation;
mod expert;
mod glance;
mod grid;
mod hint;
mod level;
mod line;
mod memo;
mod potential;
mod proof;
mod provers;
mod review;
mod search;
mod solver;
mod survey;
mod symmetry;
mod table;
mod threats;
#[cfg(feature = "training")]
pub mod training;
mod traps;
mod tree;
mod value;
mod vcf;

#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Scope, analyze};
pub(crate) use analysis::{analyze_position, guesses, quick_value};
pub(crate) use chance::Chance;
pub(crate) use coach::{Appraisal, appraise};
pub(crate) use expert::{Effort, Expert, Resources};
pub(crate) use glance::threats;
pub(crate) use hint::{Hint, Reason, hint};
pub(crate) use level::Level;
pub(crate) use line::principal_variation;
pub(crate) use review::{Blunder, Mistake, MoveReview, Patience, Verdict, mistakes, review};
pub(crate) use search::{Estimate, Guess};
pub use value::Value;
pub(crate) use value::own_moves;
