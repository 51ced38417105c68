//! The review of past rounds, and practice from any of their moves. Neither changes the match.

use std::mem;

use super::coach::{Coach, MoveAt};
use super::{App, AppEffect, Mode, Note, PlayScreen};
use crate::engine::{Level, MoveReview};
use crate::record::{Record, StatedRules, import_board, marked_board};
use crate::rules::{Move, Round, Size};
use crate::session::matches::{IntentError, MatchConfig};
use crate::session::{PuzzleSession, Session};
use crate::text::keys::{Action, Arrow};
use crate::tui::scene::{Annotation, Scene, SuggestionRank, WinAnimation};

/// What the full screen starts with.
pub(crate) enum StartScreen {
    Board,
    Puzzles(Box<PuzzleSession>),
    /// The review of the match's own rounds.
    Review,
    /// The review of a file, with no match behind it. `records` is not empty.
    Records {
        records: Vec<Record>,
        unreadable: usize,
        assumed: Option<Size>,
    },
}

pub(in crate::tui) struct Review {
    /// There is always at least one.
    pub(in crate::tui) rounds: Vec<Record>,
    pub(in crate::tui) index: usize,
    /// The round as far as it is on the board.
    pub(in crate::tui) shown: Round,
    pub(in crate::tui) coach: Coach,
    /// What the coach says of the position on the board, while that is asked for.
    pub(in crate::tui) advice: Option<Coach>,
    pub(in crate::tui) has_match: bool,
    /// Presses of `m` that wait for the coach.
    pub(in crate::tui) seeking: usize,
}

impl Review {
    fn new(rounds: Vec<Record>, index: usize, has_match: bool) -> Box<Self> {
        let (shown, coach) = (rounds[index].round(), Coach::for_review(&rounds[index]));
        Box::new(Self { rounds, index, shown, coach, advice: None, has_match, seeking: 0 })
    }

    pub(in crate::tui) fn record(&self) -> &Record {
        &self.rounds[self.index]
    }

    pub(in crate::tui) fn ply(&self) -> usize {
        self.shown.cells().len()
    }

    /// The move that the board shows last.
    pub(in crate::tui) fn current(&self) -> Option<(Move, MoveReview)> {
        self.coach.reviews().nth(self.ply().checked_sub(1)?)
    }

    /// The move that the board shows last, if it is a mistake.
    pub(in crate::tui) fn current_mistake(&self) -> Option<MoveAt> {
        self.current()
            .filter(|(_, it)| it.mistake.is_some())
            .map(|(played, _)| (played.number - 1, played.cell))
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let better = self
            .current()
            .and_then(|(_, it)| it.mistake)
            .map(|it| (it.better, Annotation::Suggestion(SuggestionRank::BEST)));
        let line = self.current_mistake().and_then(|it| self.coach.line(it)).unwrap_or_default();
        let steps =
            Annotation::steps(line.get(1..).unwrap_or_default(), self.shown.position().turn());
        let annotations = self
            .advice
            .as_ref()
            .map_or_else(|| better.into_iter().chain(steps).collect(), Coach::annotations);
        Scene {
            round: &self.shown,
            cursor: None,
            is_players_turn: false,
            annotations,
            animation: WinAnimation::WHOLE,
            numbered: true,
        }
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        self.shown = self.record().round_after(ply.min(self.record().moves().len()));
        self.advice.iter_mut().for_each(|advice| *advice = Coach::new(&self.shown));
    }

    /// Takes a waiting press of `m` if there is a mistake to go to. Returns false if none ever will be.
    pub(super) fn seek(&mut self) -> bool {
        while self.seeking > 0 {
            let mistakes: Vec<_> = self
                .coach
                .reviews()
                .filter(|(_, it)| it.mistake.is_some())
                .map(|(it, _)| it.number)
                .collect();
            let wraps = self.coach.has_reviewed() || self.ply() == self.record().moves().len();
            match mistakes
                .iter()
                .find(|&&it| it > self.ply())
                .or(mistakes.first().filter(|_| wraps))
            {
                Some(&number) => self.go_to(number),
                None if self.coach.has_reviewed() => return mem::take(&mut self.seeking) == 0,
                None => break,
            }
            self.seeking -= 1;
        }
        true
    }
}

impl App {
    pub(in crate::tui) fn open(&mut self, start: StartScreen) {
        match start {
            StartScreen::Board => {}
            StartScreen::Puzzles(session) => self.show_puzzles(*session),
            StartScreen::Review => self.open_review(),
            StartScreen::Records { records, unreadable, assumed } => {
                self.mode = Mode::Review(Review::new(records, 0, false));
                self.note = (unreadable > 0)
                    .then_some(Note::Unreadable(unreadable))
                    .or(assumed.map(Note::Assumed));
            }
        }
    }

    pub(super) fn open_review(&mut self) {
        let session = &self.current.session;
        let (rounds, is_fair) = (session.reviewable(), session.allows_help());
        match rounds.len().checked_sub(1) {
            Some(newest) => self.set_mode(Mode::Review(Review::new(rounds, newest, true))),
            None if is_fair => self.note = Some(Note::NothingToReview),
            None => self.note = Some(Note::Refused(IntentError::Unfair)),
        }
    }

    /// Any other text is ignored. The board is taken to be of the game on the screen, if it can be.
    pub(super) fn open_pasted_board(&mut self, text: &str) {
        let Some(board) = marked_board(text, StatedRules::default()) else { return };
        if !self.current.session.allows_help() {
            return self.note = Some(Note::Refused(IntentError::Unfair));
        }
        let rules = self.rules();
        let own = StatedRules {
            variant: Some(rules.variant()),
            size: Some(rules.size()),
            win: Some(rules.win()),
        };
        if let Ok(record) =
            import_board(&board, own).or_else(|_| import_board(&board, StatedRules::default()))
        {
            let has_match = self.reviewing().is_none_or(|it| it.has_match);
            self.set_mode(Mode::Review(Review::new(vec![record], 0, has_match)));
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.drop_search();
    }

    pub(super) fn act_in_review(&mut self, action: Action) {
        let Mode::Review(review) = &mut self.mode else { return };
        let (ply, index) = (review.ply(), review.index);
        review.seeking = if action == Action::NextMistake { review.seeking + 1 } else { 0 };
        match action {
            Action::Move(Arrow::Left) => review.go_to(ply.saturating_sub(1)),
            Action::Move(Arrow::Right) => review.go_to(ply + 1),
            Action::Jump(Arrow::Left) => review.go_to(0),
            Action::Jump(_) => review.go_to(usize::MAX),
            Action::Move(Arrow::Up) => self.review_round(index.saturating_sub(1)),
            Action::Move(Arrow::Down) => self.review_round(index + 1),
            Action::Scroll(Arrow::Up) => self.review_round(index.saturating_sub(10)),
            Action::Scroll(_) => self.review_round(index + 10),
            Action::Coach if review.record().can_be_judged() => {
                review.advice = review.advice.is_none().then(|| Coach::new(&review.shown))
            }
            Action::NextMistake => self.seek_mistake(),
            Action::Mark => self.practise(self.current_match().config().opponent().level()),
            Action::Export => {
                self.effects.push(AppEffect::Export(Box::new(review.record().clone())))
            }
            Action::Close if review.has_match => self.set_mode(Mode::Match),
            _ => {}
        }
    }

    pub(super) fn seek_mistake(&mut self) {
        if let Mode::Review(review) = &mut self.mode
            && !review.seek()
            && review.record().can_be_judged()
        {
            self.note = Some(Note::NoMistakes);
        }
    }

    pub(super) fn review_round(&mut self, index: usize) {
        let Mode::Review(review) = &mut self.mode else { return };
        let index = index.min(review.rounds.len() - 1);
        if index != review.index {
            *review = Review::new(mem::take(&mut review.rounds), index, review.has_match);
            self.drop_search();
        }
    }

    /// Starts from the review's board, or starts from there again. A mistake is taken back first, so
    /// that the better move can be tried.
    fn practise(&mut self, level: Option<Level>) {
        let (config, has_coach) =
            (self.current.current_match().config(), self.play().coach.is_some());
        let (Mode::Review(review) | Mode::Practice(review, _)) = mem::take(&mut self.mode) else {
            return;
        };
        let (record, mistake) = (review.record(), review.current_mistake());
        let mut round = record.round_after(mistake.map_or(review.ply(), |(plies, _)| plies));
        round.reopen();
        let keeps_mark = config.opponent().level().is_some()
            && mistake.is_none()
            && review.has_match
            && round.start().is_none();
        let player = if keeps_mark { config.player() } else { round.position().turn() };
        let names = record.names.as_deref().cloned().unwrap_or_default();
        let session =
            Session::practice(MatchConfig::new(record.rules(), level, player), round, names);
        self.set_mode(Mode::Practice(review, Box::new(PlayScreen::new(session, has_coach))));
    }

    pub(super) fn act_in_practice(&mut self, action: Action) {
        let [level, usual] =
            [self.play(), &self.current].map(|it| it.current_match().config().opponent().level());
        match action {
            Action::Restart => self.practise(level),
            Action::Match if level.is_some() => self.practise(None),
            Action::Match => self.practise(usual.or(Some(Level::Expert))),
            Action::Export => {
                let record =
                    Record::new(self.current_match().round(), self.current_match().names(), None);
                self.effects.push(AppEffect::Export(Box::new(record)))
            }
            Action::Close | Action::Review => {
                if let Mode::Practice(review, _) = mem::take(&mut self.mode) {
                    self.set_mode(Mode::Review(review));
                }
            }
            _ => self.act_in_play(action),
        }
    }
}
