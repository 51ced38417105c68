//! A board of nine small boards.

use crate::tui::palette::Role;
use crate::tui::view::canvas::{Canvas, Draw};
use ratatui::layout::{Margin, Size};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::widgets::Block;

use super::cell::draw_cells;
use super::strike;
use crate::rules::{Mark, SmallBoard};
use crate::tui::scale::Gridlines;
use crate::tui::theme::Theme;
use crate::tui::view::art;
use crate::tui::view::board::cell::CellView;
use crate::tui::view::board::view::{BoardView, rule};
use crate::tui::view::canvas::{middle_row, put_centred, put_sides};

pub(crate) fn draw(view: &BoardView, canvas: &mut Canvas) {
    view.draw_labels([Theme::PLAIN, view.theme.chip(Role::Text)], canvas);
    let position = view.scene.round.position();
    let grid = view.geometry.grid();
    let theme = view.theme;
    let spacing = Size::new(grid.width / 3, grid.height / 3);
    rule(canvas, grid, grid, spacing, &theme.glyphs.grid, Theme::PLAIN);

    for board in SmallBoard::all() {
        match board.winner(position.diagram()) {
            Some(winner) => draw_won(view, board, winner, canvas),
            None => draw_open(view, board, view.scene.is_playable(board), canvas),
        }
    }
    let destination = view.scene.destination();
    let [own, theirs] = [position.turn(), position.turn().other()].map(|mark| theme.mark(mark));
    if let Some(board) = destination {
        frame(view, board, theme.glyphs.dashed, theirs, canvas);
    }
    for board in SmallBoard::all().filter(|&board| view.scene.is_playable(board)) {
        frame(view, board, theme.glyphs.heavy, own, canvas);
    }
    if let Some(area) = destination.map(|board| view.geometry.small_board(board)) {
        put_sides(canvas, area, middle_row(area), theme.glyphs.pointers, theirs);
    }
    let inside = |board| view.geometry.small_board(board).inner(Margin::new(1, 1));
    strike::draw(view, SmallBoard::all().map(inside), canvas);
}

fn draw_open(view: &BoardView, board: SmallBoard, is_playable: bool, canvas: &mut Canvas) {
    if is_playable && view.geometry.scale.gridlines == Gridlines::Ruled {
        view.rule_small_board(board, Theme::PLAIN, canvas);
    }
    draw_cells(view, board.cells(), placeholder, canvas);
}

/// Only a small board that may be played has a grid, so the others have points.
fn placeholder(cell: &CellView) -> Option<String> {
    let view = cell.board;
    let cell = cell.cell;
    let has_grid = view.geometry.scale.gridlines == Gridlines::Ruled
        && view.scene.round.position().check(cell).is_ok();
    (!has_grid).then(|| view.theme.glyphs.dot.to_owned())
}

fn draw_won(view: &BoardView, board: SmallBoard, winner: Mark, canvas: &mut Canvas) {
    let area = view.geometry.small_board(board).inner(Margin::new(1, 1));
    let theme = view.theme;
    let rows = art::mark(winner, area.as_size(), theme.glyphs.ascii);
    let style = if view.scene.is_dimmed(board.cell(4)) {
        theme.ink(Role::FadedMark(winner))
    } else {
        theme.mark(winner)
    };
    put_centred(canvas, area, &rows, style);
    if let Some(cursor) = view.scene.cursor.filter(|&cell| SmallBoard::holding(cell) == board) {
        CellView::new(view, cursor).draw_cursor(canvas);
    }
}

fn frame(view: &BoardView, board: SmallBoard, set: border::Set, style: Style, canvas: &mut Canvas) {
    Block::bordered()
        .border_set(set)
        .border_style(style)
        .merge_borders(if view.theme.glyphs.ascii {
            MergeStrategy::Replace
        } else {
            MergeStrategy::Fuzzy
        })
        .draw(view.geometry.small_board(board), canvas);
}
