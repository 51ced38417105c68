//! Minimax as a yes-or-no question: can the attacker force a win within this many plies?

use super::memo::Memo;
use super::proof::{Attacker, Bounds, Proof, Prover, is_exact};
use crate::engine::model::GameModel;
use crate::engine::state::Wdl;
use crate::engine::{Budget, Budgeted, Plies};
use crate::rules::{Cell, Position};

#[derive(Clone)]
pub(crate) struct Minimax<M> {
    model: M,
    memo: Memo<Bounds>,
    exact: bool,
}

impl<M: GameModel> Minimax<M> {
    /// Where the end is far off, wins up to this length are looked for first, shortest first.
    const SHORT_WIN: Plies = 12;

    pub(crate) fn new(model: M, position: &Position) -> Self {
        Self { model, memo: Memo::default(), exact: is_exact(position) }
    }

    /// The plies that a win takes at most, if there is one within `limit`.
    fn search(
        &mut self,
        attacking: bool,
        limit: Plies,
        budget: &mut Budget,
    ) -> Budgeted<Option<Plies>> {
        let limit = limit.min(self.model.plies_left());
        if limit == 0 || self.model.cannot_win(attacking) {
            return Ok(None);
        }
        let key = self.model.key().toggled(u64::MAX - u64::from(attacking));
        let bounds = self.memo.get(key).unwrap_or_default();
        if let Some(result) = bounds.recall(limit) {
            return Ok(result);
        }
        budget.spend_many(self.model.moves_cost())?;
        let result = self.expand(attacking, limit, budget)?;
        self.memo.insert(key, bounds.learn(limit, result));
        Ok(result)
    }

    fn expand(
        &mut self,
        attacking: bool,
        limit: Plies,
        budget: &mut Budget,
    ) -> Budgeted<Option<Plies>> {
        let mut moves = Vec::with_capacity(16);
        self.model.moves(&mut moves);
        let mut best_end = Wdl::Loss;
        moves.retain(|&point| {
            self.model.ending(point).map(|end| best_end = best_end.max(end)).is_none()
        });
        match (attacking, best_end) {
            (true, Wdl::Win) => return Ok(Some(1)),
            (false, Wdl::Win | Wdl::Draw) => return Ok(None),
            _ => {}
        }
        let mut slowest = 1;
        for point in moves {
            self.model.play(point);
            let result = self.search(!attacking, limit - 1, budget);
            self.model.undo();
            match (attacking, result?) {
                (true, Some(plies)) => return Ok(Some(plies + 1)),
                (false, Some(plies)) => slowest = slowest.max(plies + 1),
                (false, None) => return Ok(None),
                (true, None) => {}
            }
        }
        Ok((!attacking).then_some(slowest))
    }
}

impl<M: GameModel> Prover for Minimax<M> {
    fn prove(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<Option<Proof>> {
        let short = if self.exact { 2 } else { Self::SHORT_WIN };
        let limits = (2..=short).step_by(2).chain([Plies::MAX]);
        let found = limits
            .map(|limit| self.win_within(cell, attacker, limit, budget))
            .find_map(Result::transpose);
        let Some(mut plies) = found.transpose()? else { return Ok(Some(Proof::CannotWin)) };
        loop {
            match self.win_within(cell, attacker, plies - 1, budget) {
                Ok(Some(fewer)) => plies = fewer,
                Err(spent) if self.exact => return Err(spent),
                Ok(None) | Err(_) => return Ok(Some(Proof::Wins(plies))),
            }
        }
    }

    fn win_within(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        limit: Plies,
        budget: &mut Budget,
    ) -> Budgeted<Option<Plies>> {
        self.model.play(self.model.point(cell));
        let found = self.search(attacker == Attacker::Opponent, limit, budget);
        self.model.undo();
        found
    }
}
