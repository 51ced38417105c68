//! What puzzles ask of the engine.

use std::sync::Arc;

use crate::engine::{
    self, Judgement, OwnRound, Puzzle, PuzzleGoal, PuzzleKey, PuzzleRequest, Turns,
};
use crate::rules::{Cell, Position};
use crate::session::Job;

/// A search for a puzzle tells of its progress after each so many nodes, which is a few times a second.
const NODES_PER_REPORT: u64 = 100_000;

/// Where a puzzle is to be looked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleQuery {
    SeededGames(PuzzleRequest),
    OwnRounds { rounds: Arc<[OwnRound]>, turns: Option<Turns>, seen: Vec<PuzzleKey> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleJob {
    Find(PuzzleQuery),
    /// A move that is tried in a puzzle.
    Judge {
        position: Position,
        goal: PuzzleGoal,
        turns: Turns,
        cell: Cell,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleAnswer {
    /// The search for a puzzle has used this many nodes.
    Searching(u64),
    Found(Box<PuzzleQuery>, Option<Box<Puzzle>>),
    Judgement(Judgement),
}

impl PuzzleQuery {
    pub(super) fn find(&self, keep_going: &mut dyn FnMut(u64) -> bool) -> Option<Puzzle> {
        match self {
            Self::SeededGames(request) => request.generate(keep_going),
            Self::OwnRounds { rounds, turns, seen } => {
                engine::find_missed(rounds, *turns, seen, keep_going)
            }
        }
    }
}

impl PuzzleAnswer {
    pub(in crate::session) const fn has_reply(&self) -> bool {
        matches!(self, Self::Judgement(Judgement::Right { reply: Some(_), .. }))
    }
}

impl Job for PuzzleJob {
    type Answer = PuzzleAnswer;

    fn run(
        &self,
        _seed: u64,
        keep_going: &mut dyn FnMut(u64) -> bool,
        answer: &mut dyn FnMut(PuzzleAnswer),
    ) {
        match self {
            Self::Find(query) => {
                let mut told = 0;
                let puzzle = query.find(&mut |nodes| {
                    if nodes >= told + NODES_PER_REPORT {
                        told += NODES_PER_REPORT;
                        answer(PuzzleAnswer::Searching(told));
                    }
                    keep_going(nodes)
                });
                answer(PuzzleAnswer::Found(Box::new(query.clone()), puzzle.map(Box::new)));
            }
            Self::Judge { position, goal, turns, cell } => {
                let judgement = engine::judge(position, *goal, *turns, *cell, keep_going);
                answer(PuzzleAnswer::Judgement(judgement));
            }
        }
    }
}
