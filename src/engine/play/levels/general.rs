//! The lower levels in any other game.

use super::Level;
use crate::board::{Cell, Size};
use crate::engine::budget::Budget;
use crate::engine::rng::Chance;
use crate::engine::search::Search;
use crate::engine::state::immediate::{End, end_of, moves_where, safe_moves};
use crate::variants::Position;

/// Up to this much is added to the score of each move.
const MEDIUM_JITTER: u32 = 150;
const HARD_JITTER: u32 = 20;
/// More than in a race, as fewer of the moves in these games decide them.
const HARD_SLIPS: u32 = 35;
const HARD_NODES: u64 = 10_000;

/// For a side that cannot win at once.
pub(super) fn reply(
    level: Level,
    position: &Position,
    chance: &mut Chance,
    budget: &mut Budget,
) -> Option<Cell> {
    let small = position.size() == Size::CLASSIC;
    let careful = || {
        let standing = || moves_where(position, |next| end_of(next) != Some(End::Loss));
        [safe_moves(position), standing()]
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_else(|| position.legal_moves().collect())
    };
    let mut search = |nodes, jitter, chance: &mut Chance| {
        let jitter = || chance.below(jitter) as u8;
        budget.at_most(nodes, |budget| {
            Search::for_one_move(position).best(position, &careful(), jitter, budget)
        })
    };
    match level.after_slips(HARD_SLIPS, chance) {
        Level::Easy if small && !chance.percent(super::EASY_NOTICES) => {
            chance.pick(&position.legal_moves().collect::<Vec<_>>())
        }
        Level::Beginner | Level::Easy => chance.pick(&careful()),
        Level::Medium if small => chance.pick(&careful()),
        Level::Medium => search(0, MEDIUM_JITTER, chance),
        Level::Hard if small => super::perfect_move(position, chance, budget),
        Level::Hard => search(HARD_NODES, HARD_JITTER, chance),
        Level::Expert => super::expert_move(position, chance, budget),
    }
}
