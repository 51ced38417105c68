//! A wooden board, with black and white stones on its points.

use ratatui::layout::{Margin, Rect};

use super::painter::{Painter, Pixels};
use crate::tui::palette::{Role, Wood};
use crate::tui::view::board::cell::{CellView, Highlight};
use crate::tui::view::board::view::{BoardView, rule};
use crate::tui::view::canvas::middle_row;
use crate::tui::view::sprite::Sprite;

pub(crate) fn draw(view: &BoardView, painter: &mut Painter) {
    let theme = view.theme;
    painter.fill(view.geometry.area(), Role::Wood(Wood::Board));
    let labels = [theme.ink(Role::Wood(Wood::Text)), theme.chip(Role::Wood(Wood::Cursor))];
    view.draw_labels(labels, painter.canvas);
    if view.geometry.scale.cell.width.is_multiple_of(2) {
        draw_grid_on_edges(view, painter);
    } else {
        draw_points(view, painter);
    }
    for cell in CellView::in_order(view, view.geometry.size.cells()) {
        match theme.glyphs.wide_stones {
            _ if cell.area.height > 1 => draw_large(&cell, painter),
            Some(stones) => draw_wide(&cell, stones, painter),
            None => draw_narrow(&cell, painter),
        }
    }
}

/// Lines join the points where there is room between the stones.
fn draw_points(view: &BoardView, painter: &mut Painter) {
    let geometry = view.geometry;
    let style = view.theme.ink(Role::Wood(Wood::Line));
    let centre = |cell| {
        let area = geometry.cell(cell);
        Rect::new(area.x + area.width / 2, middle_row(area), 1, 1)
    };
    let has_lines = geometry.scale.pitch.height > 1;
    if has_lines {
        let lines = centre(geometry.size.cell_at(0)).union(centre(geometry.size.last_cell()));
        rule(
            painter.canvas,
            lines,
            lines,
            geometry.scale.pitch,
            &ratatui::symbols::line::NORMAL,
            style,
        );
    }
    for cell in geometry.size.cells() {
        match (has_lines, geometry.is_star_point(cell)) {
            (true, true) => painter.text(centre(cell), "╋", style),
            (true, false) => {}
            (false, true) => painter.text(centre(cell), "+", style),
            (false, false) => painter.text(centre(cell), view.theme.glyphs.dot, style),
        }
    }
}

/// The middle of a stone of even size is where four characters meet, so the lines run along their edges.
fn draw_grid_on_edges(view: &BoardView, painter: &mut Painter) {
    let geometry = view.geometry;
    let style = view.theme.ink(Role::Wood(Wood::Line));
    let lines = geometry.cells().inner(Margin::new(2, 1));
    for cell in geometry.size.cells() {
        let area = geometry.cell(cell);
        if cell.row() == 0 {
            for y in lines.top()..lines.bottom() {
                painter.canvas.set_string(area.x + 1, y, "▕", style);
            }
        }
        if cell.column() == 0 {
            painter.canvas.set_style(Rect { y: area.y, height: 1, ..lines }, style.underlined());
        }
    }
}

/// Half blocks would make a cross of a stone so small, so its corners are cut by quarters.
fn draw_small_stone(area: Rect, role: Role, painter: &mut Painter) {
    for (y, row) in (area.y..).zip(["▟  ▙", "▜  ▛"]) {
        painter.canvas.set_string(area.x, y, row, painter.theme.ink(role));
    }
    painter.fill(area.inner(Margin::new(1, 0)), role);
}

fn draw_dot(area: Rect, part: Wood, painter: &mut Painter) {
    let style = painter.theme.ink(Role::Wood(part));
    if area.width.is_multiple_of(2) {
        painter.canvas.set_string(area.x + 1, area.y, "▗▖", style);
        painter.canvas.set_string(area.x + 1, area.y + 1, "▝▘", style);
    } else {
        painter.text(area, " ", painter.theme.ground(Role::Wood(part)));
    }
}

/// The background of a point that is named, or part of a winning line.
const fn ground(cell: &CellView) -> Option<Wood> {
    match cell.role {
        Some(Highlight::Winning) => Some(Wood::Good),
        Some(Highlight::Named) => Some(Wood::Named),
        _ => None,
    }
}

fn draw_large(cell: &CellView, painter: &mut Painter) {
    let theme = painter.theme;
    let area = Pixels::of(cell.area);
    if let Some(stone) = cell.stone() {
        let role = cell.stone_role(stone);
        painter.fill(cell.area, Role::Wood(ground(cell).unwrap_or(Wood::Board)));
        match Sprite::stone(cell.area.width) {
            Some(sprite) => painter.sprite(area, sprite, role),
            None => draw_small_stone(cell.area, role, painter),
        }
        if cell.role == Some(Highlight::LastMove) {
            draw_dot(cell.area, Wood::Marker, painter);
        }
    } else if let Some(name) = cell.name(cell.room()) {
        painter.text(cell.area, &name, theme.chip(Role::Wood(Wood::Named)));
    } else if let Some(annotation) = cell.annotation {
        painter.text(
            cell.area,
            &cell.label(annotation),
            cell.label_style(annotation).in_text(theme),
        );
    }
    if cell.shows_cursor() {
        painter.corners(area, Role::Wood(Wood::Cursor));
    }
}

/// A stone takes the two columns on the right of its cell, and stands out by their background.
fn draw_wide(cell: &CellView, stones: [&str; 2], painter: &mut Painter) {
    let theme = painter.theme;
    let area = Rect { x: cell.area.x + 1, width: 2, ..cell.area };
    let ground = match cell.role {
        _ if cell.shows_cursor() && cell.mark.is_some() => Some(Wood::CursorOnStone),
        _ if cell.shows_cursor() => Some(Wood::Cursor),
        Some(Highlight::LastMove) => Some(Wood::Marker),
        _ => ground(cell),
    };
    let chip = ground.map(|wood| theme.chip(Role::Wood(wood)));
    if let Some(stone) = cell.stone() {
        let style =
            theme.ground(Role::Wood(ground.unwrap_or(Wood::Board))).patch(theme.ink(stone.role()));
        painter.text(area, stones[stone as usize], style);
        painter.canvas.set_style(area, style);
    } else if let Some(annotation) = cell.annotation {
        let style = match chip {
            Some(chip) if cell.shows_cursor() => chip,
            _ => cell.label_style(annotation).in_text(theme),
        };
        painter.text(area, &format!("{:2}", cell.label(annotation)), style);
    } else if let Some(style) = chip {
        painter.text(area, if cell.shows_cursor() { "[]" } else { "  " }, style);
    }
}

/// A stone is one character, and stands out by brackets that its neighbours share.
fn draw_narrow(cell: &CellView, painter: &mut Painter) {
    let theme = painter.theme;
    let area = cell.area;
    if let Some(part) = ground(cell) {
        painter.fill(area, Role::Wood(part));
    }
    if let Some(stone) = cell.stone() {
        painter.text(area, "●", theme.ink(cell.stone_role(stone)));
    } else if let Some(annotation) = cell.annotation {
        painter.text(area, &cell.label(annotation), cell.label_style(annotation).in_text(theme));
    }
    if cell.shows_cursor() {
        painter.sides(
            area,
            ["[", "]"],
            theme.ink(Role::Wood(Wood::Cursor)).patch(theme.ground(Role::Wood(Wood::Board))).bold(),
        );
    } else if cell.role == Some(Highlight::LastMove) {
        painter.sides(area, ["(", ")"], theme.ink(Role::Wood(Wood::Warning)).bold());
    }
}
