//! The rules, for any size of board and length of line. Uses nothing but `std`.

mod cell;
mod classic;
mod diagram;
mod line;
mod mark;
mod notation;
mod outcome;
mod rules;
mod size;

pub(crate) use cell::spaced;
pub use cell::{Cell, ParseCellError};
pub use classic::{Board, MoveError};
pub(crate) use diagram::Diagram;
pub(crate) use line::Direction;
pub use line::Line;
pub(crate) use mark::ByMark;
pub use mark::Mark;
pub use notation::PositionError;
pub use outcome::Outcome;
pub use rules::Rules;
pub use size::{RulesError, Size};
