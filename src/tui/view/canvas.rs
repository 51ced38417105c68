//! What the views draw on. Nothing can be drawn outside the area that a view was given. It remembers
//! where each control went, so a click finds what is seen.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::tui::action::Action;
use crate::tui::palette::Role;
use crate::tui::picture::Picture;
use crate::tui::text_row::TextRow;
use crate::tui::theme::Theme;

pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// This lies within the buffer.
    clip: Rect,
    /// It takes what is drawn outside.
    spare: Cell,
    controls: Vec<(Rect, Action)>,
    /// How many rows of the history are in view, and how many are not.
    pub(crate) history_room: (usize, usize),
    pub(crate) caret: Option<Position>,
    pub(crate) pictures: Vec<Picture>,
}

impl<'a> Canvas<'a> {
    pub(crate) const fn new(buffer: &'a mut Buffer) -> Self {
        Self {
            clip: buffer.area,
            spare: Cell::EMPTY,
            buffer,
            controls: Vec::new(),
            history_room: (0, 0),
            caret: None,
            pictures: Vec::new(),
        }
    }

    pub(crate) const fn window(&self) -> Rect {
        self.buffer.area
    }

    /// Lets `draw` change nothing outside `area`.
    pub(crate) fn within<T>(&mut self, area: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        let drawn = draw(self);
        self.clip = outer;
        drawn
    }

    pub(crate) fn cell(&mut self, position: impl Into<Position>) -> &mut Cell {
        let position = position.into();
        if self.clip.contains(position) { &mut self.buffer[position] } else { &mut self.spare }
    }

    pub(crate) fn set_string(&mut self, x: u16, y: u16, text: impl AsRef<str>, style: Style) {
        if self.clip.contains(Position::new(x, y)) {
            self.buffer.set_stringn(x, y, text, (self.clip.right() - x).into(), style);
        }
    }

    /// Writes on the first row of an area, if it has one.
    pub(crate) fn put_line(&mut self, area: Rect, line: &Line) {
        if !area.is_empty() && self.clip.contains(area.as_position()) {
            self.buffer.set_line(area.x, area.y, line, area.width.min(self.clip.right() - area.x));
        }
    }

    pub(crate) fn set_style(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area.intersection(self.clip), style);
    }

    /// Blanks an area, and gives it a style.
    pub(crate) fn fill(&mut self, area: Rect, style: Style) {
        let mut blank = Cell::EMPTY;
        blank.set_style(style);
        for position in area.intersection(self.clip).positions() {
            self.buffer[position].clone_from(&blank);
        }
    }

    /// Ends a painted surface half a row into `row`. The window is the ink, as some fonts leave a hairline above `▀`.
    pub(crate) fn put_lower_edge(&mut self, row: Rect, theme: Theme, role: Role) {
        let style = theme.ink(Role::Window).patch(theme.ground(role));
        self.set_string(row.x, row.y, "▄".repeat(row.width.into()), style);
    }

    /// Draws a faint line along an area's first and last rows.
    pub(crate) fn put_rules(&mut self, area: Rect, theme: Theme) {
        let rule = theme.glyphs.grid.horizontal.repeat(area.width.into());
        for y in [area.y, area.bottom() - 1] {
            self.set_string(area.x, y, &rule, theme.ink(Role::Faint));
        }
    }

    pub(crate) fn add_control(&mut self, area: Rect, action: Action) {
        self.controls.push((area.intersection(self.clip), action));
    }

    /// The one drawn last, which is on top.
    pub(crate) fn action_at(&self, position: Position) -> Option<Action> {
        self.controls
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, action)| action)
    }

    /// One under another, as far as they fit.
    pub(crate) fn put_rows(&mut self, area: Rect, rows: &[TextRow]) {
        for (area, row) in area.rows().zip(rows) {
            self.put_line(area, &row.line);
            let caret = row.caret.map(|column| Position::new(area.x + column, area.y));
            self.caret =
                caret.filter(|&caret| area.intersection(self.clip).contains(caret)).or(self.caret);
            for &(index, action) in &row.actions {
                let before: usize = row.line.spans[..index].iter().map(|span| span.width()).sum();
                let width = row.line.spans[index].width() as u16;
                self.add_control(
                    Rect { x: area.x + before as u16, width, ..area }.intersection(area),
                    action,
                );
            }
        }
    }
}

/// Draws one of ratatui's widgets on a canvas.
pub(crate) trait Draw: Widget + Sized {
    fn draw(self, area: Rect, canvas: &mut Canvas) {
        let area = area.intersection(canvas.clip);
        if !area.is_empty() {
            self.render(area, canvas.buffer);
        }
    }
}

impl<W: Widget> Draw for W {}

/// Puts a picture in the middle of an area, a little high if it cannot be exact.
pub(crate) fn put_centred(canvas: &mut Canvas, area: Rect, rows: &[impl AsRef<str>], style: Style) {
    for (y, row) in (area.y + area.height.saturating_sub(rows.len() as u16) / 2..).zip(rows) {
        let x = area.x + area.width.saturating_sub(row.as_ref().width() as u16) / 2;
        canvas.set_string(x, y, row, Style::reset().patch(style));
    }
}

/// Puts text at both ends of one of an area's rows.
pub(crate) fn put_sides(
    canvas: &mut Canvas,
    area: Rect,
    y: u16,
    [left, right]: [&str; 2],
    style: Style,
) {
    // A narrow neighbour may have drawn here already.
    let style = Style::reset().patch(style);
    canvas.set_string(area.x, y, left, style);
    canvas.set_string(area.right().saturating_sub(right.width() as u16), y, right, style);
}

pub(crate) const fn middle_row(area: Rect) -> u16 {
    area.y + area.height.saturating_sub(1) / 2
}
