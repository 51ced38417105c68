//! Nine small boards, each a tile.

use ratatui::layout::Margin;

use super::painter::{Painter, Pixels};
use super::tiles::{draw_cursor, draw_inset, draw_labels};
use crate::rules::{Mark, SmallBoard};
use crate::tui::palette::Role;
use crate::tui::view::board::cell::CellView;
use crate::tui::view::board::view::BoardView;
use crate::tui::view::sprite::Sprite;

pub(in crate::tui::view) fn draw(view: &BoardView, painter: &mut Painter) {
    draw_labels(view, painter);
    let destination = view.scene.destination();
    for board in SmallBoard::all() {
        let Pixels(cells) = Pixels::of(view.geometry.small_board_cells(board));
        let trim = view.geometry.scale.trim.horizontal;
        let tile = Pixels(cells.outer(Margin::new(trim, trim)));
        if let Some(winner) = board.winner(view.scene.round.position().diagram()) {
            draw_won(view, board, winner, tile, painter);
            continue;
        }
        let (ground, point) = if view.scene.is_playable(board) {
            (Role::CursorTile, Role::Text)
        } else if destination == Some(board) {
            (Role::Tile, Role::Mark(view.scene.round.position().turn().other()))
        } else {
            (Role::Panel, Role::Faint)
        };
        painter.tile(tile, ground);
        for cell in CellView::in_order(view, board.cells()) {
            draw_inset(&cell, point, painter);
        }
    }
}

fn draw_won(
    view: &BoardView,
    board: SmallBoard,
    winner: Mark,
    tile: Pixels,
    painter: &mut Painter,
) {
    let scene = view.scene;
    let (ground, ink) = if scene.strike_at(board.cell(4)).is_some() {
        (Role::Mark(winner), Role::Inverse)
    } else if scene.is_dimmed(board.cell(4)) {
        (Role::Panel, Role::FadedMark(winner))
    } else {
        (Role::Tint(winner), Role::Mark(winner))
    };
    painter.tile(tile, ground);
    if let Some(sprite) = Sprite::mark(winner, tile.0.height * 5 / 6) {
        painter.sprite(tile, sprite, ink);
    }
    let cursor = scene.cursor.filter(|&it| SmallBoard::holding(it) == board);
    if let Some(cell) = cursor.map(|it| CellView::new(view, it)).filter(CellView::shows_cursor) {
        draw_cursor(&cell, Pixels::of(cell.area), painter);
    }
}
