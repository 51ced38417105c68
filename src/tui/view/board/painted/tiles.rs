//! A board of tiles, with crosses and noughts.

use ratatui::layout::Rect;

use super::painter::{FrameStyle, Painter};
use super::sprite::{Sprite, Thickness};
use crate::engine::Value;
use crate::rules::Mark;
use crate::tui::geometry::Gridlines;
use crate::tui::palette::{
    BOARD, CURSOR_TILE, DARK_GOLD, FADED_MARKS, GOLD, LAST_MOVE_TILE, MARKS, MUTED, PREVIEWS,
    PaletteColour, TEXT, TILE, WON_TILES,
};
use crate::tui::scene::Annotation;
use crate::tui::view::board::cell::{CellView, Highlight};
use crate::tui::view::board::view::BoardView;
use crate::tui::view::canvas::middle_row;

pub(in crate::tui::view) fn draw(view: &BoardView, painter: &mut Painter) {
    draw_background(view, painter);
    let has_gaps = view.geometry.scale.gridlines == Gridlines::Ruled;
    if !has_gaps {
        painter.fill(view.geometry.cells(), TILE);
    }
    for cell in CellView::in_order(view, view.geometry.size.cells()) {
        if !has_gaps {
            draw_inset(&cell, Some(view.theme.glyphs.dot), painter);
            continue;
        }
        let tile = match (cell.mark, cell.role) {
            (Some(mark), Some(Highlight::Winning)) => MARKS[mark],
            _ if cell.shows_cursor() => CURSOR_TILE,
            (_, Some(Highlight::LastMove)) => LAST_MOVE_TILE,
            _ => TILE,
        };
        painter.tile(cell.area, tile);
        if cell.shows_cursor() {
            painter.frame(cell.area, FrameStyle::Solid, GOLD);
        }
        draw_contents(&cell, cell.role == Some(Highlight::Winning), None, painter);
    }
}

pub(super) fn draw_background(view: &BoardView, painter: &mut Painter) {
    painter.fill(view.geometry.area(), BOARD);
    view.draw_labels([painter.style(MUTED), painter.style(GOLD).bold()], painter.canvas);
}

/// Draws a cell that shares its tile with others. If it is free, it shows `point`.
pub(super) fn draw_inset(cell: &CellView, point: Option<&str>, painter: &mut Painter) {
    let (background, is_light) = match (cell.mark, cell.role) {
        _ if cell.shows_cursor() => (Some(GOLD), true),
        (Some(mark), Some(Highlight::LastMove)) if cell.area.height > 1 => {
            (Some(WON_TILES[mark]), false)
        }
        (Some(mark), Some(Highlight::LastMove | Highlight::Winning)) => (Some(MARKS[mark]), true),
        _ => (None, false),
    };
    if let Some(paint) = background {
        painter.fill(cell.area, paint);
    }
    draw_contents(cell, is_light, point, painter);
    if cell.shows_cursor() && cell.area.height == 1 {
        painter.sides(cell.area, ["[", "]"], painter.style(BOARD).bold());
    }
}

/// On a light background everything is drawn dark.
fn draw_contents(cell: &CellView, is_light: bool, point: Option<&str>, painter: &mut Painter) {
    let (area, ink) = (cell.area, |paint| if is_light { BOARD } else { paint });
    let muted = ink(if cell.has_cursor { TEXT } else { MUTED });
    let mut label_row = middle_row(area);
    if let Some(mark) = cell.mark {
        let is_fading = cell.role == Some(Highlight::Fading);
        let paint = ink(if is_fading || cell.is_dimmed { FADED_MARKS[mark] } else { MARKS[mark] });
        draw_mark(
            mark,
            area,
            if is_fading { Thickness::Thin } else { Thickness::Normal },
            paint,
            painter,
        );
        if let Some(number) = cell.move_number() {
            painter.canvas.set_string(
                area.x,
                area.y + area.height / 2,
                number,
                painter.style(ink(TEXT)),
            );
        } else if cell.role == Some(Highlight::LastMove) {
            let sides = if area.height == 1 { ["(", ")"] } else { [painter.theme.glyphs.dot; 2] };
            painter.sides(area, sides, painter.style(paint).bold());
        }
    } else if let Some(mark) = cell.preview()
        && cell.annotation.is_none()
    {
        draw_mark(
            mark,
            area,
            Thickness::Thin,
            if is_light { DARK_GOLD } else { PREVIEWS[mark] },
            painter,
        );
    } else if let Some(digit) = cell.digit()
        && (cell.annotation.is_none() || area.height > 1)
    {
        painter.text(area, &digit, painter.style(muted));
        label_row += 1;
    } else if let Some(point) = point {
        painter.text(area, point, painter.style(muted));
    }
    let Some(annotation) = cell.annotation else { return };
    let style = match annotation {
        Annotation::Proven(Value::Win { .. }) => painter.style(ink(GOLD)).bold(),
        Annotation::Proven(Value::Loss { .. }) => painter.style(muted),
        Annotation::Proven(_) | Annotation::Foul => painter.style(ink(TEXT)).bold(),
        Annotation::Suggestion(_) => painter.theme.painted(BOARD, GOLD).bold(),
        Annotation::Step(_, mark) => painter.style(MARKS[mark]).bold(),
    };
    painter.text(Rect { y: label_row, height: 1, ..area }, &cell.label(annotation), style);
}

/// Where a shape would be too coarse to tell, a mark is its letter.
pub(super) fn draw_mark(
    mark: Mark,
    area: Rect,
    weight: Thickness,
    paint: PaletteColour,
    painter: &mut Painter,
) {
    match (area.height, area.width, weight) {
        (1, _, Thickness::Normal) | (2, ..=5, Thickness::Normal) => {
            painter.text(area, mark.letter(), painter.style(paint).bold())
        }
        (1 | 3, _, Thickness::Thin) | (2, ..=5, Thickness::Thin) => {
            painter.text(area, &mark.letter().to_lowercase(), painter.style(paint))
        }
        _ => painter.shape(area, Sprite::mark(mark, area.as_size(), weight), paint),
    }
}
