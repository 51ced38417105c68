//! Paints rectangles, shapes and text, each over the background that is there already.

use crate::tui::view::canvas::Canvas;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::sprite::Sprite;
use crate::tui::palette::PaletteColour;
use crate::tui::theme::Theme;
use crate::tui::view::canvas::middle_row;

const LOWER_HALF: &str = "▄";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FrameStyle {
    Solid,
    Dotted,
}

pub(in crate::tui::view) struct Painter<'a, 'b> {
    pub(crate) canvas: &'a mut Canvas<'b>,
    pub(crate) theme: Theme,
}

impl Painter<'_, '_> {
    pub(super) const fn style(&self, paint: PaletteColour) -> Style {
        Style::new().fg(self.theme.colour(paint))
    }

    pub(super) fn fill(&mut self, area: Rect, paint: PaletteColour) {
        for position in area.positions() {
            self.canvas.cell(position).reset();
            self.canvas.cell(position).set_bg(self.theme.colour(paint));
        }
    }

    /// Fills an area and half of the row above. The gap that is left is as high as a column is wide.
    pub(super) fn tile(&mut self, area: Rect, paint: PaletteColour) {
        self.fill(area, paint);
        for x in area.left()..area.right() {
            self.pixel(x, 2 * area.y - 1, paint);
        }
    }

    /// Paints the gap around a tile.
    pub(super) fn frame(&mut self, tile: Rect, stroke: FrameStyle, paint: PaletteColour) {
        let (left, right, top, bottom) =
            (tile.x - 1, tile.right(), 2 * tile.y - 2, 2 * tile.bottom());
        let across = (left..=right).flat_map(|x| [(x, top), (x, bottom)]);
        let down = (top..bottom).flat_map(|y| [(left, y), (right, y)]);
        let is_inked =
            |&(x, y): &(u16, u16)| stroke == FrameStyle::Solid || (x - left + y - top) % 2 == 0;
        for (x, y) in across.chain(down).filter(is_inked) {
            self.pixel(x, y, paint);
        }
    }

    /// `y` counts half rows.
    fn pixel(&mut self, x: u16, y: u16, paint: PaletteColour) {
        let cell = self.canvas.cell((x, y / 2));
        let mut halves = [cell.bg, if cell.symbol() == LOWER_HALF { cell.fg } else { cell.bg }];
        halves[usize::from(y % 2)] = self.theme.colour(paint);
        let [upper, lower] = halves;
        cell.set_symbol(if upper == lower { " " } else { LOWER_HALF }).set_bg(upper).set_fg(lower);
    }

    pub(super) fn shape(&mut self, area: Rect, shape: Sprite, paint: PaletteColour) {
        let ink = self.theme.colour(paint);
        for position in area.positions() {
            let cell = self.canvas.cell(position);
            let background = cell.bg;
            match shape.block(Position::new(position.x - area.x, position.y - area.y)) {
                (' ', false) => continue,
                (symbol, false) => cell.set_char(symbol).set_fg(ink),
                (symbol, true) => cell.set_char(symbol).set_fg(background).set_bg(ink),
            };
            cell.set_style(Style::new().not_underlined());
        }
    }

    /// Puts text in the middle of an area, a little high if it cannot be exact.
    pub(super) fn text(&mut self, area: Rect, text: &str, style: Style) {
        let x = area.x + area.width.saturating_sub(text.width() as u16) / 2;
        self.canvas.set_string(x, middle_row(area), text, style.not_underlined());
    }

    /// Puts text at both ends of an area's middle row.
    pub(super) fn sides(&mut self, area: Rect, [left, right]: [&str; 2], style: Style) {
        self.text(Rect { width: 1, ..area }, left, style);
        self.text(Rect { x: area.right() - 1, width: 1, ..area }, right, style);
    }
}
