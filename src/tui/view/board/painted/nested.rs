//! Nine small boards, each a tile with a grid of its own.

use ratatui::layout::{Margin, Rect};

use super::painter::{FrameStyle, Painter};
use super::sprite::Thickness;
use super::tiles::{draw_background, draw_inset, draw_mark};
use crate::rules::SmallBoard;
use crate::tui::geometry::Gridlines;
use crate::tui::palette::{
    BOARD, CLOSED_BOARD, FADED_MARKS, GOLD, GRID, MARKS, OPEN_BOARD, OPEN_GRID, WON_TILES,
};
use crate::tui::view::board::cell::CellView;
use crate::tui::view::board::view::BoardView;

pub(in crate::tui::view) fn draw(view: &BoardView, painter: &mut Painter) {
    draw_background(view, painter);
    let (scene, position) = (view.scene, view.scene.round.position());
    let tile = |board| view.geometry.small_board(board).inner(Margin::new(1, 1));
    for board in SmallBoard::all() {
        let Some(winner) = board.winner(position.diagram()) else {
            draw_open(view, board, tile(board), painter);
            continue;
        };
        let is_in_line = scene.strike_at(board.cell(4)).is_some();
        let [background, ink] = match (is_in_line, scene.is_dimmed(board.cell(4))) {
            (true, _) => [MARKS[winner], BOARD],
            (_, true) => [CLOSED_BOARD, FADED_MARKS[winner]],
            _ => [WON_TILES[winner], MARKS[winner]],
        };
        painter.tile(tile(board), background);
        draw_mark(winner, tile(board), Thickness::Normal, ink, painter);
        let cursor = scene.cursor.filter(|&it| SmallBoard::holding(it) == board);
        if let Some(cell) = cursor.map(|it| CellView::new(view, it)).filter(CellView::shows_cursor)
        {
            painter.fill(cell.area, GOLD);
            painter.sides(cell.area, ["[", "]"], painter.style(BOARD).bold());
        }
    }
    if let Some(board) = scene.destination() {
        painter.frame(tile(board), FrameStyle::Dotted, MARKS[position.turn().other()]);
    }
    if let Some(board) = position.target().filter(|&it| scene.is_playable(it)) {
        painter.frame(tile(board), FrameStyle::Solid, MARKS[position.turn()]);
    }
}

fn draw_open(view: &BoardView, board: SmallBoard, tile: Rect, painter: &mut Painter) {
    let (background, grid) =
        if view.scene.is_playable(board) { (OPEN_BOARD, OPEN_GRID) } else { (CLOSED_BOARD, GRID) };
    painter.tile(tile, background);
    let has_grid = view.geometry.scale.gridlines == Gridlines::Ruled;
    if has_grid {
        view.rule_small_board(board, painter.style(grid), painter.canvas);
    }
    for cell in CellView::in_order(view, board.cells()) {
        draw_inset(&cell, (!has_grid).then_some(view.theme.glyphs.dot), painter);
    }
}
