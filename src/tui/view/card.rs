//! The card at the top of the panel, which says what matters now.

use ratatui::layout::{Margin, Rect};

use super::canvas::Canvas;
use super::panel::Panel;
use super::phrase::{Phrase, flow};
use crate::session::Intent;
use crate::tui::action::Action;
use crate::tui::board_state::BoardState;
use crate::tui::palette::Role;
use crate::tui::text_row::TextRow;
use crate::tui::theme::Theme;

/// A card keeps at least this many rows, so that what is under it seldom moves.
const USUAL_ROWS: u16 = 3;

#[derive(Default)]
pub(crate) struct Card {
    pub(crate) headline: Vec<Phrase>,
    /// These go under the headline, or beside it where rows are short.
    pub(crate) details: Vec<Phrase>,
    pub(crate) buttons: Vec<Phrase>,
    pub(crate) remarks: Vec<Phrase>,
    /// A strong colour for the whole card, as at the end of a round.
    pub(crate) fill: Option<Role>,
    /// The rows that it keeps beyond the usual, in a panel with room for them.
    pub(crate) spare_rows: u16,
}

impl Card {
    /// Returns the remarks that it has no room for.
    pub(crate) fn draw(mut self, panel: &mut Panel, canvas: &mut Canvas) -> Vec<Phrase> {
        let theme = panel.theme;
        let width = usize::from(panel.text_width());
        let edge = u16::from(panel.is_roomy);
        let least = if panel.is_roomy { USUAL_ROWS + self.spare_rows } else { 1 };
        let mut left_out: Vec<_> =
            self.remarks.extract_if(.., |remark| !remark.fits(width)).collect();
        let mut rows = self.rows(theme, width, least);
        while rows.len() > usize::from(panel.rows_left() - 2 * edge)
            && let Some(remark) = self.remarks.pop()
        {
            left_out.insert(0, remark);
            rows = self.rows(theme, width, least);
        }

        let outer = panel.take(least.max(rows.len() as u16) + 2 * edge);
        let inner = Rect { y: outer.y + edge, height: outer.height - 2 * edge, ..outer };
        canvas.fill(
            inner,
            self.fill.map_or(theme.ground(Role::Panel), |role| theme.chip(role).not_bold()),
        );
        if panel.is_roomy {
            draw_edges(theme, outer, self.fill.unwrap_or(Role::Panel), canvas);
        }
        canvas.put_rows(panel.text_area(inner).outer(Margin::new(1, 0)), &rows);
        left_out
    }

    /// The rows start a column before the text, as a button has a space at each end of its words.
    fn rows(&self, theme: Theme, width: usize, least: u16) -> Vec<TextRow> {
        let text = |phrases: &[Phrase]| -> Vec<TextRow> {
            flow(theme, self.fill, phrases, width).into_iter().map(|row| row.indented(1)).collect()
        };
        let rest = [flow(theme, self.fill, &self.buttons, width + 2), text(&self.remarks)].concat();
        let mut rows = [text(&self.headline), text(&self.details)].concat();
        if rows.len() + rest.len() > least.into() {
            rows = text(&[&self.headline[..], &self.details].concat());
        }
        rows.extend(rest);
        rows
    }
}

/// Half a row of the card's colour goes above and below its text. A theme without colours has rules there.
fn draw_edges(theme: Theme, area: Rect, role: Role, canvas: &mut Canvas) {
    if theme.is_painted() {
        canvas.set_string(area.x, area.y, "▄".repeat(area.width.into()), theme.ink(role));
        canvas.put_lower_edge(Rect { y: area.bottom() - 1, ..area }, theme, role);
    } else {
        canvas.put_rules(area, theme);
    }
}

/// Draws phrases across the whole window, in the rows just above `bottom`.
pub(crate) fn draw_banner(theme: Theme, phrases: &[Phrase], bottom: u16, canvas: &mut Canvas) {
    let window = canvas.window();
    let rows = flow(theme, None, phrases, window.width.into());
    let height = bottom.min(rows.len() as u16);
    let area = Rect { y: bottom - height, height, ..window };
    canvas.fill(area, theme.ground(Role::Raised));
    canvas.add_control(area, Action::Dismiss);
    // A picture would cover the words, so it ends above them.
    for picture in &mut canvas.pictures {
        picture.area.height = picture.area.height.min(area.y.saturating_sub(picture.area.y));
    }
    let width = rows.iter().map(TextRow::width).max().unwrap_or(0) as u16;
    canvas.put_rows(super::centred(area, width, height), &rows);
}

/// What the app has for a screen's card, besides the session.
pub(crate) struct CardInput<'a> {
    pub(crate) board: &'a BoardState,
    /// The screen's buttons, of which one is chosen.
    pub(crate) buttons: Vec<Phrase>,
    /// What came of the last action.
    pub(crate) note: Option<Phrase>,
    /// Whether the note only says that the coach is on, and gives way to what the coach says.
    pub(crate) is_coach_note: bool,
    /// The intent that waits to be confirmed.
    pub(crate) question: Option<Intent>,
    /// The width of the card's text.
    pub(crate) width: usize,
}
