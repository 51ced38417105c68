//! What there is to show in one cell, however it is drawn.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::view::BoardView;
use crate::rules::{Cell, Mark, Size};
use crate::text::words::grid::symbol;
use crate::tui::palette::Stone;
use crate::tui::scene::Annotation;

/// What makes a cell stand out. Later ones matter more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Highlight {
    LastMove,
    /// Its mark is the next to vanish.
    Fading,
    Winning,
}

pub(super) struct CellView<'a> {
    pub(super) board: &'a BoardView<'a>,
    pub(super) cell: Cell,
    pub(super) area: Rect,
    pub(super) mark: Option<Mark>,
    pub(super) role: Option<Highlight>,
    pub(super) has_cursor: bool,
    /// Whether somebody has won by lines that run elsewhere.
    pub(super) is_dimmed: bool,
    pub(super) annotation: Option<Annotation>,
}

impl<'a> CellView<'a> {
    pub(super) fn new(board: &'a BoardView<'a>, cell: Cell) -> Self {
        let (scene, round) = (board.scene, board.scene.round);
        let role = if scene.strike_at(cell).is_some() {
            Some(Highlight::Winning)
        } else if round.position().fading() == Some(cell) && !round.is_over() {
            Some(Highlight::Fading)
        } else {
            (round.cells().last() == Some(&cell)).then_some(Highlight::LastMove)
        };
        Self {
            board,
            cell,
            area: board.geometry.cell(cell),
            mark: round.position().mark_at(cell),
            role,
            has_cursor: scene.cursor == Some(cell),
            is_dimmed: scene.is_dimmed(cell),
            annotation: scene.annotation(cell),
        }
    }

    /// Narrow cells share the columns at their sides, so the most important one comes last.
    pub(super) fn in_order(
        board: &'a BoardView<'a>,
        cells: impl Iterator<Item = Cell>,
    ) -> Vec<Self> {
        let mut cells: Vec<_> = cells.map(|cell| Self::new(board, cell)).collect();
        cells.sort_by_key(|it| (it.has_cursor, it.role));
        cells
    }

    /// A painted board leaves the cursor out once the round is over, so that nothing covers the win.
    pub(super) fn shows_cursor(&self) -> bool {
        self.has_cursor && !self.board.scene.round.is_over()
    }

    pub(super) fn stone(&self) -> Option<Stone> {
        Some(Stone::of(self.mark?, self.board.scene.round.black()))
    }

    /// The key that marks it, on 3x3.
    pub(super) fn digit(&self) -> Option<String> {
        let (scene, size) = (self.board.scene, self.board.geometry.size);
        (size == Size::CLASSIC && !scene.round.is_over() && scene.cursor.is_some())
            .then(|| (size.index(self.cell) + 1).to_string())
    }

    /// The number of the move that marked it, in a review that has room for that.
    pub(super) fn move_number(&self) -> Option<String> {
        let scene = Some(self.board.scene).filter(|it| it.numbered && self.area.width >= 9)?;
        Some((scene.round.cells().iter().rposition(|&cell| cell == self.cell)? + 1).to_string())
    }

    /// Returns the fullest form of an annotation that the cell has room for.
    pub(super) fn label(&self, annotation: Annotation) -> String {
        let value = match annotation {
            Annotation::Proven(value) => value,
            Annotation::Suggestion(rank) if self.area.width > 5 => {
                return format!(" {} ", rank.sign());
            }
            Annotation::Suggestion(rank) => return rank.sign().to_string(),
            Annotation::Step(step, _) => return step.to_string(),
            // A cross could be taken for a mark.
            Annotation::Foul => return "!".to_owned(),
        };
        let room = usize::from(self.area.width - 2);
        let forms = [self.board.text.value(value), symbol(value)];
        let short = || symbol(value).chars().take(1).collect();
        forms.into_iter().find(|it| it.width() <= room).unwrap_or_else(short)
    }
}
