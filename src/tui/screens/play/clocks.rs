//! The time that each side has left.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::rules::{Clock, Mark};
use crate::session::matches::Match;
use crate::text::words::clock::minutes_and_seconds;
use crate::tui::palette::Role;
use crate::tui::view::{Canvas, Context, History, Panel, centred};

/// Draws a face for each side that is timed.
pub(super) fn draw(cx: &Context, match_: &Match, panel: &mut Panel, canvas: &mut Canvas) {
    let Some((clock, left)) = match_.config().clock.zip(match_.time_left()) else { return };
    let timed: Vec<_> =
        Mark::BOTH.into_iter().filter(|&mark| match_.config().is_timed(mark)).collect();
    let row = panel.take(1);
    let width = (row.width + 1) / timed.len().max(1) as u16 - 1;
    for (mark, x) in timed.into_iter().zip([row.x, row.right() - width]) {
        let (words, style) = face(cx, match_, clock, mark, left[mark]);
        let area = Rect { x, width, ..row };
        canvas.fill(area, style);
        canvas.put_line(centred(area, words.width() as u16, 1), &Line::raw(words));
    }
    panel.gap(History::USUAL_ROWS + 4);
}

/// With a friend the clocks run whatever is open, so they go on top of it, with the result once there is one.
pub(crate) fn draw_over_all(cx: &Context, match_: &Match, canvas: &mut Canvas) {
    let (Some(clock), Some(left)) = (match_.config().clock, match_.time_left()) else {
        return;
    };
    if !match_.config().is_remote() {
        return;
    }
    let mut line = Line::default();
    for mark in Mark::BOTH {
        let (words, style) = face(cx, match_, clock, mark, left[mark]);
        line.push_span(Span::styled(format!(" {words} "), style));
    }
    if match_.round().is_over() {
        line = Line::styled(
            format!(" {} ", cx.text.result(match_.round())),
            cx.theme.chip(Role::Accent),
        );
    }
    let area = centred(Rect { height: 1, ..canvas.window() }, line.width() as u16, 1);
    canvas.fill(area, Style::new());
    canvas.put_line(area, &line);
}

fn face(cx: &Context, match_: &Match, clock: Clock, mark: Mark, left: Duration) -> (String, Style) {
    let theme = cx.theme;
    let is_running = match_.on_the_clock() == Some(mark);
    let side = cx.text.side(mark);
    if is_running && clock.is_urgent(left) {
        let tenths = left.as_millis().div_ceil(100);
        return (format!("! {side} {}.{} !", tenths / 10, tenths % 10), theme.chip(Role::Text));
    }
    let style =
        if is_running { theme.chip(cx.side_role(mark)) } else { theme.ground(Role::Panel).bold() };
    (format!("{side} {}", minutes_and_seconds(left)), style)
}
