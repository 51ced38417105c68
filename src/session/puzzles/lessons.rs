//! The lessons for each game. They are data in `assets/lessons.tsv`, and are played as puzzles.

use std::fmt;

use crate::engine::{Puzzle, PuzzleGoal, PuzzleTheme};
use crate::rules::{Cell, Mark, Round, Variant, VariantRules};

const TABLE: &str = include_str!("../../../assets/lessons.tsv");

/// It displays as its game and its name, such as `classic-fork`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LessonId {
    game: Variant,
    name: &'static str,
}

impl fmt::Display for LessonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.game.name(), self.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) id: LessonId,
    pub(crate) puzzle: Puzzle,
}

impl Lesson {
    /// Classic with five in a row is taught as gomoku, and any other board as the game's usual one.
    pub(crate) fn game_for(rules: VariantRules) -> Variant {
        if rules.variant() == Variant::Classic && rules.is_five_in_a_row() {
            Variant::Gomoku
        } else {
            rules.variant()
        }
    }

    pub(crate) fn all_for(rules: VariantRules) -> Vec<Self> {
        let game = Self::game_for(rules);
        // A test keeps every row readable.
        rows_of(game).filter_map(|row| Self::read(game, row)).collect()
    }

    /// A game's lessons by name alone, which needs no round to be played through.
    pub(crate) fn ids(game: Variant) -> impl Iterator<Item = LessonId> {
        rows_of(game).filter_map(move |row| Some(LessonId { game, name: row.split_once('\t')?.0 }))
    }

    fn read(game: Variant, row: &'static str) -> Option<Self> {
        let [name, goal, turns, moves, answers, solution] =
            row.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let cells = |list: &str| {
            list.split_whitespace().map(|name| name.parse().ok()).collect::<Option<Vec<Cell>>>()
        };
        let goal = goal.parse::<PuzzleGoal>().ok()?;
        let round =
            Round::replay(VariantRules::new(game, None, None).ok()?, Mark::X, &cells(moves)?)
                .ok()?;
        let turns = turns.parse().ok()?;
        let answers = cells(answers)?;
        let solution = cells(solution)?;
        let idea = PuzzleTheme::of(round.position(), goal, turns, &solution);
        Some(Self {
            id: LessonId { game, name },
            puzzle: Puzzle { round, goal, turns, answers, solution, idea },
        })
    }
}

fn rows_of(game: Variant) -> impl Iterator<Item = &'static str> {
    TABLE.lines().filter_map(move |row| row.strip_prefix(game.name())?.strip_prefix('\t'))
}

/// A game's lessons, and where the player is among them.
#[derive(Debug)]
pub(crate) struct Course {
    lessons: Vec<Lesson>,
    index: usize,
}

impl Course {
    /// It starts at the first lesson that is not done, or again from the beginning.
    pub(super) fn new(rules: VariantRules, is_done: impl Fn(LessonId) -> bool) -> Self {
        let lessons = Lesson::all_for(rules);
        Self { index: lessons.iter().position(|lesson| !is_done(lesson.id)).unwrap_or(0), lessons }
    }

    pub(crate) fn current(&self) -> Option<&Lesson> {
        self.lessons.get(self.index)
    }

    /// The current lesson's number, and how many there are.
    pub(crate) const fn place(&self) -> (usize, usize) {
        (self.index + 1, self.lessons.len())
    }

    pub(crate) const fn is_at_last(&self) -> bool {
        self.index + 1 >= self.lessons.len()
    }

    pub(super) const fn advance(&mut self) {
        self.index += 1;
    }
}
