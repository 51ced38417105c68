//! The subcommands.

pub(crate) mod analyze;
pub(crate) mod gomocup;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod stats;

use std::io::{self, Write};

use serde::Serialize;

use crate::board::Mark;

fn write_json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)?;
    out.flush()
}

/// A result as JSON has it.
fn result_name(winner: Option<Mark>) -> &'static str {
    winner.map_or("draw", Mark::letter)
}
