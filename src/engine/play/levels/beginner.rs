//! An opponent that a small child can beat, but that seems to be trying.

use crate::engine::Rng;
use crate::engine::state::safe_moves;
use crate::rules::{Cell, Position, Size};

/// How often, in a hundred, it sees that it can win.
const SEES_A_WIN: u32 = 12;
/// How often, in a hundred, it looks for danger before it moves.
const LOOKS_OUT: u32 = 6;
/// On a large board it stays within this many cells of one of the last few moves.
const REACH: u8 = 1;
const RECENT_MOVES: usize = 4;

pub(super) fn reply(position: &Position, wins: &[Cell], rng: &mut Rng) -> Option<Cell> {
    if !wins.is_empty() && rng.percent(SEES_A_WIN) {
        return rng.pick(wins);
    }
    let mut moves: Vec<_> = position.legal_moves().collect();
    let mut prefer = |liked: &dyn Fn(&Cell) -> bool| {
        if moves.iter().any(liked) {
            moves.retain(liked);
        }
    };
    prefer(&|cell| !wins.contains(cell));
    let safe = safe_moves(position);
    if rng.percent(LOOKS_OUT) {
        prefer(&|cell| safe.contains(cell));
    } else if position.size() == Size::CLASSIC {
        // With so few cells it would often be safe by accident.
        prefer(&|cell| !safe.contains(cell));
    }
    if position.size() != Size::CLASSIC && !position.rules().has_small_boards() {
        let centre = [position.size().centre()];
        let recent = || position.moves().iter().rev().chain(&centre).take(RECENT_MOVES);
        prefer(&|cell| {
            recent().any(|recent| {
                recent.row().abs_diff(cell.row()).max(recent.column().abs_diff(cell.column()))
                    <= REACH
            })
        });
    }
    rng.pick(&moves)
}
