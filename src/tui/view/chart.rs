//! The review's chart of who is ahead after each move.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::bar;

use super::canvas::Canvas;
use crate::engine::{MoveReview, Value};
use crate::rules::Mark;
use crate::session::Review;
use crate::tui::app::{App, Control};
use crate::tui::theme::Theme;

const SCALE_WIDTH: u16 = 7;
const EIGHTHS: [&str; 9] = [
    " ",
    bar::ONE_EIGHTH,
    bar::ONE_QUARTER,
    bar::THREE_EIGHTHS,
    bar::HALF,
    bar::FIVE_EIGHTHS,
    bar::THREE_QUARTERS,
    bar::SEVEN_EIGHTHS,
    bar::FULL,
];

/// X's lead rises from the middle and O's hangs from it. Only a proven win reaches 100%.
pub(super) fn draw(app: &App, review: &Review, area: Rect, canvas: &mut Canvas) {
    let (theme, reviews): (_, Vec<_>) = (app.theme, review.coach.reviews().collect());
    let middle = area.y + area.height / 2;
    let faint = theme.card(None).not_bold().dim();
    canvas.set_style(area.outer(Margin::new(1, 0)), faint);
    canvas.set_string(area.x, area.y, "X 100%", theme.card(Some(Mark::X)).not_dim());
    canvas.set_string(area.x, middle - 1, "   50%", faint);
    canvas.set_string(area.x, area.bottom() - 1, "O 100%", theme.card(Some(Mark::O)).not_dim());
    let (left, width) =
        (area.x + SCALE_WIDTH, usize::from(area.width - SCALE_WIDTH).min(3 * reviews.len()));
    for (x, column) in (left..).zip(0..width) {
        let (played, MoveReview { value, estimate, .. }) =
            reviews[((column + 1) * reviews.len() - 1) / width];
        let percent = match value {
            Value::Win { .. } => 100,
            Value::Loss { .. } => 0,
            Value::Draw => 50,
            Value::Unknown => estimate.map_or(50, |it| u16::from(it.percent())),
        };
        let leader = if percent > 50 { played.mark } else { played.mark.other() };
        let eighths = percent.abs_diff(50) * 4 * area.height / 50;
        canvas.set_string(x, middle - 1, "_", faint);
        for step in 0..eighths.div_ceil(8) {
            let y = if leader == Mark::X { middle - 1 - step } else { middle + step };
            let (symbol, style) = bar_part(theme, leader, usize::from(eighths - 8 * step).min(8));
            canvas.set_string(x, y, symbol, Style::reset().patch(style));
        }
        canvas.add_control(Rect { x, width: 1, ..area }, Control::Ply(played.number));
    }
    if let Some(index) = review.ply().checked_sub(1) {
        let x = left + ((2 * index + 1) * width / (2 * reviews.len())) as u16;
        canvas.set_string(x, area.bottom(), theme.glyphs.more[0], Theme::STRONG.not_dim());
    }
}

fn bar_part(theme: Theme, leader: Mark, eighths: usize) -> (&'static str, Style) {
    let style = theme.card(Some(leader)).not_bold();
    match (leader, eighths) {
        (Mark::X, ..=4) if theme.glyphs.ascii => (".", style),
        (Mark::O, ..=4) if theme.glyphs.ascii => ("'", style),
        _ if theme.glyphs.ascii => (leader.letter(), style),
        (Mark::X, ..8) => (EIGHTHS[eighths], style),
        // No block hangs from the top, so the part below it is drawn in reverse.
        _ => (EIGHTHS[8 - eighths], style.reversed()),
    }
}
