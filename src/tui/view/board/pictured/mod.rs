//! A painted board as a picture.

mod painter;
mod stones;
mod tiles;

use super::BoardView;
use crate::tui::arrangement::Arrangement;
use crate::tui::palette::Role;
use crate::tui::picture::Picture;
use crate::tui::pixel_geometry::PixelGeometry;
use crate::tui::theme::BoardStyle;
use painter::PicturePainter;

pub(crate) fn picture(view: &BoardView, geometry: &PixelGeometry) -> Picture {
    let mut painter = PicturePainter { view, geometry, figures: Vec::new() };
    match (view.geometry.look, view.geometry.arrangement) {
        (BoardStyle::Stones, _) => stones::draw(&mut painter),
        (_, Arrangement::Flat) => tiles::draw_flat(&mut painter),
        (_, Arrangement::Nested) => tiles::draw_nested(&mut painter),
    }
    Picture {
        area: geometry.area,
        background: view.theme.rgb(Role::Window),
        figures: painter.figures,
    }
}
