//! A board that is one grid.

use crate::tui::palette::Role;
use crate::tui::view::canvas::Canvas;
use ratatui::layout::Size;

use super::cell::draw_cells;
use super::strike;
use crate::tui::scale::Gridlines;
use crate::tui::theme::Theme;
use crate::tui::view::board::cell::CellView;
use crate::tui::view::board::view::{BoardView, rule};

pub(crate) fn draw(view: &BoardView, canvas: &mut Canvas) {
    view.draw_labels([Theme::PLAIN, view.theme.chip(Role::Text)], canvas);
    let grid = view.geometry.grid();
    let scale = view.geometry.scale;
    let spacing = match scale.gridlines {
        Gridlines::Ruled => Some(scale.pitch),
        Gridlines::Framed => Some(Size::new(grid.width - 1, grid.height - 1)),
        Gridlines::Gaps | Gridlines::None => None,
    };
    if let Some(spacing) = spacing {
        rule(canvas, grid, grid, spacing, &view.theme.glyphs.grid, view.theme.ink(Role::Faint));
    }
    draw_cells(view, view.geometry.size.cells(), placeholder, canvas);
    if scale.cell.height > 1 {
        strike::draw(view, view.geometry.size.cells().map(|cell| view.geometry.cell(cell)), canvas);
    }
}

/// A cell shows its digit on 3x3, and a point where no lines set it apart.
fn placeholder(cell: &CellView) -> Option<String> {
    let view = cell.board;
    // Beside the coach's signs, a star point would read as a win.
    let is_star = view.geometry.is_star_point(cell.cell) && view.scene.annotations.is_empty();
    let dot = (view.geometry.scale.gridlines != Gridlines::Ruled).then_some(view.theme.glyphs.dot);
    cell.digit().or_else(|| if is_star { Some("+") } else { dot }.map(str::to_owned))
}
