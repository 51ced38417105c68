//! A board that is one grid.

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::cell::draw_cells;
use super::strike;
use super::view::{BoardView, rule};
use crate::tui::geometry::Ruling;
use crate::tui::theme::Theme;

pub(super) fn draw(view: &BoardView, buffer: &mut Buffer) {
    let (grid, scale) = (view.geometry.grid(), view.geometry.scale);
    let spacing = match scale.ruling {
        Ruling::Ruled => Some(scale.pitch),
        Ruling::Framed => Some(Size::new(grid.width - 1, grid.height - 1)),
        Ruling::None => None,
    };
    if let Some(spacing) = spacing {
        rule(buffer, grid, grid, spacing, &view.theme.glyphs.grid, Theme::FAINT);
    }
    draw_cells(view, view.geometry.size.cells(), buffer);
    if scale.cell.height > 1 {
        strike::draw(view, buffer);
    }
}
