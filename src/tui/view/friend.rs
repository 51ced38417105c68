//! The invitation, and how the link to a friend stands.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::canvas::{Canvas, Draw};
use super::centred;
use super::phrase::{Phrase, Tone};
use crate::session::link::{Invitations, Link, LinkEvent, LinkStatus};
use crate::session::{Mode, Request};
use crate::text::keys::{Key, letter_for};
use crate::text::{Msg, fit, say};
use crate::tui::app::{App, Control};
use crate::tui::palette::Role;
use crate::tui::theme::Theme;

/// With this many rows, the line to send stands on a band of colour.
const ROWS_FOR_A_BANNER: u16 = 16;

/// What a host passes on, while it waits for a friend.
pub(super) fn invitations(app: &App) -> Option<&Invitations> {
    let link = app.session.current().link()?;
    link.invitations()
        .filter(|_| link.status() == LinkStatus::Waiting && matches!(app.mode(), Mode::Match))
}

/// This takes the place of the board. Nothing is drawn beside a line, as it would be copied with it.
pub(super) fn draw_invitation(
    app: &App,
    invitations: &Invitations,
    area: Rect,
    canvas: &mut Canvas,
) {
    let (text, theme, width) = (&app.text, app.theme, usize::from(area.width));
    let wrapped = |words: &str, style: Style| {
        fit::wrap(words, width).into_iter().map(move |line| Line::styled(line, style))
    };
    let mut parts: Vec<Vec<Line>> = Vec::new();
    let mut banner = 0..0;
    for [label, line] in text.invitation(invitations) {
        let is_first = parts.is_empty();
        let mut part: Vec<_> =
            wrapped(&label, theme.ink(if is_first { Role::Text } else { Role::Muted })).collect();
        if is_first && area.height >= ROWS_FOR_A_BANNER {
            part.extend([Line::default(), Line::default()]);
            banner.start = part.len() - 1;
            part.extend(wrapped(&line, Theme::PLAIN).chain([Line::default()]));
            banner.end = part.len();
        } else {
            part.extend(wrapped(&line, Theme::STRONG));
        }
        parts.push(part);
    }
    let notes = text.other_addresses(invitations).into_iter().chain([text.say(Msg::LinkCopy)]);
    parts.push(notes.flat_map(|it| wrapped(&it, theme.ink(Role::Muted))).collect());
    let spaced = parts.join(&Line::default());
    let lines = if spaced.len() <= area.height.into() { spaced } else { parts.concat() };

    canvas.add_control(area, Control::Outside);
    let block = centred(area, area.width, lines.len() as u16);
    let band = Rect { y: block.y + banner.start as u16, height: banner.len() as u16, ..block };
    canvas.fill(band, theme.chip(Role::Accent));
    Paragraph::new(lines).centered().draw(block, canvas);
}

/// Says which request awaits an answer, or why the friend is not there.
pub(super) fn remarks(app: &App) -> Vec<Phrase> {
    let Some(link) = app.play().link() else { return Vec::new() };
    let (text, match_) = (&app.text, app.session.current().current_match());
    if let Some(name) = link.new_guest() {
        let answers = [
            (say!(text, AgreeKey, key: "Enter"), Key::Enter),
            (text.say(Msg::DeclineKey), Key::Esc),
        ];
        return [vec![Phrase::alert(text.new_guest(name))], Phrase::buttons(answers)].concat();
    }
    let link_event = |event, tone| Phrase::new(text.link_event(event, match_), tone);
    match (link.status(), app.play().request()) {
        (_, Some((by, request))) if match_.config().is_here(by) => {
            vec![link_event(LinkEvent::Requested(by, request), Tone::Plain)]
        }
        (_, Some((by, request))) => {
            let asked = link_event(LinkEvent::Requested(by, request), Tone::Alert);
            [asked].into_iter().chain(answers(app, request)).collect()
        }
        (LinkStatus::Waiting | LinkStatus::Linked, None) => Vec::new(),
        (status, None) => {
            let status = link_event(LinkEvent::Status(status), Tone::Alert);
            [status].into_iter().chain(next_steps(app, link)).collect()
        }
    }
}

/// The buttons that agree to a request and decline it.
pub(super) fn answers(app: &App, request: Request) -> Vec<Phrase> {
    let (text, key) = (&app.text, letter_for(request));
    Phrase::buttons([
        (say!(text, AgreeKey, key: key), Key::Char(key)),
        (text.say(Msg::DeclineKey), Key::Esc),
    ])
}

fn next_steps(app: &App, link: &Link) -> Vec<Phrase> {
    let command = |line| Phrase::new(line, Tone::Verbatim);
    match link.invitations().map(|it| (it.addresses.first(), &it.ssh)) {
        Some((Some(first), Some(_))) => {
            vec![command(first.ssh_command()), command(first.command())]
        }
        Some((Some(first), None)) => vec![command(first.command())],
        _ if link.status() == LinkStatus::Lost => {
            vec![Phrase::muted(app.text.say(Msg::LinkCalling) + app.theme.glyphs.ellipsis)]
        }
        _ => Vec::new(),
    }
}
