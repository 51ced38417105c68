//! The box that every dialog comes in.

use ratatui::buffer::Cell;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::text::Line;

use super::phrase::flow;
use super::{Canvas, Phrase, centred};
use crate::tui::action::Action;
use crate::tui::palette::Role;
use crate::tui::text_row::TextRow;
use crate::tui::theme::Theme;

/// The columns and rows that a dialog's padding, title and buttons take.
pub(crate) const TRIM: Size = Size::new(4, 2);
const NARROWEST_BACKDROP: u16 = 8;

/// Dims what is behind, and draws `rows` in the middle, between the title and the buttons.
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
    for position in window.positions() {
        let cell = canvas.cell(position);
        // Scraps of the screen beside a wide dialog would only be noise.
        if area.x < NARROWEST_BACKDROP {
            cell.reset();
        }
        dim(theme, cell);
    }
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

/// Everything comes down to three quiet colours. A theme without those shows nothing behind a dialog.
fn dim(theme: Theme, cell: &mut Cell) {
    if !theme.is_painted() {
        return cell.reset();
    }
    let surface = |colour| {
        let is_window = colour == Color::Reset || colour == theme.colour(Role::Window);
        theme.colour(if is_window { Role::Backdrop } else { Role::BackdropShape })
    };
    // A half block on the bare window is the edge of a tile or of the card.
    let is_edge = ["▀", "▄"].contains(&cell.symbol())
        && (cell.bg == Color::Reset || cell.fg == theme.colour(Role::Window));
    if theme.glyphs.wide_stones.is_some_and(|stones| stones.contains(&cell.symbol())) {
        // These stones have colours of their own, which cannot be dimmed.
        cell.set_symbol("●");
    }
    cell.fg = if is_edge { surface(cell.fg) } else { theme.colour(Role::BackdropInk) };
    cell.bg = surface(cell.bg);
    cell.modifier = Modifier::empty();
}
