//! The manual page: one page that covers the commands too.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::args::Cli;

pub(super) fn write(out: &mut dyn Write) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_options_section(out)?;
    for command in program.get_subcommands() {
        let about = command.get_about().unwrap_or_default().to_string();
        let title = format!("COMMAND {}", command.get_name().to_uppercase());
        Roff::new().control("SH", [title.as_str()]).text([roman(about)]).to_writer(out)?;
        let page = Man::new(command.clone());
        let mut sections = Vec::new();
        page.render_synopsis_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        write!(out, "{}", String::from_utf8_lossy(&sections).replace(".SH ", ".SS "))?;
    }
    let notes = program.get_after_help().unwrap_or_default().to_string();
    Roff::new()
        .control("SH", ["NOTES"])
        .control("nf", [])
        .text([roman(notes)])
        .control("fi", [])
        .to_writer(out)
}
