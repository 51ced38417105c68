//! Saved matches. `docs/saves.md` describes the files, and why no crash can leave them at odds.

mod document;
mod files;
mod format;
mod journal;
mod trouble;

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fs, io};

use etcetera::BaseStrategy;

use crate::series::{Entry, Ledger, Progress, Save, Setup, Summary};
use document::{Document, keep_damaged, trouble_with};
use files::Lock;
use format::State;
use journal::Journal;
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

/// What loading does about a damaged file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnDamage {
    Leave,
    /// Keep a copy, and write back what could be read.
    Repair,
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

    /// Every setup that has a file.
    pub(crate) fn setups(&self) -> BTreeSet<Setup> {
        let setup =
            |file: fs::DirEntry| format::parse_stem(file.file_name().to_str()?.split('.').next()?);
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(setup).collect()
    }

    /// The match played last; if the note of it is lost, the one saved last.
    pub(crate) fn last_setup(&self) -> Option<Setup> {
        let modified = |&setup: &Setup| {
            fs::metadata(self.path(setup, "json")).and_then(|it| it.modified()).ok()
        };
        self.last().value.or_else(|| self.setups().into_iter().max_by_key(modified))
    }

    /// Notes which match to go on with next time.
    pub(crate) fn remember(&self, setup: Setup) -> Result<Option<Trouble>, Trouble> {
        let lock = self.lock_to_write()?;
        let last = self.last();
        if last.value == Some(setup) && last.trouble.is_none() {
            return Ok(None);
        }
        last.write(Some(&format::encode_last(setup)?), &lock)
    }

    pub(crate) fn load(&self, setup: Setup, on_damage: OnDamage) -> Loaded {
        // A folder that cannot be locked can still be read.
        let lock = Lock::take(&self.folder).ok();
        let (state, journal) = (self.state(setup), self.journal(setup));
        let mut ledger = Ledger::default();
        let read = journal.read(recent(&state), |entry| {
            ledger.record(&entry);
            Ok(())
        });
        let journal_trouble = match read {
            Ok(flaw) => flaw.map(|flaw| trouble_with(&journal.path, flaw)),
            Err(error) => Some(Trouble::reading(&journal.path, &error)),
        };
        let journal_damaged = journal_trouble.is_some();
        let mut trouble = journal_trouble.max(state.trouble.clone());
        if let (Some(Trouble::Damaged(_)), OnDamage::Repair, Some(lock)) =
            (&trouble, on_damage, &lock)
        {
            let repaired = repair(&state, journal_damaged.then_some(&journal), lock);
            trouble = repaired.ok().flatten().or(trouble);
        }
        Loaded { progress: state.value.map(|state| state.progress), ledger, trouble }
    }

    /// What a setup's saved rounds add up to. It repairs nothing.
    pub(crate) fn summary(&self, setup: Setup) -> (Summary, Option<Trouble>) {
        let Loaded { ledger, trouble, .. } = self.load(setup, OnDamage::Leave);
        (Summary::of(setup, &ledger), trouble)
    }

    /// Replacing the match file commits a save; the journal catches up then, or at the next one.
    pub(crate) fn save(&self, save: &Save) -> Result<Option<Trouble>, Trouble> {
        let lock = self.lock_to_write()?;
        let (old, journal) = (self.state(save.setup), self.journal(save.setup));
        if let Some(trouble) = old.trouble.clone().filter(Trouble::forbids_saving) {
            return Err(trouble);
        }
        journal.complete(recent(&old), &lock)?;
        let text = format::encode_state(&save.progress, &save.entries)?;
        let trouble = old.write(Some(&text), &lock)?;
        let appended = journal.complete(&save.entries, &lock)?;
        drop(lock);
        appended.map_or(Ok(()), |file| file.sync_data())?;
        Ok(trouble)
    }

    fn lock_to_write(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.folder)?;
        Lock::take(&self.folder)
    }

    fn path(&self, setup: Setup, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", format::stem(setup)))
    }

    fn last(&self) -> Document<Setup> {
        Document::read(self.folder.join("last.json"), format::decode_last)
    }

    fn state(&self, setup: Setup) -> Document<State> {
        Document::read(self.path(setup, "json"), |text| format::decode_state(text, setup.rules))
    }

    fn journal(&self, setup: Setup) -> Journal {
        Journal { path: self.path(setup, "rounds.jsonl"), rules: setup.rules }
    }
}

fn recent(state: &Document<State>) -> &[Entry] {
    state.value.as_ref().map_or(&[], |state| &state.recent)
}

fn repair(
    state: &Document<State>,
    damaged_journal: Option<&Journal>,
    lock: &Lock,
) -> Result<Option<Trouble>, Trouble> {
    let mut kept = None;
    if state.is_damaged() {
        let text = state.value.as_ref().map(|it| format::encode_state(&it.progress, &it.recent));
        kept = state.write(text.transpose()?.as_deref(), lock)?;
    }
    if let Some(journal) = damaged_journal {
        kept = Some(keep_damaged(&journal.path, lock)?);
        journal.repair(recent(state), lock)?;
    }
    Ok(kept)
}
