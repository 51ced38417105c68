//! Whoever completes a line loses.

use super::Position;
use super::definition::{Boards, VariantDefinition, any_free_cell, is_full};
use crate::rules::{Cell, Mark, Outcome, Size};

pub(super) const DEFINITION: VariantDefinition = VariantDefinition {
    name: "misere",
    boards: Boards::Any { usual: Size::CLASSIC, shortest_side: 3 },
    win: None,
    has_small_boards: false,
    longest_puzzle: 3,
    forbids: any_free_cell,
    lifetime: None,
    judge,
    is_drawn: is_full,
    move_limit: None,
    dead_board_draws: true,
    maker_maker: None,
    symmetric: true,
    memory: 0,
};

/// The lines of the outcome are the loser's.
fn judge(position: &Position, cell: Cell, mark: Mark) -> Option<Outcome> {
    Outcome::win(
        mark.other(),
        position.diagram().runs(cell, mark, |length| length >= position.rules().win()),
    )
}
