//! The board of any round.

mod cell;
mod lines;
mod view;

pub(super) use lines::draw;
pub(super) use view::BoardView;
