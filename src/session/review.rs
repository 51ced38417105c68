//! The review of past rounds. It changes no match.

use std::mem;

use super::coach::{Coach, MoveAt};
use crate::engine::{Explanation, MoveReview};
use crate::record::Record;
use crate::rules::{Cell, Mark, Move, Round};

/// A refutation is shown this many moves at a time.
pub(crate) const STEPS_SHOWN: usize = 3;

#[derive(Debug)]
pub(crate) struct Review {
    /// There is always at least one.
    pub(crate) rounds: Vec<Record>,
    pub(crate) index: usize,
    /// The round as far as it is on the board.
    pub(crate) shown: Round,
    pub(crate) coach: Coach,
    /// What the coach says of the position on the board, while that is asked for.
    pub(crate) advice: Option<Coach>,
    /// This is false for a file that was opened with no match to go back to.
    pub(crate) has_match: bool,
    /// How many times the next mistake has been asked for, while the coach has found none yet.
    pub(crate) seeking: usize,
    /// The side whose mistakes come first, which against the computer is the player's.
    pub(super) player: Option<Mark>,
    /// How many moves of the current mistake's refutation have been stepped past.
    pub(crate) steps_passed: usize,
}

impl Review {
    pub(super) fn new(rounds: Vec<Record>, index: usize, has_match: bool) -> Box<Self> {
        let (shown, coach) = (rounds[index].round(), Coach::for_review(&rounds[index]));
        Box::new(Self {
            rounds,
            index,
            shown,
            coach,
            advice: None,
            has_match,
            seeking: 0,
            player: None,
            steps_passed: 0,
        })
    }

    pub(crate) fn record(&self) -> &Record {
        &self.rounds[self.index]
    }

    pub(crate) fn ply(&self) -> usize {
        self.shown.cells().len()
    }

    /// The move that the board shows last.
    pub(crate) fn current(&self) -> Option<(Move, MoveReview)> {
        self.coach.reviews().nth(self.ply().checked_sub(1)?)
    }

    /// The move that the board shows last, if it is a mistake.
    pub(crate) fn current_mistake(&self) -> Option<MoveAt> {
        let (played, review) = self.current()?;
        review.mistake.map(|_| (played.number - 1, played.cell))
    }

    pub(crate) fn explanation(&self) -> Option<&Explanation> {
        let (played, review) = self.current()?;
        self.coach.explanation(played, review.mistake?)
    }

    /// The play that punishes the current mistake, from the reply on.
    pub(crate) fn refutation(&self) -> &[Cell] {
        self.current_mistake().and_then(|it| self.coach.line(it)).map_or(&[], |line| &line[1..])
    }

    /// After the last moves it starts again.
    pub(super) fn step_refutation(&mut self) {
        self.steps_passed += STEPS_SHOWN;
        if self.steps_passed >= self.refutation().len() {
            self.steps_passed = 0;
        }
    }

    pub(super) fn show_ply(&mut self, ply: usize) {
        self.steps_passed = 0;
        self.shown = self.record().round_after(ply.min(self.record().moves().len()));
        if self.advice.is_some() {
            self.advice = Some(Coach::new(&self.shown));
        }
    }

    pub(super) fn show_round(&mut self, index: usize) {
        let index = index.min(self.rounds.len() - 1);
        if index != self.index {
            *self = Self {
                player: self.player,
                ..*Self::new(mem::take(&mut self.rounds), index, self.has_match)
            };
        }
    }

    pub(super) fn toggle_advice(&mut self) {
        if self.advice.take().is_none() && self.record().can_be_judged() {
            self.advice = Some(Coach::new(&self.shown));
        }
    }

    /// The player's own mistakes come in order, and then the others. It does not go round while more may be found.
    fn next_mistake(&self) -> Option<usize> {
        let rank = |played: Move| (self.player.is_some_and(|it| it != played.mark), played.number);
        let mistakes = self.coach.reviews().filter(|(_, it)| it.mistake.is_some());
        let mut ranks: Vec<_> = mistakes.map(|(played, _)| rank(played)).collect();
        ranks.retain(|&(is_other, _)| !is_other || self.coach.has_reviewed());
        ranks.sort_unstable();
        let here = ranks.iter().copied().find(|&(_, number)| number == self.ply());
        let next = match here {
            Some(here) => ranks.iter().find(|&&it| it > here),
            None => ranks.iter().find(|&&(is_other, number)| !is_other && number > self.ply()),
        };
        let may_wrap = self.coach.has_reviewed() || self.ply() == self.record().moves().len();
        next.or(ranks.first().filter(|_| may_wrap)).map(|&(_, number)| number)
    }

    /// Goes on to the mistakes that are being sought. Returns false if the round has none.
    pub(super) fn seek(&mut self) -> bool {
        while self.seeking > 0 {
            match self.next_mistake() {
                Some(number) => self.show_ply(number),
                None if self.coach.has_reviewed() => {
                    self.seeking = 0;
                    return false;
                }
                None => break,
            }
            self.seeking -= 1;
        }
        true
    }
}
