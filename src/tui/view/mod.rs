//! Draws the app. Everything here is a pure function of its state.

mod art;
mod bars;
mod board;
mod canvas;
mod chart;
mod clocks;
mod dialog;
mod form;
mod friend;
mod history;
mod panel;
mod phrase;
mod puzzles;
mod review;
mod status;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::app::{App, Control, Dialog, Message};
use super::layout::Layout;
use super::theme::Theme;
use crate::session::Mode;
use crate::text::keys::{Action, Key};
use crate::text::{Msg, fit, say};
use board::BoardView;
use canvas::{Canvas, Draw};

/// The moves that one notch of the wheel scrolls.
const WHEEL_STEP: usize = 3;

/// `buffer` is as large as the app's window. Returns the caret, while text is being typed.
pub(super) fn draw(app: &App, buffer: &mut Buffer) -> Option<Position> {
    let mut canvas = Canvas::new(buffer);
    paint(app, &mut canvas);
    canvas.caret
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
        status::draw_save_failure(app, canvas);
    }
    if !app.shows_match() {
        clocks::draw_over_all(app, canvas);
    }
}

fn draw_screen(app: &App, layout: &Layout, canvas: &mut Canvas) {
    canvas.within(layout.header, |canvas| bars::header(app, layout.header, canvas));
    let view = BoardView {
        scene: &app.scene(),
        geometry: &layout.board,
        theme: app.theme,
        text: &app.text,
    };
    canvas.within(layout.board.area(), |canvas| board::draw(&view, canvas));
    canvas.within(layout.panel, |canvas| match app.mode() {
        Mode::Review(shown) => review::draw_panel(app, shown, layout.panel, canvas),
        Mode::Puzzles(shown) => puzzles::draw_panel(app, shown, layout.panel, canvas),
        Mode::Match | Mode::Practice(..) => {
            panel::draw(app, clocks::draw(app, layout.panel, canvas), canvas)
        }
    });
    // A dialog has keys of its own, and would cut these lines in half.
    if app.dialog.is_some() {
        return;
    }
    canvas.within(layout.footer, |canvas| bars::footer(app, layout.footer, canvas));
    match app.mode() {
        Mode::Review(shown) => review::draw_status(app, shown, layout, canvas),
        Mode::Puzzles(shown) => puzzles::draw_status(app, shown, layout, canvas),
        Mode::Match | Mode::Practice(..) => {
            let (top, bottom) = (layout.header.bottom(), layout.status.y);
            friend::draw_invitation(app, Rect::new(0, top, app.window.width, bottom - top), canvas);
            status::draw(app, layout, canvas);
        }
    }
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

/// A box with a title at its top left.
fn titled(theme: Theme, title: &str) -> Block<'static> {
    Block::bordered()
        .border_set(theme.glyphs.border())
        .border_style(Theme::FAINT)
        .padding(Padding::horizontal(1))
        .title(Line::styled(format!(" {title} "), Theme::STRONG.not_dim()))
}
