//! Victory by continuous fours: a win in which every move must be answered at once.

use std::ops::ControlFlow;

use crate::engine::state::{Bitboard, Grid, Point, Threat};
use crate::engine::{Budget, Budgeted};
use crate::rules::Mark;

/// What one user of [`vcf`] counts as a win, and which fours it will try.
pub(crate) trait VcfRules: Copy {
    type Win;

    /// Returns a result, or else the fours that the attacker should go on with.
    fn assess(
        self,
        grid: &Grid,
        attacker: Mark,
        fours: Bitboard,
    ) -> ControlFlow<Option<Self::Win>, Bitboard>;

    /// The win by a four whose block would be a foul.
    fn unblockable(self, grid: &Grid, attacker: Mark, four: Point) -> Self::Win;

    /// Returns the rules for after one more four and its block.
    fn deeper(self) -> Self;

    /// A win as it looks from before the four and the block that led to it.
    fn extend(win: Self::Win, grid: &Grid, attacker: Mark, exchange: [Point; 2]) -> Self::Win;
}

/// Looks for such a win with `attacker` to move. Each four lies in line with the `last`, unless it
/// has to block one of the defender's.
pub(crate) fn vcf<C: VcfRules>(
    grid: &mut Grid,
    attacker: Mark,
    rules: C,
    last: Option<Point>,
    budget: &mut Budget,
) -> Budgeted<Option<C::Win>> {
    let defender = attacker.other();
    let fours = grid.making_at_least(Threat::Four, attacker);
    let must_block = *grid.making(Threat::Win, defender);
    let fours = match (rules.assess(grid, attacker, fours), last) {
        (ControlFlow::Break(result), _) => return Ok(result),
        (ControlFlow::Continue(fours), _) if !must_block.is_empty() => fours & must_block,
        (ControlFlow::Continue(fours), Some(last)) if !fours.is_empty() => {
            fours & grid.in_line_with(last)
        }
        (ControlFlow::Continue(fours), _) => fours,
    };
    for four in grid.allowed(fours, attacker).iter() {
        budget.spend()?;
        let Some(block) = grid.completions(four, attacker).first() else { continue };
        let rest = grid.with(four, attacker, |grid| {
            grid.allows(block, defender).then(|| {
                grid.with(block, defender, |grid| {
                    vcf(grid, attacker, rules.deeper(), Some(four), budget)
                })
            })
        });
        let Some(rest) = rest else { return Ok(Some(rules.unblockable(grid, attacker, four))) };
        if let Some(win) = rest? {
            return Ok(Some(C::extend(win, grid, attacker, [four, block])));
        }
    }
    Ok(None)
}
