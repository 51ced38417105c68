//! Makes puzzles from games, and judges the moves that are tried in them. Every verdict is proven.

mod bounded_solver;
mod casual_games;
mod generator;
mod judge;
mod sharp_games;
mod theme;
mod verified;

#[cfg(test)]
mod tests;

pub(crate) use generator::{OwnRound, PuzzleRequest, find_missed};
pub(crate) use judge::{Judgement, judge};
pub(crate) use theme::{PuzzleGoal, PuzzleTheme};
pub(crate) use verified::{Puzzle, PuzzleKey};

#[cfg(test)]
pub(crate) use verified::right_moves;
