//! Noughts and crosses on any board from 3x3 to 20x20.
//!
//! This library is the `noughts` terminal game. It exports three things: the rules ([`Board`] and
//! the types around it), the solver ([`analyze`]), and the program itself ([`run`]).
//!
//! ```
//! use noughts::{Board, Mark, Rules, Scope, Value, analyze};
//!
//! let mut board = Board::new(Rules::new("4x4".parse()?, 3)?, Mark::X);
//! board.play("b2".parse()?)?;
//! let analysis = analyze(&board, Scope::BestMove, |_| true);
//! assert_eq!(analysis.value, Value::Loss { plies: 4 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cli;
mod engine;
mod plain;
mod record;
mod rules;
mod runtime;
mod session;
mod text;
#[cfg(any(test, fuzzing, feature = "training"))]
mod tools;
mod tui;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use tools::fuzz;
#[cfg(any(test, feature = "training"))]
#[doc(hidden)]
pub use tools::training;

pub use cli::run;
pub use engine::{Analysis, Scope, Value, analyze};
pub use rules::{
    Board, Cell, Line, Mark, MoveError, Outcome, ParseCellError, PositionError, Rules, RulesError,
    Size,
};
