//! From arguments to a front end or a subcommand, and back to an exit status.

mod args;
mod completions;
mod environment;
mod failure;
mod manual;
mod playing;
mod records;
mod values;

use std::ffi::OsString;
use std::io::{self, BufReader, BufWriter, Write};
use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;
use std::thread;

use clap::Parser;

use crate::board::Mark;
use crate::commands::analyze::{Analyst, Query};
use crate::commands::{gomocup, stats};
use crate::engine::Scope;
use crate::i18n::{Text, locale};
use crate::store::Store;
use crate::tui::Glyphs;
use args::{AnalyzeArgs, Cli, PlayArgs, Tool};
use failure::{Failure, warn};
use playing::Stage;

/// Runs the `noughts` program with these arguments, of which the first is its name.
///
/// The status is 0 when done, 2 for wrong arguments or input, and 1 for anything else. The full
/// screen takes over the process's signals and panic hook, and its input, for good.
///
/// ```
/// use std::process::ExitCode;
///
/// assert_eq!(noughts::run(["noughts", "analyze", "X../.O./..X"]), ExitCode::SUCCESS);
/// assert_eq!(noughts::run(["noughts", "--board", "2x2"]), ExitCode::from(2));
/// ```
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let out = &mut BufWriter::new(io::stdout());
    let mut arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
    if matches!(&arguments[..], [name] if is_brain(name.as_ref())) {
        arguments.push("engine".into());
    }
    let done = match Cli::try_parse_from(arguments) {
        Ok(cli) => dispatch(cli, out),
        Err(error) if error.use_stderr() => Err(Failure::Usage(error.to_string())),
        Err(help) => write!(out, "{help}").map_err(Failure::Io),
    };
    done.and_then(|()| Ok(out.flush()?)).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Piskvork and its kin pass no arguments, and run only programs with such a name.
fn is_brain(program: &Path) -> bool {
    program.file_name().is_some_and(|it| it.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

fn dispatch(cli: Cli, out: &mut dyn Write) -> Result<(), Failure> {
    let text = Text::new(cli.lang.unwrap_or_else(locale::language));
    let glyphs = if cli.ascii || !locale::is_utf8() { &Glyphs::ASCII } else { &Glyphs::UNICODE };
    let Some(command) = cli.command else {
        return Stage { text, glyphs, out }.play(cli.play);
    };
    if cli.play != PlayArgs::default() {
        return Err(Failure::usage(
            "the options for playing do not go with a command; put its own after it",
        ));
    }
    match command {
        Tool::Host(args) => Stage { text, glyphs, out }.host(args)?,
        Tool::Join(args) => Stage { text, glyphs, out }.join(args)?,
        Tool::Stats { json } => {
            let gathered = Store::locate().as_ref().map(stats::gather).transpose()?;
            let mut gathered = gathered.unwrap_or_default();
            gathered.troubles.drain(..).for_each(|trouble| warn(&text.uncounted(&trouble)));
            if json {
                stats::write_json(out, &gathered.statistics)?;
            } else {
                writeln!(out, "{}", text.statistics_page(&gathered, Some(glyphs.bar)))?;
            }
        }
        Tool::Analyze(args) => analyze(args, &text, out)?,
        Tool::Review(args) => {
            records::review(&args, text, environment::capabilities(glyphs, true), out)?
        }
        Tool::Export { format, all } => records::export(format, all, &text, out)?,
        Tool::Engine => gomocup::serve(BufReader::new(io::stdin()), out)?,
        Tool::Completions { shell } => out.write_all(completions::script(shell).as_bytes())?,
        Tool::Man => manual::write(out)?,
    }
    Ok(())
}

fn analyze(args: AnalyzeArgs, text: &Text, out: &mut dyn Write) -> Result<(), Failure> {
    let moves = args.moves.unwrap_or_default();
    let query = Query {
        variant: args.rules.game.unwrap_or_default(),
        size: args.rules.board,
        win: args.rules.win,
        turn: args.turn,
        moves,
    };
    let analyst = Analyst {
        scope: if args.best { Scope::BestMove } else { Scope::EveryMove },
        time: args.time,
        threads: args
            .threads
            .or_else(|| thread::available_parallelism().ok())
            .unwrap_or(NonZero::<usize>::MIN),
    };
    match args.position.as_deref() {
        Some("-") => match analyst.batch(&query, io::stdin().lock(), out)? {
            0 => Ok(()),
            bad => Err(Failure::usage(format_args!("{bad} of the lines could not be analysed"))),
        },
        // A position may begin with a dash, so a mistyped flag arrives as one.
        Some(flag)
            if flag.starts_with('-')
                && flag
                    .contains(|it: char| it.is_alphabetic() && Mark::from_char(it).is_none()) =>
        {
            Err(Failure::usage(format_args!(
                "unexpected argument '{flag}'; 'noughts analyze --help' lists the options"
            )))
        }
        position => {
            let board = query.single(position).map_err(|error| match position {
                Some(position) => {
                    Failure::usage(format_args!("cannot analyse '{position}': {error}"))
                }
                None => Failure::usage(error),
            })?;
            Ok(if args.json {
                analyst.write_json(out, &board)
            } else {
                analyst.write_board(out, &board, text)
            }?)
        }
    }
}
