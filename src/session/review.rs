//! The review of past rounds. It changes no match.

use std::mem;

use super::coach::{Coach, MoveAt};
use crate::engine::MoveReview;
use crate::record::Record;
use crate::rules::{Move, Round};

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
}

impl Review {
    pub(super) fn new(rounds: Vec<Record>, index: usize, has_match: bool) -> Box<Self> {
        let (shown, coach) = (rounds[index].round(), Coach::for_review(&rounds[index]));
        Box::new(Self { rounds, index, shown, coach, advice: None, has_match, seeking: 0 })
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

    pub(super) fn show_ply(&mut self, ply: usize) {
        self.shown = self.record().round_after(ply.min(self.record().moves().len()));
        if self.advice.is_some() {
            self.advice = Some(Coach::new(&self.shown));
        }
    }

    pub(super) fn show_round(&mut self, index: usize) {
        let index = index.min(self.rounds.len() - 1);
        if index != self.index {
            *self = *Self::new(mem::take(&mut self.rounds), index, self.has_match);
        }
    }

    pub(super) fn toggle_advice(&mut self) {
        if self.advice.take().is_none() && self.record().can_be_judged() {
            self.advice = Some(Coach::new(&self.shown));
        }
    }

    /// Goes on to the mistakes that are being sought. Returns false if the round has none.
    pub(super) fn seek(&mut self) -> bool {
        while self.seeking > 0 {
            let mistakes = self.coach.reviews().filter(|(_, it)| it.mistake.is_some());
            let numbers: Vec<_> = mistakes.map(|(played, _)| played.number).collect();
            let may_wrap = self.coach.has_reviewed() || self.ply() == self.record().moves().len();
            match (numbers.iter().find(|&&it| it > self.ply()), numbers.first()) {
                (Some(&next), _) => self.show_ply(next),
                (None, Some(&first)) if may_wrap => self.show_ply(first),
                _ if self.coach.has_reviewed() => {
                    self.seeking = 0;
                    return false;
                }
                _ => break,
            }
            self.seeking -= 1;
        }
        true
    }
}
