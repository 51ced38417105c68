//! Tiles, with crosses and noughts.

use super::pen::Pen;
use crate::rules::{Mark, SmallBoard};
use crate::tui::palette::Role;
use crate::tui::picture::{Bounds, Point, Rgb, Shape};
use crate::tui::view::board::cell::{CellView, Highlight};

/// These are shares of a tile's side.
const CORNER: f32 = 0.1;
const STROKE: f32 = 0.095;
const CROSS_REACH: f32 = 0.23;
const NOUGHT_REACH: f32 = 0.31;

pub(super) fn draw_flat(pen: &mut Pen) {
    pen.labels([Role::Muted, Role::Accent]);
    let inset = (pen.geometry.pitch() / 32.0).round().max(1.0);
    for cell in pen.view.geometry.size.cells().map(|it| CellView::new(pen.view, it)) {
        let tile = pen.geometry.cell(cell.cell).grown(-inset);
        pen.add(Shape::solid(
            tile,
            CORNER * tile.width(),
            pen.rgb(cell.tile_role().unwrap_or(Role::Tile)),
        ));
        draw_contents(pen, &cell, tile);
    }
}

pub(super) fn draw_nested(pen: &mut Pen) {
    pen.labels([Role::Muted, Role::Accent]);
    let (view, position) = (pen.view, pen.view.scene.round.position());
    for board in SmallBoard::all() {
        let (area, [ground, ink]) =
            (pen.geometry.small_board(board), view.small_board_roles(board));
        let (corner, winner) = (area.width() * 0.07, board.winner(position.diagram()));
        pen.add(Shape::solid(area, corner, pen.rgb(ground)));
        if winner.is_none() {
            draw_grid(pen, area.centre(), pen.mixed(ground, Role::Faint, 0.45));
        }
        if position.target() == Some(board) && view.scene.is_playable(board) {
            pen.add(Shape::frame(
                area,
                corner,
                pen.line_width(),
                pen.rgb(Role::Mark(position.turn())),
            ));
        } else if view.scene.destination() == Some(board) {
            pen.add(Shape::frame(
                area,
                corner,
                pen.line_width() / 2.0,
                pen.rgb(Role::Mark(position.turn().other())),
            ));
        }
        for cell in board.cells().map(|it| CellView::new(view, it)) {
            let tile = pen.geometry.cell(cell.cell).grown(-pen.line_width());
            match (winner, cell.mark, cell.tile_role()) {
                (Some(_), Some(mark), _) => {
                    draw_mark(pen, mark, tile, 4, pen.mixed(ground, Role::Mark(mark), 0.2))
                }
                (None, _, Some(role)) => {
                    pen.add(Shape::solid(tile, CORNER * tile.width(), pen.rgb(role)))
                }
                _ => {}
            }
            if winner.is_none() {
                draw_contents(pen, &cell, tile);
            } else if cell.shows_cursor() {
                draw_cursor(pen, tile);
            }
        }
        if let Some(winner) = winner {
            draw_mark(pen, winner, area, 4, pen.rgb(ink));
        }
    }
}

/// The four lines of a small board.
fn draw_grid(pen: &mut Pen, centre: Point, colour: Rgb) {
    let pitch = pen.geometry.pitch();
    let reach = pitch * 1.35;
    for offset in [-pitch / 2.0, pitch / 2.0] {
        pen.rule(centre.moved(-reach, offset), centre.moved(reach, offset), colour);
        pen.rule(centre.moved(offset, -reach), centre.moved(offset, reach), colour);
    }
}

fn draw_contents(pen: &mut Pen, cell: &CellView, tile: Bounds) {
    let band = pen.geometry.label_band();
    let in_corner = Point::new(tile.left, tile.top).moved(band * 0.6, band * 0.6);
    if let Some(mark) = cell.mark {
        let (role, is_fading) = (cell.mark_role(mark), cell.role == Some(Highlight::Fading));
        let area = if is_fading { tile.grown(-0.1 * tile.width()) } else { tile };
        draw_mark(pen, mark, area, pen.quarters(cell), pen.rgb(role));
        if let Some(number) = cell.move_number()
            && tile.width() >= 3.0 * band
        {
            pen.text(
                &number,
                in_corner,
                band,
                if role == Role::Inverse { role } else { Role::Muted },
            );
        }
    } else if let Some(digit) = cell.digit() {
        let place = if cell.annotation.is_some() { in_corner } else { tile.centre() };
        pen.text(&digit, place, band.max(tile.width() / 6.0), Role::Faint);
    }
    pen.annotation(cell);
    if cell.shows_cursor() {
        draw_cursor(pen, tile);
    }
}

fn draw_cursor(pen: &mut Pen, tile: Bounds) {
    pen.add(Shape::frame(tile, CORNER * tile.width(), pen.line_width(), pen.rgb(Role::Accent)));
}

/// Draws so many quarters of a mark, in the order that a hand would.
fn draw_mark(pen: &mut Pen, mark: Mark, tile: Bounds, quarters: u8, colour: Rgb) {
    let (centre, side) = (tile.centre(), tile.width());
    let width = (STROKE * side).max(2.0);
    if mark == Mark::X {
        for (reach, halves) in [
            (CROSS_REACH * side, quarters.min(2)),
            (-CROSS_REACH * side, quarters.saturating_sub(2)),
        ] {
            let (from, to) = (centre.moved(-reach, -reach.abs()), centre.moved(reach, reach.abs()));
            if halves > 0 {
                pen.add(Shape::stroke(
                    from,
                    from.towards(to, f32::from(halves) / 2.0),
                    width,
                    colour,
                ));
            }
        }
        return;
    }
    let ring = Shape::ring(centre, NOUGHT_REACH * side, width, colour);
    for (x, y) in [(-side, -side), (-side, side), (side, side), (side, -side)]
        .into_iter()
        .take(quarters.into())
    {
        pen.add(ring.clipped(Bounds::between(centre, centre.moved(x, y))));
    }
}
