//! A proven win by fours, and the cells where one more mark of the defender's could stop it.

use std::ops::ControlFlow;

use super::proof::Turns;
use super::vcf::{VcfRules, vcf};
use crate::engine::state::{Bitboard, Grid, Point, Threat};
use crate::engine::{Budget, Budgeted};
use crate::rules::Mark;

/// The longest chain of fours that is looked for.
pub(crate) const LONGEST_CHAIN: Turns = 60;

#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub(super) first: Point,
    pub(super) turns: Turns,
    zone: Bitboard,
    pub(super) certainty: Certainty,
}

/// How far a chain can be trusted. Only fouls make it less than [`Self::OutsideZone`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// On so full a board black may be left with no move, which draws.
    Unchecked,
    /// It rests on what is a foul, and a stone anywhere can change that.
    AsItStands,
    /// It still wins after any one move of the defender's outside the zone.
    OutsideZone,
}

impl Chain {
    /// Looks for one of at most `limit` turns. `attacker` is to move, and cannot win at once.
    pub(super) fn find(
        grid: &mut Grid,
        attacker: Mark,
        limit: Turns,
        budget: &mut Budget,
    ) -> Budgeted<Option<Self>> {
        vcf(grid, attacker, TurnLimit(limit), None, budget)
    }

    /// The shortest that is found by searches of so many `nodes` each.
    pub(super) fn shortest(
        grid: &mut Grid,
        attacker: Mark,
        mut limit: Turns,
        nodes: u64,
        budget: &mut Budget,
    ) -> Budgeted<Option<Self>> {
        let mut shortest = None;
        while let Ok(Some(chain)) =
            budget.at_most(nodes, |budget| Self::find(grid, attacker, limit, budget))
        {
            shortest = Some(chain);
            limit = chain.turns - 1;
        }
        // A search that the caller's budget cut short has shown nothing.
        budget.spend()?;
        Ok(shortest)
    }

    /// Returns the turns in which it wins against a move that is in neither set, the defences that
    /// may well stop it, and those that might.
    pub(super) fn defences(&self, grid: &Grid) -> (Turns, Bitboard, Bitboard) {
        match self.certainty {
            Certainty::OutsideZone => (self.turns, self.zone & grid.free(), Bitboard::default()),
            _ => (1, self.zone & grid.free(), grid.free().without(self.zone)),
        }
    }

    /// The last four of a chain, which cannot be blocked.
    fn ending(grid: &Grid, attacker: Mark, four: Point, certainty: Certainty) -> Self {
        let mut zone = counter_fours(grid, attacker) | grid.completions(four, attacker);
        zone.insert(four);
        let is_crowded =
            grid.is_restricted(attacker.other()) && !grid.free().without(grid.near()).has_several();
        let certainty = if is_crowded {
            Certainty::Unchecked
        } else {
            certainty.min(certainty_of(grid, attacker, four))
        };
        Self { first: four, turns: 2, zone, certainty }
    }
}

/// Whether `attacker`, who is to move, is found to win within `limit` by a four at every turn.
pub(crate) fn wins_by_fours(
    grid: &mut Grid,
    attacker: Mark,
    limit: Turns,
    budget: &mut Budget,
) -> Budgeted<bool> {
    Ok(Chain::find(grid, attacker, limit, budget)?
        .is_some_and(|chain| chain.certainty > Certainty::Unchecked))
}

/// The moves of both sides in the shortest win by fours that is found within `limit`, to the five.
pub(crate) fn shortest_chain(
    grid: &mut Grid,
    attacker: Mark,
    limit: Turns,
    budget: &mut Budget,
) -> Budgeted<Option<Vec<Point>>> {
    let Some(chain) = Chain::shortest(grid, attacker, limit, u64::MAX, budget)? else {
        return Ok(None);
    };
    let four = chain.first;
    let ends = grid.completions(chain.first, attacker);
    grid.with(four, attacker, |grid| {
        let defender = attacker.other();
        let Some(reply) = grid
            .allowed(ends, defender)
            .first()
            .or_else(|| grid.allowed(grid.free(), defender).first())
        else {
            return Ok(None);
        };
        let rest = match ends.iter().find(|&end| end != reply) {
            Some(five) => Some(vec![five]),
            None => grid.with(reply, defender, |grid| {
                shortest_chain(grid, attacker, chain.turns - 1, budget)
            })?,
        };
        Ok(rest.map(|rest| [vec![four, reply], rest].concat()))
    })
}

#[derive(Clone, Copy)]
struct TurnLimit(Turns);

impl VcfRules for TurnLimit {
    type Win = Chain;

    fn assess(
        self,
        grid: &Grid,
        attacker: Mark,
        fours: Bitboard,
    ) -> ControlFlow<Option<Chain>, Bitboard> {
        let must_block = *grid.making(Threat::Win, attacker.other());
        if self.0 < 2 || must_block.has_several() {
            return ControlFlow::Break(None);
        }
        let forks = grid.forks(attacker);
        match if must_block.is_empty() { forks } else { forks & must_block }.first() {
            Some(fork) => ControlFlow::Break(Some(Chain::ending(
                grid,
                attacker,
                fork,
                Certainty::OutsideZone,
            ))),
            None if self.0 == 2 && !grid.is_restricted(attacker.other()) => {
                ControlFlow::Break(None)
            }
            None => ControlFlow::Continue(fours),
        }
    }

    fn unblockable(self, grid: &Grid, attacker: Mark, four: Point) -> Chain {
        Chain::ending(grid, attacker, four, Certainty::AsItStands)
    }

    fn deeper(self) -> Self {
        Self(self.0 - 1)
    }

    fn extend(rest: Chain, grid: &Grid, attacker: Mark, exchange @ [four, _]: [Point; 2]) -> Chain {
        Chain {
            first: four,
            turns: rest.turns + 1,
            zone: rest.zone | counter_fours(grid, attacker) | exchange.into_iter().collect(),
            certainty: rest.certainty.min(certainty_of(grid, attacker, four)),
        }
    }
}

/// A white stone can make a four of black's a foul in one way alone: the four comes with two threes,
/// and the stone turns a false one into a real one.
fn certainty_of(grid: &Grid, attacker: Mark, four: Point) -> Certainty {
    if grid.is_restricted(attacker) && grid.shapes(four, attacker).open_threes() >= 2 {
        Certainty::AsItStands
    } else {
        Certainty::OutsideZone
    }
}

fn counter_fours(grid: &Grid, attacker: Mark) -> Bitboard {
    grid.making_at_least(Threat::Four, attacker.other())
}

#[cfg(test)]
mod tests;
