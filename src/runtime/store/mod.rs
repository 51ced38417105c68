//! Saved matches. `docs/saves.md` describes the files, and why no crash can leave them at odds.

mod error;
mod files;
mod format;
#[cfg(feature = "ssh")]
mod host_key;
mod journal;
mod json_file;
mod lock;
mod stem;

#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use etcetera::BaseStrategy;

use crate::session::matches::{Id, Ledger, LedgerEntry, MatchState, Save, Setup, Summary};
use crate::session::puzzles::{Attempt, PuzzleProgress};
pub(crate) use error::StoreError;
use format::{FormatError, MatchFile};
use journal::{Journal, JournalSnapshot};
use json_file::{JsonFile, keep_damaged, store_error};
pub(crate) use lock::{Lock, with_no_lock};

/// The data folder. It need not exist until something is saved.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

/// The part of a match that could be read.
#[derive(Debug, Default)]
pub(crate) struct Loaded {
    pub(crate) progress: Option<MatchState>,
    pub(crate) ledger: Ledger,
    pub(crate) error: Option<StoreError>,
}

/// A match's two files, as they stood at one moment.
struct MatchSnapshot {
    state: JsonFile<MatchFile>,
    journal: io::Result<JournalSnapshot>,
}

impl Store {
    pub(crate) const fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// `NOUGHTS_DATA_DIR`, or the platform's data folder; `None` for a user with no home.
    pub(crate) fn locate() -> Option<Self> {
        let chosen = env::var_os("NOUGHTS_DATA_DIR").filter(|it| !it.is_empty()).map(PathBuf::from);
        let usual = || {
            etcetera::base_strategy::choose_native_strategy()
                .ok()
                .map(|it| it.data_dir().join("noughts"))
        };
        chosen.or_else(usual).map(Self::at)
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every setup that has a file.
    pub(crate) fn setups(&self) -> io::Result<BTreeSet<Setup>> {
        let setup = |file: fs::DirEntry| stem::parse(file.file_name().to_str()?.split('.').next()?);
        match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(BTreeSet::new()),
            files => files?.filter_map(|file| file.map(setup).transpose()).collect(),
        }
    }

    /// The match played last; if the note of it is lost, the one saved last.
    pub(crate) fn last_setup(&self) -> Option<Setup> {
        self.last().value.or_else(|| self.newest(|_| true))
    }

    /// Returns the `wanted` match that was saved last.
    pub(crate) fn newest(&self, wanted: fn(Setup) -> bool) -> Option<Setup> {
        self.newest_first(wanted).first().copied()
    }

    /// The matches with friends, the one saved last first.
    pub(crate) fn remote_matches(&self) -> Vec<(Setup, MatchState)> {
        let setups = self.newest_first(Setup::is_remote).into_iter();
        setups.filter_map(|setup| Some((setup, self.state(setup).value?.progress))).collect()
    }

    pub(crate) fn newest_first(&self, wanted: fn(Setup) -> bool) -> Vec<Setup> {
        let modified = |&setup: &Setup| {
            fs::metadata(self.path(setup, "json")).and_then(|it| it.modified()).ok()
        };
        let mut setups =
            Vec::from_iter(self.setups().into_iter().flatten().filter(|&it| wanted(it)));
        setups.sort_by_cached_key(modified);
        setups.reverse();
        setups
    }

    /// Notes which match to go on with next time.
    pub(crate) fn remember(
        &self,
        setup: Setup,
        lock: &Lock,
    ) -> Result<Option<StoreError>, StoreError> {
        let last = self.last();
        if last.value == Some(setup) && last.error.is_none() {
            return Ok(None);
        }
        last.write(Some(&format::encode_last(setup)?), lock)
    }

    /// Reads a match. A damaged file is copied, and what could be read is written back.
    pub(crate) fn load(&self, setup: Setup) -> Loaded {
        let mut loaded = self.read(setup);
        if matches!(loaded.error, Some(StoreError::Damaged(_))) {
            let repaired =
                self.lock(Lock::SHORT_TIMEOUT).and_then(|lock| self.repair(setup, &lock));
            loaded.error = repaired.unwrap_or(loaded.error);
        }
        loaded
    }

    /// Reads a match and changes nothing.
    pub(crate) fn read(&self, setup: Setup) -> Loaded {
        let lock = self.lock_to_read();
        let files = self.snapshot(setup);
        drop(lock);
        self.replay(setup, files)
    }

    /// Adds up the saved rounds of each `wanted` setup, except those in `seen`, and lists any errors.
    pub(crate) fn summaries(
        &self,
        wanted: impl Fn(Setup) -> bool,
        mut seen: HashSet<Id>,
    ) -> io::Result<(Vec<Summary>, Vec<StoreError>)> {
        let (mut summaries, mut errors, mut stuck) = (Vec::new(), Vec::new(), false);
        for setup in self.setups()?.into_iter().filter(|&setup| wanted(setup)) {
            let lock = if stuck { None } else { self.lock_to_read() };
            stuck = lock.is_none();
            let files = self.snapshot(setup);
            drop(lock);
            let Loaded { ledger, error, .. } = self.replay(setup, files);
            summaries.push(Summary::of(setup, &ledger, &mut seen));
            errors.extend(error);
        }
        Ok((summaries, errors))
    }

    /// The right to write, in a folder that is made if need be.
    pub(crate) fn lock(&self, timeout: Duration) -> Result<Lock, StoreError> {
        files::create_folder(&self.folder)?;
        Lock::take(&self.folder, timeout)
    }

    /// Replacing the match file commits a save; the journal catches up then, or at the next one.
    pub(crate) fn save(&self, save: &Save, lock: Lock) -> Result<Option<StoreError>, StoreError> {
        let (old, journal) = (self.state(save.setup), self.journal(save.setup));
        if let Some(error) = old.error.clone().filter(StoreError::forbids_saving) {
            return Err(error);
        }
        // The old match file is the only other place that has these entries.
        journal.complete(recent(&old), &lock)?.map_or(Ok(()), |file| file.sync_data())?;
        let text = format::encode_state(&save.progress, &save.entries)?;
        let error = old.write(Some(&text), &lock)?;
        let appended = journal.complete(&save.entries, &lock)?;
        drop(lock);
        appended.map_or(Ok(()), |file| file.sync_data())?;
        Ok(error)
    }

    /// Reads as much as it can of the progress at puzzles, and changes nothing.
    pub(crate) fn puzzle_progress(&self) -> (PuzzleProgress, Option<StoreError>) {
        let file = self.puzzles();
        (file.value.unwrap_or_default(), file.error)
    }

    /// Adds to what the file holds now, as another window may have saved meanwhile.
    pub(crate) fn save_attempts(
        &self,
        attempts: &[Attempt],
        lock: &Lock,
    ) -> Result<Option<StoreError>, StoreError> {
        let mut file = self.puzzles();
        let mut progress = file.value.take().unwrap_or_default();
        attempts.iter().for_each(|&attempt| progress.record(attempt));
        file.write(Some(&format::encode_puzzles(&progress)?), lock)
    }

    fn puzzles(&self) -> JsonFile<PuzzleProgress> {
        JsonFile::read(self.folder.join("puzzles.json"), format::decode_puzzles).synced()
    }

    /// A folder that cannot be locked can still be read.
    fn lock_to_read(&self) -> Option<Lock> {
        Lock::take(&self.folder, Lock::SHORT_TIMEOUT).ok()
    }

    fn snapshot(&self, setup: Setup) -> MatchSnapshot {
        let state = self.state(setup);
        MatchSnapshot { journal: self.journal(setup).snapshot(recent(&state)), state }
    }

    fn replay(&self, setup: Setup, MatchSnapshot { state, journal }: MatchSnapshot) -> Loaded {
        let mut ledger = Ledger::default();
        let record = |entry| {
            ledger.record(&entry);
            Ok(())
        };
        let path = self.journal(setup).path;
        let error = match journal.and_then(|journal| journal.read(record)) {
            Ok(error) => error.map(|error| store_error(&path, error)),
            Err(error) => Some(StoreError::reading(&path, &error)),
        };
        let progress = state.value.map(|state| state.progress);
        Loaded { progress, ledger, error: error.max(state.error) }
    }

    /// Looks again, as another window may have been there first. The error names the copy.
    fn repair(&self, setup: Setup, lock: &Lock) -> Result<Option<StoreError>, StoreError> {
        let MatchSnapshot { state, journal } = self.snapshot(setup);
        let mut kept = None;
        if state.is_damaged() {
            let text =
                state.value.as_ref().map(|it| format::encode_state(&it.progress, &it.recent));
            kept = state.write(text.transpose()?.as_deref(), lock)?;
        }
        if journal?.read(|_| Ok(()))? == Some(FormatError::Damaged) {
            let journal = self.journal(setup);
            kept = Some(keep_damaged(&journal.path, lock)?);
            journal.repair(recent(&state), lock)?;
        }
        Ok(kept)
    }

    fn path(&self, setup: Setup, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", stem::of(setup)))
    }

    fn last(&self) -> JsonFile<Setup> {
        JsonFile::read(self.folder.join("last.json"), format::decode_last)
    }

    fn state(&self, setup: Setup) -> JsonFile<MatchFile> {
        JsonFile::read(self.path(setup, "json"), |text| format::decode_state(text, setup.rules))
    }

    fn journal(&self, setup: Setup) -> Journal {
        Journal { path: self.path(setup, "rounds.jsonl"), rules: setup.rules }
    }
}

fn recent(state: &JsonFile<MatchFile>) -> &[LedgerEntry] {
    state.value.as_ref().map_or(&[], |state| &state.recent)
}
