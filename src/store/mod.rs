//! Saved matches. `docs/saves.md` describes the files, and why no crash can leave them at odds.

mod document;
mod files;
mod format;
mod journal;
mod lock;
mod stem;
mod trouble;

#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use etcetera::BaseStrategy;

use crate::series::{Entry, Id, Ledger, Progress, Save, Setup, Summary};
use document::{Document, keep_damaged, trouble_with};
use format::{Flaw, MatchFile};
use journal::{Journal, Snapshot};
pub(crate) use lock::{Lock, with_no_lock};
pub(crate) use trouble::Trouble;

/// The data folder. It need not exist until something is saved.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

/// As much of a match as could be read.
#[derive(Debug, Default)]
pub(crate) struct Loaded {
    pub(crate) progress: Option<Progress>,
    pub(crate) ledger: Ledger,
    pub(crate) trouble: Option<Trouble>,
}

/// A match's two files, as they stood at one moment.
struct Unreplayed {
    state: Document<MatchFile>,
    journal: io::Result<Snapshot>,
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

    /// Of the `wanted` matches, the one saved last.
    pub(crate) fn newest(&self, wanted: fn(Setup) -> bool) -> Option<Setup> {
        self.newest_first(wanted).first().copied()
    }

    /// The matches with friends, the one saved last first.
    pub(crate) fn remote_matches(&self) -> Vec<(Setup, Progress)> {
        let setups = self.newest_first(Setup::is_remote).into_iter();
        setups.filter_map(|setup| Some((setup, self.state(setup).value?.progress))).collect()
    }

    fn newest_first(&self, wanted: fn(Setup) -> bool) -> Vec<Setup> {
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
    pub(crate) fn remember(&self, setup: Setup, lock: &Lock) -> Result<Option<Trouble>, Trouble> {
        let last = self.last();
        if last.value == Some(setup) && last.trouble.is_none() {
            return Ok(None);
        }
        last.write(Some(&format::encode_last(setup)?), lock)
    }

    /// Reads a match. A damaged file is copied, and what could be read is written back.
    pub(crate) fn load(&self, setup: Setup) -> Loaded {
        let mut loaded = self.read(setup);
        if matches!(loaded.trouble, Some(Trouble::Damaged(_))) {
            let repaired = self.lock(Lock::BRIEF).and_then(|lock| self.repair(setup, &lock));
            loaded.trouble = repaired.unwrap_or(loaded.trouble);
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

    /// What the saved rounds of each `wanted` setup add up to, and any trouble in reading them.
    /// The rounds in `seen` are counted elsewhere.
    pub(crate) fn summaries(
        &self,
        wanted: impl Fn(Setup) -> bool,
        mut seen: HashSet<Id>,
    ) -> io::Result<(Vec<Summary>, Vec<Trouble>)> {
        let (mut summaries, mut troubles, mut stuck) = (Vec::new(), Vec::new(), false);
        for setup in self.setups()?.into_iter().filter(|&setup| wanted(setup)) {
            let lock = if stuck { None } else { self.lock_to_read() };
            stuck = lock.is_none();
            let files = self.snapshot(setup);
            drop(lock);
            let Loaded { ledger, trouble, .. } = self.replay(setup, files);
            summaries.push(Summary::of(setup, &ledger, &mut seen));
            troubles.extend(trouble);
        }
        Ok((summaries, troubles))
    }

    /// The right to write, in a folder that is made if need be.
    pub(crate) fn lock(&self, patience: Duration) -> Result<Lock, Trouble> {
        files::create_folder(&self.folder)?;
        Lock::take(&self.folder, patience)
    }

    /// Replacing the match file commits a save; the journal catches up then, or at the next one.
    pub(crate) fn save(&self, save: &Save, lock: Lock) -> Result<Option<Trouble>, Trouble> {
        let (old, journal) = (self.state(save.setup), self.journal(save.setup));
        if let Some(trouble) = old.trouble.clone().filter(Trouble::forbids_saving) {
            return Err(trouble);
        }
        // The old match file is the only other place that has these entries.
        journal.complete(recent(&old), &lock)?.map_or(Ok(()), |file| file.sync_data())?;
        let text = format::encode_state(&save.progress, &save.entries)?;
        let trouble = old.write(Some(&text), &lock)?;
        let appended = journal.complete(&save.entries, &lock)?;
        drop(lock);
        appended.map_or(Ok(()), |file| file.sync_data())?;
        Ok(trouble)
    }

    /// A folder that cannot be locked can still be read.
    fn lock_to_read(&self) -> Option<Lock> {
        Lock::take(&self.folder, Lock::BRIEF).ok()
    }

    fn snapshot(&self, setup: Setup) -> Unreplayed {
        let state = self.state(setup);
        Unreplayed { journal: self.journal(setup).snapshot(recent(&state)), state }
    }

    fn replay(&self, setup: Setup, Unreplayed { state, journal }: Unreplayed) -> Loaded {
        let mut ledger = Ledger::default();
        let record = |entry| {
            ledger.record(&entry);
            Ok(())
        };
        let path = self.journal(setup).path;
        let trouble = match journal.and_then(|journal| journal.read(record)) {
            Ok(flaw) => flaw.map(|flaw| trouble_with(&path, flaw)),
            Err(error) => Some(Trouble::reading(&path, &error)),
        };
        let progress = state.value.map(|state| state.progress);
        Loaded { progress, ledger, trouble: trouble.max(state.trouble) }
    }

    /// Looks again, as another window may have been there first. The trouble names the copy.
    fn repair(&self, setup: Setup, lock: &Lock) -> Result<Option<Trouble>, Trouble> {
        let Unreplayed { state, journal } = self.snapshot(setup);
        let mut kept = None;
        if state.is_damaged() {
            let text =
                state.value.as_ref().map(|it| format::encode_state(&it.progress, &it.recent));
            kept = state.write(text.transpose()?.as_deref(), lock)?;
        }
        if journal?.read(|_| Ok(()))? == Some(Flaw::Damaged) {
            let journal = self.journal(setup);
            kept = Some(keep_damaged(&journal.path, lock)?);
            journal.repair(recent(&state), lock)?;
        }
        Ok(kept)
    }

    fn path(&self, setup: Setup, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", stem::of(setup)))
    }

    fn last(&self) -> Document<Setup> {
        Document::read(self.folder.join("last.json"), format::decode_last)
    }

    fn state(&self, setup: Setup) -> Document<MatchFile> {
        Document::read(self.path(setup, "json"), |text| format::decode_state(text, setup.rules))
    }

    fn journal(&self, setup: Setup) -> Journal {
        Journal { path: self.path(setup, "rounds.jsonl"), rules: setup.rules }
    }
}

fn recent(state: &Document<MatchFile>) -> &[Entry] {
    state.value.as_ref().map_or(&[], |state| &state.recent)
}
