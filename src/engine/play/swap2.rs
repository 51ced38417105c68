//! The computer's part in swap2. It places stones that leave the game even, and chooses a colour by search.

use super::levels::Level;
use crate::engine::search::Search;
use crate::engine::{Budget, Rng};
use crate::rules::{Cell, Pick, Position, Stage, Step};

/// A position whose value for white is nearer to 0 than this is too even to choose in, so two more stones are placed.
const TOO_EVEN: f32 = 0.02;
/// The last stone is sought among this many cells. Each round of search keeps the most even third, and looks deeper.
const CANDIDATES: usize = 54;
/// Each other stone is this near to one that is on the board.
const NEAR: u8 = 3;

/// One step at this stage. It answers early, as well as it can, once `keep_going` says no.
pub(crate) fn opening_step(
    level: Level,
    position: &Position,
    stage: Stage,
    rng: &mut Rng,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<Step> {
    let nodes = match level {
        Level::Beginner | Level::Easy => 10_000,
        Level::Medium | Level::Hard => 60_000,
        Level::Expert => 300_000,
    };
    let search = &mut Search::for_one_move(position);
    let budget = &mut Budget::new(keep_going);
    match stage {
        Stage::Place { left: 1, .. } => {
            evening_stone(position, nodes, search, rng, budget).map(Step::Stone)
        }
        Stage::Place { .. } => varied_stone(position, rng).map(Step::Stone),
        Stage::Choose { picks, .. } => {
            Some(Step::Pick(match value(position, nodes, search, budget) {
                white if white.abs() < TOO_EVEN && picks.contains(&Pick::More) => Pick::More,
                0.0.. => Pick::White,
                _ => Pick::Black,
            }))
        }
    }
}

/// The first stone keeps away from the centre, where black is too strong for any later stone to make up for it.
fn varied_stone(position: &Position, rng: &mut Rng) -> Option<Cell> {
    let size = position.size();
    let from_edge = |cell: Cell| {
        let column = cell.column();
        let row = cell.row();
        column.min(size.width() - 1 - column).min(row).min(size.height() - 1 - row)
    };
    let is_near = |cell: Cell, stone: &Cell| {
        cell.column().abs_diff(stone.column()).max(cell.row().abs_diff(stone.row())) <= NEAR
    };
    let suits = |&cell: &Cell| match position.moves() {
        [] => (1..=4).contains(&from_edge(cell)),
        stones => stones.iter().any(|stone| is_near(cell, stone)),
    };
    rng.pick(&position.legal_moves().filter(suits).collect::<Vec<_>>())
}

fn evening_stone(
    position: &Position,
    nodes: u64,
    search: &mut Search,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Cell> {
    const ROUNDS: u64 = 4;
    let mut cells: Vec<_> = position.legal_moves().collect();
    cells.sort_by_cached_key(|_| rng.below(u32::MAX));
    cells.truncate(CANDIDATES);
    for _ in 0..ROUNDS {
        let each = nodes / ROUNDS / cells.len().max(1) as u64;
        let mut ranked = Vec::new();
        for &cell in &cells {
            let unevenness = position
                .continued(cell)
                .map_or(1.0, |next| value(&next, each, search, budget).abs());
            if budget.is_spent() {
                break;
            }
            ranked.push((unevenness, cell));
        }
        ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
        if !ranked.is_empty() {
            cells = ranked.iter().take(ranked.len().div_ceil(3)).map(|&(_, cell)| cell).collect();
        }
    }
    cells.first().copied()
}

/// From -1 to 1, for the side to move.
fn value(position: &Position, nodes: u64, search: &mut Search, budget: &mut Budget) -> f32 {
    let cells: Vec<_> = position.legal_moves().collect();
    budget.at_most(nodes, |budget| {
        search.search_moves(position, &cells, &mut || 0, budget).expected_value
    })
}
