//! `noughts puzzles --json`: puzzles with their answers.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::json::write_json_line;
use crate::engine::{Puzzle, PuzzleGoal, Turns};
use crate::rules::Cell;
use crate::session::puzzles::PuzzleQueue;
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
}

impl PuzzleJson {
    fn new(puzzle: &Puzzle, english: &Text) -> Self {
        let (position, rules) = (puzzle.round.position(), puzzle.round.position().rules());
        let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect();
        Self {
            game: rules.variant().name(),
            board: rules.size().to_string(),
            win: rules.win(),
            moves: names(position.moves()),
            turn: position.turn().letter(),
            goal: if puzzle.goal == PuzzleGoal::Win { "win" } else { "defend" },
            turns: puzzle.turns,
            answers: names(&puzzle.answers),
            line: names(&puzzle.line),
            theme: english.idea(puzzle.idea),
        }
    }
}
