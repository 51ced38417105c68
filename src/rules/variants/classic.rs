//! K or more in a line win.

use super::definition::{Boards, MakerMaker, VariantDefinition, any_free_cell, by_line, is_full};
use crate::rules::Size;

pub(super) const DEFINITION: VariantDefinition = VariantDefinition {
    name: "classic",
    boards: Boards::Any { usual: Size::CLASSIC, shortest_side: 3 },
    win: None,
    has_small_boards: false,
    longest_puzzle: 3,
    forbids: any_free_cell,
    lifetime: None,
    judge: by_line,
    is_drawn: is_full,
    move_limit: None,
    dead_board_draws: true,
    maker_maker: Some(MakerMaker::AtLeast),
    symmetric: true,
    memory: 0,
};
