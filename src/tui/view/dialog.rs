//! The box that every dialog comes in.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use super::phrase::flow;
use super::{Canvas, Phrase, centred};
use crate::tui::action::Action;
use crate::tui::palette::Role;
use crate::tui::text_row::TextRow;
use crate::tui::theme::Theme;

/// The columns and rows that a dialog's padding, title and buttons take.
pub(crate) const TRIM: Size = Size::new(4, 2);

/// Draws `rows` in the middle, between the title and the buttons.
pub(crate) fn boxed(
    theme: Theme,
    title: &str,
    buttons: &[Phrase],
    width: u16,
    rows: &[TextRow],
    canvas: &mut Canvas,
) {
    let window = canvas.window();
    let height = rows.len() as u16 + TRIM.height;
    // The first rows to spare go around it, and the next part the title and the buttons from the rest.
    let [edge, gap] = [2, 4].map(|needed| u16::from(window.height >= height + needed));
    let area = centred(window, width + TRIM.width, height + 2 * (edge + gap));
    canvas.fill(area, theme.ground(Role::Panel));
    canvas.add_control(window, Action::Dismiss);
    if edge > 0 && !theme.is_painted() {
        canvas.put_rules(area, theme);
    }

    let inner = area.inner(Margin::new(TRIM.width / 2, edge));
    canvas.put_line(inner, &Line::styled(title, Theme::STRONG));
    canvas.put_rows(inner.inner(Margin::new(0, 1 + gap)), rows);
    let buttons = flow(theme, None, buttons, usize::MAX);
    let width = inner.width.min(buttons.first().map_or(0, TextRow::width) as u16);
    let last_row = Rect::new(inner.right() - width, inner.bottom().saturating_sub(1), width, 1);
    canvas.put_rows(last_row.intersection(inner), &buttons);
}
