//! A painted board as a picture.

mod pen;
mod stones;
mod tiles;

use super::BoardView;
use crate::tui::arrangement::Arrangement;
use crate::tui::palette::Role;
use crate::tui::picture::Picture;
use crate::tui::pixel_geometry::PixelGeometry;
use crate::tui::theme::BoardStyle;
use pen::Pen;

pub(in crate::tui::view) fn picture(view: &BoardView, geometry: &PixelGeometry) -> Picture {
    let mut pen = Pen { view, geometry, shapes: Vec::new() };
    match (view.geometry.look, view.geometry.arrangement) {
        (BoardStyle::Stones, _) => stones::draw(&mut pen),
        (_, Arrangement::Flat) => tiles::draw_flat(&mut pen),
        (_, Arrangement::Nested) => tiles::draw_nested(&mut pen),
    }
    pen.outline();
    Picture { area: geometry.area, background: view.theme.rgb(Role::Window), shapes: pen.shapes }
}
