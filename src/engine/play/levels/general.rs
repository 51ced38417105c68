//! The lower levels in any other game.

use super::Level;
use crate::board::{Cell, Size};
use crate::engine::search::Search;
use crate::engine::state::{GameEnd, end_of, moves_where, safe_moves};
use crate::engine::{Budget, Rng};
use crate::variants::{Position, Variant};

/// Up to this much is added to the score of each move.
const MEDIUM_JITTER: u32 = 150;

/// How well `hard` plays.
struct Strength {
    /// It plays this many moves in a hundred as `medium` would.
    slips: u32,
    nodes: u64,
    jitter: u32,
}

/// It errs more often than on a classic board, as fewer of the moves in these games decide them.
const HARD: Strength = Strength { slips: 35, nodes: 10_000, jitter: 20 };
/// In ultimate a short search already sees more than most players do.
const HARD_IN_ULTIMATE: Strength = Strength { slips: 45, nodes: 120, jitter: 70 };

/// The side to move must have no win at once.
pub(super) fn reply(
    level: Level,
    position: &Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Cell> {
    let small = position.size() == Size::CLASSIC;
    let careful = || {
        let standing = || moves_where(position, |next| end_of(next) != Some(GameEnd::Loss));
        [safe_moves(position), standing()]
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_else(|| position.legal_moves().collect())
    };
    let mut search = |nodes, jitter, rng: &mut Rng| {
        let jitter = || rng.below(jitter) as u8;
        budget.at_most(nodes, |budget| {
            Search::for_one_move(position).best(position, &careful(), jitter, budget)
        })
    };
    let hard =
        if position.rules().variant() == Variant::Ultimate { HARD_IN_ULTIMATE } else { HARD };
    match level.after_slips(hard.slips, rng) {
        Level::Easy if small && !rng.percent(super::EASY_NOTICES) => {
            rng.pick(&position.legal_moves().collect::<Vec<_>>())
        }
        Level::Beginner | Level::Easy => rng.pick(&careful()),
        Level::Medium if small => rng.pick(&careful()),
        Level::Medium => search(0, MEDIUM_JITTER, rng),
        Level::Hard if small => super::perfect_move(position, rng, budget),
        Level::Hard => search(hard.nodes, hard.jitter, rng),
        Level::Expert => super::expert_move(position, rng, budget),
    }
}
