//! What the screen adds to a round: the cursor, the scrolling of its moves, and the show at its end.

use std::time::Duration;

use crate::engine::Level;
use crate::rules::{Cell, Round};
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
    /// Whether the game has started on this round, and nothing has happened in it since.
    pub(crate) is_resumed: bool,
    /// Which of the screen's buttons Enter would press.
    pub(crate) chosen: usize,
    /// Until this time Enter presses none.
    pub(crate) locked_until: Duration,
}

impl BoardState {
    pub(crate) fn new(round: &Round) -> Self {
        Self::with_cursor(round, round.position().size().centre())
    }

    /// The cursor stays where it is, unless the game sends it elsewhere.
    pub(crate) fn with_cursor(round: &Round, cursor: Cell) -> Self {
        let position = round.position();
        let cursor = Arrangement::of(position.rules()).place_cursor(position, cursor);
        Self {
            cursor,
            history_scroll: 0,
            animation: Animation::WHOLE,
            beaten: None,
            offers_lessons: false,
            is_resumed: false,
            chosen: 0,
            locked_until: Duration::ZERO,
        }
    }
}
