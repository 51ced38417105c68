//! The board of any round. Every look has the same geometry, and shows the same cells.

mod cell;
mod outlined;
mod painted;
mod view;

use ratatui::buffer::Buffer;

use crate::tui::arrangement::Arrangement;
use crate::tui::theme::BoardStyle;
use painted::Painter;
pub(super) use view::BoardView;

pub(super) fn draw(view: &BoardView, buffer: &mut Buffer) {
    let theme = view.theme;
    match (view.geometry.look, view.geometry.arrangement) {
        (BoardStyle::Outlined, Arrangement::Flat) => outlined::flat::draw(view, buffer),
        (BoardStyle::Outlined, Arrangement::Nested) => outlined::nested::draw(view, buffer),
        (BoardStyle::Tiles, Arrangement::Flat) => {
            painted::tiles::draw(view, &mut Painter { buffer, theme })
        }
        (BoardStyle::Tiles, Arrangement::Nested) => {
            painted::nested::draw(view, &mut Painter { buffer, theme })
        }
        (BoardStyle::Stones, _) => painted::stones::draw(view, &mut Painter { buffer, theme }),
    }
}
