//! The maker-breaker game, in which the defender's own lines count for nothing.
//!
//! An attacker who cannot win even this cannot win the real game, and it is far cheaper to solve.

use super::cell_stats::CellStats;
use super::replies::BreakerReplies;
use super::winning_sets::{CellMask, WinningSets, each, is_several};
use crate::engine::prove::memo::Memo;
use crate::engine::prove::potential::COMPLETE_LINE;
use crate::engine::{Budget, Budgeted};

/// The winner, with a zone: the win stands even if the loser is given every cell outside it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Winner {
    Maker(CellMask),
    Breaker(CellMask),
}

impl Winner {
    pub(super) const fn maker_wins(self) -> bool {
        matches!(self, Self::Maker(_))
    }

    /// Adds cells to the zone if the breaker wins.
    const fn if_breaker_also(self, cells: CellMask) -> Self {
        if self.maker_wins() { self } else { self.using(cells) }
    }

    /// Adds cells to the zone.
    const fn using(self, cells: CellMask) -> Self {
        match self {
            Self::Maker(zone) => Self::Maker(zone | cells),
            Self::Breaker(zone) => Self::Breaker(zone | cells),
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct MakerBreaker {
    memo: Memo<Winner>,
}

impl MakerBreaker {
    pub(super) fn maker_moves(
        &mut self,
        sets: &WinningSets,
        budget: &mut Budget,
    ) -> Budgeted<Winner> {
        budget.spend()?;
        if let Some(zone) = each(sets.threats()).chain(sets.forks()).next() {
            return Ok(Winner::Maker(zone));
        }
        let stats = CellStats::of(sets);
        // The breaker answers one twin with the other, which blocks all their lines.
        let twins = stats.twins();
        if twins != 0 {
            return Ok(self.maker_moves(&sets.blocked(twins), budget)?.if_breaker_also(twins));
        }
        // Where the lines fall apart, the breaker answers in whichever part the maker plays.
        let part = sets.connected_part();
        if part != stats.live() {
            let rest = stats.live() ^ part;
            let (larger, smaller) =
                if part.count_ones() > rest.count_ones() { (part, rest) } else { (rest, part) };
            let zone = match self.maker_moves(&sets.blocked(larger), budget)? {
                Winner::Breaker(zone) => zone,
                maker => return Ok(maker),
            };
            return Ok(self.maker_moves(&sets.blocked(smaller), budget)?.if_breaker_also(zone));
        }
        let key = sets.key();
        if let Some(winner) = self.memo.get(key) {
            return Ok(winner);
        }
        let winner = self.try_maker_moves(sets, &stats, budget)?;
        self.memo.insert(key, winner);
        Ok(winner)
    }

    pub(super) fn breaker_moves(
        &mut self,
        sets: &WinningSets,
        budget: &mut Budget,
    ) -> Budgeted<Winner> {
        self.reply(sets, 0, budget)
    }

    /// It would rather win without the cells of `avoid`.
    fn reply(
        &mut self,
        sets: &WinningSets,
        avoid: CellMask,
        budget: &mut Budget,
    ) -> Budgeted<Winner> {
        let threats = sets.threats();
        if is_several(threats) {
            return Ok(Winner::Maker(threats));
        }
        if threats != 0 {
            return Ok(self.maker_moves(&sets.blocked(threats), budget)?.using(threats));
        }
        let stats = CellStats::of(sets);
        if stats.total() < COMPLETE_LINE {
            return Ok(Winner::Breaker(stats.live()));
        }
        // A reply outside the zone of any win found so far loses to that same win.
        let mut untested = sets.forks().fold(stats.undominated(), |all, fork| all & fork);
        let mut relied_on = sets.forks().fold(0, |all, fork| all | fork);
        let likeliest = match BreakerReplies::among(untested, sets, &stats, avoid, budget)? {
            BreakerReplies::Paired(zone) => return Ok(Winner::Breaker(zone)),
            BreakerReplies::Ranked(cells) => cells,
        };
        let others = stats.heaviest_first(untested & !likeliest.iter().sum::<CellMask>());
        for cell in likeliest.into_iter().chain(others) {
            if untested & cell != 0 {
                match self.maker_moves(&sets.blocked(cell), budget)? {
                    Winner::Maker(zone) => {
                        untested &= zone;
                        relied_on |= zone;
                    }
                    breaker => return Ok(breaker.using(cell)),
                }
            }
        }
        Ok(Winner::Maker(relied_on))
    }

    fn try_maker_moves(
        &mut self,
        sets: &WinningSets,
        stats: &CellStats,
        budget: &mut Budget,
    ) -> Budgeted<Winner> {
        let hopeful = |&cell: &CellMask| stats.total() + stats.weight(cell) >= COMPLETE_LINE;
        let moves = free_move(sets, stats)
            .unwrap_or_else(|| each(stats.undominated()).filter(hopeful).sum());
        let mut untested = stats.live();
        let mut relied_on = 0;
        let mut tried = 0;
        while let Some(cell) = stats.heaviest(moves & untested & !tried) {
            tried |= cell;
            match self.reply(&sets.claimed(cell), moves & untested & !tried, budget)? {
                Winner::Breaker(zone) => {
                    untested &= zone;
                    relied_on |= zone;
                }
                maker => return Ok(maker.using(cell)),
            }
        }
        // A move skipped for any reason but a zone was judged with every live cell in play.
        Ok(Winner::Breaker(if untested == 0 { relied_on } else { stats.live() }))
    }
}

/// A threat whose forced answer blocks no line that the threat did not shorten: it costs nothing.
fn free_move(sets: &WinningSets, stats: &CellStats) -> Option<CellMask> {
    sets.pairs().find_map(|pair| each(pair).find(|&cell| stats.is_dominated_by(pair ^ cell, cell)))
}
