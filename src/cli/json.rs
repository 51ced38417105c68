//! What the subcommands share in writing JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::rules::Mark;

pub(super) fn write_json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)?;
    out.flush()
}

/// A result as JSON has it.
pub(super) fn result_name(winner: Option<Mark>) -> &'static str {
    winner.map_or("draw", Mark::letter)
}
