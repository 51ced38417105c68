//! The list of moves: in one column while they fit, then in as many as there is room for.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::canvas::{Canvas, Draw, Row};
use crate::engine::MistakeKind;
use crate::rules::Move;
use crate::text::Msg;
use crate::text::keys::Key;
use crate::tui::app::{App, Control};
use crate::tui::theme::Theme;

const GAP: usize = 2;

pub(super) struct History<'a> {
    app: &'a App,
    moves: Vec<(Move, Option<MistakeKind>)>,

    /// The number of the move that the board shows last.
    current: usize,
}

impl<'a> History<'a> {
    pub(super) fn of(app: &'a App) -> Self {
        let mut mistake_kinds = app
            .session
            .coach()
            .into_iter()
            .flat_map(|it| it.reviews())
            .map(|(_, it)| Some(it.mistake?.kind));
        let whole = app.session.review().map(|review| review.record().round());
        let round = whole.as_ref().unwrap_or(app.round());
        let moves: Vec<_> =
            round.moves().map(|played| (played, mistake_kinds.next().flatten())).collect();
        Self {
            app,
            current: app.session.review().map_or(moves.len(), |review| review.ply()),
            moves,
        }
    }

    /// How many moves could be in view.
    pub(super) fn capacity(&self, area: Rect) -> usize {
        ((usize::from(area.width) + GAP) / self.column_width()).max(1) * usize::from(area.height)
    }

    pub(super) fn draw(&self, block: Block, outer: Rect, canvas: &mut Canvas) {
        let area = block.inner(outer);
        block.draw(outer, canvas);
        let (count, rows, column_width) =
            (self.moves.len(), usize::from(area.height).max(1), self.column_width());
        let shown = count.min(self.capacity(area));
        let in_review = self.app.session.review().is_some();
        let first = if in_review {
            self.current.saturating_sub(shown.div_ceil(2)).min(count - shown)
        } else {
            (count - shown).saturating_sub(self.app.board().history_scroll)
        };
        canvas.history_room = (shown, count - shown);
        for (place, &(played, kind)) in self.moves[first..first + shown].iter().enumerate() {
            let mut line = self.entry(played, kind);
            if let Some(kind) = kind
                && shown <= rows
            {
                let words = Span::raw(format!(" {}", self.app.text.say(mistake_words(kind))));
                if line.width() + words.width() <= area.width.into() {
                    line.push_span(words);
                }
            }
            if played.number == self.current {
                line = line.style(if in_review { Theme::HIGHLIGHT } else { Theme::STRONG });
            }
            let (x, y) = ((place / rows * column_width) as u16, (place % rows) as u16);
            canvas.set_line(area.x + x, area.y + y, &line, area.width - x);
            if in_review {
                canvas.add_control(
                    Rect::new(area.x + x, area.y + y, line.width() as u16, 1),
                    Control::Ply(played.number),
                );
            }
        }
        let mut arrows = Row::default();
        let more = [(first > 0, Key::PageUp), (first + shown < count, Key::PageDown)];
        for ((is_more, key), glyph) in more.into_iter().zip(self.app.theme.glyphs.more) {
            arrows.push(
                if is_more { glyph } else { " " },
                Theme::STRONG.not_dim(),
                Some(Control::Key(key)),
            );
        }
        if shown < count && !in_review {
            canvas.put_rows(Rect::new(outer.right() - 4, outer.y, 2, 1), &[arrows]);
        }
    }

    fn column_width(&self) -> usize {
        self.moves.iter().map(|&(played, kind)| self.entry(played, kind).width()).max().unwrap_or(0)
            + GAP
    }

    fn entry(&self, played: Move, kind: Option<MistakeKind>) -> Line<'static> {
        let digits = self.moves.len().max(1).ilog10() as usize + 1;
        let flag = kind.map_or("", |it| {
            if matches!(it, MistakeKind::MissedWin | MistakeKind::PassedWin) { " ?" } else { " ??" }
        });
        Line::from(vec![
            Span::raw(format!("{:>digits$}. ", played.number)),
            Span::styled(played.mark.letter(), self.app.theme.mark(played.mark)),
            Span::raw(format!(" {}", played.cell)),
            Span::styled(flag, Theme::STRONG),
        ])
    }
}

const fn mistake_words(kind: MistakeKind) -> Msg {
    match kind {
        MistakeKind::MissedWin | MistakeKind::LostWin => Msg::FaultWin,
        MistakeKind::PassedWin => Msg::FaultPassed,
        MistakeKind::LostDraw => Msg::FaultDraw,
        MistakeKind::Lost => Msg::FaultLoses,
    }
}
