//! The column beside the board, which is shared out from the top.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::canvas::Canvas;
use crate::tui::palette::Role;
use crate::tui::theme::Theme;

/// A panel lower than this has no rows to spare between its parts.
const ROOMY_HEIGHT: u16 = 18;
const ROOMY_WIDTH: u16 = 28;

pub(crate) struct Panel {
    pub(crate) theme: Theme,
    pub(crate) is_roomy: bool,
    rest: Rect,
}

/// A part of the panel under a title.
pub(crate) struct Section {
    pub(crate) title: Rect,
    /// This includes the padding at the sides.
    pub(crate) body: Rect,
    pub(crate) text: Rect,
}

impl Panel {
    pub(crate) const fn new(theme: Theme, area: Rect) -> Self {
        Self { theme, is_roomy: area.height >= ROOMY_HEIGHT, rest: area }
    }

    pub(crate) const fn rows_left(&self) -> u16 {
        self.rest.height
    }

    pub(crate) const fn text_width(&self) -> u16 {
        self.rest.width - 2 * self.padding()
    }

    pub(crate) const fn text_area(&self, area: Rect) -> Rect {
        area.inner(Margin::new(self.padding(), 0))
    }

    const fn padding(&self) -> u16 {
        if self.rest.width >= ROOMY_WIDTH { 2 } else { 1 }
    }

    /// Takes as many of these rows as are left.
    pub(crate) fn take(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.rest.height), ..self.rest };
        self.rest.y += taken.height;
        self.rest.height -= taken.height;
        taken
    }

    /// Takes the last rows as a panel of their own.
    pub(crate) fn split_off(&mut self, rows: u16) -> Self {
        let height = rows.min(self.rest.height);
        self.rest.height -= height;
        Self { rest: Rect { y: self.rest.bottom(), height, ..self.rest }, ..*self }
    }

    /// Leaves a blank row, unless what follows `needs` it.
    pub(crate) fn gap(&mut self, needs: u16) {
        if self.is_roomy && self.rest.height > needs {
            self.take(1);
        }
    }

    pub(crate) fn section(&mut self, title: &str, rows: u16, canvas: &mut Canvas) -> Section {
        let title_row = self.take(1);
        let body = self.take(rows);
        let section =
            Section { title: self.text_area(title_row), body, text: self.text_area(body) };
        let line = Line::styled(title, self.theme.ink(Role::Muted).bold());
        canvas.put_line(section.title, &line);
        canvas.fill(body, self.theme.ground(Role::Panel));
        section
    }
}

impl Section {
    /// Puts words at the right of the title.
    pub(crate) fn put_aside(&self, words: &Line, canvas: &mut Canvas) {
        let width = self.title.width.min(words.width() as u16);
        let area = Rect { x: self.title.right() - width, width, ..self.title };
        canvas.put_line(area, &words.clone().not_bold());
    }
}
