//! The strongest play: prove what can be proven, then search among the moves that are left.

use super::traps::trickiest;
use crate::engine::eval::handcrafted::Handcrafted;
use crate::engine::eval::nnue::Nnue;
use crate::engine::prove::proof::is_exact;
use crate::engine::prove::scheduler::{Goal, ProofScheduler};
use crate::engine::search::Search;
use crate::engine::state::Grid;
use crate::engine::{Budget, Rng, Value};
use crate::rules::{Cell, Mark, Position, Size, Variant, VariantRules};

/// This many nodes go to telling drawing moves apart.
const TRAP_NODES: u64 = 500_000;

/// What an [`Expert`] may build and keep.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Resources {
    pub(crate) table_bytes: usize,
    /// The network takes 4 MiB, and some 20 ms at its first use.
    pub(crate) uses_network: bool,
}

/// The nodes for each stage of choosing a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchLimits {
    pub(crate) proof: u64,
    pub(crate) search: u64,
}

impl SearchLimits {
    /// These limits take about half a second.
    fn full(position: &Position) -> Self {
        let cost = Grid::node_cost(position.rules());
        let is_ultimate = position.rules().variant() == Variant::Ultimate;
        let (proof, search) = match position.rules().maker_maker() {
            // The network's nodes are slower.
            Some(_) if Nnue::suits(position.rules()) => (80_000, 170_000),
            // Lines of six are seldom in reach, so more search gains little.
            Some(_) if position.rules().win() == 6 => (25_000, 90_000),
            Some(_) => (100_000 / cost, 320_000 / cost),
            // At first there is nothing to prove.
            None if is_ultimate && position.playable_count() > 45 => (1_000, 3_500_000),
            None if is_ultimate => (800_000, 3_000_000),
            // A plain search's nodes are far cheaper.
            None => (50_000, 4_000_000),
        };
        // An ending that can be solved is, whatever that takes.
        Self { proof: if is_exact(position) { u64::MAX } else { proof }, search }
    }
}

pub(crate) struct Expert {
    search: Search,
}

impl Expert {
    pub(crate) fn new(Resources { table_bytes, uses_network }: Resources) -> Self {
        let search = Search::new(table_bytes);
        Self { search: if uses_network { search } else { search.handcrafted() } }
    }

    /// Builds the small shared tables now, so that the first move does not pay for them.
    pub(crate) fn build_shape_tables(rules: VariantRules) {
        for black in Mark::BOTH {
            Grid::new(&Position::new(rules, black));
        }
        Handcrafted::new();
    }

    /// Chooses at full strength, and remembers nothing afterwards.
    pub(crate) fn choose_once(
        position: &Position,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<(Cell, Value)> {
        Self { search: Search::for_one_move(position) }.choose_within(
            position,
            SearchLimits::full(position),
            rng,
            budget,
        )
    }

    /// A move and what is proven about it; `None` if the game is over.
    /// It answers early, as well as it can, once `keep_going` says no.
    pub(crate) fn choose(
        &mut self,
        position: &Position,
        limits: SearchLimits,
        rng: &mut Rng,
        keep_going: &mut dyn FnMut(u64) -> bool,
    ) -> Option<(Cell, Value)> {
        self.choose_within(position, limits, rng, &mut Budget::new(keep_going))
    }

    fn choose_within(
        &mut self,
        position: &Position,
        limits: SearchLimits,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<(Cell, Value)> {
        if position.outcome().is_some() {
            return None;
        }
        let mut scheduler = ProofScheduler::with_network(position, self.search.uses_network);
        let mut cells = budget.at_most(limits.proof, |budget| {
            scheduler.run(Goal::Best, budget, |_| {});
            scheduler.tighten_distance(budget);
            if scheduler.value() != Value::Draw {
                return scheduler.contenders();
            }
            // Other moves may draw as well, and set more traps.
            scheduler.run(Goal::All, budget, |_| {});
            budget.at_most(TRAP_NODES, |budget| trickiest(position, scheduler.contenders(), budget))
        });
        // A threat is blocked even in a lost game, and even if there was no time to see it.
        let blocks = position.blocks();
        if !blocks.is_empty() && scheduler.value() != (Value::Win { plies: 1 }) {
            cells = blocks;
        }
        let cell = match scheduler.value() {
            Value::Win { .. } => rng.pick(&cells),
            _ if position.size() == Size::CLASSIC => rng.pick(&cells),
            value => {
                let nodes = if value == Value::Draw { limits.search / 20 } else { limits.search };
                let jitter = || rng.below(6) as u8;
                budget.at_most(nodes, |budget| self.search.best(position, &cells, jitter, budget))
            }
        }?;
        Some((cell, scheduler.value_of(cell)))
    }
}
