//! What the threats on the board decide without a full search.

use super::{Score, WIN};
use crate::board::Mark;
use crate::engine::budget::{Budget, Spent};
use crate::engine::grid::{Grid, Point, PointSet, Threat};

/// The score for `turn`, if the threats on the board settle the game.
pub(super) fn verdict(grid: &Grid, turn: Mark, ply: Score) -> Option<Score> {
    let has = |threat, mark| !grid.making(threat, mark).is_empty();
    let win_in = |plies: Score| Some(WIN - ply - plies);
    if has(Threat::Win, turn) {
        return win_in(1);
    }
    if has(Threat::Win, turn.other()) {
        return grid.making(Threat::Win, turn.other()).has_several().then_some(ply + 2 - WIN);
    }
    if has(Threat::Fork, turn) {
        return win_in(3);
    }
    let unanswerable = |four| {
        let block = grid.completions(four, turn).first();
        block.is_some_and(|block| grid.worth(block, turn.other()).threat < Threat::Four)
    };
    if has(Threat::FourThree, turn) && grid.making(Threat::FourThree, turn).iter().any(unanswerable)
    {
        return win_in(5);
    }
    if has(Threat::DoubleThree, turn) && grid.making_at_least(Threat::Four, turn.other()).is_empty()
    {
        return win_in(5);
    }
    grid.free().is_empty().then_some(0)
}

/// If the opponent is about to fork, the only moves that can help: spoilers and one's own fours.
pub(super) fn fork_defences(grid: &Grid, turn: Mark) -> Option<PointSet> {
    let forks = grid.making(Threat::Fork, turn.other());
    if forks.is_empty() {
        return None;
    }
    let spoilers = forks.iter().fold(grid.free(), |all, fork| {
        let mut spoilers = grid.completions(fork, turn.other());
        spoilers.insert(fork);
        all & spoilers
    });
    Some(spoilers | grid.making_at_least(Threat::Four, turn))
}

/// Looks for a win by one four after another, each in line with the `last`.
pub(super) fn win_by_fours(
    grid: &mut Grid,
    turn: Mark,
    ply: Score,
    last: Option<Point>,
    budget: &mut Budget,
) -> Result<Option<Score>, Spent> {
    let mut fours = grid.making_at_least(Threat::Four, turn);
    if fours.is_empty() {
        return Ok(None);
    }
    let must_block = *grid.making(Threat::Win, turn.other());
    if !must_block.is_empty() {
        fours = fours & must_block;
    } else if let Some(last) = last {
        fours = fours & grid.in_line_with(last);
    }
    for four in fours.iter() {
        if must_block.is_empty() && !grid.worth(four, turn).follows_up {
            continue;
        }
        budget.spend()?;
        let Some(block) = grid.completions(four, turn).first() else { continue };
        let found = grid.with(four, turn, |grid| {
            grid.with(block, turn.other(), |grid| match verdict(grid, turn, ply + 2) {
                Some(score) => Ok(Some(score).filter(|&score| score > 0)),
                None => win_by_fours(grid, turn, ply + 2, Some(four), budget),
            })
        })?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
