//! The subcommands.

pub(crate) mod analyze;
pub(crate) mod gomocup;
pub(crate) mod stats;

use std::io::{self, Write};

use serde::Serialize;

fn write_json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)?;
    out.flush()
}
