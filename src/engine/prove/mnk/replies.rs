//! Which reply the breaker tries first: the one that comes nearest to a pairing is nearly always right.

use super::cell_stats::CellStats;
use super::pairing::{Pairer, Pairing, PairingOptions, Shortfall};
use super::winning_sets::{CellMask, WinningSets};
use crate::engine::prove::potential::{COMPLETE_LINE, Weight};
use crate::engine::{Budget, Budgeted};

/// The weight of a reply that makes up for a shortfall of one.
const WEIGHT_PER_SHORTFALL: Weight = COMPLETE_LINE / 19;
/// A shortfall that another attempt may well mend, and how many are made.
const NEAR_MISS: u32 = 4;
const RETRIES: usize = 2;

pub(super) enum BreakerReplies {
    /// One of them leaves a pairing. These are its cells, with the reply.
    Paired(CellMask),
    /// The likeliest few, in order.
    Ranked(Vec<CellMask>),
}

impl BreakerReplies {
    /// A pairing that leaves out the cells of `avoid` is preferred.
    pub(super) fn among(
        cells: CellMask,
        sets: &WinningSets,
        stats: &CellStats,
        avoid: CellMask,
        budget: &mut Budget,
    ) -> Budgeted<Self> {
        // The more lines there are, the more a wrong choice costs.
        let count = (sets.as_slice().len().pow(2) / 128).max(2);
        let pairer = Pairer::new(sets);
        let mut misses = Vec::new();
        let mut options = PairingOptions { avoid, urgent: 0, most_shortfall: u32::MAX };
        for cell in stats.heaviest_first(cells).take(count) {
            match pairer.attempt(cell, options, budget)? {
                Pairing::Complete(pairs) => return Ok(Self::Paired(pairs | cell)),
                Pairing::Partial(shortfall) => {
                    options.most_shortfall = options.most_shortfall.min(shortfall.size + 1);
                    misses.push((cell, shortfall));
                }
            }
        }
        misses.sort_by_key(|&(cell, Shortfall { size, .. })| {
            i64::from(size * WEIGHT_PER_SHORTFALL) - i64::from(stats.weight(cell))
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
) -> Budgeted<Option<CellMask>> {
    let mut options = PairingOptions { most_shortfall: NEAR_MISS, ..PairingOptions::default() };
    for _ in 0..RETRIES {
        if shortfall.size > NEAR_MISS {
            break;
        }
        options.urgent |= shortfall.unpaired;
        match pairer.attempt(reply, options, budget)? {
            Pairing::Complete(pairs) => return Ok(Some(pairs)),
            Pairing::Partial(next) => shortfall = next,
        }
    }
    Ok(None)
}
