//! The board of any round. Every look has the same geometry, and shows the same cells.

mod cell;
mod lines;
mod painted;
mod view;

use ratatui::buffer::Buffer;

use crate::tui::arrangement::Arrangement;
use crate::tui::theme::Look;
use painted::Painter;
pub(super) use view::BoardView;

pub(super) fn draw(view: &BoardView, buffer: &mut Buffer) {
    let theme = view.theme;
    match (view.geometry.look, view.geometry.arrangement) {
        (Look::Lines, Arrangement::Flat) => lines::flat::draw(view, buffer),
        (Look::Lines, Arrangement::Nested) => lines::nested::draw(view, buffer),
        (Look::Tiles, Arrangement::Flat) => {
            painted::tiles::draw(view, &mut Painter { buffer, theme })
        }
        (Look::Tiles, Arrangement::Nested) => {
            painted::nested::draw(view, &mut Painter { buffer, theme })
        }
        (Look::Stones, _) => painted::stones::draw(view, &mut Painter { buffer, theme }),
    }
}
