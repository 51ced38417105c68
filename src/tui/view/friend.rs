//! The invitation, and how the link to a friend stands.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Clear, Paragraph, Widget};

use super::canvas::Canvas;
use super::centred;
use super::phrase::Phrase;
use crate::i18n::{Msg, fit, say};
use crate::keys::{Key, letter_for};
use crate::link::{Link, LinkEvent, LinkStatus};
use crate::tui::app::{App, Control};
use crate::tui::theme::Theme;

/// A band across `area`, until somebody joins. It has no sides, which would be copied with the line.
pub(super) fn draw_invitation(app: &App, area: Rect, canvas: &mut Canvas) {
    let Some(link) = app.current.session.link().filter(|link| link.status() == LinkStatus::Waiting)
    else {
        return;
    };
    let (text, width) = (&app.text, usize::from(area.width));
    let parts = [
        (Some(text.say(Msg::LinkWaiting)), Theme::PLAIN),
        (link.invitations().first().map(|it| it.command()), Theme::STRONG),
        (text.other_addresses(link.invitations()), Theme::FAINT),
        (Some(text.say(Msg::LinkCopy)), Theme::FAINT),
    ];
    let mut lines = Vec::new();
    for (words, style) in parts.into_iter().filter_map(|(words, style)| Some((words?, style))) {
        lines.extend((!lines.is_empty() && area.height > 14).then(Line::default));
        lines.extend(fit::wrap(&words, width).into_iter().map(|line| Line::styled(line, style)));
    }
    let band = centred(area, area.width, lines.len() as u16 + 2);
    let rules =
        Block::new().borders(Borders::TOP | Borders::BOTTOM).border_set(app.theme.glyphs.border());
    Clear.render(band, canvas.buffer);
    Paragraph::new(lines).centered().block(rules).render(band, canvas.buffer);
    canvas.add_control(band, Control::Outside);
}

/// Says which request awaits an answer, or why the friend is not there.
pub(super) fn remarks(app: &App) -> Vec<Phrase> {
    let Some(link) = app.play().session.link() else { return Vec::new() };
    let (text, series) = (&app.text, app.current.series());
    let link_event = |link_event, style| Phrase::new(text.link_event(link_event, series), style);
    match (link.status(), link.proposal()) {
        (_, Some((by, proposal))) if series.setup().is_here(by) => {
            vec![link_event(LinkEvent::Proposed(by, proposal), Theme::STRONG)]
        }
        (_, Some((by, proposal))) => {
            let key = letter_for(proposal);
            vec![
                link_event(LinkEvent::Proposed(by, proposal), Theme::HIGHLIGHT),
                Phrase::plain(say!(text, AgreeKey, key: key)).pressing(key),
                Phrase::plain(text.say(Msg::DeclineKey)).with_key(Key::Esc),
            ]
        }
        (LinkStatus::Waiting | LinkStatus::Linked, None) => Vec::new(),
        (status, None) => {
            vec![
                link_event(LinkEvent::Status(status), Theme::HIGHLIGHT),
                Phrase::plain(next_step(app, link)),
            ]
        }
    }
}

fn next_step(app: &App, link: &Link) -> String {
    match link.invitations().first() {
        Some(invitation) => invitation.command(),
        None if link.status() == LinkStatus::Lost => {
            app.text.say(Msg::LinkCalling) + app.theme.glyphs.ellipsis
        }
        None => String::new(),
    }
}
