//! Nine small boards, each a tile.

use ratatui::layout::Margin;

use super::painter::{Painter, Pixels};
use super::tiles::{draw_cursor, draw_inset, draw_labels};
use crate::rules::SmallBoard;
use crate::tui::palette::Role;

use crate::tui::view::board::cell::CellView;
use crate::tui::view::board::view::BoardView;
use crate::tui::view::sprite::Sprite;

pub(crate) fn draw(view: &BoardView, painter: &mut Painter) {
    draw_labels(view, painter);

    for board in SmallBoard::all() {
        let Pixels(cells) = Pixels::of(view.geometry.small_board_cells(board));
        let trim = view.geometry.scale.trim.horizontal;
        let tile = Pixels(cells.outer(Margin::new(trim, trim)));
        let [ground, ink] = view.small_board_roles(board);
        let position = view.scene.round.position();
        if trim > 0 && position.target() == Some(board) && view.scene.is_playable(board) {
            painter.tile(tile, Role::Mark(position.turn()));
            painter.tile(Pixels(cells), ground);
        } else {
            painter.tile(tile, ground);
        }
        let winner = board.winner(position.diagram());
        if let Some(sprite) = winner.and_then(|winner| Sprite::mark(winner, tile.0.height * 5 / 6))
        {
            painter.sprite(tile, sprite, ink);
        }
        for cell in CellView::in_order(view, board.cells()) {
            if winner.is_none() {
                draw_inset(&cell, ink, painter);
            } else if cell.shows_cursor() {
                draw_cursor(&cell, Pixels::of(cell.area), painter);
            }
        }
    }
}
