//! Which reply the breaker tries first: the one that comes nearest to a pairing is nearly always right.

use super::cell_stats::Census;
use super::pairing::{Hints, Pairer, Pairing, Shortfall};
use super::winning_sets::{CellMask, Needs};
use crate::engine::budget::{Budget, Spent};
use crate::engine::prove::potential::{CERTAIN, Weight};

/// The weight of a reply that makes up for a shortfall of one.
const WEIGHT_PER_SHORTFALL: Weight = CERTAIN / 19;
/// A shortfall that another attempt may well mend, and how many are made.
const NEAR_MISS: u32 = 4;
const RETRIES: usize = 2;

pub(super) enum Replies {
    /// One of them leaves a pairing. These are its cells, with the reply.
    Paired(CellMask),
    /// The likeliest few, in order.
    Ranked(Vec<CellMask>),
}

impl Replies {
    /// A pairing that leaves out the cells of `avoid` is preferred.
    pub(super) fn among(
        cells: CellMask,
        needs: &Needs,
        census: &Census,
        avoid: CellMask,
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        // The more lines there are, the more a wrong choice costs.
        let count = (needs.as_slice().len().pow(2) / 128).max(2);
        let (pairer, mut misses) = (Pairer::new(needs), Vec::new());
        let mut hints = Hints { avoid, urgent: 0, patience: u32::MAX };
        for cell in census.heaviest_first(cells).take(count) {
            match pairer.attempt(cell, hints, budget)? {
                Pairing::Complete(pairs) => return Ok(Self::Paired(pairs | cell)),
                Pairing::Partial(shortfall) => {
                    hints.patience = hints.patience.min(shortfall.size + 1);
                    misses.push((cell, shortfall));
                }
            }
        }
        misses.sort_by_key(|&(cell, Shortfall { size, .. })| {
            i64::from(size * WEIGHT_PER_SHORTFALL) - i64::from(census.weight(cell))
        });
        for &(cell, shortfall) in &misses[..misses.len() / 4] {
            if let Some(pairs) = retry(&pairer, cell, shortfall, budget)? {
                return Ok(Self::Paired(pairs | cell));
            }
        }
        Ok(Self::Ranked(misses.into_iter().map(|(cell, _)| cell).collect()))
    }
}

/// Tries again, starting with the lines that were left out.
fn retry(
    pairer: &Pairer,
    reply: CellMask,
    mut shortfall: Shortfall,
    budget: &mut Budget,
) -> Result<Option<CellMask>, Spent> {
    let mut hints = Hints { patience: NEAR_MISS, ..Hints::default() };
    for _ in 0..RETRIES {
        if shortfall.size > NEAR_MISS {
            break;
        }
        hints.urgent |= shortfall.unpaired;
        match pairer.attempt(reply, hints, budget)? {
            Pairing::Complete(pairs) => return Ok(Some(pairs)),
            Pairing::Partial(next) => shortfall = next,
        }
    }
    Ok(None)
}
