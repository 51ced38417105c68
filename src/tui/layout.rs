//! Shares out the window: a header, a footer, and between them the largest board that leaves room for the panel.

use ratatui::layout::{Position, Rect, Size as Extent};

use super::geometry::Geometry;
use super::theme::BoardStyle;
use crate::rules::VariantRules;

const SMALLEST_WINDOW: Extent = Extent::new(40, 12);
const USUAL_WIDTH: u16 = 80;
/// The header and the footer take a row each.
const BARS: u16 = 2;
const NARROWEST_PANEL: u16 = 20;
/// A window of the usual width gives the panel at least this, and a board only what is left.
const USUAL_PANEL: Extent = Extent::new(30, 22);
const WIDEST_PANEL: u16 = 38;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) header: Rect,
    pub(super) board: Geometry,
    pub(super) panel: Rect,
    pub(super) footer: Rect,
}

impl Layout {
    /// `None` if the window is too small.
    pub(super) fn new(rules: VariantRules, look: BoardStyle, window: Extent) -> Option<Self> {
        let needed = Self::needed(rules);
        if window.width < needed.width || window.height < needed.height {
            return None;
        }
        let panel = window
            .width
            .saturating_sub(USUAL_WIDTH - USUAL_PANEL.width - 1)
            .clamp(NARROWEST_PANEL, USUAL_PANEL.width + 1);
        let fits = |board: &Geometry| {
            board.area().width + 1 + panel <= window.width
                && board.area().height + BARS <= window.height
        };
        let board =
            Geometry::all(rules, look).find(fits).or_else(|| Geometry::all(rules, look).last())?;
        Some(Self::around(board, window))
    }

    /// The smallest window for a board, which is the same in every look.
    pub(super) fn needed(rules: VariantRules) -> Extent {
        let smallest = Geometry::all(rules, BoardStyle::Outlined).last();
        let board = smallest.map(|it| it.area()).unwrap_or_default();
        let width = SMALLEST_WINDOW.width.max(board.width + 1 + NARROWEST_PANEL);
        Extent::new(width, SMALLEST_WINDOW.height.max(board.height + BARS))
    }

    /// The rows between the header and the footer.
    pub(super) const fn body(&self) -> Rect {
        Rect {
            y: self.header.bottom(),
            height: self.footer.y - self.header.bottom(),
            ..self.header
        }
    }

    fn around(mut board: Geometry, window: Extent) -> Self {
        let extent = board.area();
        // What the panel does not need is shared between the gap and the two margins.
        let beside = window.width - extent.width;
        let gap = (beside.saturating_sub(USUAL_PANEL.width) / 3).clamp(1, 4);
        let panel_width =
            (beside - 3 * gap).max(USUAL_PANEL.width).min(beside - gap).min(WIDEST_PANEL);
        let body_width = extent.width + gap + panel_width;
        let left = (window.width - body_width) / 2;

        let room = window.height - BARS;
        let top = |height: u16| 1 + (room - height) / 2;
        let panel_height = extent.height.max(USUAL_PANEL.height).min(room);
        board.origin = Position::new(left, top(extent.height));

        let bar_width = body_width.max(USUAL_WIDTH - 2).min(window.width - 2);
        let bar = |y| Rect::new((window.width - bar_width) / 2, y, bar_width, 1);
        Self {
            header: bar(0),
            board,
            panel: Rect::new(
                left + extent.width + gap,
                top(panel_height),
                panel_width,
                panel_height,
            ),
            footer: bar(window.height - 1),
        }
    }
}
