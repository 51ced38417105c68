//! Sets up a position by hand, on a copy of the board.

use std::mem;
use std::sync::Arc;

use super::{Intent, IntentError, Mode, Review, Session};
use crate::record::{Names, Record};
use crate::rules::{Cell, Diagram, Mark, Outcome, PlayError, Position, Round};

#[derive(Debug)]
pub(crate) struct Editor {
    /// It has the marks as its start, and no moves.
    pub(crate) round: Round,
    /// The review that it was opened from, which the board will join.
    pub(super) review: Option<Box<Review>>,
}

impl Editor {
    fn arrange(like: &Position, diagram: Diagram, turn: Mark) -> Round {
        Round::starting_from(Arc::new(Position::arranged(
            like.rules(),
            diagram,
            turn,
            like.black(),
        )))
    }

    fn change(&mut self, change: impl FnOnce(&mut Diagram, &mut Mark)) {
        let position = self.round.position();
        let (mut diagram, mut turn) = (position.diagram().clone(), position.turn());
        change(&mut diagram, &mut turn);
        self.round = Self::arrange(position, diagram, turn);
    }

    fn cycle(&mut self, cell: Cell) -> Result<(), PlayError> {
        let position = self.round.position();
        if !position.size().contains(cell) {
            return Err(PlayError::OffBoard(cell));
        }
        let next = match position.mark_at(cell) {
            None => Some(Mark::X),
            Some(Mark::X) => Some(Mark::O),
            Some(Mark::O) => None,
        };
        self.change(|diagram, _| diagram.set(cell, next));
        Ok(())
    }

    /// Such a board has no result, so it cannot be opened.
    pub(crate) fn has_line_for_each_side(&self) -> bool {
        let position = self.round.position();
        Mark::BOTH.into_iter().all(|mark| {
            let mut alone = Diagram::new(position.size());
            for cell in position.diagram().cells_of(mark) {
                alone.set(cell, Some(mark));
            }
            matches!(
                Self::arrange(position, alone, mark).position().outcome(),
                Some(Outcome::Win { .. })
            )
        })
    }

    fn record(&self) -> Record {
        let position = self.round.position();
        let is_empty = position.free_count() == position.size().area();
        let empty = is_empty.then(|| Round::new(position.rules(), position.turn()));
        Record::new(empty.as_ref().unwrap_or(&self.round), &Names::default(), None)
    }
}

impl Session {
    pub(super) fn open_editor(&mut self) -> Result<(), IntentError> {
        let position = self.round().position();
        if position.rules().definition().memory > 0 {
            return Err(IntentError::NoEditing);
        }
        let round = Editor::arrange(position, position.diagram().clone(), position.turn());
        let review = match mem::take(&mut self.mode) {
            Mode::Review(review) | Mode::Practice(review, _) => Some(review),
            _ => None,
        };
        self.set_mode(Mode::Editor(Box::new(Editor { round, review })));
        Ok(())
    }

    pub(super) fn intend_in_editor(&mut self, intent: &Intent) -> Result<(), IntentError> {
        let Mode::Editor(editor) = &mut self.mode else { return Ok(()) };
        match *intent {
            Intent::Play(cell) => editor.cycle(cell).map_err(IntentError::Move)?,
            Intent::ChangeTurn => editor.change(|_, turn| *turn = turn.other()),
            Intent::Restart => editor.change(|diagram, _| *diagram = Diagram::new(diagram.size())),
            Intent::Back if editor.has_line_for_each_side() => {
                return Err(IntentError::LineForEachSide);
            }
            Intent::Back => {
                let record = editor.record();
                let review = match editor.review.take() {
                    Some(mut review) => {
                        review.add_round(record);
                        review
                    }
                    None => Review::new(vec![record], 0, true),
                };
                self.set_mode(Mode::Review(review));
            }
            _ => {}
        }
        Ok(())
    }
}
