//! Numbers in large figures.

use ratatui::layout::Rect;

use super::{Canvas, centred};
use crate::tui::palette::Role;
use crate::tui::theme::Theme;

/// The digits from 0 to 9, side by side. Each dot is drawn two columns wide.
const DIGITS: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### .## ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
];
const DOTS: usize = 3;
const PITCH: u16 = 2 * DOTS as u16 + 1;
pub(crate) const HEIGHT: u16 = DIGITS.len() as u16;

/// Draws the digits of `number` in the middle of an area.
pub(crate) fn draw(theme: Theme, number: &str, role: Role, area: Rect, canvas: &mut Canvas) {
    let area = centred(area, PITCH * number.len() as u16 - 1, HEIGHT);
    let digits = number.chars().filter_map(|digit| digit.to_digit(10));
    for (left, digit) in (area.x..).step_by(PITCH.into()).zip(digits) {
        for (y, row) in (area.y..).zip(DIGITS) {
            let dots = row.chars().skip(digit as usize * (DOTS + 1)).take(DOTS);
            for (x, _) in (left..).step_by(2).zip(dots).filter(|&(_, dot)| dot == '#') {
                let dot = if theme.glyphs.ascii { "##" } else { "██" };
                canvas.set_string(x, y, dot, theme.ink(role).patch(theme.ground(role)));
            }
        }
    }
}
