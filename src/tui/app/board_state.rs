//! What the screen adds to a round: the cursor, the scrolling of its moves, and the show at its end.

use crate::engine::Level;
use crate::rules::{Cell, Round, SmallBoard};
use crate::tui::arrangement::Arrangement;
use crate::tui::scene::Animation;

pub(crate) struct BoardState {
    pub(crate) cursor: Cell,
    /// How many of the newest moves are scrolled out of view.
    pub(crate) history_scroll: usize,
    pub(crate) animation: Animation,
    /// The level that the round on the board has beaten.
    pub(crate) beaten: Option<Level>,
    pub(crate) offers_lessons: bool,
}

impl BoardState {
    pub(super) fn new(round: &Round) -> Self {
        Self::with_cursor(round, round.position().size().centre())
    }

    /// The cursor starts on the last move, or another cell that cannot hint at the answer.
    pub(super) fn for_puzzle(round: &Round, answers: &[Cell]) -> Self {
        let mut state = Self::with_cursor(
            round,
            round.cells().last().copied().unwrap_or(round.position().size().centre()),
        );
        if round.position().rules().has_small_boards() {
            let tells =
                |cell: &Cell| (round.position().mark_at(*cell).is_none(), answers.contains(cell));
            state.cursor =
                SmallBoard::holding(state.cursor).cells().min_by_key(tells).unwrap_or(state.cursor);
        }
        state
    }

    /// The cursor stays where it is, unless the game sends it elsewhere.
    pub(super) fn with_cursor(round: &Round, cursor: Cell) -> Self {
        let position = round.position();
        let cursor = Arrangement::of(position.rules()).place_cursor(position, cursor);
        Self {
            cursor,
            history_scroll: 0,
            animation: Animation::WHOLE,
            beaten: None,
            offers_lessons: false,
        }
    }
}
