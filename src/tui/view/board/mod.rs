//! The board of any round.

mod cell;
mod flat;
mod nested;
mod strike;
mod view;

use ratatui::buffer::Buffer;

pub(super) use view::BoardView;

pub(super) fn draw(view: &BoardView, buffer: &mut Buffer) {
    view.draw_labels(buffer);
    if view.scene.game.position().rules().rulebook().nested {
        nested::draw(view, buffer)
    } else {
        flat::draw(view, buffer)
    }
}
