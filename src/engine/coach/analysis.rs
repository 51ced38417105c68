//! The public way to value a position.

use std::num::NonZero;

use crate::board::{Board, Cell, Mark, Outcome};
use crate::engine::budget::Budget;
use crate::engine::prove::scheduler::{Goal, Survey};
use crate::engine::search::{Guess, Search};
use crate::engine::value::Value;
use crate::variants::{Position, Ruleset};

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

/// For the best guess, once there is nothing more to prove.
const FULL_GUESS: u64 = 1_000_000;
/// A smaller search would not repay setting up its tables.
const SMALLEST_GUESS: u64 = 5_000;
/// For making sure that no move wins sooner, or loses later.
const SHARPENING: u64 = 400_000;

/// Proves what it can about a position.
///
/// `go_on` is called many times a second with the number of positions visited so far. Once it
/// returns `false` it is not called again, and whatever is not yet proven is [`Value::Unknown`].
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
    analyze_position(&board.into(), scope, NonZero::<usize>::MIN, &mut go_on).0
}

/// As [`analyze`], for any game and on so many threads. With it comes the start of the line that
/// shows the best move's value.
pub(crate) fn analyze_position(
    position: &Position,
    scope: Scope,
    threads: NonZero<usize>,
    go_on: &mut dyn FnMut(u64) -> bool,
) -> (Analysis, Vec<Cell>) {
    if let Some(outcome) = position.outcome() {
        let value = match outcome {
            Outcome::Win { mark, .. } if *mark == position.turn() => Value::Win { plies: 0 },
            Outcome::Win { .. } => Value::Loss { plies: 0 },
            Outcome::Draw => Value::Draw,
        };
        return (Analysis { value, best: None, moves: Vec::new(), nodes: 0 }, Vec::new());
    }
    let goal = match scope {
        Scope::EveryMove => Goal::All,
        Scope::BestMove => Goal::Value,
    };
    let mut survey = Survey::new(position);
    let budget = &mut Budget::new(go_on);
    // There is no knowing when the caller will say stop, so the guess grows along with the proof.
    let (mut search, mut ranking) = (None, Vec::new());
    let proof_per_guess = if survey.is_solvable() { 150 } else { 2 };
    for slice in survey.slices() {
        let before = budget.used();
        let finished = survey.pass(goal, slice, threads, budget);
        if survey.value() == Value::Unknown && !budget.is_spent() {
            let nodes =
                if finished { FULL_GUESS } else { (budget.used() - before) / proof_per_guess };
            if nodes >= SMALLEST_GUESS {
                let search = search.get_or_insert_with(|| Search::for_one_move(position));
                ranking = budget
                    .at_most(nodes, |it| search.rank(position, &survey.contenders(), || 0, it));
            }
        }
        if finished {
            break;
        }
    }
    budget.at_most(SHARPENING, |budget| survey.sharpen(budget));
    let best = best(position, &survey, &ranking);
    let line = best.map(|cell| survey.line(cell)).unwrap_or_default();
    (Analysis { value: survey.value(), best, moves: survey.moves(), nodes: budget.used() }, line)
}

pub(crate) fn best(position: &Position, survey: &Survey, ranking: &[Cell]) -> Option<Cell> {
    let contenders = survey.contenders();
    let block =
        || position.winning_cells(position.turn().other()).find(|cell| contenders.contains(cell));
    let guess = || ranking.iter().copied().find(|cell| contenders.contains(cell));
    match survey.value() {
        Value::Win { .. } | Value::Draw => contenders.first().copied(),
        // A lost side still makes the opponent find the win.
        Value::Loss { .. } if survey.is_exact() => block().or(contenders.first().copied()),
        Value::Loss { .. } => block().or_else(|| survey.most_promising()),
        Value::Unknown => block().or_else(guess).or_else(|| survey.most_promising()),
    }
}

/// What the empty board is worth to the first player, if a few tenths of a second can prove it.
pub(crate) fn quick_value(rules: Ruleset, go_on: &mut dyn FnMut(u64) -> bool) -> Value {
    const DECISIVE_NODES: u64 = 800_000;
    const OTHER_NODES: u64 = 50_000;
    let mut survey = Survey::new(&Position::new(rules, Mark::X));
    let nodes = if survey.is_solvable() { DECISIVE_NODES } else { OTHER_NODES };
    Budget::new(go_on).at_most(nodes, |budget| survey.run(Goal::Best, budget, |_| {}));
    survey.value()
}

/// Estimates for the likeliest unproven moves of an analysis, with its best first if that is one.
pub(crate) fn guesses(
    position: &Position,
    analysis: &Analysis,
    go_on: &mut dyn FnMut(u64) -> bool,
) -> Vec<Guess> {
    const NODES: u64 = 150_000;
    let open: Vec<_> = analysis
        .moves
        .iter()
        .filter(|(_, value)| *value == Value::Unknown)
        .map(|&(cell, _)| cell)
        .collect();
    let first = analysis.best.filter(|best| open.contains(best));
    Budget::new(go_on).at_most(NODES, |it| {
        Search::small().guess(position, first, &open, super::appraisal::GUESSES, it)
    })
}
