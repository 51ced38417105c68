//! Paints in pixels, which are one column wide and half a row high. Ink is always the foreground, so
//! that a copy of the screen's text still shows it.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::tui::palette::Role;
use crate::tui::theme::Theme;
use crate::tui::view::canvas::Canvas;
use crate::tui::view::sprite::Sprite;

const HALVES: [&str; 2] = ["▀", "▄"];
const WHOLE: &str = "█";

/// An area whose `y` and `height` count half rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pixels(pub(super) Rect);

impl Pixels {
    pub(super) const fn of(area: Rect) -> Self {
        Self(Rect { y: 2 * area.y, height: 2 * area.height, ..area })
    }

    /// How large a mark may be here, so that it has a margin.
    pub(super) fn mark_side(self) -> u16 {
        let side = self.0.width.min(self.0.height);
        (side * 4 / 5).max(side.saturating_sub(1).min(5))
    }
}

pub(crate) struct Painter<'a, 'b> {
    pub(crate) canvas: &'a mut Canvas<'b>,
    pub(crate) theme: Theme,
}

impl Painter<'_, '_> {
    pub(super) fn fill(&mut self, area: Rect, role: Role) {
        self.canvas.fill(area, self.theme.ground(role));
    }

    /// Whole rows become background, and a half row at either edge a half block.
    pub(super) fn tile(&mut self, Pixels(area): Pixels, role: Role) {
        let top = area.y.div_ceil(2);
        let bottom = area.bottom() / 2;
        self.fill(Rect { y: top, height: bottom - top, ..area }, role);
        if area.y % 2 == 1 {
            self.ink(Rect { height: 1, ..area }, role);
        }
        if area.bottom() % 2 == 1 {
            self.canvas.put_lower_edge(Rect { y: bottom, height: 1, ..area }, self.theme, role);
        }
    }

    /// Marks the four corners of a tile.
    pub(super) fn corners(&mut self, Pixels(area): Pixels, role: Role) {
        let arm = (area.width / 4).max(2).min((area.width - 1) / 2);
        let right = area.right();
        let bottom = area.bottom();
        for (x, arm_x) in [(area.x, area.x), (right - 1, right - arm)] {
            for (y, arm_y) in [(area.y, area.y), (bottom - 1, bottom - arm)] {
                self.ink(Rect::new(arm_x, y, arm, 1), role);
                self.ink(Rect::new(x, arm_y, 1, arm), role);
            }
        }
    }

    /// Draws a level, upright or diagonal line from the middle of one area to that of another.
    pub(super) fn strike(&mut self, from: Pixels, to: Pixels, role: Role) {
        let [from, to] = [from, to]
            .map(|Pixels(area)| Position::new(area.x + area.width / 2, area.y + area.height / 2));
        let towards = |from: u16, to: u16, steps| {
            if to > from { to.min(from + steps) } else { to.max(from.saturating_sub(steps)) }
        };
        for steps in 0..=from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) {
            self.ink(
                Rect::new(towards(from.x, to.x, steps), towards(from.y, to.y, steps), 1, 1),
                role,
            );
        }
    }

    /// Puts a sprite in the middle of an area.
    pub(super) fn sprite(&mut self, Pixels(area): Pixels, sprite: Sprite, role: Role) {
        let left = area.x + (area.width - sprite.width) / 2;
        let top = area.y + (area.height - sprite.height) / 2;
        for Position { x, y } in Rect::new(0, 0, sprite.width, sprite.height).positions() {
            if sprite.is_inked(x, y) {
                self.ink(Rect::new(left + x, top + y, 1, 1), role);
            }
        }
    }

    fn ink(&mut self, pixels: Rect, role: Role) {
        let colour = self.theme.colour(role);
        for Position { x, y } in pixels.positions() {
            let cell = self.canvas.cell((x, y / 2));
            let half = usize::from(y % 2);
            match cell.symbol() {
                WHOLE if cell.fg == colour => {}
                symbol if symbol != HALVES[1 - half] => {
                    _ = cell.set_symbol(HALVES[half]).set_fg(colour)
                }
                // Some fonts leave a hairline above a block, which the same colour behind it hides.
                _ if cell.fg == colour => _ = cell.set_symbol(WHOLE).set_bg(colour),
                // The other half is the window, under a tile's edge.
                _ => _ = cell.set_bg(colour),
            }
        }
    }

    /// Puts text in the middle of an area.
    pub(super) fn text(&mut self, area: Rect, text: &str, style: Style) {
        let x = area.x + area.width.saturating_sub(text.width() as u16) / 2;
        self.canvas.set_string(x, area.y + area.height / 2, text, style);
    }

    /// Puts text at both ends of an area's middle row.
    pub(super) fn sides(&mut self, area: Rect, [left, right]: [&str; 2], style: Style) {
        self.text(Rect { width: 1, ..area }, left, style);
        self.text(Rect { x: area.right() - 1, width: 1, ..area }, right, style);
    }
}
