//! The review's chart of who is ahead after each move.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use super::panel::Section;
use crate::engine::{MoveReview, Value};
use crate::rules::Mark;
use crate::session::Review;
use crate::tui::app::{App, Control};
use crate::tui::palette::{Role, Wood};
use crate::tui::theme::Theme;

/// Each side's letter goes to the left of the bars.
const SCALE_WIDTH: u16 = 2;
const WIDEST_BAR: usize = 4;

/// X's lead rises from the middle and O's hangs from it. Only a proven win reaches the edge.
pub(super) fn draw(app: &App, review: &Review, section: &Section, canvas: &mut Canvas) {
    let (theme, area, reviews): (_, _, Vec<_>) =
        (app.theme, section.text, review.coach.reviews().collect());
    let middle = area.y + area.height / 2;
    let bars = Rect { x: area.x + SCALE_WIDTH, width: area.width - SCALE_WIDTH, ..area };
    let mut axis = Role::Faint;
    if app.stone(Mark::X).is_some() {
        canvas.fill(bars, theme.ground(Role::Wood(Wood::Board)));
        axis = Role::Wood(Wood::Line);
    }
    canvas.set_string(area.x, area.y, "X", app.letter_style(Mark::X));
    canvas.set_string(area.x, area.bottom() - 1, "O", app.letter_style(Mark::O));
    canvas.set_string(bars.x, middle - 1, "_".repeat(bars.width.into()), theme.ink(axis));

    let width = usize::from(bars.width).min(WIDEST_BAR * reviews.len());
    for (x, column) in (bars.x..).zip(0..width) {
        let (played, MoveReview { value, estimate, .. }) =
            reviews[((column + 1) * reviews.len() - 1) / width];
        let percent = match value {
            Value::Win { .. } => 100,
            Value::Loss { .. } => 0,
            Value::Draw => 50,
            Value::Unknown => estimate.map_or(50, |it| u16::from(it.percent())),
        };
        let leader = if percent > 50 { played.mark } else { played.mark.other() };
        let halves = (percent.abs_diff(50) * area.height + 25) / 50;
        let halves = if value == Value::Unknown { halves.min(area.height - 1) } else { halves };
        for step in 0..halves.div_ceil(2) {
            let y = if leader == Mark::X { middle - 1 - step } else { middle + step };
            let symbol = bar_part(theme, leader, halves - 2 * step > 1);
            let style = app.shape_style(leader).not_dim();
            // The same colour behind a whole block hides the hairline that some fonts leave.
            let is_solid = theme.is_painted() && symbol == "█";
            canvas.set_string(
                x,
                y,
                symbol,
                if is_solid { Style { bg: style.fg, ..style } } else { style },
            );
        }
        canvas.add_control(Rect { x, width: 1, ..area }, Control::Ply(played.number));
    }
    if let Some(index) = review.ply().checked_sub(1) {
        let x = bars.x + ((2 * index + 1) * width / (2 * reviews.len())) as u16;
        canvas.set_string(x, area.bottom(), theme.glyphs.more[0], theme.ink(Role::Accent).bold());
    }
}

const fn bar_part(theme: Theme, leader: Mark, is_whole: bool) -> &'static str {
    match (theme.glyphs.ascii, is_whole, leader) {
        (true, true, _) => leader.letter(),
        (true, false, Mark::X) => ".",
        (true, false, Mark::O) => "'",
        (false, true, _) => "█",
        (false, false, Mark::X) => "▄",
        (false, false, Mark::O) => "▀",
    }
}
