//! The match dialog.

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::dialog::boxed;
use crate::i18n::{Msg, Text, fit, say};
use crate::tui::app::{App, Field, Form};
use crate::tui::layout::Layout;
use crate::tui::pager::TRIM;
use crate::tui::theme::Theme;

const WIDEST: u16 = 46;

pub(super) fn draw(app: &App, form: &Form, buffer: &mut Buffer) {
    let text = &app.text;
    let width = WIDEST.min(app.window.width.saturating_sub(TRIM.width));
    let (lines, keys) = if form.confirming {
        let question = fit::wrap(&text.say(Msg::ResetQuestion), width.into());
        (question.into_iter().map(Line::raw).collect(), Msg::ResetKeys)
    } else {
        (
            fields(app, form, width.into()),
            if form.focus == Field::Reset { Msg::FormResetKeys } else { Msg::FormKeys },
        )
    };
    boxed(app.theme, &text.say(Msg::FormTitle), &text.say(keys), width, lines, buffer);
}

/// The rows that fit, the one in focus among them, and under them any warning about the window.
fn fields(app: &App, form: &Form, width: usize) -> Vec<Line<'static>> {
    let fields = form.fields();
    let labelled = fields.iter().filter(|&&field| field != Field::Reset);
    let label_width = labelled.map(|&field| label(&app.text, field).width() + 1).max().unwrap_or(0);
    let row = |&field: &Field| {
        let focused = field == form.focus;
        let pointer = Span::styled(if focused { "> " } else { "  " }, app.theme.cursor());
        let label = fit::pad(&label(&app.text, field), label_width);
        let value = value(app, form, field, width.saturating_sub(label_width + 2));
        let style = if focused { app.theme.cursor() } else { Theme::PLAIN };
        Line::from(vec![pointer, Span::styled(label, style), Span::styled(value, style)])
    };
    let warning = Layout::new(form.rules.size(), app.window).is_none().then(|| {
        let needed = Layout::needed(form.rules.size());
        Line::styled(
            say!(app.text, FormTooLarge, width: needed.width, height: needed.height),
            app.theme.warning(),
        )
    });
    let room = usize::from(app.window.height.saturating_sub(TRIM.height));
    let rows = room.saturating_sub(1).max(1);
    let focus = fields.iter().position(|&field| field == form.focus).unwrap_or(0);
    let mut lines: Vec<_> =
        fields.iter().skip((focus + 1).saturating_sub(rows)).take(rows).map(row).collect();
    // The box keeps its height whatever is in it, so that nothing jumps.
    lines.resize(room.min(10).max(lines.len() + 1) - 1, Line::default());
    lines.push(warning.unwrap_or_default());
    lines
}

fn label(text: &Text, field: Field) -> String {
    match field {
        Field::Opponent => text.say(Msg::FormOpponent),
        Field::Board => text.say(Msg::FormBoard),
        Field::Rows => text.say(Msg::FormRows),
        Field::Win => text.say(Msg::FormWin),
        Field::Player => text.say(Msg::FormPlayer),
        Field::First => text.say(Msg::FormFirst),
        Field::Name(mark) => say!(text, FormName, mark: mark),
        Field::Reset => text.say(Msg::FormReset),
    }
}

fn value(app: &App, form: &Form, field: Field, width: usize) -> String {
    let (text, glyphs, focused) = (&app.text, app.theme.glyphs, field == form.focus);
    let room = width.saturating_sub(4);
    let choice = match field {
        Field::Opponent => form.level.map_or_else(
            || text.say(Msg::FormHuman),
            |level| {
                Some(text.computer(level))
                    .filter(|it| it.width() <= room)
                    .unwrap_or_else(|| text.level(level))
            },
        ),
        Field::Board => form.rules.size().to_string(),
        Field::Rows => form.rules.size().height().to_string(),
        Field::Win => form.rules.win().to_string(),
        Field::Player => form.player.to_string(),
        Field::First => form.first.to_string(),
        Field::Name(mark) if focused => return format!("  {}_", fit::end(&form.names[mark], room)),
        Field::Name(mark) => {
            return format!("  {}", fit::start(&form.names[mark], room, glyphs.ellipsis));
        }
        Field::Reset => return String::new(),
    };
    let [left, right] = if focused { glyphs.choice } else { [" "; 2] };
    format!("{left} {choice} {right}")
}
