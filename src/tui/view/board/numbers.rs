//! The numbers of the moves, on a board in text.

use ratatui::style::Style;

use super::cell::{CellView, Highlight};
use super::view::BoardView;
use crate::rules::{Mark, SmallBoard};
use crate::tui::arrangement::Arrangement;
use crate::tui::palette::Role;
use crate::tui::theme::{BoardStyle, Theme};
use crate::tui::view::canvas::{Canvas, middle_row};

/// A number goes in the corner of a large cell, and takes the place of a small mark.
pub(super) fn draw(view: &BoardView, canvas: &mut Canvas) {
    let geometry = view.geometry;
    let position = view.scene.round.position();
    for &cell in view.scene.round.cells() {
        let cell = CellView::new(view, cell);
        let (Some(mark), Some(number)) = (cell.mark, cell.move_number()) else { continue };
        let is_covered = geometry.arrangement == Arrangement::Nested
            && SmallBoard::holding(cell.cell).winner(position.diagram()).is_some();
        if is_covered {
            continue;
        }
        if cell.area.height > 1 && geometry.look != BoardStyle::Stones {
            canvas.set_string(cell.area.x, cell.area.y, number, corner_style(&cell));
        } else if !cell.has_cursor && fits(&cell, number.len()) {
            draw_on_mark(&cell, mark, &number, canvas);
        }
    }
}

fn corner_style(cell: &CellView) -> Style {
    let theme = cell.board.theme;
    match cell.tile_role() {
        _ if cell.board.geometry.look == BoardStyle::Outlined => Theme::PLAIN,
        Some(Role::Mark(_)) => theme.ink(Role::Inverse),
        _ => theme.ink(Role::Muted),
    }
}

/// A number must not run into the one on its left, or into the cursor there.
fn fits(cell: &CellView, digits: usize) -> bool {
    let scene = cell.board.scene;
    let geometry = cell.board.geometry;
    let is_taken =
        |cell| scene.round.position().mark_at(cell).is_some() || scene.cursor == Some(cell);
    let is_crowded = geometry.size.step(cell.cell, (-1, 0)).is_none_or(is_taken);
    digits + usize::from(is_crowded) <= geometry.scale.pitch.width.into()
}

fn draw_on_mark(cell: &CellView, mark: Mark, number: &str, canvas: &mut Canvas) {
    let theme = cell.board.theme;
    let area = cell.area;
    let stone = if cell.board.geometry.look == BoardStyle::Stones { cell.stone() } else { None };
    let is_wide = stone.is_some() && area.height == 1 && theme.glyphs.wide_stones.is_some();
    let number = if is_wide { format!("{number:>2}") } else { number.to_owned() };
    let mut style = theme.chip(stone.map_or(Role::Mark(mark), |stone| stone.role()));
    if cell.role >= Some(Highlight::LastMove) {
        style = style.underlined();
    }
    let x = area.x + area.width / 2 - number.len() as u16 / 2 + u16::from(is_wide);
    canvas.set_string(x, middle_row(area), number, style);
}
