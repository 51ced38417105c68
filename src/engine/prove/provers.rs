//! Which provers may be asked about a position. Only what a rulebook grants is used.

use super::minimax::Minimax;
use super::mnk::{DfpnProver, MakerBreakerProver, Solver};
use super::potential::Potential;
use super::proof::{Attacker, Proof, Prover, is_exact};
use super::retrograde::Retrograde;
use super::threat_search::ThreatSearch;
use super::vct::Vct;
use crate::engine::model::{GenericModel, GridModel, Misere};
use crate::engine::state::Ultimate;
use crate::engine::{Budget, Budgeted};
use crate::rules::{Cell, MakerMaker, Position, Variant};

/// With more free cells than this, following threats often finds a win sooner than the solver.
const MANY_FREE_CELLS: usize = 30;

pub(crate) struct Provers {
    pub(crate) all: Vec<Box<dyn Prover>>,
    /// Whether they are likely to settle every move, given time.
    pub(crate) decisive: bool,
}

impl Clone for Provers {
    fn clone(&self) -> Self {
        Self { all: self.all.iter().map(|prover| prover.clone_prover()).collect(), ..*self }
    }
}

impl Provers {
    pub(crate) fn sound_for(position: &Position, uses_network: bool) -> Self {
        let Some(maker_maker) = position.rules().maker_maker() else {
            return Self {
                all: vec![exact_prover(position)],
                decisive: position.playable_count() <= MANY_FREE_CELLS,
            };
        };
        let solver = Solver::new(position);
        let roomy = position.free_count() > MANY_FREE_CELLS;
        let decisive = solver.is_some() && (maker_maker == MakerMaker::AtLeast || !roomy);
        // With short lines the solver finds wins as soon as following threats would.
        let is_small_for_solver =
            decisive && position.rules().win() <= 4 && position.free_count() <= 36;
        let mut all: Vec<Box<dyn Prover>> = match (solver, maker_maker) {
            (Some(solver), MakerMaker::AtLeast) if is_exact(position) => vec![Box::new(solver)],
            (Some(solver), MakerMaker::AtLeast) => {
                vec![Box::new(solver.clone()), Box::new(DfpnProver::beside(&solver))]
            }
            (Some(solver), MakerMaker::Exactly) => vec![Box::new(MakerBreakerProver(solver))],
            (Some(solver), MakerMaker::WithFouls) => {
                vec![BlackOnly::boxed(MakerBreakerProver(solver), position)]
            }
            (None, MakerMaker::WithFouls) => {
                vec![BlackOnly::boxed(Potential::new(position), position)]
            }
            (None, _) => vec![Box::new(Potential::new(position))],
        };
        if (roomy && !is_small_for_solver)
            || (maker_maker != MakerMaker::AtLeast && !is_exact(position))
        {
            all.push(Box::new(Vct::new(position)));
        }
        if roomy && !decisive {
            all.push(Box::new(ThreatSearch::fours_only(position)));
            all.push(Box::new(ThreatSearch::new(position, uses_network)));
        }
        let white_is_blocked = || position.open_lines(position.black().other()).next().is_none();
        if (maker_maker != MakerMaker::AtLeast && !roomy)
            || (position.rules().has_fouls() && white_is_blocked())
        {
            all.push(exact_prover(position));
        }
        Self { all, decisive }
    }
}

/// A prover that shows that every line can be blocked. With fouls, only white is free to do that.
#[derive(Clone)]
struct BlackOnly<P> {
    prover: P,
    black: Attacker,
}

impl<P: Prover + Clone + 'static> BlackOnly<P> {
    fn boxed(prover: P, position: &Position) -> Box<dyn Prover> {
        let black =
            if position.turn() == position.black() { Attacker::Mover } else { Attacker::Opponent };
        Box::new(Self { prover, black })
    }
}

impl<P: Prover + Clone + 'static> Prover for BlackOnly<P> {
    fn prove(
        &mut self,
        cell: Cell,
        attacker: Attacker,
        budget: &mut Budget,
    ) -> Budgeted<Option<Proof>> {
        if attacker == self.black { self.prover.prove(cell, attacker, budget) } else { Ok(None) }
    }
}

/// An exact prover for any game.
fn exact_prover(position: &Position) -> Box<dyn Prover> {
    match position.rules().variant() {
        Variant::Vanishing => Box::new(Retrograde::new(position)),
        _ => minimax(position),
    }
}

/// A prover that finds a win within a limit whenever there is one.
pub(crate) fn exhaustive_prover(position: &Position) -> Box<dyn Prover> {
    match position.rules().maker_maker() {
        Some(_) => Box::new(Vct::exhaustive(position)),
        None => minimax(position),
    }
}

fn minimax(position: &Position) -> Box<dyn Prover> {
    match position.rules().variant() {
        Variant::Misere => Box::new(Minimax::new(Misere::new(position), position)),
        Variant::Ultimate => Box::new(Minimax::new(Ultimate::new(position), position)),
        _ if position.rules().maker_maker().is_some() => {
            Box::new(Minimax::new(GridModel::new(position), position))
        }
        _ => Box::new(Minimax::new(GenericModel::new(position), position)),
    }
}
