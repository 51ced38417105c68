//! The rules, for any size of board and length of line. Uses nothing but `std`.

mod cell;
mod line;
mod mark;
mod marks;
mod notation;
mod outcome;
mod position;
mod rules;
mod size;

pub use cell::{Cell, ParseCellError};
pub(crate) use line::Direction;
pub use line::Line;
pub(crate) use mark::ByMark;
pub use mark::Mark;
pub(crate) use notation::Diagram;
pub use notation::PositionError;
pub use outcome::Outcome;
pub use position::{Board, MoveError};
pub use rules::{Rules, RulesError};
pub use size::Size;
