//! The maker-breaker game, in which the defender's own lines count for nothing.
//!
//! An attacker who cannot win even this cannot win the real game, and it is far cheaper to solve.

use super::cell_stats::Census;
use super::replies::Replies;
use super::winning_sets::{CellMask, Needs, each, is_several};
use crate::engine::budget::{Budget, Spent};
use crate::engine::prove::memo::Memo;
use crate::engine::prove::potential::CERTAIN;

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

    /// With more cells in the zone, if it is the breaker's.
    const fn if_breaker_also(self, cells: CellMask) -> Self {
        if self.maker_wins() { self } else { self.using(cells) }
    }

    /// With more cells in the zone.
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
        needs: &Needs,
        budget: &mut Budget,
    ) -> Result<Winner, Spent> {
        budget.spend()?;
        if let Some(zone) = each(needs.threats()).chain(needs.forks()).next() {
            return Ok(Winner::Maker(zone));
        }
        let census = Census::of(needs);
        // The breaker answers one twin with the other, which blocks all their lines.
        let twins = census.twins();
        if twins != 0 {
            return Ok(self.maker_moves(&needs.blocked(twins), budget)?.if_breaker_also(twins));
        }
        // Where the lines fall apart, the breaker answers in whichever part the maker plays.
        let part = needs.connected_part();
        if part != census.live() {
            let rest = census.live() ^ part;
            let (larger, smaller) =
                if part.count_ones() > rest.count_ones() { (part, rest) } else { (rest, part) };
            let zone = match self.maker_moves(&needs.blocked(larger), budget)? {
                Winner::Breaker(zone) => zone,
                maker => return Ok(maker),
            };
            return Ok(self.maker_moves(&needs.blocked(smaller), budget)?.if_breaker_also(zone));
        }
        let key = needs.key();
        if let Some(winner) = self.memo.get(key) {
            return Ok(winner);
        }
        let winner = self.try_maker_moves(needs, &census, budget)?;
        self.memo.insert(key, winner);
        Ok(winner)
    }

    pub(super) fn breaker_moves(
        &mut self,
        needs: &Needs,
        budget: &mut Budget,
    ) -> Result<Winner, Spent> {
        self.reply(needs, 0, budget)
    }

    /// It would rather win without the cells of `avoid`.
    fn reply(
        &mut self,
        needs: &Needs,
        avoid: CellMask,
        budget: &mut Budget,
    ) -> Result<Winner, Spent> {
        let threats = needs.threats();
        if is_several(threats) {
            return Ok(Winner::Maker(threats));
        }
        if threats != 0 {
            return Ok(self.maker_moves(&needs.blocked(threats), budget)?.using(threats));
        }
        let census = Census::of(needs);
        if census.total() < CERTAIN {
            return Ok(Winner::Breaker(census.live()));
        }
        // A reply outside the zone of any win found so far loses to that same win.
        let mut untested = needs.forks().fold(census.undominated(), |all, fork| all & fork);
        let mut relied_on = needs.forks().fold(0, |all, fork| all | fork);
        let likeliest = match Replies::among(untested, needs, &census, avoid, budget)? {
            Replies::Paired(zone) => return Ok(Winner::Breaker(zone)),
            Replies::Ranked(cells) => cells,
        };
        let others = census.heaviest_first(untested & !likeliest.iter().sum::<CellMask>());
        for cell in likeliest.into_iter().chain(others) {
            if untested & cell != 0 {
                match self.maker_moves(&needs.blocked(cell), budget)? {
                    Winner::Maker(zone) => {
                        (untested, relied_on) = (untested & zone, relied_on | zone)
                    }
                    breaker => return Ok(breaker.using(cell)),
                }
            }
        }
        Ok(Winner::Maker(relied_on))
    }

    fn try_maker_moves(
        &mut self,
        needs: &Needs,
        census: &Census,
        budget: &mut Budget,
    ) -> Result<Winner, Spent> {
        let hopeful = |&cell: &CellMask| census.total() + census.weight(cell) >= CERTAIN;
        let moves = free_move(needs, census)
            .unwrap_or_else(|| each(census.undominated()).filter(hopeful).sum());
        let (mut untested, mut relied_on, mut tried) = (census.live(), 0, 0);
        while let Some(cell) = census.heaviest(moves & untested & !tried) {
            tried |= cell;
            match self.reply(&needs.claimed(cell), moves & untested & !tried, budget)? {
                Winner::Breaker(zone) => {
                    (untested, relied_on) = (untested & zone, relied_on | zone)
                }
                maker => return Ok(maker.using(cell)),
            }
        }
        // A move skipped for any reason but a zone was judged with every live cell in play.
        Ok(Winner::Breaker(if untested == 0 { relied_on } else { census.live() }))
    }
}

/// A threat whose forced answer blocks no line that the threat did not shorten: it costs nothing.
fn free_move(needs: &Needs, census: &Census) -> Option<CellMask> {
    needs
        .pairs()
        .find_map(|pair| each(pair).find(|&cell| census.is_dominated_by(pair ^ cell, cell)))
}
