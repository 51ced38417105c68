//! Draws the app. Everything here is a pure function of its state.

mod art;
mod bars;
mod board;
mod canvas;
mod card;
mod chart;
mod clocks;
mod dialog;
mod editor;
mod form;
mod friend;
mod history;
mod notes;
mod panel;
mod phrase;
mod play;
mod puzzles;
mod review;
mod score;
mod side;
mod sprite;

use super::palette::Role;
use panel::Panel;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

use super::app::{App, Control, Dialog, Message};
use super::frame_writer::FrameExtras;
use super::layout::Layout;
use super::theme::Theme;
use crate::session::Mode;
use crate::text::keys::{Action, Key};
use crate::text::{Msg, fit, say};
use board::BoardView;
use canvas::{Canvas, Draw};

/// The rows that one notch of the wheel scrolls.
const WHEEL_STEP: usize = 2;

/// `buffer` is as large as the app's window.
pub(super) fn draw(app: &App, buffer: &mut Buffer) -> FrameExtras {
    let mut canvas = Canvas::new(buffer);
    paint(app, &mut canvas);
    let extras = FrameExtras { caret: canvas.caret, pictures: canvas.pictures };
    if app.theme.is_painted() {
        paint_the_rest(app.theme, buffer);
    }
    extras
}

/// A painted theme leaves nothing in the terminal's own colours.
fn paint_the_rest(theme: Theme, buffer: &mut Buffer) {
    let [text, window] = [Role::Text, Role::Window].map(|role| theme.colour(role));
    for cell in &mut buffer.content {
        if cell.fg == Color::Reset {
            cell.fg = text;
        }
        if cell.bg == Color::Reset {
            cell.bg = window;
        }
    }
}

/// What a click or a scroll means depends on what is on the screen, so it is drawn aside to see.
pub(super) fn interpret(app: &App, message: Message) -> Message {
    let in_play = app.dialog.is_none() && app.session.review().is_none();
    let scrolls_history = |key: Key| in_play && matches!(key.action(), Some(Action::Scroll(_)));
    match message {
        Message::Click(_) | Message::Wheel(_) => {}
        Message::Key(key) if scrolls_history(key) => {}
        _ => return message,
    }
    let mut buffer = Buffer::empty(Rect::new(0, 0, app.window.width, app.window.height));
    let mut canvas = Canvas::new(&mut buffer);
    paint(app, &mut canvas);
    let (page, hidden) = canvas.history_room;
    let message = match message {
        Message::Click(position) => match canvas.control_at(position) {
            Some(Control::Key(key)) => Message::Key(key),
            Some(control) => Message::Control(control),
            None => message,
        },
        other => other,
    };
    let scrolled = |up: bool, by: usize| {
        let from = app.board().history_scroll.min(hidden);
        Message::ScrollHistory(if up { hidden.min(from + by) } else { from.saturating_sub(by) })
    };
    match message {
        Message::Key(key) if scrolls_history(key) => scrolled(key == Key::PageUp, page),
        Message::Wheel(arrow) if in_play => {
            scrolled(arrow == crate::text::keys::Arrow::Up, WHEEL_STEP)
        }
        other => other,
    }
}

fn paint(app: &App, canvas: &mut Canvas) {
    match app.layout() {
        Some(layout) => draw_screen(app, &layout, canvas),
        None if app.dialog.is_none() => too_small(app, canvas),
        None => {}
    }
    if let Some(dialog) = &app.dialog {
        match dialog {
            Dialog::Page { page, scroll } => dialog::page(app, page, *scroll, canvas),
            Dialog::Match(form) => form::draw(app, form, canvas),
        }
        // A dialog hides the card, but not this.
        card::draw_banner(
            app.theme,
            notes::save_failure(app).as_slice(),
            app.window.height,
            canvas,
        );
    }
    if !app.shows_match() {
        clocks::draw_over_all(app, canvas);
    }
}

fn draw_screen(app: &App, layout: &Layout, canvas: &mut Canvas) {
    canvas.within(layout.header, |canvas| bars::header(app, layout.header, canvas));
    let banner = if let Some(invitations) = friend::invitations(app) {
        let area = Rect { y: layout.body().y, height: layout.body().height, ..canvas.window() };
        canvas.within(area, |canvas| friend::draw_invitation(app, invitations, area, canvas));
        notes::note(app)
            .into_iter()
            .chain(friend::remarks(app))
            .chain(notes::of_saving(app))
            .collect()
    } else {
        let view = BoardView {
            scene: &app.scene(),
            geometry: &layout.board,
            theme: app.theme,
            text: &app.text,
        };
        match &layout.picture {
            Some(geometry) if app.dialog.is_none() => {
                canvas.pictures.push(board::picture(&view, geometry))
            }
            _ => canvas.within(layout.board.area(), |canvas| board::draw(&view, canvas)),
        }
        canvas.within(layout.panel, |canvas| draw_panel(app, layout.panel, canvas))
    };
    // A dialog has keys of its own.
    if app.dialog.is_none() {
        bars::footer(app, layout.footer, canvas);
        card::draw_banner(app.theme, &banner, layout.footer.y, canvas);
    }
}

/// Returns the remarks that the card has no room for.
fn draw_panel(app: &App, area: Rect, canvas: &mut Canvas) -> Vec<phrase::Phrase> {
    let panel = &mut Panel::new(app.theme, area);
    let width = usize::from(panel.text_width());
    let mut card = match app.mode() {
        Mode::Review(shown) => review::card(app, shown, width),
        Mode::Editor(shown) => editor::card(app, shown),
        Mode::Puzzles(shown) => puzzles::card(app, shown),
        Mode::Match | Mode::Practice(..) => play::card(app, width),
    };
    card.remarks.extend(notes::of_saving(app));
    let left_out = card.draw(panel, canvas);
    match app.mode() {
        Mode::Review(shown) => review::draw_panel(app, shown, panel, canvas),
        Mode::Editor(_) => {}
        Mode::Puzzles(shown) => puzzles::draw_panel(app, shown, panel, canvas),
        Mode::Match | Mode::Practice(..) => play::draw_panel(app, panel, canvas),
    }
    left_out
}

fn too_small(app: &App, canvas: &mut Canvas) {
    let (text, area) = (&app.text, canvas.window());
    let needed = Layout::needed(app.rules());
    let title = Some(text.say(Msg::TooSmall)).filter(|it| it.width() <= area.width.into());
    let keys = if app.is_ssh_guest { Msg::TooSmallQuit } else { Msg::TooSmallKeys };
    let message = [
        (title.unwrap_or_else(|| text.say(Msg::TooSmallShort)), Theme::STRONG),
        (say!(text, WindowNeeded, width: needed.width, height: needed.height), Theme::STRONG),
        (text.say(keys), Theme::PLAIN),
    ];
    let wrapped = |(part, style): (String, _)| {
        fit::wrap(&part, area.width.into()).into_iter().map(move |line| Line::styled(line, style))
    };
    let lines: Vec<_> = message.into_iter().flat_map(wrapped).collect();
    let area = centred(area, area.width, lines.len() as u16);
    Paragraph::new(lines).centered().draw(area, canvas);
    canvas.add_control(area, Control::Key(Key::Char('n')));
}

/// Returns as much of that size as fits, in the middle of `area`.
fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}
