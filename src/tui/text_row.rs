//! A line of text that takes clicks.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::action::Action;

/// A line of text in which some spans, by their index, take a click.
#[derive(Clone, Debug, Default)]
pub(crate) struct TextRow {
    pub(crate) line: Line<'static>,
    pub(crate) actions: Vec<(usize, Action)>,
    /// The column where typing goes.
    pub(crate) caret: Option<u16>,
}

impl TextRow {
    pub(crate) fn push(&mut self, text: impl Into<String>, style: Style, action: Option<Action>) {
        self.actions.extend(action.map(|action| (self.line.spans.len(), action)));
        self.line.push_span(Span::styled(text.into(), style));
    }

    /// Adds another row's spans at a column.
    pub(crate) fn append_at(&mut self, column: usize, other: Self) {
        self.push(" ".repeat(column.saturating_sub(self.width())), Style::new(), None);
        let offset = self.line.spans.len();
        self.actions
            .extend(other.actions.into_iter().map(|(index, action)| (offset + index, action)));
        self.line.spans.extend(other.line.spans);
    }

    pub(crate) fn indented(self, columns: usize) -> Self {
        let mut row = Self::default();
        row.append_at(columns, self);
        row
    }

    pub(crate) fn width(&self) -> usize {
        self.line.width()
    }
}

impl From<Line<'static>> for TextRow {
    fn from(line: Line<'static>) -> Self {
        Self { line, ..Self::default() }
    }
}
