//! Which provers may be asked about a position. Only what a rulebook grants is used.

use super::minimax::Minimax;
use super::mnk::{Blockade, DeepSolver, Solver};
use super::potential::Potential;
use super::proof::{Prover, is_exact};
use super::retrograde::Retrograde;
use super::vct::Threats;
use crate::engine::state::generic::Literal;
use crate::engine::state::misere::Misere;
use crate::engine::state::ultimate::Ultimate;
use crate::variants::{Position, Race, Variant};

/// With more free cells than this, following threats often finds a win sooner than the solver.
const ROOMY: usize = 30;

pub(crate) struct Provers {
    pub(crate) all: Vec<Box<dyn Prover>>,
    /// Whether they are likely to settle every move, given time.
    pub(crate) decisive: bool,
}

impl Clone for Provers {
    fn clone(&self) -> Self {
        Self { all: self.all.iter().map(|it| it.duplicate()).collect(), ..*self }
    }
}

impl Provers {
    pub(crate) fn sound_for(position: &Position) -> Self {
        let Some(race) = position.rules().race() else {
            return Self {
                all: vec![exact_prover(position)],
                decisive: position.playable_count() <= ROOMY,
            };
        };
        let (solver, roomy) = (Solver::new(position), position.free_count() > ROOMY);
        let decisive = solver.is_some() && (race == Race::AtLeast || !roomy);
        let mut all: Vec<Box<dyn Prover>> = match (solver, race) {
            (Some(solver), Race::AtLeast) if is_exact(position) => vec![Box::new(solver)],
            (Some(solver), Race::AtLeast) => {
                vec![Box::new(solver.clone()), Box::new(DeepSolver::beside(&solver))]
            }
            (Some(solver), Race::Exactly) => vec![Box::new(Blockade(solver))],
            (None, _) => vec![Box::new(Potential::new(position))],
        };
        if roomy || (race == Race::Exactly && !is_exact(position)) {
            all.push(Box::new(Threats::new(position)));
        }
        if race == Race::Exactly && !roomy {
            all.push(exact_prover(position));
        }
        Self { all, decisive }
    }
}

/// An exact prover for any game.
fn exact_prover(position: &Position) -> Box<dyn Prover> {
    match position.rules().variant() {
        Variant::Vanishing => Box::new(Retrograde::new(position)),
        Variant::Misere => Box::new(Minimax::new(Misere::new(position), position)),
        Variant::Ultimate => Box::new(Minimax::new(Ultimate::new(position), position)),
        _ => Box::new(Minimax::new(Literal::new(position), position)),
    }
}
