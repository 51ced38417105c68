//! Shares out the window: the largest board that leaves room for everything else, centred.

use ratatui::layout::{Position, Rect, Size as Extent};

use super::geometry::Geometry;
use super::theme::BoardStyle;
use crate::rules::VariantRules;

const SMALLEST_WINDOW: Extent = Extent::new(40, 12);
/// The header and the footer spread this wide, if the window lets them.
const USUAL_WIDTH: u16 = 80;
/// Two rows of status and the footer go below the board.
const BELOW: u16 = 3;
/// The score and nine moves, each in a box.
const PANEL_HEIGHT: u16 = 16;
const PANEL_WIDTH: u16 = 34;
const NARROW_PANEL_WIDTH: u16 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) header: Rect,
    pub(super) board: Geometry,
    pub(super) panel: Rect,
    pub(super) status: Rect,
    pub(super) footer: Rect,
}

impl Layout {
    /// `None` if the window is too small.
    pub(super) fn new(rules: VariantRules, look: BoardStyle, window: Extent) -> Option<Self> {
        let needed = Self::needed(rules);
        if window.width < needed.width || window.height < needed.height {
            return None;
        }
        let panel = if window.width >= USUAL_WIDTH { PANEL_WIDTH - 8 } else { NARROW_PANEL_WIDTH };
        let fits = |board: &Geometry| {
            board.area().width + 1 + panel <= window.width
                && 1 + board.area().height + BELOW <= window.height
        };
        let board =
            Geometry::all(rules, look).find(fits).or_else(|| Geometry::all(rules, look).last())?;
        Some(Self::around(board, window))
    }

    /// The smallest window for a board, which is the same in every look.
    pub(super) fn needed(rules: VariantRules) -> Extent {
        let board = Geometry::all(rules, BoardStyle::Outlined)
            .last()
            .map(|it| it.area())
            .unwrap_or_default();
        let width = SMALLEST_WINDOW.width.max(board.width + 1 + NARROW_PANEL_WIDTH);
        Extent::new(width, SMALLEST_WINDOW.height.max(board.height + BELOW))
    }

    fn around(mut board: Geometry, window: Extent) -> Self {
        let extent = board.area();
        let beside = window.width - extent.width;
        let gap = (beside.saturating_sub(NARROW_PANEL_WIDTH + 4) / 3).clamp(1, 4);
        let panel_width = (beside - gap).saturating_sub(2).clamp(NARROW_PANEL_WIDTH, PANEL_WIDTH);
        let body_width = extent.width + gap + panel_width;
        let width = window.width.min(USUAL_WIDTH.max(body_width + 2));
        let (left, body_left) = ((window.width - width) / 2, (window.width - body_width) / 2);

        // The tallest boards take the header's row too, and the header moves over the panel.
        let header_rows = u16::from(extent.height + BELOW < window.height);
        let room = window.height - BELOW - header_rows;
        let body_height = extent.height.max(PANEL_HEIGHT + 1).min(room);
        let [under_body, under_header, under_status] =
            [1, 2, 3].map(|nth| u16::from(room - body_height >= nth));
        let top = (room - body_height - under_body - under_header - under_status) / 2;
        let body_top = top + header_rows + under_header;
        let status_top = body_top + body_height + under_body;

        board.origin = Position::new(body_left, body_top);
        // The panel lines up with the grid, under the column labels, unless it needs that row.
        let drop = u16::from(body_height != PANEL_HEIGHT || header_rows == 0);
        let panel = Rect::new(
            body_left + extent.width + gap,
            body_top + drop,
            panel_width,
            body_height - drop,
        );
        let margin = u16::from(width > SMALLEST_WINDOW.width + 1);
        let row = |y, height| Rect::new(left + margin, y, width - 2 * margin, height);
        Self {
            header: if header_rows == 0 {
                Rect { y: top, height: 1, ..panel }
            } else {
                row(top, 1)
            },
            board,
            panel,
            status: row(status_top, 2 + under_status),
            footer: row(status_top + 2 + under_status, 1),
        }
    }
}
