//! The lower levels in any other game.

use super::Level;
use crate::engine::search::Search;
use crate::engine::state::{Wdl, end_of, moves_where, safe_moves};
use crate::engine::{Budget, Rng};
use crate::rules::{Cell, Position, Size, Variant};

/// How well `medium` and `hard` play. A jitter is the most that is added to the score of a move.
struct Strength {
    medium_jitter: u32,
    /// `hard` plays this many moves in a hundred as `medium` would.
    slips: u32,
    hard_nodes: u64,
    hard_jitter: u32,
}

/// `hard` errs more often than on a classic board, as fewer of the moves in these games decide them.
const USUAL: Strength =
    Strength { medium_jitter: 150, slips: 35, hard_nodes: 10_000, hard_jitter: 20 };
/// With the network, a short search already sees more than most players do.
const ULTIMATE: Strength =
    Strength { medium_jitter: 250, slips: 45, hard_nodes: 2_000, hard_jitter: 30 };

/// The side to move must have no win at once.
pub(super) fn reply(
    level: Level,
    position: &Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Cell> {
    let small = position.size() == Size::CLASSIC;
    let careful = || {
        let standing = || moves_where(position, |next| end_of(next) != Some(Wdl::Loss));
        [safe_moves(position), standing()]
            .into_iter()
            .find(|moves| !moves.is_empty())
            .unwrap_or_else(|| position.legal_moves().collect())
    };
    let mut search = |nodes, jitter, rng: &mut Rng| {
        let jitter = || rng.below(jitter) as u8;
        budget.at_most(nodes, |budget| Search::small().best(position, &careful(), jitter, budget))
    };
    let strength = if position.rules().variant() == Variant::Ultimate { ULTIMATE } else { USUAL };
    match level.after_slips(strength.slips, rng) {
        Level::Easy if small && !rng.percent(super::EASY_NOTICES) => {
            rng.pick(&position.legal_moves().collect::<Vec<_>>())
        }
        Level::Beginner | Level::Easy => rng.pick(&careful()),
        Level::Medium if small => rng.pick(&careful()),
        Level::Medium => search(0, strength.medium_jitter, rng),
        Level::Hard if small => super::perfect_move(position, rng, budget),
        Level::Hard => search(strength.hard_nodes, strength.hard_jitter, rng),
        Level::Expert => super::expert_move(position, rng, budget),
    }
}
