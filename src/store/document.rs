//! A small file that is read and replaced whole, and never overwritten if it has a flaw.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::files::Durability;
use super::format::{Decoded, Flaw};
use super::trouble::{Trouble, file_name};
use super::{Lock, files};

const LARGEST: u64 = 16 << 20;

pub(super) struct Document<T> {
    path: PathBuf,
    /// As much as could be read.
    pub(super) value: Option<T>,
    pub(super) trouble: Option<Trouble>,
}

impl<T> Document<T> {
    pub(super) fn read(path: PathBuf, decode: impl FnOnce(&str) -> Decoded<T>) -> Self {
        let (value, trouble) = match files::read(&path, LARGEST) {
            Ok(None) => (None, None),
            Ok(Some(bytes)) => {
                let Decoded { value, flaw } = decode(&String::from_utf8_lossy(&bytes));
                let flaw = flaw.or(str::from_utf8(&bytes).err().map(|_| Flaw::Damaged));
                (value, flaw.map(|flaw| trouble_with(&path, flaw)))
            }
            Err(error) => (None, Some(Trouble::reading(&path, &error))),
        };
        Self { path, value, trouble }
    }

    pub(super) const fn is_damaged(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Damaged(_)))
    }

    /// Replaces the file, or removes it if there is no `text`. A damaged one is copied first, and
    /// the trouble that is returned names the copy.
    pub(super) fn write(
        &self,
        text: Option<&str>,
        lock: &Lock,
    ) -> Result<Option<Trouble>, Trouble> {
        let kept = match &self.trouble {
            None => None,
            Some(Trouble::Damaged(_)) => Some(keep_damaged(&self.path, lock)?),
            Some(untouchable) => return Err(untouchable.clone()),
        };
        match text {
            Some(text) => files::replace(&self.path, lock, Durability::Kill, |out| {
                out.write_all(text.as_bytes())
            })?,
            None => fs::remove_file(&self.path)?,
        }
        Ok(kept)
    }
}

pub(super) fn trouble_with(path: &Path, flaw: Flaw) -> Trouble {
    match flaw {
        Flaw::Damaged => Trouble::Damaged(file_name(path)),
        Flaw::Newer => Trouble::Newer(file_name(path)),
    }
}

pub(super) fn keep_damaged(path: &Path, lock: &Lock) -> io::Result<Trouble> {
    Ok(Trouble::Kept(file_name(&files::keep_copy(path, lock)?)))
}
