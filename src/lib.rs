//! Noughts and crosses on any board from 3x3 to 20x20.

mod board;
mod engine;
mod game;

pub use board::{Board, Cell, Line, Mark, MoveError, Outcome, ParseCellError, PositionError, Rules, RulesError, Size};
pub use engine::{Analysis, Scope, Value, analyze};
