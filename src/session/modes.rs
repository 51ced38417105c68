//! The review, practice and puzzles, and the ways between them and the match. None changes the match.

use std::mem;

use super::matches::{Match, MatchConfig};
use super::puzzles::{Course, PuzzleOptions, PuzzleSession, PuzzleSource};
use super::switching::Loading;
use super::{Editor, Effect, Event, Intent, IntentError, Play, Review, Session};
use crate::engine::Level;
use crate::record::{LARGEST, Record, Tree};

/// What the player is at. The match waits behind the others.
#[derive(Debug, Default)]
pub(crate) enum Mode {
    #[default]
    Match,
    Review(Box<Review>),
    /// Play from the review's board, with the review to go back to.
    Practice(Box<Review>, Box<Play>),
    Editor(Box<Editor>),
    Puzzles(Box<PuzzleSession>),
}

impl Session {
    /// The review, while it is the mode.
    pub(crate) fn review(&self) -> Option<&Review> {
        if let Mode::Review(review) = &self.mode { Some(review) } else { None }
    }

    /// The review's while that is the mode, and else the one that the player has turned on.
    pub(crate) fn coach(&self) -> Option<&super::Coach> {
        match &self.mode {
            Mode::Review(review) => Some(&review.coach),
            Mode::Puzzles(_) | Mode::Editor(_) => None,
            Mode::Match | Mode::Practice(..) => self.play().coach(),
        }
    }

    pub(crate) fn puzzles(&self) -> Option<&PuzzleSession> {
        if let Mode::Puzzles(puzzles) = &self.mode { Some(puzzles) } else { None }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if let Mode::Puzzles(left) = mem::replace(&mut self.mode, mode) {
            self.puzzle_progress = Some(left.progress);
        }
        self.drop_search();
        self.output.events.push(Event::ModeChanged);
    }

    pub(super) fn review_match(&mut self) -> Result<(), IntentError> {
        if let Some(review) = self.closed_review.take() {
            self.set_mode(Mode::Review(review));
            return Ok(());
        }
        let records = self.current.reviewable();
        match records.len().checked_sub(1) {
            Some(newest) => {
                let (mut review, config) =
                    (Review::new(records, newest, true), self.current.config());
                review.player = config.opponent().level().map(|_| config.player());
                self.set_mode(Mode::Review(review));
            }
            None if self.current.allows_help() => return Err(IntentError::NothingToReview),
            None => return Err(IntentError::Unfair),
        }
        Ok(())
    }

    pub(super) fn review_records(&mut self, records: Vec<Record>, has_match: bool) {
        match &mut self.mode {
            // What has been tried in the review stays.
            Mode::Review(review) if review.has_unwritten_lines() => {
                for record in records {
                    review.add_round(record);
                }
            }
            _ => self.set_mode(Mode::Review(Review::new(records, 0, has_match))),
        }
    }

    pub(super) fn intend_in_review(&mut self, intent: &Intent) {
        let Mode::Review(review) = &mut self.mode else { return };
        review.seeking = if *intent == Intent::NextMistake { review.seeking + 1 } else { 0 };
        match *intent {
            Intent::ShowPly(ply) => review.show_ply(ply),
            Intent::ShowRound(index) => review.show_round(index),
            Intent::ToggleCoach => review.toggle_advice(),
            Intent::StepVariation(step) => review.step_variation(step),
            Intent::ShowVariation(choice) => review.show_variation(choice),
            Intent::DeleteVariation => review.delete_variation(),
            Intent::NextMistake => review.seek(&mut self.output),
            Intent::StepRefutation => review.step_refutation(),
            Intent::Practise => self.practise(self.current.config().opponent().level()),
            Intent::Export => {
                let text = review.tree.write();
                if text.len() > LARGEST {
                    return self.output.events.push(Event::Refused(IntentError::ExportTooLarge));
                }
                review.note_written(None);
                self.output.effects.push(Effect::Export(text));
            }
            Intent::Back if review.has_match => self.close_review(),
            _ => {}
        }
    }

    fn close_review(&mut self) {
        let left = mem::take(&mut self.mode);
        self.set_mode(Mode::Match);
        if let Mode::Review(review) = left
            && review.has_unwritten_lines()
        {
            self.closed_review = Some(review);
            self.output.events.push(Event::LinesUnwritten);
        }
    }

    /// Whether the review that is open has lines that were tried and are in no file.
    pub(crate) fn has_unwritten_lines(&self) -> bool {
        match &self.mode {
            Mode::Review(review) | Mode::Practice(review, _) => review.has_unwritten_lines(),
            Mode::Editor(editor) => {
                editor.review.as_ref().is_some_and(|it| it.has_unwritten_lines())
            }
            Mode::Match | Mode::Puzzles(_) => false,
        }
    }

    /// Starts from the review's board, or starts from there again. A mistake is taken back first, so
    /// that the better move can be tried.
    fn practise(&mut self, level: Option<Level>) {
        let config = self.current.config();
        let has_coach = self.play().coach.is_some();
        let level = if self.allows_engine() { level } else { None };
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
        let match_ =
            Match::starting_from(MatchConfig::new(record.rules(), level, player), round, names);
        self.set_mode(Mode::Practice(review, Box::new(Play::practice(match_, has_coach))));
    }

    pub(super) fn intend_in_practice(&mut self, intent: &Intent) -> Result<(), IntentError> {
        let [level, usual] = [self.play(), &self.current].map(|it| it.config().opponent().level());
        match intent {
            Intent::Restart => self.practise(level),
            Intent::StepOpponent(_) if level.is_some() => self.practise(None),
            Intent::StepOpponent(_) => self.practise(usual.or(Some(Level::Expert))),
            Intent::Export => {
                let record = Record::new(self.round(), self.play().match_.names(), None);
                if let Mode::Practice(review, _) = &mut self.mode {
                    review.note_written(Some(record.moves()));
                }
                self.output.effects.push(Effect::Export(Tree::new(record).write()));
            }
            Intent::Back | Intent::Review => self.leave_practice(),
            _ => {
                let (play, output) = self.play_mut();
                play.intend(intent, output)?;
            }
        }
        Ok(())
    }

    pub(super) fn leave_practice(&mut self) {
        if let Mode::Practice(review, _) = mem::take(&mut self.mode) {
            self.set_mode(Mode::Review(review));
        }
    }

    /// Asks for puzzles of the game in view.
    pub(super) fn open_puzzles(&mut self, source: PuzzleSource) {
        let rules = Some(self.round().position().rules());
        let options = PuzzleOptions { rules, source, turns: None, seed: None };
        let known = match source {
            PuzzleSource::OwnRounds => self.matches().cloned().collect(),
            PuzzleSource::SeededGames | PuzzleSource::Daily(_) | PuzzleSource::Lessons => {
                Vec::new()
            }
        };
        self.loading = Some(Loading::Puzzles);
        self.output.effects.push(Effect::OpenPuzzles(options, known));
    }

    /// Progress in this run counts even where it could not be saved.
    pub(super) fn show_puzzles(&mut self, mut puzzles: Box<PuzzleSession>) {
        if let Some(own) = self.puzzles().map(|it| &it.progress).or(self.puzzle_progress.as_ref())
            && own.attempts() >= puzzles.progress.attempts()
        {
            puzzles.resume(own.clone());
        }
        self.loading = None;
        self.set_mode(Mode::Puzzles(puzzles));
        if let Mode::Puzzles(puzzles) = &mut self.mode {
            puzzles.begin(&mut self.output);
        }
    }

    pub(super) fn intend_in_puzzles(&mut self, intent: &Intent) {
        let last_lesson =
            self.puzzles().filter(|it| it.course.as_ref().is_some_and(Course::is_at_last));
        if let (Intent::Restart, Some(rules)) = (intent, last_lesson.map(|it| it.queue.rules())) {
            self.set_mode(Mode::Match);
            self.play_lowest_level(rules);
        } else if *intent == Intent::Back {
            self.set_mode(Mode::Match);
        } else if let Mode::Puzzles(puzzles) = &mut self.mode {
            puzzles.intend(intent, &mut self.output);
        }
    }
}
