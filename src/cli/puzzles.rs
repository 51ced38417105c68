//! `--json` for puzzles and lessons: each with its answers.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::json::write_json_line;
use crate::engine::{Puzzle, Turns};
use crate::rules::{Cell, VariantRules};
use crate::session::puzzles::{Lesson, PuzzleQueue};
use crate::text::{Language, Text};

/// Prints up to `count` puzzles, and fails in the words of `text` if there is none.
pub(crate) fn write_json(
    out: &mut dyn Write,
    mut queue: PuzzleQueue,
    count: usize,
    text: &Text,
) -> io::Result<()> {
    let english = Text::new(Language::ENGLISH);
    for puzzle in std::iter::from_fn(|| queue.make_next()).take(count) {
        write_json_line(out, &PuzzleJson::new(&puzzle, &english))?;
    }
    if queue.taken == 0 { Err(io::Error::other(text.no_puzzle(queue.options, 0))) } else { Ok(()) }
}

/// A lesson's title and text are in the player's language.
pub(crate) fn write_lessons(
    out: &mut dyn Write,
    rules: VariantRules,
    text: &Text,
) -> io::Result<()> {
    let english = Text::new(Language::ENGLISH);
    for Lesson { id, puzzle } in Lesson::all_for(rules) {
        let [title, text] = ["title", "text"].map(|part| Some(text.say_of_lesson(id, part)));
        write_json_line(out, &PuzzleJson { title, text, ..PuzzleJson::new(&puzzle, &english) })?;
    }
    Ok(())
}

#[derive(Serialize)]
struct PuzzleJson {
    game: &'static str,
    board: String,
    win: u8,
    moves: Vec<String>,
    turn: &'static str,
    goal: &'static str,
    turns: Turns,
    answers: Vec<String>,
    line: Vec<String>,
    theme: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl PuzzleJson {
    fn new(puzzle: &Puzzle, english: &Text) -> Self {
        let position = puzzle.round.position();
        let rules = puzzle.round.position().rules();
        let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect();
        Self {
            game: rules.variant().name(),
            board: rules.size().to_string(),
            win: rules.win(),
            moves: names(position.moves()),
            turn: position.turn().letter(),
            goal: puzzle.goal.into(),
            turns: puzzle.turns,
            answers: names(&puzzle.answers),
            line: names(&puzzle.solution),
            theme: english.idea(puzzle.idea),
            title: None,
            text: None,
        }
    }
}
