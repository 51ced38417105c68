//! The box that every dialog comes in, and the pages that scroll in it.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Clear;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Draw, Row};
use super::{centred, titled};
use crate::text::Msg;
use crate::text::keys::Key;
use crate::tui::app::{App, Control};
use crate::tui::pager::{Page, TRIM};
use crate::tui::theme::Theme;

pub(super) fn page(app: &App, page: &Page, scroll: usize, canvas: &mut Canvas) {
    let pager = app.pager(page);
    let scroll = scroll.min(pager.furthest_scroll());
    let mut keys = Row::default();
    if pager.furthest_scroll() > 0 {
        let [up, down] = app.theme.glyphs.more;
        let (up, down) = (
            if scroll > 0 { up } else { " " },
            if scroll < pager.furthest_scroll() { down } else { " " },
        );
        keys.push(format!(" {up}"), Theme::PLAIN, Some(Control::Key(Key::PageUp)));
        keys.push(
            format!("{down} {} ", app.text.say(Msg::PageMore)),
            Theme::PLAIN,
            Some(Control::Key(Key::PageDown)),
        );
    }
    keys.push(
        format!(" {} ", app.text.say(Msg::PageKeys)),
        Theme::PLAIN,
        Some(Control::Key(Key::Esc)),
    );
    let widths = pager.lines.iter().map(|(line, _)| line.width());
    let width = widths.chain([keys.width() - 2, pager.title.width()]).max().unwrap_or(0);
    let row = |(line, key): (Line<'static>, Option<Key>)| {
        let mut row = Row::default();
        for span in line.spans {
            row.push(span.content, line.style.patch(span.style), key.map(Control::Shortcut));
        }
        row
    };
    let rows: Vec<_> = pager.lines.into_iter().skip(scroll).take(pager.rows).map(row).collect();
    boxed(app.theme, &pager.title, keys, width as u16, &rows, canvas);
}

/// Makes two buttons for the bottom border. Two spaces part their words in the message.
pub(super) fn buttons(words: &str, keys: [Key; 2]) -> Row {
    let mut row = Row::default();
    for (button, key) in words.split("  ").zip(keys) {
        row.push(format!(" {button} "), Theme::PLAIN, Some(Control::Key(key)));
    }
    row
}

/// Dims what is behind, and draws `rows` in the middle with `keys` on the bottom border.
pub(super) fn boxed(
    theme: Theme,
    title: &str,
    keys: Row,
    width: u16,
    rows: &[Row],
    canvas: &mut Canvas,
) {
    let window = canvas.window();
    let area = centred(window, width + TRIM.width, rows.len() as u16 + TRIM.height);
    let block = titled(theme, title).border_style(Theme::PLAIN);
    let inner = block.inner(area);
    canvas.set_style(window, Theme::FAINT.not_bold());
    Clear.draw(surroundings(area, window), canvas);
    block.draw(area, canvas);
    canvas.add_control(window, Control::Outside);
    canvas.put_rows(inner, rows);
    let x = area.right().saturating_sub(keys.width() as u16 + 1).max(area.x + 1);
    let border =
        Rect::new(x, area.bottom().saturating_sub(1), area.right().saturating_sub(x + 1), 1);
    canvas.put_rows(border, &[keys]);
}

/// A margin sets the box apart. Where only scraps would show beside it, they are cleared too.
fn surroundings(area: Rect, window: Rect) -> Rect {
    let margin =
        if area.x < 10 { Margin::new(window.width, window.height) } else { Margin::new(1, 0) };
    area.outer(margin).intersection(window)
}
