//! The time that each side has left.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::centred;
use super::panel::Panel;
use crate::rules::{Clock, Mark};
use crate::text::words::clock::minutes_and_seconds;
use crate::tui::app::App;
use crate::tui::palette::Role;

/// Draws a face for each side that is timed.
pub(super) fn draw(app: &App, panel: &mut Panel, canvas: &mut Canvas) {
    let match_ = app.current_match();
    let Some((clock, left)) = match_.config().clock.zip(match_.time_left()) else { return };
    let timed: Vec<_> = Mark::BOTH.into_iter().filter(|&it| match_.config().is_timed(it)).collect();
    let row = panel.take(1);
    let width = (row.width + 1) / timed.len().max(1) as u16 - 1;
    for (mark, x) in timed.into_iter().zip([row.x, row.right() - width]) {
        let (words, style) = face(app, clock, mark, left[mark]);
        let area = Rect { x, width, ..row };
        canvas.fill(area, style);
        canvas.put_line(centred(area, words.len() as u16, 1), &Line::raw(words));
    }
    panel.gap(super::history::USUAL_ROWS + 4);
}

/// With a friend the clocks run whatever is open, so they go on top of it, with the result once there is one.
pub(super) fn draw_over_all(app: &App, canvas: &mut Canvas) {
    let play = app.session.current();
    let (Some(clock), Some(left)) = (play.config().clock, play.current_match().time_left()) else {
        return;
    };
    if !play.config().is_remote() {
        return;
    }
    let mut line = Line::default();
    for mark in Mark::BOTH {
        let (words, style) = face(app, clock, mark, left[mark]);
        line.push_span(Span::styled(format!(" {words} "), style));
    }
    if play.round().is_over() {
        line = Line::styled(
            format!(" {} ", app.text.result(play.round())),
            app.theme.chip(Role::Accent),
        );
    }
    let area = centred(Rect { height: 1, ..canvas.window() }, line.width() as u16, 1);
    canvas.fill(area, Style::new());
    canvas.put_line(area, &line);
}

fn face(app: &App, clock: Clock, mark: Mark, left: Duration) -> (String, Style) {
    let theme = app.theme;
    let is_running = app.session.current().current_match().on_the_clock() == Some(mark);
    if is_running && clock.is_urgent(left) {
        let tenths = left.as_millis().div_ceil(100);
        return (format!("! {mark} {}.{} !", tenths / 10, tenths % 10), theme.chip(Role::Text));
    }
    let style =
        if is_running { theme.chip(app.side_role(mark)) } else { theme.ground(Role::Panel).bold() };
    (format!("{mark} {}", minutes_and_seconds(left)), style)
}
