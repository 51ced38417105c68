//! Exactly five in a line win.

use super::Position;
use super::definition::{Boards, MakerMaker, VariantDefinition, any_free_cell, is_full};
use crate::rules::{Cell, Mark, Outcome, Size};

pub(super) const DEFINITION: VariantDefinition = VariantDefinition {
    name: "gomoku",
    boards: Boards::Any { usual: Size::square(15), shortest_side: 5 },
    win: Some(5),
    has_small_boards: false,
    longest_puzzle: 3,
    forbids: any_free_cell,
    lifetime: None,
    judge,
    is_drawn: is_full,
    move_limit: None,
    dead_board_draws: true,
    maker_maker: Some(MakerMaker::Exactly),
    symmetric: true,
    memory: 0,
};

fn judge(position: &Position, cell: Cell, mark: Mark) -> Option<Outcome> {
    Outcome::win(
        mark,
        position.diagram().runs(cell, mark, |length| length == position.rules().win()),
    )
}
