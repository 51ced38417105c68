//! One cell: its mark, digit or value, and the signs around it.

use crate::engine::Value;
use crate::tui::palette::Role;
use crate::tui::view::canvas::Canvas;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::rules::{Cell, Mark};
use crate::tui::scale::Gridlines;
use crate::tui::scene::Annotation;
use crate::tui::theme::{ColourDepth, Theme};
use crate::tui::view::art;
use crate::tui::view::board::cell::{CellView, Highlight};
use crate::tui::view::board::view::BoardView;
use crate::tui::view::canvas::{middle_row, put_centred, put_sides};

/// What a free cell shows, if anything.
pub(super) type Placeholder = fn(&CellView) -> Option<String>;

pub(super) fn draw_cells(
    view: &BoardView,
    cells: impl Iterator<Item = Cell>,
    placeholder: Placeholder,
    canvas: &mut Canvas,
) {
    for cell in CellView::in_order(view, cells) {
        match cell.mark {
            Some(mark) if cell.area.height == 1 => cell.draw_letter(mark, canvas),
            Some(mark) => cell.draw_picture(mark, canvas),
            None => cell.draw_free(placeholder, canvas),
        }
        if cell.has_cursor {
            cell.draw_cursor(canvas);
        }
    }
}

impl CellView<'_> {
    pub(super) fn draw_cursor(&self, canvas: &mut Canvas) {
        let set = &self.board.theme.glyphs.cursor;
        let area = self.area;
        if area.height == 1 {
            return put_sides(canvas, area, area.y, ["[", "]"], Theme::STRONG);
        }
        let arm = set.horizontal.trim().repeat(usize::from(area.height / 3).min(4));
        for (y, left, right) in [
            (area.y, set.top_left, set.top_right),
            (area.bottom() - 1, set.bottom_left, set.bottom_right),
        ] {
            put_sides(
                canvas,
                area,
                y,
                [&format!("{left}{arm}"), &format!("{arm}{right}")],
                Theme::STRONG,
            );
        }
    }

    /// Among points, a letter is set in a stone. Without colour, only X's stones are solid.
    fn draw_letter(&self, mark: Mark, canvas: &mut Canvas) {
        let theme = self.board.theme;
        let scale = self.board.geometry.scale;
        let style = self.style(mark);
        let is_stone = scale.gridlines != Gridlines::Ruled
            && (theme.colours != ColourDepth::None || mark == Mark::X)
            && !self.is_dimmed
            && self.role != Some(Highlight::Losing);
        let glyphs = theme.glyphs;
        let letter = mark.letter();
        let fading = glyphs.fading.to_string();
        let (letter, sides) = match (self.role, self.board.scene.strike_at(self.cell)) {
            (_, Some(direction)) => (
                letter.to_owned(),
                Some([glyphs.strike[self.board.geometry.direction(direction) as usize]; 2]),
            ),
            (Some(Highlight::Fading), _) => (letter.to_lowercase(), Some([fading.as_str(); 2])),
            (Some(Highlight::LastMove | Highlight::Losing | Highlight::Winning), _) => {
                (letter.to_owned(), Some(["(", ")"]))
            }
            (Some(Highlight::Named) | None, _) => {
                (letter.to_owned(), (is_stone && scale.pitch.width > 2).then_some(glyphs.stone))
            }
        };
        let solid = is_stone || self.role == Some(Highlight::Winning);
        put_centred(canvas, self.area, &[letter], if solid { style.reversed() } else { style });
        if let Some(sides) = sides {
            put_sides(canvas, self.area, self.area.y, sides, style);
        }
    }

    fn draw_picture(&self, mark: Mark, canvas: &mut Canvas) {
        let glyphs = self.board.theme.glyphs;
        let area = self.area;
        let style = self.style(mark);
        let mut rows = art::mark(mark, area.as_size(), glyphs.ascii);
        if self.role == Some(Highlight::Fading) {
            let faded = |row: &String| {
                row.chars()
                    .map(|character| if character == ' ' { character } else { glyphs.fading })
                    .collect()
            };
            rows = rows.iter().map(faded).collect();
        }
        put_centred(canvas, area, &rows, style);

        match (self.role, self.board.geometry.scale.gridlines) {
            (Some(Highlight::LastMove), Gridlines::Ruled) => {
                let underline = if glyphs.ascii { "=" } else { glyphs.heavy.horizontal_bottom };
                let rule = Rect { y: area.bottom(), height: 1, ..area };
                put_centred(canvas, rule, &[underline.repeat(rows[0].width())], style);
            }
            (Some(Highlight::LastMove), _) => {
                put_sides(canvas, area, middle_row(area), [glyphs.bullet; 2], Theme::STRONG)
            }
            _ => {}
        }
    }

    fn draw_free(&self, placeholder: Placeholder, canvas: &mut Canvas) {
        let theme = self.board.theme;
        let area = self.area;
        if let Some(name) = self.name(self.room()) {
            return put_centred(canvas, area, &[name], Theme::STRONG);
        }
        let mut label_row = middle_row(area);
        if !self.has_cursor
            && let Some(placeholder) = placeholder(self)
            && (self.annotation.is_none() || area.height > 1)
        {
            put_centred(canvas, area, &[placeholder], theme.ink(Role::Faint));
            label_row += u16::from(self.digit().is_some() && area.height > 1);
        }
        let Some(annotation) = self.annotation else { return };
        let style = match annotation {
            Annotation::Proven(Value::Win { .. }) => Theme::STRONG.underlined(),
            Annotation::Proven(Value::Loss { .. }) => Theme::PLAIN,
            Annotation::Suggestion(_) => theme.chip(Role::Text),
            Annotation::Step { mark, is_better_move: true, .. } => theme.chip(Role::Mark(mark)),
            Annotation::Step { mark, .. } => theme.mark(mark),
            Annotation::Proven(_) | Annotation::Foul => Theme::STRONG,
        };
        put_centred(
            canvas,
            Rect { y: label_row, height: 1, ..area },
            &[self.label(annotation)],
            style,
        );
    }

    fn style(&self, mark: Mark) -> Style {
        let theme = self.board.theme;
        match self.role {
            _ if self.is_dimmed => theme.ink(Role::FadedMark(mark)),
            Some(Highlight::Named) if self.area.height == 1 => theme.mark(mark).underlined(),
            _ => theme.mark(mark),
        }
    }
}
