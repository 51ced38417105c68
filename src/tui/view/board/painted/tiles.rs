//! A board of tiles, with crosses and noughts.

use ratatui::layout::Rect;

use super::painter::{Painter, Pixels};

use crate::rules::Mark;
use crate::tui::palette::Role;

use crate::tui::view::board::cell::{CellView, Highlight, LabelStyle};
use crate::tui::view::board::view::BoardView;

use crate::tui::view::sprite::Sprite;

/// A cell with fewer rows than this has no room for a sprite, so its mark is a letter on a chip.
const ROWS_FOR_A_SPRITE: u16 = 3;

pub(crate) fn draw(view: &BoardView, painter: &mut Painter) {
    draw_labels(view, painter);
    let is_tiled = view.geometry.scale.is_tiled();
    if !is_tiled {
        painter.fill(view.geometry.cells(), Role::Tile);
    }
    for cell in CellView::in_order(view, view.geometry.size.cells()) {
        if is_tiled {
            let Pixels(rows) = Pixels::of(cell.area);
            let tile = Pixels(Rect { height: rows.height + 1, ..rows });
            painter.tile(tile, ground(&cell).unwrap_or(Role::Tile));
            draw_contents(&cell, tile, None, painter);
        } else {
            draw_inset(&cell, Role::Faint, painter);
        }
    }
    if view.geometry.scale.cell.height >= ROWS_FOR_A_SPRITE {
        for line in view.scene.losing_lines() {
            let [from, to] =
                [line.start(), line.end()].map(|end| Pixels::of(view.geometry.cell(end)));
            painter.strike(from, to, Role::Text);
        }
    }
}

pub(super) fn draw_labels(view: &BoardView, painter: &mut Painter) {
    let theme = view.theme;
    view.draw_labels([theme.ink(Role::Muted), theme.ink(Role::Accent).bold()], painter.canvas);
}

/// Draws a cell that shares its tile with others. If it is free, it shows a point.
pub(super) fn draw_inset(cell: &CellView, point: Role, painter: &mut Painter) {
    if let Some(role) = ground(cell) {
        // A mark leaves the columns that it shares to its neighbours.
        let is_narrow = cell.board.geometry.scale.pitch.width < 3
            && !cell.shows_cursor()
            && cell.role.is_none();
        let area =
            if is_narrow { Rect { x: cell.area.x + 1, width: 1, ..cell.area } } else { cell.area };
        painter.fill(area, role);
    }
    draw_contents(cell, Pixels::of(cell.area), Some(point), painter);
}

/// The background of a cell that stands out. Where a mark is only a letter, it stands on its colour.
fn ground(cell: &CellView) -> Option<Role> {
    match cell.mark {
        _ if cell.area.height >= ROWS_FOR_A_SPRITE => cell.tile_role(),
        _ if cell.shows_cursor() => Some(Role::Accent),
        Some(mark) if cell.mark_role(mark) != Role::FadedMark(mark) => Some(Role::Mark(mark)),
        _ => None,
    }
}

fn draw_contents(cell: &CellView, tile: Pixels, point: Option<Role>, painter: &mut Painter) {
    let theme = painter.theme;
    let area = cell.area;
    let is_on_strong_colour = matches!(ground(cell), Some(Role::Accent | Role::Mark(_)));
    let ink = |role| if is_on_strong_colour { Role::Inverse } else { role };
    let mut label_row = area.y + area.height / 2;
    if let Some(mark) = cell.mark {
        draw_mark(cell, mark, tile, ink(cell.mark_role(mark)), painter);
    } else if let Some(name) = cell.name(cell.room()) {
        painter.text(area, &name, theme.ink(ink(Role::Accent)).bold());
    } else if cell.shows_cursor() {
        // Anything more would look like a mark.
    } else if let Some(digit) = cell.digit()
        && (cell.annotation.is_none() || area.height > 2)
    {
        painter.text(area, &digit, theme.ink(Role::Muted));
        label_row += 1;
    } else if let Some(role) = point {
        painter.text(area, theme.glyphs.dot, theme.ink(role));
    }
    if let Some(annotation) = cell.annotation {
        let style = match cell.label_style(annotation) {
            LabelStyle::Ink(role) => LabelStyle::Ink(ink(role)),
            chip => chip,
        };
        painter.text(
            Rect { y: label_row, height: 1, ..area },
            &cell.label(annotation),
            style.in_text(theme),
        );
    }
    if cell.shows_cursor() {
        draw_cursor(cell, tile, painter);
    }
}

pub(super) fn draw_cursor(cell: &CellView, tile: Pixels, painter: &mut Painter) {
    if cell.area.height < ROWS_FOR_A_SPRITE {
        painter.sides(cell.area, ["[", "]"], painter.theme.chip(Role::Accent));
    } else {
        painter.corners(tile, Role::Accent);
    }
}

/// A mark that is about to vanish is smaller than the others.
fn draw_mark(cell: &CellView, mark: Mark, tile: Pixels, role: Role, painter: &mut Painter) {
    let is_fading = cell.role == Some(Highlight::Fading);
    let side = tile.mark_side() * if is_fading { 4 } else { 5 } / 5;
    if cell.area.height >= ROWS_FOR_A_SPRITE
        && let Some(sprite) = Sprite::mark(mark, side)
    {
        return painter.sprite(tile, sprite, role);
    }
    let mut style = painter.theme.ink(role).bold();
    if cell.role == Some(Highlight::Named) {
        style = style.underlined();
    }
    let letter = if is_fading { mark.letter().to_lowercase() } else { mark.letter().to_owned() };
    painter.text(cell.area, &letter, style);
    if cell.role == Some(Highlight::LastMove) {
        painter.sides(cell.area, ["(", ")"], style);
    } else if cell.role == Some(Highlight::Losing)
        && let Some(direction) = cell.board.scene.strike_at(cell.cell)
    {
        let strike = painter.theme.glyphs.strike[cell.board.geometry.direction(direction) as usize];
        painter.sides(cell.area, [strike; 2], painter.theme.ink(Role::Text));
    }
}
