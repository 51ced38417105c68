//! What a player sees without thinking ahead, in any game.

use crate::rules::{Cell, Position};

/// How a game ends for one side, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Wdl {
    Loss,
    Draw,
    Win,
}

impl Wdl {
    /// Returns the same end as the other side sees it.
    pub(crate) const fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// Returns the end as the side that has just moved sees it.
pub(crate) fn end_of(position: &Position) -> Option<Wdl> {
    position.outcome().map(|outcome| match outcome.winner() {
        Some(winner) if winner == position.turn() => Wdl::Loss,
        Some(_) => Wdl::Win,
        None => Wdl::Draw,
    })
}

/// Looks at the position after a legal move, and takes the move back.
pub(crate) fn after<T>(
    position: &mut Position,
    cell: Cell,
    look: impl FnOnce(&Position) -> T,
) -> T {
    let played = position.play(cell);
    let seen = look(position);
    if played.is_ok() {
        position.undo();
    }
    seen
}

/// How a legal move ends the game for its player, if it does.
pub(crate) fn ending(position: &mut Position, cell: Cell) -> Option<Wdl> {
    after(position, cell, end_of)
}

/// The legal moves after which `holds` is true, in reading order.
pub(crate) fn moves_where(position: &Position, holds: impl Fn(&Position) -> bool) -> Vec<Cell> {
    let mut scratch = position.clone();
    position.legal_moves().filter(|&cell| after(&mut scratch, cell, &holds)).collect()
}

pub(crate) fn winning_moves(position: &Position) -> Vec<Cell> {
    moves_where(position, |next| end_of(next) == Some(Wdl::Win))
}

/// The moves that neither lose nor let the opponent win at once.
pub(crate) fn safe_moves(position: &Position) -> Vec<Cell> {
    moves_where(position, |next| end_of(next) != Some(Wdl::Loss) && winning_moves(next).is_empty())
}

/// The cells where the opponent could win with their next move, if the side to move lets them.
pub(crate) fn threats(position: &Position) -> Vec<Cell> {
    if position.rules().maker_maker().is_some() {
        return position.winning_cells(position.turn().other()).collect();
    }
    let mut scratch = position.clone();
    let mut cells: Vec<_> =
        position.legal_moves().flat_map(|cell| after(&mut scratch, cell, winning_moves)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
