//! Keeps the one search running that matters most now, and gives its answers to whoever asked.

use super::coach::{CoachTask, MoveAt};
use super::{Answer, Coach, Effect, Event, IntentError, Job, Mode, Session};
use crate::engine::Value;
use crate::rules::{Position, Round, VariantRules};

/// Names one search, so that an answer about a position that has gone is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct JobId(u64);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Purpose {
    /// The computer's reply, a hint, or the like.
    Play(Job),
    /// The next puzzle, or the verdict on a move in this one.
    Puzzles(Job),
    /// The mistakes of a finished round.
    Explain(Round),
    /// The value of the game in focus.
    Solve(VariantRules),
    /// What the coach should find out next about this round.
    Coach(CoachTask, Round),
    /// The best moves in this position of the review.
    Advice(Position),
}

#[derive(Debug, Default)]
pub(super) struct Searches {
    /// What the latest search is for, while its answer is still wanted.
    running: Option<Purpose>,
    latest: JobId,
    /// The round whose mistakes have been asked for.
    to_explain: Option<Round>,
    /// What a quick search made of the empty board of a game.
    solved: Option<(VariantRules, Value)>,
}

impl Session {
    /// Whether the player is waiting for a search.
    pub(crate) fn is_thinking(&self) -> bool {
        match self.searches.running {
            Some(Purpose::Play(_) | Purpose::Explain(_)) => true,
            Some(Purpose::Puzzles(_)) => self.puzzles().is_some_and(|it| it.is_waiting()),
            _ => false,
        }
    }

    /// The value of the game in focus for the first player, as far as it is proven.
    pub(crate) fn game_value(&self) -> Value {
        match self.searches.solved {
            Some((rules, value)) if self.focus.game == Some(rules) && self.allows_engine() => value,
            _ => Value::Unknown,
        }
    }

    /// The review's while that is the mode, and else the one that the player has turned on.
    pub(crate) fn coach(&self) -> Option<&Coach> {
        match &self.mode {
            Mode::Review(review) => Some(&review.coach),
            Mode::Puzzles(_) | Mode::Editor(_) => None,
            Mode::Match | Mode::Practice(..) => self.play().coach(),
        }
    }

    pub(super) fn explain(&mut self) -> Result<(), IntentError> {
        let last =
            self.current.match_.records().next_back().ok_or(IntentError::NothingToExplain)?;
        self.searches.to_explain = Some(last.round());
        Ok(())
    }

    pub(super) const fn round_to_explain(&self) -> Option<&Round> {
        self.searches.to_explain.as_ref()
    }

    /// While help is refused, the engine only plays the match's opponent and runs puzzles.
    fn wanted_search(&self) -> Option<Purpose> {
        let purpose = self.asked_search()?;
        let is_own_play = matches!(
            (&self.mode, &purpose),
            (Mode::Match, Purpose::Play(_)) | (_, Purpose::Puzzles(_))
        );
        (is_own_play || self.allows_engine()).then_some(purpose)
    }

    /// The computer does not move behind the review, the editor or the puzzles.
    fn asked_search(&self) -> Option<Purpose> {
        if let Some(round) = &self.searches.to_explain {
            Some(Purpose::Explain(round.clone()))
        } else if let Some(review) = self.review() {
            match &review.advice {
                Some(advice) if advice.wanted(None) == Some(CoachTask::Position) => {
                    Some(Purpose::Advice(review.shown.position().clone()))
                }
                _ => review.coach.purpose(review.current_mistake()),
            }
        } else if let Some(puzzles) = self.puzzles() {
            puzzles.job().map(Purpose::Puzzles)
        } else if let Mode::Editor(_) = self.mode {
            None
        } else if let Some(job) = self.play().job() {
            Some(Purpose::Play(job))
        } else if let Some(rules) = self.focus.game {
            let is_known = self.searches.solved.is_some_and(|(solved, _)| solved == rules);
            (!is_known).then_some(Purpose::Solve(rules))
        } else {
            let under_cursor = self.focus.cursor.map(|cell| (self.round().cells().len(), cell));
            self.coach()?.purpose(under_cursor)
        }
    }

    pub(super) fn start_wanted_search(&mut self) {
        if !self.allows_engine() {
            self.searches.to_explain = None;
        }
        let wanted = self.wanted_search();
        if wanted == self.searches.running {
            return;
        }
        let job = match wanted.clone() {
            None => None,
            Some(Purpose::Play(job) | Purpose::Puzzles(job)) => Some(job),
            Some(Purpose::Explain(round)) => Some(Job::Mistakes(round)),
            Some(Purpose::Advice(position)) => Some(Job::Appraise(position)),
            Some(Purpose::Solve(rules)) => Some(Job::Solve(rules)),
            Some(Purpose::Coach(task, _)) => self.coach().map(|coach| coach.job(task)),
        };
        self.searches.running = wanted;
        self.searches.latest.0 += 1;
        self.output.effects.push(match job {
            Some(job) => Effect::Search(self.searches.latest, Box::new(job)),
            None => Effect::StopSearch,
        });
    }

    pub(super) fn drop_search(&mut self) {
        if self.searches.running.take().is_some() {
            self.output.effects.push(Effect::StopSearch);
        }
    }

    pub(super) fn accept(&mut self, id: JobId, answer: Answer) -> Result<(), IntentError> {
        // The clock may have ended the round since the search was last looked at.
        if id != self.searches.latest || self.searches.running != self.wanted_search() {
            return Ok(());
        }
        match (&self.searches.running, answer, &mut self.mode) {
            (Some(Purpose::Play(_)), answer, _) => {
                let (play, output) = self.play_mut();
                play.accept(answer, output)?;
            }
            (Some(Purpose::Puzzles(_)), answer, Mode::Puzzles(puzzles)) => {
                puzzles.accept(answer, &mut self.output);
            }
            (Some(Purpose::Explain(round)), Answer::Mistakes(mistakes), _) => {
                self.output.events.push(Event::Explained(Box::new(round.clone()), mistakes));
                self.searches.to_explain = None;
            }
            (Some(Purpose::Solve(_)), Answer::Solved(rules, value), _) => {
                self.searches.solved = Some((rules, value));
            }
            (Some(Purpose::Advice(_)), answer, Mode::Review(review)) => {
                if let Some(advice) = &mut review.advice {
                    advice.learn(CoachTask::Position, answer);
                }
            }
            (&Some(Purpose::Coach(task, _)), answer, Mode::Review(review)) => {
                review.coach.learn(task, answer);
                self.seek_mistake();
            }
            (&Some(Purpose::Coach(task, _)), answer, _) => {
                if let Some(coach) = &mut self.play_mut().0.coach {
                    coach.learn(task, answer);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

impl Coach {
    fn purpose(&self, asked_about: Option<MoveAt>) -> Option<Purpose> {
        Some(Purpose::Coach(self.wanted(asked_about)?, self.round().clone()))
    }
}
