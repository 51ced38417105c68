//! The time that each side has left.

use super::canvas::{Canvas, Draw};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use std::time::Duration;

use super::centred;
use super::panel::{ROOMY, panel_box};
use crate::rules::Mark;
use crate::session::matches::Clock;
use crate::text::Msg;
use crate::text::words::clock::minutes_and_seconds;
use crate::tui::app::App;
use crate::tui::theme::Theme;

/// Draws them at the top of the panel, if the match has a clock, and returns the rest of the panel.
pub(super) fn draw(app: &App, panel: Rect, canvas: &mut Canvas) -> Rect {
    let match_ = app.current_match();
    let Some((clock, left)) = match_.config().clock.zip(match_.time_left()) else { return panel };
    let has_box = panel.height >= ROOMY + 3;
    let [area, rest] = panel.layout(&Layout::vertical([
        Constraint::Length(if has_box { 3 } else { 1 }),
        Constraint::Fill(1),
    ]));
    let block = panel_box(app, panel, &format!("{} {clock}", app.text.say(Msg::Clock)));
    let row = if has_box { block.inner(area) } else { area };
    has_box.then_some(block).draw(area, canvas);
    let timed: Vec<_> = Mark::BOTH.into_iter().filter(|&it| match_.config().is_timed(it)).collect();
    let faces = Layout::horizontal(timed.iter().map(|_| Constraint::Fill(1))).spacing(2).split(row);
    for (mark, &face) in timed.into_iter().zip(faces.iter()) {
        Line::from(clock_face(app, clock, mark, left[mark])).centered().draw(face, canvas);
    }
    rest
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
        line.extend([Span::raw(" "), clock_face(app, clock, mark, left[mark]), Span::raw(" ")]);
    }
    if play.round().is_over() {
        line = Line::styled(format!(" {} ", app.text.result(play.round())), Theme::HIGHLIGHT);
    }
    let top = Rect { height: 1, ..canvas.window() };
    let area = centred(top, line.width() as u16, 1);
    Clear.draw(area, canvas);
    line.draw(area, canvas);
}

fn clock_face(app: &App, clock: Clock, mark: Mark, left: Duration) -> Span<'static> {
    let is_running = app.session.current().current_match().on_the_clock() == Some(mark);
    if is_running && clock.is_urgent(left) {
        let tenths = left.as_millis().div_ceil(100);
        return Span::styled(
            format!("! {mark} {}.{} !", tenths / 10, tenths % 10),
            app.theme.button(),
        );
    }
    let style = if is_running { app.theme.card(Some(mark)).reversed() } else { Theme::STRONG };
    Span::styled(format!("{mark} {}", minutes_and_seconds(left)), style)
}
