//! A side has at most three marks: a fourth takes its oldest away.

use super::definition::{Boards, VariantDefinition, any_free_cell, by_line, is_full};
use crate::rules::Size;

/// Each side has three.
const MARKS: usize = 6;

pub(super) const DEFINITION: VariantDefinition = VariantDefinition {
    name: "vanishing",
    boards: Boards::Only(Size::CLASSIC),
    win: Some(3),
    has_small_boards: false,
    longest_puzzle: 6,
    forbids: any_free_cell,
    lifetime: Some(MARKS),
    judge: by_line,
    is_drawn: is_full,
    move_limit: Some(60),
    dead_board_draws: false,
    maker_maker: None,
    symmetric: true,
    memory: MARKS,
};
