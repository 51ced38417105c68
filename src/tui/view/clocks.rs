//! The time that each side has left.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::panel::{ROOMY, panel_box};
use crate::rules::Mark;
use crate::text::Msg;
use crate::text::words::clock::minutes_and_seconds;
use crate::tui::app::App;
use crate::tui::theme::Theme;

/// Draws them at the top of the panel, if the match has a clock, and returns the rest of the panel.
pub(super) fn draw(app: &App, panel: Rect, buffer: &mut Buffer) -> Rect {
    let (match_, theme) = (app.current_match(), app.theme);
    let Some((clock, left)) = match_.config().clock.zip(match_.time_left()) else { return panel };
    let has_box = panel.height >= ROOMY + 3;
    let [area, rest] = panel.layout(&Layout::vertical([
        Constraint::Length(if has_box { 3 } else { 1 }),
        Constraint::Fill(1),
    ]));
    let block = panel_box(app, panel, &format!("{} {clock}", app.text.say(Msg::Clock)));
    let row = if has_box { block.inner(area) } else { area };
    has_box.then_some(block).render(area, buffer);
    let timed: Vec<_> = Mark::BOTH.into_iter().filter(|&it| match_.config().is_timed(it)).collect();
    let faces = Layout::horizontal(timed.iter().map(|_| Constraint::Fill(1))).spacing(2).split(row);
    for (mark, &face) in timed.into_iter().zip(faces.iter()) {
        let (left, is_running) = (left[mark], match_.on_the_clock() == Some(mark));
        let (words, style) = if is_running && clock.is_urgent(left) {
            let tenths = left.as_millis().div_ceil(100);
            (format!("! {mark} {}.{} !", tenths / 10, tenths % 10), theme.button())
        } else {
            let style = if is_running { theme.card(Some(mark)).reversed() } else { Theme::STRONG };
            (format!("{mark} {}", minutes_and_seconds(left)), style)
        };
        Line::styled(words, style).centered().render(face, buffer);
    }
    rest
}
