//! A board that is one grid.

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::cell::draw_cells;
use super::strike;
use super::view::{BoardView, rule};
use crate::board::{self, Cell};
use crate::tui::geometry::{Gridlines, LARGE_SIDE};
use crate::tui::theme::Theme;

pub(super) fn draw(view: &BoardView, buffer: &mut Buffer) {
    let (grid, scale) = (view.geometry.grid(), view.geometry.scale);
    let spacing = match scale.gridlines {
        Gridlines::Ruled => Some(scale.pitch),
        Gridlines::Framed => Some(Size::new(grid.width - 1, grid.height - 1)),
        Gridlines::None => None,
    };
    if let Some(spacing) = spacing {
        rule(buffer, grid, grid, spacing, &view.theme.glyphs.grid, Theme::FAINT);
    }
    draw_cells(view, view.geometry.size.cells(), placeholder, buffer);
    if scale.cell.height > 1 {
        // A stroke would leave nothing of a small mark, so there it shows only in the gaps.
        strike::draw(view, scale.cell.height < 3, buffer);
    }
}

/// A cell shows its digit on 3x3, and a point where no lines set it apart.
fn placeholder(view: &BoardView, cell: Cell) -> Option<String> {
    let (scene, size) = (view.scene, view.geometry.size);
    if size == board::Size::CLASSIC && !scene.game.is_over() && scene.cursor.is_some() {
        Some((size.index(cell) + 1).to_string())
    } else if is_star_point(size, cell) && scene.annotations.is_empty() {
        // Beside the coach's signs this one would read as a win.
        Some("+".to_owned())
    } else {
        (view.geometry.scale.gridlines != Gridlines::Ruled)
            .then(|| view.theme.glyphs.dot.to_owned())
    }
}

/// As on a go board, these are the centre and a point a little way in from each corner.
fn is_star_point(size: board::Size, cell: Cell) -> bool {
    let shorter = size.width().min(size.height());
    let inset = (shorter / 4).min(3);
    let is_inset = |index: u8, length: u8| index == inset || index == length - 1 - inset;
    let is_corner = is_inset(cell.column(), size.width()) && is_inset(cell.row(), size.height());
    shorter >= LARGE_SIDE && (size.remoteness(cell) == 0 || is_corner)
}
