//! The newest finished rounds of a match on 3x3, as small boards.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::rules::Size;
use crate::session::Intent;
use crate::session::matches::Match;
use crate::text::Msg;
use crate::tui::action::Action;
use crate::tui::palette::Role;
use crate::tui::view::thumbnail::{self, NARROW};
use crate::tui::view::{Canvas, Context, History, Panel};

const ROWS: u16 = 1 + thumbnail::HEIGHT;
const GAP: u16 = 1;

/// They go at the bottom of the panel, with the newest on the right, if the moves keep room enough.
pub(super) fn draw(cx: &Context, match_: &Match, panel: &mut Panel, canvas: &mut Canvas) {
    let room = usize::from((panel.text_width() + 1 + GAP) / (NARROW + GAP));
    let rounds: Vec<_> = match_.latest_rounds().take(room).collect();
    let needed = ROWS + History::rows_for(match_.round());
    if match_.config().rules.size() != Size::CLASSIC
        || rounds.is_empty()
        || !panel.is_roomy
        || panel.rows_left() < needed
    {
        return;
    }
    let mut panel =
        panel.split_off(ROWS + u16::from(panel.rows_left() > ROWS + History::USUAL_ROWS));
    let title = panel.take(1);
    canvas.put_line(
        panel.text_area(title),
        &Line::styled(cx.text.say(Msg::LastRounds), cx.theme.ink(Role::Muted)).bold(),
    );
    let boards = panel.take(thumbnail::HEIGHT);
    let boards = panel.text_area(boards);
    let places = (boards.x..).step_by((NARROW + GAP).into());
    for (x, (age, round)) in places.zip(rounds.into_iter().enumerate().rev()) {
        let area = Rect { x, width: NARROW, ..boards };
        thumbnail::draw(cx, &round.record.round(), area, canvas);
        canvas.add_control(area, Action::Intend(Intent::ReviewFinished(age)));
    }
}
