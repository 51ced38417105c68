//! A session as the screen shows it. The match is one, and practice is another.

use super::coach::Coach;
use crate::engine::Level;
use crate::rules::Cell;
use crate::session::matches::{Change, Match, Seat};
use crate::session::{Event, Session};
use crate::tui::arrangement::Arrangement;
use crate::tui::scene::{Scene, WinAnimation};

pub(in crate::tui) struct PlayScreen {
    pub(in crate::tui) session: Session,
    pub(in crate::tui) cursor: Cell,
    pub(in crate::tui) coach: Option<Coach>,
    /// How many of the newest moves are scrolled out of view.
    pub(in crate::tui) history_scroll: usize,
    pub(in crate::tui) animation: WinAnimation,
    /// The level that the round on the board has beaten.
    pub(in crate::tui) beaten: Option<Level>,
}

impl PlayScreen {
    pub(super) fn new(session: Session, has_coach: bool) -> Self {
        let (round, cursor) = (
            session.current_match().round(),
            session.current_match().config().rules.size().centre(),
        );
        let coach = has_coach.then(|| Coach::new(round));
        let mut play = Self {
            session,
            cursor,
            coach,
            history_scroll: 0,
            animation: WinAnimation::WHOLE,
            beaten: None,
        };
        play.follow_round();
        play
    }

    pub(in crate::tui) const fn current_match(&self) -> &Match {
        self.session.current_match()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene {
            round: self.current_match().round(),
            cursor: Some(self.cursor),
            is_players_turn: self.current_match().seat_to_move() == Some(Seat::Here),
            annotations: self.coach.as_ref().map(Coach::annotations).unwrap_or_default(),
            animation: self.animation,
            numbered: false,
        }
    }

    /// Keeps the cursor, the coach and the animation in step with one of the session's events.
    pub(super) fn show(&mut self, event: &Event, is_animated: bool) {
        match event {
            Event::Hint(hint) => self.cursor = hint.cell,
            Event::Opened | Event::Changed(Change::Started) => {
                self.cursor = self.current_match().config().rules.size().centre();
                self.follow_round();
            }
            Event::Changed(change) => {
                self.follow_round();
                let is_won = self.current_match().round().winner().is_some();
                if is_animated && is_won && matches!(change, Change::Played(_)) {
                    self.animation = WinAnimation::START;
                }
            }
            Event::LevelBeaten(level) => self.beaten = Some(*level),
            _ => {}
        }
    }

    fn follow_round(&mut self) {
        let round = self.session.current_match().round();
        (self.history_scroll, self.animation, self.beaten) = (0, WinAnimation::WHOLE, None);
        self.cursor =
            Arrangement::of(round.position().rules()).place_cursor(round.position(), self.cursor);
        self.coach.take_if(|_| !self.session.allows_help());
        self.coach.iter_mut().for_each(|coach| coach.follow(round));
    }
}
