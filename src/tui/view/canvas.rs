//! What the views draw on. It remembers where each control went, so a click finds what is seen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::tui::app::Control;

/// A line of text in which some spans, by their index, take a click.
#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) line: Line<'static>,
    controls: Vec<(usize, Control)>,
    /// The column where typing goes.
    pub(super) caret: Option<u16>,
}

impl Row {
    pub(super) fn push(&mut self, text: impl Into<String>, style: Style, control: Option<Control>) {
        self.controls.extend(control.map(|control| (self.line.spans.len(), control)));
        self.line.push_span(ratatui::text::Span::styled(text.into(), style));
    }

    pub(super) fn width(&self) -> usize {
        self.line.width()
    }
}

impl From<Line<'static>> for Row {
    fn from(line: Line<'static>) -> Self {
        Self { line, ..Self::default() }
    }
}

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    controls: Vec<(Rect, Control)>,
    /// How many moves of the history are in view, and how many are not.
    pub(super) history_room: (usize, usize),
    pub(super) caret: Option<Position>,
}

impl<'a> Canvas<'a> {
    pub(super) const fn new(buffer: &'a mut Buffer) -> Self {
        Self { buffer, controls: Vec::new(), history_room: (0, 0), caret: None }
    }

    pub(super) fn add_control(&mut self, area: Rect, control: Control) {
        self.controls.push((area, control));
    }

    /// The one drawn last, which is on top.
    pub(super) fn control_at(&self, position: Position) -> Option<Control> {
        self.controls.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, it)| it)
    }

    /// One under another, as far as they fit.
    pub(super) fn put_rows(&mut self, area: Rect, rows: &[Row]) {
        for (area, row) in area.intersection(self.buffer.area).rows().zip(rows) {
            self.buffer.set_line(area.x, area.y, &row.line, area.width);
            let caret = row.caret.map(|column| Position::new(area.x + column, area.y));
            self.caret = caret.filter(|&it| area.contains(it)).or(self.caret);
            for &(index, control) in &row.controls {
                let before: usize = row.line.spans[..index].iter().map(|span| span.width()).sum();
                let width = row.line.spans[index].width() as u16;
                self.add_control(
                    Rect { x: area.x + before as u16, width, ..area }.intersection(area),
                    control,
                );
            }
        }
    }
}

/// Puts a picture in the middle of an area, a little high if it cannot be exact.
pub(super) fn put_centred(buffer: &mut Buffer, area: Rect, rows: &[impl AsRef<str>], style: Style) {
    for (y, row) in (area.y + area.height.saturating_sub(rows.len() as u16) / 2..).zip(rows) {
        let x = area.x + area.width.saturating_sub(row.as_ref().width() as u16) / 2;
        buffer.set_string(x, y, row, Style::reset().patch(style));
    }
}

/// Puts text at both ends of one of an area's rows.
pub(super) fn put_sides(
    buffer: &mut Buffer,
    area: Rect,
    y: u16,
    [left, right]: [&str; 2],
    style: Style,
) {
    // A narrow neighbour may have drawn here already.
    let style = Style::reset().patch(style);
    buffer.set_string(area.x, y, left, style);
    buffer.set_string(area.right() - right.width() as u16, y, right, style);
}

pub(super) const fn middle_row(area: Rect) -> u16 {
    area.y + (area.height - 1) / 2
}
