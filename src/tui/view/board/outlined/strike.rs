//! The stroke through a winning line of large marks.

use crate::tui::view::canvas::Canvas;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::rules::{Direction, Line};
use crate::tui::theme::Theme;
use crate::tui::view::board::view::BoardView;
use crate::tui::view::canvas::middle_row;

/// The stroke passes behind whatever is drawn in each of `areas`.
pub(super) fn draw(view: &BoardView, areas: impl Iterator<Item = Rect>, canvas: &mut Canvas) {
    if view.scene.round.completed_lines().is_empty() {
        return;
    }
    let bounds = |area: Rect| {
        let inked = area.positions().filter(|&position| canvas.cell(position).symbol() != " ");
        inked.map(|position| Rect::new(position.x, position.y, 1, 1)).reduce(Rect::union)
    };
    let marks: Vec<_> = areas.filter_map(bounds).collect();
    for &line in view.scene.round.completed_lines() {
        let stroke = stroke(view, line);
        for &(position, symbol) in &stroke[..view.scene.animation.of(stroke.len())] {
            if !marks.iter().any(|mark| mark.contains(position)) {
                canvas
                    .cell(position)
                    .set_symbol(symbol)
                    .set_style(Style::reset().patch(Theme::STRONG));
            }
        }
    }
}

/// The stroke runs from the far side of the first cell to the far side of the last.
fn stroke(view: &BoardView, line: Line) -> Vec<(Position, &'static str)> {
    let first = view.geometry.cell(line.start());
    let glyphs = view.theme.glyphs;
    let span @ Rect { x, y, width, height } = first.union(view.geometry.cell(line.end()));
    let direction = view.geometry.direction(line.direction());
    let straight = glyphs.strike[direction as usize];
    let slanted = |step: u16| {
        let column =
            if direction == Direction::DownRight { x + step } else { span.right() - 1 - step };
        // The depth is in half rows, so that the slope is smooth.
        let depth = (u32::from(2 * step + 1) * u32::from(height) / u32::from(width)) as u16;
        let symbol = if glyphs.ascii { straight } else { ["▀", "▄"][usize::from(depth % 2)] };
        (Position::new(column, y + depth / 2), symbol)
    };
    match direction {
        Direction::Row => {
            (x..span.right()).map(|x| (Position::new(x, middle_row(span)), straight)).collect()
        }
        Direction::Column => {
            (y..span.bottom()).map(|y| (Position::new(x + (width - 1) / 2, y), straight)).collect()
        }
        Direction::DownRight | Direction::DownLeft => (1..width - 1).map(slanted).collect(),
    }
}
