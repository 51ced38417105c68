//! A wooden board, with black and white stones where its lines cross.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::painter::Painter;
use super::sprite::Sprite;
use crate::engine::Value;
use crate::tui::palette::{
    Stone, WOOD, WOOD_CURSOR, WOOD_LAST_MOVE, WOOD_LINE, WOOD_TEXT, WOOD_WIN,
};
use crate::tui::scene::Annotation;
use crate::tui::view::board::cell::{CellView, Highlight};
use crate::tui::view::board::view::{BoardView, rule};
use crate::tui::view::canvas::middle_row;

pub(in crate::tui::view) fn draw(view: &BoardView, painter: &mut Painter) {
    painter.fill(view.geometry.area(), WOOD);
    let current = painter.theme.painted(Stone::White.paint(), WOOD_CURSOR).bold();
    view.draw_labels([painter.style(WOOD_TEXT), current], painter.canvas);
    draw_lines(view, painter);
    for it in CellView::in_order(view, view.geometry.size.cells()).iter() {
        draw_point(it, painter);
    }
}

fn draw_lines(view: &BoardView, painter: &mut Painter) {
    let (geometry, style) = (view.geometry, painter.style(WOOD_LINE));
    let centre = |cell| {
        let area = geometry.cell(cell);
        Rect::new(area.x + area.width / 2, middle_row(area), 1, 1)
    };
    let lines = centre(geometry.size.cell_at(0)).union(centre(geometry.size.last_cell()));
    let pitch = geometry.scale.pitch;
    if pitch.height % 2 == 1 {
        rule(painter.canvas, lines, lines, pitch, &ratatui::symbols::line::NORMAL, style);
        for cell in geometry.size.cells().filter(|&it| geometry.is_star_point(it)) {
            painter.text(centre(cell), "╋", style);
        }
        return;
    }
    // A stone of an even height is centred between two rows, so there a line is an underline.
    for position @ Position { x, y } in lines.positions() {
        let cell = painter.canvas.cell(position);
        cell.set_style(style);
        if (x - lines.x) % pitch.width == 0 && y > lines.y {
            cell.set_char('▏');
        }
        if (y - lines.y) % pitch.height == 0 && x + 1 < lines.right() {
            cell.set_style(Style::new().underlined());
        }
    }
}

fn draw_point(cell: &CellView, painter: &mut Painter) {
    let stone = |mark| Stone::of(mark, cell.board.scene.round.black());
    // Neighbours share the columns at a cell's sides.
    let area = match cell.area.height {
        1 => cell.area,
        height if height % 2 == 1 => cell.area.inner(Margin::new(1, 0)),
        _ => Rect { width: cell.area.width - 1, ..cell.area },
    };
    let role = cell.role.map(|it| if it == Highlight::Winning { WOOD_WIN } else { WOOD_LAST_MOVE });
    let cursor = cell.shows_cursor().then_some(WOOD_CURSOR);
    let background = if area.height == 1 { role.or(cursor) } else { cursor.or(role) };
    if let Some(paint) = background {
        painter.fill(area, paint);
    }
    if let Some(stone) = cell.mark.map(stone) {
        let paint = if cell.is_dimmed { stone.faded() } else { stone.paint() };
        if area.height == 1 {
            painter.text(area, "●", painter.style(paint));
        } else {
            painter.shape(area, Sprite::stone(area.as_size()), paint);
            // A dot would leave little of a small stone, so that has one only under the cursor.
            if let Some(role) = role
                && (area.height > 2 || cursor.is_some())
            {
                draw_dot(area, painter.theme.painted(role, paint), painter);
            }
        }
    } else if let Some(annotation) = cell.annotation {
        let white = Stone::White.paint();
        let style = match annotation {
            Annotation::Proven(Value::Win { .. }) | Annotation::Suggestion(_) => {
                painter.theme.painted(white, WOOD_WIN)
            }
            Annotation::Proven(_) => painter.style(cursor.map_or(WOOD_TEXT, |_| white)),
            Annotation::Foul => painter.theme.painted(white, WOOD_LAST_MOVE),
            Annotation::Step(_, mark) => {
                painter.theme.painted(stone(mark).contrast(), stone(mark).paint())
            }
        };
        painter.text(cell.area, &cell.label(annotation), style.bold());
    } else if let Some(stone) = cell.preview().map(stone) {
        draw_dot(area, painter.style(stone.paint()), painter);
    }
    let sides = match cell.role {
        _ if cursor.is_some() => Some(["[", "]"]),
        Some(Highlight::LastMove) => Some(["(", ")"]),
        _ => None,
    };
    if let Some(sides) = sides
        && area.height == 1
    {
        painter.sides(area, sides, painter.style(Stone::White.paint()).bold());
    }
}

/// The middle of an area of even sides is where four characters meet.
fn draw_dot(area: Rect, style: Style, painter: &mut Painter) {
    match area.height {
        1 => painter.text(area, "•", style),
        height if height % 2 == 1 => painter.text(area, "●", style),
        _ => {
            painter.text(area, "▗▖", style);
            painter.text(Rect { y: area.y + 1, ..area }, "▝▘", style);
        }
    }
}
