//! The board of any round.

mod cell;
mod flat;
mod nested;
mod strike;
mod view;

use ratatui::buffer::Buffer;

use crate::tui::arrangement::Arrangement;
pub(super) use view::BoardView;

pub(super) fn draw(view: &BoardView, buffer: &mut Buffer) {
    view.draw_labels(buffer);
    match view.geometry.arrangement {
        Arrangement::Flat => flat::draw(view, buffer),
        Arrangement::Nested => nested::draw(view, buffer),
    }
}
