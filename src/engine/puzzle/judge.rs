//! Judges a move that is tried in a puzzle.

use super::bounded_solver::{BoundedSolver, winning_variation};
use super::theme::PuzzleGoal;
use super::verified::value_of;
use crate::engine::prove::proof::{Attacker, Turns};
use crate::engine::{Budget, Value};
use crate::rules::{Cell, Position};

/// Each question about the move gets about a second.
const NODES: u64 = 400_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// The longest defence, and what is left to do after it if the game goes on.
    Right { reply: Option<Cell>, rest: Option<(Turns, Cell)> },
    /// It wins, but not in time.
    Slower,
    /// It does not win in time, and whether it still wins is not known. The play is as for a wrong one.
    TooSlow(Vec<Cell>),
    /// The play that shows how it fails, from the opponent's reply on.
    Wrong(Vec<Cell>),
    /// Nothing could be proven, so it is not held against the player.
    Unproven,
}

/// `cell` is legal, and the attacker has `turns` moves left.
pub(crate) fn judge(
    position: &Position,
    goal: PuzzleGoal,
    turns: Turns,
    cell: Cell,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Judgement {
    let budget = &mut Budget::new(keep_going);
    let after = position.continued(cell);
    let attacker = goal.attacker();
    let wins = budget.at_most(NODES, |budget| {
        BoundedSolver::new(position).wins_within(cell, attacker, turns, budget)
    });
    match (goal, wins, after) {
        (PuzzleGoal::Defend, Ok(false), _) | (PuzzleGoal::Win, Ok(true), None) => {
            Judgement::Right { reply: None, rest: None }
        }
        (_, Ok(_), None) => Judgement::Wrong(Vec::new()),
        (PuzzleGoal::Defend, Ok(true), Some(after)) => {
            Judgement::Wrong(quickest_variation(&after, turns, budget).unwrap_or_default())
        }
        (PuzzleGoal::Win, Ok(true), Some(after)) => {
            defend(&after, turns - 1, budget).unwrap_or(Judgement::Unproven)
        }
        (PuzzleGoal::Win, wins, Some(after)) => {
            match (value_of(position, cell, NODES / 2, budget), wins) {
                (Value::Win { .. }, Ok(_)) => Judgement::Slower,
                (Value::Unknown, Ok(_)) => {
                    Judgement::TooSlow(refutation(&after, turns - 1, budget))
                }
                (Value::Loss { .. } | Value::Draw, _) => {
                    Judgement::Wrong(refutation(&after, turns - 1, budget))
                }
                _ => Judgement::Unproven,
            }
        }
        _ => Judgement::Unproven,
    }
}

fn defend(position: &Position, turns: Turns, budget: &mut Budget) -> Option<Judgement> {
    let (reply, turns) = BoundedSolver::new(position).longest_defence(turns, budget)?;
    let rest = match position.continued(reply) {
        Some(next) => Some((turns, BoundedSolver::new(&next).winning_move(turns, budget)?)),
        None => None,
    };
    Some(Judgement::Right { reply: Some(reply), rest })
}

/// The quickest win of the side to move, within `most` turns.
fn quickest_variation(position: &Position, most: Turns, budget: &mut Budget) -> Option<Vec<Cell>> {
    let mut solver = BoundedSolver::new(position);
    let (cell, turns) =
        (1..=most).find_map(|turns| Some((solver.winning_move(turns, budget)?, turns)))?;
    winning_variation(position, cell, turns, budget)
}

/// Shows a short win for the defender, who is to move, or else the reply that holds out longest.
fn refutation(position: &Position, turns: Turns, budget: &mut Budget) -> Vec<Cell> {
    const SHORT_WIN: Turns = 3;
    budget.at_most(NODES, |budget| {
        quickest_variation(position, SHORT_WIN, budget).unwrap_or_else(|| {
            let mut solver = BoundedSolver::new(position);
            let mut holds = |turns| {
                budget.at_most(NODES / 4, |budget| solver.find(Attacker::Opponent, turns, budget))
            };
            let reply = holds(turns + 1).or_else(|_| holds(turns));
            Vec::from_iter(reply.map_or_else(|likeliest| likeliest, Some))
        })
    })
}
