//! One cell: its mark, digit or value, and the signs around it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::view::BoardView;
use crate::board::{Cell, Mark, Size};
use crate::engine::Value;
use crate::tui::geometry::Gridlines;
use crate::tui::scene::Annotation;
use crate::tui::theme::Theme;
use crate::tui::view::art;
use crate::tui::view::canvas::{middle_row, put_centred, put_sides};
use crate::wording::grid::symbol;

/// What the characters at a cell's sides say. Later ones matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    LastMove,
    Fading,
    Winning,
    Cursor,
}

/// What a free cell shows, if anything.
pub(super) type Placeholder = fn(&BoardView, Cell) -> Option<String>;

pub(super) struct CellView<'a> {
    board: &'a BoardView<'a>,
    cell: Cell,
    area: Rect,
    /// What the game itself says about the cell, the cursor aside.
    role: Option<Sign>,
}

impl<'a> CellView<'a> {
    pub(super) fn new(board: &'a BoardView<'a>, cell: Cell) -> Self {
        let game = board.scene.game;
        let role = if board.scene.strike_at(cell).is_some() {
            Some(Sign::Winning)
        } else if game.position().fading() == Some(cell) && !game.is_over() {
            Some(Sign::Fading)
        } else {
            (game.cells().last() == Some(&cell)).then_some(Sign::LastMove)
        };
        Self { board, cell, area: board.geometry.cell(cell), role }
    }

    pub(super) fn sign(&self) -> Option<Sign> {
        if self.has_cursor() { Some(Sign::Cursor) } else { self.role }
    }

    fn draw(&self, placeholder: Placeholder, buffer: &mut Buffer) {
        match self.board.scene.game.position().mark_at(self.cell) {
            Some(mark) if self.area.height == 1 => self.draw_letter(mark, buffer),
            Some(mark) => self.draw_picture(mark, buffer),
            None => self.draw_free(placeholder, buffer),
        }
        if self.has_cursor() {
            self.draw_cursor(buffer);
        }
    }

    pub(super) fn draw_cursor(&self, buffer: &mut Buffer) {
        let (set, area) = (&self.board.theme.glyphs.cursor, self.area);
        if area.height == 1 {
            return put_sides(buffer, area, area.y, ["[", "]"], Theme::STRONG);
        }
        let arm = set.horizontal.trim().repeat(usize::from(area.height / 5 * 2).min(4));
        for (y, left, right) in [
            (area.y, set.top_left, set.top_right),
            (area.bottom() - 1, set.bottom_left, set.bottom_right),
        ] {
            put_sides(
                buffer,
                area,
                y,
                [&format!("{left}{arm}"), &format!("{arm}{right}")],
                Theme::STRONG,
            );
        }
    }

    /// Among points, a letter is set in a stone. Without colour, only X's stones are solid.
    fn draw_letter(&self, mark: Mark, buffer: &mut Buffer) {
        let (theme, scale, style) = (self.board.theme, self.board.geometry.scale, self.style(mark));
        let is_stone = scale.gridlines != Gridlines::Ruled
            && (theme.coloured || mark == Mark::X)
            && !self.is_dimmed();
        let (glyphs, letter) = (theme.glyphs, mark.letter());
        let fading = glyphs.fading.to_string();
        let (letter, sides) = match (self.role, self.board.scene.strike_at(self.cell)) {
            (_, Some(direction)) => {
                (letter.to_owned(), Some([glyphs.strike[direction as usize]; 2]))
            }
            (Some(Sign::Fading), _) => (letter.to_lowercase(), Some([fading.as_str(); 2])),
            (Some(_), _) => (letter.to_owned(), Some(["(", ")"])),
            (None, _) => {
                (letter.to_owned(), (is_stone && scale.pitch.width > 2).then_some(glyphs.stone))
            }
        };
        let solid = is_stone || self.role == Some(Sign::Winning);
        put_centred(buffer, self.area, &[letter], if solid { style.reversed() } else { style });
        sides.into_iter().for_each(|sides| put_sides(buffer, self.area, self.area.y, sides, style));
    }

    fn draw_picture(&self, mark: Mark, buffer: &mut Buffer) {
        let (glyphs, area, style) = (self.board.theme.glyphs, self.area, self.style(mark));
        let mut rows = art::mark(mark, area.as_size(), glyphs.ascii);
        // Faint red is darker than bright red, and on white would stand out.
        if self.role == Some(Sign::Fading) || (self.is_dimmed() && area.height > 3) {
            let faded = |row: &String| {
                row.chars().map(|it| if it == ' ' { it } else { glyphs.fading }).collect()
            };
            rows = rows.iter().map(faded).collect();
        }
        put_centred(buffer, area, &rows, style);
        let index = self.board.scene.game.cells().iter().rposition(|&cell| cell == self.cell);
        if let Some(index) = index.filter(|_| self.board.scene.numbered && area.width >= 9) {
            buffer.set_string(area.x, area.y, (index + 1).to_string(), Theme::PLAIN);
        }
        match (self.role, self.board.geometry.scale.gridlines) {
            (Some(Sign::LastMove), Gridlines::Ruled) => {
                let underline = if glyphs.ascii { "=" } else { glyphs.heavy.horizontal_bottom };
                let rule = Rect { y: area.bottom(), height: 1, ..area };
                put_centred(buffer, rule, &[underline.repeat(rows[0].width())], style);
            }
            (Some(Sign::LastMove), _) => {
                put_sides(buffer, area, middle_row(area), [glyphs.bullet; 2], Theme::STRONG)
            }
            _ => {}
        }
    }

    fn draw_free(&self, placeholder: Placeholder, buffer: &mut Buffer) {
        let (scene, theme, area) = (self.board.scene, self.board.theme, self.area);
        let (position, annotation) = (scene.game.position(), scene.annotation(self.cell));
        let shows_preview =
            self.has_cursor() && scene.is_players_turn && position.check(self.cell).is_ok();
        let mut label_row = middle_row(area);
        if shows_preview && (annotation.is_none() || area.height >= 5) {
            let sketch = art::sketch(position.turn(), area.height, theme.glyphs.ascii);
            put_centred(buffer, area, sketch, theme.faint_mark(position.turn()));
            label_row += sketch.len().div_ceil(2) as u16;
        } else if let Some(placeholder) =
            placeholder(self.board, self.cell).filter(|_| annotation.is_none() || area.height > 1)
        {
            put_centred(buffer, area, &[placeholder], Theme::FAINT);
            label_row += u16::from(position.size() == Size::CLASSIC && area.height > 1);
        }
        if let Some((label, style)) = annotation.map(|it| self.label(it)) {
            put_centred(buffer, Rect { y: label_row, height: 1, ..area }, &[label], style);
        }
    }

    /// The fullest form that the cell has room for.
    fn label(&self, annotation: Annotation) -> (String, Style) {
        let value = match annotation {
            Annotation::Proven(value) => value,
            Annotation::WorthTrying => return (symbol(Value::Unknown), Theme::HIGHLIGHT),
            Annotation::Better => return (" ! ".to_owned(), Theme::HIGHLIGHT),
            Annotation::Step(step) => {
                let next = self.board.scene.game.position().turn();
                return (
                    step.to_string(),
                    self.board.theme.mark(if step % 2 == 1 { next } else { next.other() }),
                );
            }
        };
        let room = usize::from(self.area.width - 2);
        let short = || symbol(value).chars().take(1).collect();
        let label =
            [self.board.text.value(value), symbol(value)].into_iter().find(|it| it.width() <= room);
        (label.unwrap_or_else(short), Theme::value(value))
    }

    fn style(&self, mark: Mark) -> Style {
        let theme = self.board.theme;
        if self.is_dimmed() { theme.faint_mark(mark) } else { theme.mark(mark) }
    }

    fn is_dimmed(&self) -> bool {
        self.board.scene.is_dimmed(self.cell)
    }

    fn has_cursor(&self) -> bool {
        self.board.scene.cursor == Some(self.cell)
    }
}

pub(super) fn draw_cells(
    view: &BoardView,
    cells: impl Iterator<Item = Cell>,
    placeholder: Placeholder,
    buffer: &mut Buffer,
) {
    let mut cells: Vec<_> = cells.map(|cell| CellView::new(view, cell)).collect();
    // Narrow cells share the columns for their signs, so the most important one is drawn last.
    cells.sort_by_key(CellView::sign);
    cells.iter().for_each(|cell| cell.draw(placeholder, buffer));
}
