//! Makes puzzles from games, and judges the moves that are tried in them. Every verdict is proven.

mod games;
mod generator;
mod idea;
mod judge;
mod referee;
mod verified;

#[cfg(test)]
mod tests;

pub(crate) use generator::{OwnRound, PuzzleRequest, find_missed};
pub(crate) use idea::Idea;
pub(crate) use judge::{Judgement, judge};
pub(crate) use verified::{Puzzle, PuzzleGoal, PuzzleKey};
