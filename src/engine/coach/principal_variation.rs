//! The play that shows a proven win or loss.

use super::analysis::best;
use crate::engine::prove::proof::is_exact;
use crate::engine::prove::scheduler::{Goal, ProofScheduler};
use crate::engine::{Budget, Value};
use crate::rules::{Cell, Position};

/// The search for the loser's longest defence gets this many nodes at each move.
const DEFENCE_NODES: u64 = 40_000;

/// Best play to the end, from a `start` whose first move has this `value`, and no longer than that says.
/// `None` if the value is no win or loss, or the caller said stop.
pub(crate) fn principal_variation(
    position: &Position,
    start: &[Cell],
    value: Value,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<Vec<Cell>> {
    let budget = &mut Budget::new(keep_going);
    let plies = value.plies()?;
    let winner =
        if matches!(value, Value::Win { .. }) { position.turn() } else { position.turn().other() };
    let mut position = position.clone();
    let mut variation = start.to_vec();
    for &cell in start.split_last()?.1 {
        position.play(cell).ok()?;
    }
    loop {
        position.play(*variation.last()?).ok()?;
        if position.outcome().is_some() {
            return Some(variation);
        }
        // The loser's block is known to lose in time, as every defence does.
        if position.turn() != winner
            && !is_exact(&position)
            && let Some(&block) = position.blocks().first()
            && position.winning_cells(position.turn()).next().is_none()
        {
            variation.push(block);
            continue;
        }
        let mut scheduler = ProofScheduler::new(&position);
        let left = plies.checked_sub(variation.len() as u16)?;
        if position.turn() == winner {
            scheduler.find_win(left, budget)?;
        } else if !scheduler.is_exact() {
            // Every defence is known to lose, so only the longest has to be found.
            for cell in position.legal_moves() {
                scheduler.assume(cell, Value::Loss { plies: left });
            }
        }
        let nodes = if scheduler.is_exact() { u64::MAX } else { DEFENCE_NODES };
        budget.at_most(nodes, |budget| {
            scheduler.run(Goal::Best, budget, |_| {});
            scheduler.tighten_distance(budget);
        });
        variation.push(best(&position, &scheduler, &[])?);
    }
}
