//! The maker-breaker game, in which the defender's own lines count for nothing.
//!
//! An attacker who cannot win even this cannot win the real game, and it is far cheaper to solve.

use super::census::Census;
use super::needs::{Cells, Needs, each, is_several};
use crate::engine::budget::{Budget, Spent};
use crate::engine::memo::Memo;
use crate::engine::potential::CERTAIN;

/// If the maker wins, the cells that the win relies on.
type Zone = Option<Cells>;

#[derive(Default)]
pub(super) struct MakerBreaker {
    /// A zone is never empty, so 0 stands for the breaker's win.
    memo: Memo<Cells>,
}

impl MakerBreaker {
    pub(super) fn maker_moves(&mut self, needs: &Needs, budget: &mut Budget) -> Result<Zone, Spent> {
        budget.spend()?;
        if let Some(zone) = each(needs.threats()).chain(needs.forks()).next() {
            return Ok(Some(zone));
        }
        let census = Census::of(needs);
        // The breaker answers one twin with the other, which blocks all their lines.
        let twins = census.twins();
        if twins != 0 {
            return self.maker_moves(&needs.blocked(twins), budget);
        }
        let hopeful = |&cell: &Cells| census.total() + census.weight(cell) >= CERTAIN;
        let mut moves: Cells = each(census.undominated()).filter(hopeful).sum();
        if moves == 0 {
            return Ok(None);
        }
        let key = needs.key();
        if let Some(zone) = self.memo.get(key) {
            return Ok((zone != 0).then_some(zone));
        }
        if let Some(cell) = free_move(needs, &census) {
            moves = cell;
        }
        let mut result = None;
        for cell in census.heaviest_first(moves) {
            if let Some(zone) = self.breaker_moves(&needs.claimed(cell), budget)? {
                result = Some(zone | cell);
                break;
            }
        }
        self.memo.insert(key, result.unwrap_or(0));
        Ok(result)
    }

    pub(super) fn breaker_moves(&mut self, needs: &Needs, budget: &mut Budget) -> Result<Zone, Spent> {
        let threats = needs.threats();
        if is_several(threats) {
            return Ok(Some(threats));
        }
        if threats != 0 {
            return Ok(self.maker_moves(&needs.blocked(threats), budget)?.map(|zone| zone | threats));
        }
        let census = Census::of(needs);
        if census.total() < CERTAIN {
            return Ok(None);
        }
        // A reply outside the zone of any win found so far loses to that same win.
        let mut untested = census.undominated();
        let mut relied_on = 0;
        for zone in needs.forks() {
            untested &= zone;
            relied_on |= zone;
        }
        for cell in census.heaviest_first(untested) {
            if untested & cell != 0 {
                let Some(zone) = self.maker_moves(&needs.blocked(cell), budget)? else {
                    return Ok(None);
                };
                untested &= zone;
                relied_on |= zone;
            }
        }
        Ok(Some(relied_on))
    }
}

/// A threat whose forced answer blocks no line that the threat did not shorten: it costs nothing.
fn free_move(needs: &Needs, census: &Census) -> Option<Cells> {
    needs.pairs().find_map(|pair| each(pair).find(|&cell| census.is_dominated_by(pair ^ cell, cell)))
}
