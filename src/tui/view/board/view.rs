//! What every part of a board is drawn from, and the labels and grids that all boards have.

use crate::tui::palette::Role;
use crate::tui::view::canvas::Canvas;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::line;

use crate::rules::SmallBoard;
use crate::text::Text;
use crate::tui::geometry::Geometry;
use crate::tui::scene::Scene;
use crate::tui::theme::Theme;
use crate::tui::view::canvas::middle_row;

pub(crate) struct BoardView<'a> {
    pub(crate) scene: &'a Scene<'a>,
    pub(crate) geometry: &'a Geometry,
    pub(crate) theme: Theme,
    pub(crate) text: &'a Text,
}

impl BoardView<'_> {
    /// The cursor's row and column stand out, which helps on a large board. They take the second style.
    pub(crate) fn draw_labels(&self, styles: [Style; 2], canvas: &mut Canvas) {
        let geometry = self.geometry;
        let cursor = self.scene.cursor;
        let style = |is_current: bool| styles[usize::from(is_current)];
        let digits = usize::from(geometry.label_digits());
        for cell in geometry.size.cells() {
            let area = geometry.cell(cell);
            if cell.row() == 0 {
                let style = style(cursor.is_some_and(|cursor| cursor.column() == cell.column()));
                canvas.set_string(
                    area.x + (area.width - 1) / 2,
                    geometry.labels().y,
                    cell.column_letter().to_string(),
                    style,
                );
            }
            if cell.column() == 0 {
                let style = style(cursor.is_some_and(|cursor| cursor.row() == cell.row()));
                canvas.set_string(
                    geometry.labels().x,
                    if geometry.scale.is_tiled() {
                        area.y + area.height / 2
                    } else {
                        middle_row(area)
                    },
                    format!("{:>digits$}", cell.row_number()),
                    style,
                );
            }
        }
    }

    /// The background of a small board in a painted theme, and the colour of its points or of its winner's mark.
    pub(crate) fn small_board_roles(&self, board: SmallBoard) -> [Role; 2] {
        let scene = self.scene;
        let position = self.scene.round.position();
        match board.winner(position.diagram()) {
            Some(winner) if scene.strike_at(board.cell(4)).is_some() => {
                [Role::Mark(winner), Role::Inverse]
            }
            Some(winner) if scene.is_dimmed(board.cell(4)) => {
                [Role::Panel, Role::FadedMark(winner)]
            }
            Some(winner) => [Role::Tint(winner), Role::Mark(winner)],
            None if scene.is_playable(board) => [Role::CursorTile, Role::Text],
            None if scene.destination() == Some(board) => {
                [Role::Tile, Role::Mark(position.turn().other())]
            }
            None => [Role::Panel, Role::Faint],
        }
    }

    /// Draws the four lines between a small board's cells.
    pub(crate) fn rule_small_board(&self, board: SmallBoard, style: Style, canvas: &mut Canvas) {
        let cells = self.geometry.small_board_cells(board);
        let grid = cells.outer(Margin::new(1, 1));
        let pitch = self.geometry.scale.pitch;
        rule(canvas, grid, cells, pitch, &self.theme.glyphs.grid, style);
    }
}

/// Draws the part inside `clip` of a grid whose lines are so far apart.
pub(crate) fn rule(
    canvas: &mut Canvas,
    grid: Rect,
    clip: Rect,
    spacing: Size,
    set: &line::Set,
    style: Style,
) {
    let joints = [
        [set.top_left, set.horizontal_down, set.top_right],
        [set.vertical_right, set.cross, set.vertical_left],
        [set.bottom_left, set.horizontal_up, set.bottom_right],
    ];
    let third =
        |offset: u16, length: u16| usize::from(offset > 0) + usize::from(offset == length - 1);
    for position @ Position { x, y } in clip.positions() {
        let x = x - grid.x;
        let y = y - grid.y;
        let symbol = match (x % spacing.width, y % spacing.height) {
            (0, 0) => joints[third(y, grid.height)][third(x, grid.width)],
            (0, _) => set.vertical,
            (_, 0) => set.horizontal,
            _ => continue,
        };
        canvas.cell(position).set_symbol(symbol).set_style(style);
    }
}
