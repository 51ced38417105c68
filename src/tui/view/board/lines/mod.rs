//! A board drawn in lines, in the terminal's own colours.

mod cell;
mod flat;
mod nested;
mod strike;

use ratatui::buffer::Buffer;

use super::view::BoardView;
use crate::tui::arrangement::Arrangement;
use crate::tui::theme::Theme;

pub(crate) fn draw(view: &BoardView, buffer: &mut Buffer) {
    view.draw_labels([Theme::PLAIN, Theme::HIGHLIGHT], buffer);
    match view.geometry.arrangement {
        Arrangement::Flat => flat::draw(view, buffer),
        Arrangement::Nested => nested::draw(view, buffer),
    }
}
