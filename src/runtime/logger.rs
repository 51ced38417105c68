//! The log that `NOUGHTS_LOG` asks for, so that a bug report can say what happened.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::{env, panic, process};

use log::{LevelFilter, Log, Metadata, Record};

use super::SystemClock;
use crate::record::is_printable;
use crate::session::TimeSource;

struct FileLogger(File);

/// Starts to append to the file that `NOUGHTS_LOG` names, if it names one.
pub(crate) fn start_log() -> io::Result<()> {
    let Some(path) = env::var_os("NOUGHTS_LOG").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let mut file = File::options().create(true).append(true).open(&path).map_err(|error| {
        io::Error::other(format!(
            "cannot open NOUGHTS_LOG '{}': {error}",
            Path::new(&path).display()
        ))
    })?;
    let version = env!("CARGO_PKG_VERSION");
    let os = env::consts::OS;
    let arch = env::consts::ARCH;
    writeln!(file, "noughts {version} on {os} {arch}, process {}", process::id())?;
    log::set_boxed_logger(Box::new(FileLogger(file))).map_err(io::Error::other)?;
    log::set_max_level(LevelFilter::Debug);
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        report(panic);
    }));
    Ok(())
}

impl Log for FileLogger {
    /// The SSH library's own messages hold the user name, which is the invitation's code.
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with(env!("CARGO_CRATE_NAME"))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            let message =
                record.args().to_string().replace(|character| !is_printable(character), " ");
            let seconds = SystemClock.now().as_secs_f64();
            let line = format!("{} {seconds:9.3} {:5} {message}\n", process::id(), record.level());
            // One write keeps the line whole beside another window's. A failure has nowhere to be told.
            (&self.0).write_all(line.as_bytes()).ok();
        }
    }

    fn flush(&self) {}
}
