//! A setup's finished rounds, one line each. Saving only appends, so its cost never grows.

use std::fs::{File, OpenOptions};
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::{panic, thread};

use super::files::Durability;
use super::format::{self, Decoded, FormatError};
use super::{Lock, files};
use crate::rules::VariantRules;
use crate::runtime::line_reader::LineReader;
use crate::session::matches::LedgerEntry;

const LARGEST: u64 = 1 << 30;
/// This many lines are decoded at a time.
const BATCH: usize = 4096;

pub(super) struct Journal {
    pub(super) path: PathBuf,
    pub(super) rules: VariantRules,
}

/// The journal as it stood at one moment. Later saves only add to it, so no lock is needed to read.
pub(super) struct JournalSnapshot {
    bytes: Box<dyn Read>,
    rules: VariantRules,
}

impl JournalSnapshot {
    /// Visits every readable entry, and returns the worst error of any line.
    pub(super) fn read(
        self,
        mut visit: impl FnMut(LedgerEntry) -> io::Result<()>,
    ) -> io::Result<Option<FormatError>> {
        let mut lines = LineReader::new(BufReader::new(self.bytes));
        let mut worst = None;
        let mut has_more = true;
        while has_more {
            let mut batch = Vec::new();
            while has_more && batch.len() < BATCH {
                match lines.next()? {
                    None => has_more = false,
                    Some(Ok("")) => {}
                    Some(Ok(line)) => batch.push(line.to_owned()),
                    Some(Err(_)) => worst = worst.max(Some(FormatError::Damaged)),
                }
            }
            for decoded in decode(&batch, self.rules)? {
                worst = worst.max(decoded.error);
                decoded.value.map_or(Ok(()), &mut visit)?;
            }
        }
        Ok(worst)
    }
}

/// Every move is played through the rules, so a long journal shares that with a second thread.
fn decode(lines: &[String], rules: VariantRules) -> io::Result<Vec<Decoded<LedgerEntry>>> {
    let decode_all = |lines: &[String]| -> Vec<_> {
        lines.iter().map(|line| format::decode_entry(line, rules)).collect()
    };
    if lines.len() < BATCH {
        return Ok(decode_all(lines));
    }
    let (first, second) = lines.split_at(BATCH / 2);
    thread::scope(|scope| {
        let helper = thread::Builder::new().spawn_scoped(scope, || decode_all(second))?;
        let mut decoded = decode_all(first);
        decoded.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        Ok(decoded)
    })
}

impl Journal {
    /// Its entries, as if [`Self::complete`] had been called with `recent`.
    pub(super) fn snapshot(&self, recent: &[LedgerEntry]) -> io::Result<JournalSnapshot> {
        let recent = format::encode_entries(recent)?;
        let bytes: Box<dyn Read> = match files::open(&self.path, LARGEST)? {
            Some(mut file) => {
                let missing = missing(&mut file, &recent)?;
                let length = file.stream_position()?;
                file.rewind()?;
                Box::new(file.take(length).chain(Cursor::new(missing)))
            }
            None => Box::new(Cursor::new(recent)),
        };
        Ok(JournalSnapshot { bytes, rules: self.rules })
    }

    /// Makes the journal end with `recent`. Returns the file if that took a write.
    pub(super) fn complete(&self, recent: &[LedgerEntry], _: &Lock) -> io::Result<Option<File>> {
        if recent.is_empty() {
            return Ok(None);
        }
        let mut file = OpenOptions::new().create(true).read(true).append(true).open(&self.path)?;
        let missing = missing(&mut file, &format::encode_entries(recent)?)?;
        if file.stream_position()? == 0 {
            files::sync_folder_of(&self.path);
        }
        file.write_all(&missing)?;
        Ok((!missing.is_empty()).then_some(file))
    }

    /// Rewrites the journal from what can be read of it.
    pub(super) fn repair(&self, recent: &[LedgerEntry], lock: &Lock) -> io::Result<()> {
        files::replace(&self.path, lock, Durability::PowerCut, |out| {
            let write = |entry| out.write_all(format::encode_entries(&[entry])?.as_bytes());
            self.snapshot(recent)?.read(write).map(drop)
        })
    }
}

/// The bytes to append so that the file ends with `lines`: an earlier try may have got part way.
fn missing(file: &mut File, lines: &str) -> io::Result<Vec<u8>> {
    let lines = lines.as_bytes();
    let start = file.metadata()?.len().saturating_sub(lines.len() as u64 + 1);
    file.seek(SeekFrom::Start(start))?;
    let mut tail = if start == 0 { vec![b'\n'] } else { Vec::new() };
    file.read_to_end(&mut tail)?;
    let line_starts = (1..=tail.len()).filter(|&at| tail[at - 1] == b'\n');
    Ok(match line_starts.filter_map(|at| lines.strip_prefix(&tail[at..])).next() {
        Some(rest) => rest.to_vec(),
        None => [b"\n", lines].concat(),
    })
}
