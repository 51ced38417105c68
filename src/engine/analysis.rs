//! The public way to value a position.

use super::budget::Budget;
use super::search::Search;
use super::survey::{Goal, Survey};
use super::value::Value;
use crate::board::{Board, Cell, Outcome};

/// How much [`analyze`] sets out to prove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// The value of every move.
    EveryMove,
    /// The position's value and one best move; other moves may stay unknown.
    BestMove,
}

/// What [`analyze`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position's value for the side to move.
    pub value: Value,
    /// A best move, or the best guess where the value is unknown. `None` once the game is over.
    pub best: Option<Cell>,
    /// Every legal move with its value, in reading order.
    pub moves: Vec<(Cell, Value)>,
    /// The positions visited.
    pub nodes: u64,
}

/// A guess gets this many nodes even when the caller has said stop: some milliseconds' worth.
const QUICK_GUESS: u64 = 10_000;
const FULL_GUESS: u64 = 1_000_000;

/// Proves what it can about a position.
///
/// `go_on` is called many times a second with the number of positions visited so far. Once it
/// returns `false`, whatever is not yet proven is [`Value::Unknown`].
///
/// ```
/// use noughts::{Board, Scope, Value, analyze};
///
/// let board: Board = "XO./.../...".parse()?;
/// let analysis = analyze(&board, Scope::EveryMove, |nodes| nodes < 1_000_000);
/// assert_eq!(analysis.value, Value::Win { plies: 5 });
/// assert_eq!(analysis.best, Some("a2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyze(board: &Board, scope: Scope, mut go_on: impl FnMut(u64) -> bool) -> Analysis {
    if let Some(outcome) = board.outcome() {
        let value = match outcome {
            Outcome::Win { .. } => Value::Loss { plies: 0 },
            Outcome::Draw => Value::Draw,
        };
        return Analysis { value, best: None, moves: Vec::new(), nodes: 0 };
    }
    let goal = match scope {
        Scope::EveryMove => Goal::All,
        Scope::BestMove => Goal::Best,
    };
    let mut survey = Survey::new(board);
    let mut budget = Budget::new(&mut go_on);
    survey.run(goal, &mut budget, |_| {});
    let (value, contenders, mut nodes) = (survey.value(), survey.contenders(), budget.used());
    let best = if value == Value::Unknown {
        let mut go_on = |guessed| guessed < QUICK_GUESS || go_on(nodes + guessed);
        let mut budget = Budget::new(&mut go_on);
        let guess = budget.at_most(FULL_GUESS, |budget| {
            Search::for_one_move(board).best(board, &contenders, || 0, budget)
        });
        let guessed = budget.used();
        nodes += guessed;
        guess
    } else {
        contenders.first().copied()
    };
    Analysis { value, best, moves: survey.moves(), nodes }
}
