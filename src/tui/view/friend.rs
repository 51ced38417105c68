//! The invitation, and how the link to a friend stands.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Clear, Paragraph};

use super::canvas::{Canvas, Draw};
use super::centred;
use super::phrase::Phrase;
use crate::session::Request;
use crate::session::link::{Link, LinkEvent, LinkStatus};
use crate::text::keys::{Key, letter_for};
use crate::text::{Msg, fit, say};
use crate::tui::app::{App, Control};
use crate::tui::theme::Theme;

/// A band across `area`, until somebody joins. It has no sides, which would be copied with the line.
pub(super) fn draw_invitation(app: &App, area: Rect, canvas: &mut Canvas) {
    let link = app.session.current().link().filter(|link| link.status() == LinkStatus::Waiting);
    let Some(invitations) = link.and_then(Link::invitations) else { return };
    let (text, width) = (&app.text, usize::from(area.width));
    let wrapped = |words: &str, style: Style| {
        fit::wrap(words, width).into_iter().map(move |line| Line::styled(line, style))
    };
    let mut parts: Vec<Vec<_>> = text
        .invitation(invitations)
        .iter()
        .map(|[label, line]| {
            wrapped(label, Theme::PLAIN).chain(wrapped(line, Theme::STRONG)).collect()
        })
        .collect();
    let notes = text.other_addresses(invitations).into_iter().chain([text.say(Msg::LinkCopy)]);
    parts.push(notes.flat_map(|it| wrapped(&it, Theme::FAINT)).collect());
    let spaced = parts.join(&Line::default());
    let lines = if spaced.len() + 2 <= area.height.into() { spaced } else { parts.concat() };
    let band = centred(area, area.width, lines.len() as u16 + 2);
    let rules =
        Block::new().borders(Borders::TOP | Borders::BOTTOM).border_set(app.theme.glyphs.border());
    Clear.draw(band, canvas);
    Paragraph::new(lines).centered().block(rules).draw(band, canvas);
    canvas.add_control(band, Control::Outside);
}

/// Says which request awaits an answer, or why the friend is not there.
pub(super) fn remarks(app: &App) -> Vec<Phrase> {
    let Some(link) = app.play().link() else { return Vec::new() };
    let (text, match_) = (&app.text, app.session.current().current_match());
    if let Some(name) = link.new_guest() {
        return vec![
            Phrase::new(text.new_guest(name), Theme::HIGHLIGHT),
            Phrase::plain(say!(text, AgreeKey, key: "Enter")).with_key(Key::Enter),
            Phrase::plain(text.say(Msg::DeclineKey)).with_key(Key::Esc),
        ];
    }
    let link_event = |link_event, style| Phrase::new(text.link_event(link_event, match_), style);
    match (link.status(), app.play().request()) {
        (_, Some((by, request))) if match_.config().is_here(by) => {
            vec![link_event(LinkEvent::Requested(by, request), Theme::STRONG)]
        }
        (_, Some((by, request))) => {
            let asked = link_event(LinkEvent::Requested(by, request), Theme::HIGHLIGHT);
            [asked].into_iter().chain(answers(app, request)).collect()
        }
        (LinkStatus::Waiting | LinkStatus::Linked, None) => Vec::new(),
        (status, None) => {
            let status = link_event(LinkEvent::Status(status), Theme::HIGHLIGHT);
            [status]
                .into_iter()
                .chain(next_steps(app, link).into_iter().map(Phrase::plain))
                .collect()
        }
    }
}

/// The keys that agree to a request and decline it.
pub(super) fn answers(app: &App, request: Request) -> [Phrase; 2] {
    let (text, key) = (&app.text, letter_for(request));
    [
        Phrase::plain(say!(text, AgreeKey, key: key)).pressing(key),
        Phrase::plain(text.say(Msg::DeclineKey)).with_key(Key::Esc),
    ]
}

fn next_steps(app: &App, link: &Link) -> Vec<String> {
    match link.invitations().map(|it| (it.addresses.first(), &it.ssh)) {
        Some((Some(first), Some(_))) => vec![first.ssh_command(), first.command()],
        Some((Some(first), None)) => vec![first.command()],
        _ if link.status() == LinkStatus::Lost => {
            vec![app.text.say(Msg::LinkCalling) + app.theme.glyphs.ellipsis]
        }
        _ => Vec::new(),
    }
}
