//! The manager's lines, read on their own thread so that `END` is seen during a search.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::command::ManagerCommand;
use crate::runtime::line_reader::{LineError, LineReader};
use crate::runtime::spawn;

/// A script may send any number of lines ahead.
const READ_AHEAD: usize = 256;

pub(super) type InputLine = Result<String, LineError>;

pub(super) struct CommandReader {
    arriving: Receiver<io::Result<InputLine>>,
    waiting: VecDeque<io::Result<InputLine>>,
    end_read_at: Arc<OnceLock<Instant>>,
}

impl CommandReader {
    pub(super) fn open(input: impl BufRead + Send + 'static) -> io::Result<Self> {
        let (sender, arriving) = mpsc::sync_channel(READ_AHEAD);
        let end_read_at = Arc::new(OnceLock::new());
        let read_at = Arc::clone(&end_read_at);
        spawn(move || {
            let mut lines = LineReader::new(input);
            while let Some(line) = next(&mut lines).transpose() {
                let last = line.as_ref().map_or(true, is_end);
                if last {
                    read_at.get_or_init(Instant::now);
                }
                if sender.send(line).is_err() || last {
                    return;
                }
            }
        })?;
        Ok(Self { arriving, waiting: VecDeque::new(), end_read_at })
    }

    /// `None` at `END` or at the end of the input.
    pub(super) fn next(&mut self) -> io::Result<Option<InputLine>> {
        let line = self.waiting.pop_front().or_else(|| self.arriving.recv().ok());
        Ok(line.transpose()?.filter(|line| !is_end(line)))
    }

    /// When `END` came, if nothing before it needs an answer.
    pub(super) fn end_if_next(&mut self) -> Option<Instant> {
        self.waiting.extend(self.arriving.try_iter().take(READ_AHEAD - self.waiting.len()));
        let is_silent = |line: &&InputLine| {
            line.as_ref().is_ok_and(|line| {
                line.is_empty() || matches!(line.parse(), Ok(ManagerCommand::Info(_)))
            })
        };
        let is_next =
            self.waiting.iter().flatten().find(|line| !is_silent(line)).is_some_and(is_end);
        if is_next { self.end_read_at.get().copied() } else { None }
    }
}

fn next(lines: &mut LineReader<impl BufRead>) -> io::Result<Option<InputLine>> {
    let line = lines.next()?.map(|line| line.map(str::to_owned));
    // `INFO folder` may name a path in any encoding, and must get no answer all the same.
    let is_info = lines
        .raw()
        .trim_ascii_start()
        .get(..5)
        .is_some_and(|start| start.eq_ignore_ascii_case(b"INFO "));
    Ok(line.map(|line| line.or_else(|bad| if is_info { Ok(String::new()) } else { Err(bad) })))
}

fn is_end(line: &InputLine) -> bool {
    line.as_ref().is_ok_and(|line| line.parse() == Ok(ManagerCommand::End))
}
