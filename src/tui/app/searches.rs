//! Keeps the right search running: the session's own, or else the dialog's or the coach's.

use super::coach::CoachTask;
use super::{App, AppEffect, Coach, Dialog, Mode, Note, SearchId};
use crate::rules::{Position, VariantRules};
use crate::session::{Answer, Input, Job, PuzzleInput};

#[derive(Clone, Debug, PartialEq, Eq)]
enum Purpose {
    /// The computer's reply, or a hint.
    Session(Box<Job>),
    /// The next puzzle, or the verdict on a move in this one.
    Puzzles(Box<Job>),
    /// What the empty board in the match dialog is worth.
    Solve(VariantRules),
    Coach(CoachTask),
    /// The best moves in this position of the review.
    Advice(Position),
}

#[derive(Debug, Default)]
pub(super) struct Searches {
    /// What the latest search is for, while its answer is still wanted.
    running: Option<Purpose>,
    latest: SearchId,
}

impl App {
    /// Whether the player is waiting for a reply or a hint.
    pub(in crate::tui) const fn is_thinking(&self) -> bool {
        matches!(self.searches.running, Some(Purpose::Session(_)))
    }

    /// The review's while that is on the screen, else the one that `c` turns on.
    pub(in crate::tui) fn active_coach(&self) -> Option<&Coach> {
        match &self.mode {
            Mode::Review(review) => Some(&review.coach),
            Mode::Puzzles(_) => None,
            Mode::Match | Mode::Practice(..) => self.play().coach.as_ref(),
        }
    }

    fn wanted_search(&self) -> Option<Purpose> {
        let play = self.play();
        // The computer does not move behind the review or the puzzles.
        if let Some(review) = self.reviewing() {
            let advice =
                review.advice.as_ref().filter(|it| it.wanted(None) == Some(CoachTask::Position));
            let advice = advice.map(|_| Purpose::Advice(review.shown.position().clone()));
            advice.or_else(|| review.coach.wanted(review.current_mistake()).map(Purpose::Coach))
        } else if let Some(puzzles) = self.puzzles() {
            puzzles.session.job().map(|job| Purpose::Puzzles(Box::new(job)))
        } else if let Some(job) = play.session.job() {
            Some(Purpose::Session(Box::new(job)))
        } else if let Some(Dialog::Match(form)) = &self.dialog {
            form.solved
                .is_none_or(|(rules, _)| rules != form.rules)
                .then_some(Purpose::Solve(form.rules))
        } else {
            let under_cursor = (play.current_match().round().cells().len(), play.cursor);
            play.coach.as_ref()?.wanted(Some(under_cursor)).map(Purpose::Coach)
        }
    }

    pub(super) fn start_wanted_search(&mut self) {
        let wanted = self.wanted_search();
        if wanted == self.searches.running {
            return;
        }
        let job = wanted.clone().and_then(|purpose| match purpose {
            Purpose::Session(job) | Purpose::Puzzles(job) => Some(job),
            Purpose::Advice(position) => Some(Box::new(Job::Appraise(position))),
            Purpose::Solve(rules) => Some(Box::new(Job::Solve(rules))),
            Purpose::Coach(task) => self.active_coach().map(|coach| Box::new(coach.job(task))),
        });
        self.searches.running = wanted;
        self.searches.latest.0 += 1;
        self.effects.push(
            job.map_or(AppEffect::StopSearch, |job| AppEffect::Search(self.searches.latest, job)),
        );
    }

    pub(super) fn drop_search(&mut self) {
        self.effects.extend(self.searches.running.take().map(|_| AppEffect::StopSearch));
    }

    pub(super) fn accept(&mut self, id: SearchId, answer: Answer) {
        match (self.searches.running.as_ref().filter(|_| id == self.searches.latest), answer) {
            (Some(Purpose::Session(_)), answer) => {
                // The computer's opening move must not wipe the offer to undo a restart.
                let offer = self.note.take().filter(|note| *note == Note::Restarted);
                self.handle(Self::play_mut, Input::Answer(answer));
                self.note = self.note.take().or(offer);
            }
            (Some(&Purpose::Coach(task)), answer) => {
                let coach = match &mut self.mode {
                    Mode::Match => self.current.coach.as_mut(),
                    Mode::Puzzles(_) => None,
                    Mode::Review(review) => Some(&mut review.coach),
                    Mode::Practice(_, play) => play.coach.as_mut(),
                };
                if let Some(coach) = coach {
                    coach.learn(task, answer);
                }
                self.seek_mistake();
            }
            (Some(Purpose::Puzzles(_)), answer) => {
                self.handle_in_puzzles(PuzzleInput::Answer(answer))
            }
            (Some(Purpose::Advice(_)), answer) => {
                if let Mode::Review(review) = &mut self.mode
                    && let Some(advice) = &mut review.advice
                {
                    advice.learn(CoachTask::Position, answer);
                }
            }
            (Some(Purpose::Solve(_)), Answer::Solved(rules, value)) => {
                if let Some(Dialog::Match(form)) = &mut self.dialog {
                    form.solved = Some((rules, value));
                }
            }
            _ => {}
        }
    }
}
