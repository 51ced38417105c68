//! Shares out the window: a header, a footer, and between them the largest board that leaves room for the panel.

use ratatui::layout::{Position, Rect, Size as Extent};

use super::geometry::Geometry;
use super::pixel_geometry::PixelGeometry;
use super::theme::BoardStyle;
use crate::rules::{Cell, VariantRules};

const SMALLEST_WINDOW: Extent = Extent::new(40, 12);
const USUAL_WIDTH: u16 = 80;
/// The header and the footer take a row each.
const BARS: u16 = 2;
const NARROWEST_PANEL: u16 = 20;
/// A window of the usual width gives the panel at least this, and a board only what is left.
const USUAL_PANEL: Extent = Extent::new(30, 22);
const WIDEST_PANEL: u16 = 38;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) header: Rect,
    pub(crate) board: Geometry,
    /// Where the board goes as a picture.
    pub(crate) picture: Option<PixelGeometry>,
    pub(crate) panel: Rect,
    pub(crate) footer: Rect,
}

impl Layout {
    /// `None` if the window is too small. `character` is the size of one in pixels, where pictures can be shown.
    pub(crate) fn new(
        rules: VariantRules,
        look: BoardStyle,
        window: Extent,
        character: Option<Extent>,
    ) -> Option<Self> {
        let needed = Self::needed(rules);
        if window.width < needed.width || window.height < needed.height {
            return None;
        }
        let panel = window
            .width
            .saturating_sub(USUAL_WIDTH - USUAL_PANEL.width - 1)
            .clamp(NARROWEST_PANEL, USUAL_PANEL.width + 1);
        let room = Extent::new(window.width - 1 - panel, window.height - BARS);
        let fits = |board: &Geometry| {
            board.area().width <= room.width && board.area().height <= room.height
        };
        let board =
            Geometry::all(rules, look).find(fits).or_else(|| Geometry::all(rules, look).last())?;
        // A picture leaves a margin if it can. Sixel on the row above the footer could scroll the window.
        let rooms = [(window.width / 20).min(3), 0]
            .map(|margin| Extent::new(room.width - margin, room.height - 1));
        let character = if look == BoardStyle::Outlined { None } else { character };
        let picture =
            rooms.into_iter().find_map(|room| PixelGeometry::fit(rules, room, character?));
        Some(Self::around(board, picture, window))
    }

    /// The same with row 1 at the bottom.
    pub(crate) const fn flipped(mut self) -> Self {
        self.board.is_flipped = true;
        if let Some(picture) = &mut self.picture {
            picture.is_flipped = true;
        }
        self
    }

    /// The smallest window for a board, which is the same in every look.
    pub(crate) fn needed(rules: VariantRules) -> Extent {
        let smallest = Geometry::all(rules, BoardStyle::Outlined).last();
        let board = smallest.map(|geometry| geometry.area()).unwrap_or_default();
        let width = SMALLEST_WINDOW.width.max(board.width + 1 + NARROWEST_PANEL);
        Extent::new(width, SMALLEST_WINDOW.height.max(board.height + BARS))
    }

    /// The rows between the header and the footer.
    pub(crate) const fn body(&self) -> Rect {
        Rect {
            y: self.header.bottom(),
            height: self.footer.y - self.header.bottom(),
            ..self.header
        }
    }

    pub(crate) fn cell_at(&self, position: Position) -> Option<Cell> {
        match &self.picture {
            Some(picture) => picture.cell_at(position),
            None => self.board.cell_at(position),
        }
    }

    fn around(mut board: Geometry, mut picture: Option<PixelGeometry>, window: Extent) -> Self {
        let extent = picture.map_or(board.area(), |picture| picture.area.union(board.area()));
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
        let corner =
            |area: Rect| Position::new(left + (extent.width - area.width) / 2, top(area.height));
        board.origin = corner(board.area());
        if let Some(PixelGeometry { area, .. }) = &mut picture {
            *area = Rect::from((corner(*area), area.as_size()));
        }

        let bar_width = body_width.max(USUAL_WIDTH - 2).min(window.width - 2);
        let bar = |y| Rect::new((window.width - bar_width) / 2, y, bar_width, 1);
        Self {
            header: bar(0),
            board,
            picture,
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
