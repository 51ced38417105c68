//! A small file that is read and replaced whole, and never overwritten if it is damaged.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::{Durability, file_name};
use super::format::{Decoded, FormatError};
use super::{Lock, files};
use crate::session::StoreError;

const LARGEST: u64 = 16 << 20;

pub(super) struct JsonFile<T> {
    path: PathBuf,
    durability: Durability,
    /// This holds as much as could be read.
    pub(super) value: Option<T>,
    pub(super) error: Option<StoreError>,
}

impl<T> JsonFile<T> {
    pub(super) fn read(path: PathBuf, decode: impl FnOnce(&str) -> Decoded<T>) -> Self {
        let (value, error) = match files::read(&path, LARGEST) {
            Ok(None) => (None, None),
            Ok(Some(bytes)) => {
                let Decoded { value, error } = decode(&String::from_utf8_lossy(&bytes));
                let error = error.or(str::from_utf8(&bytes).err().map(|_| FormatError::Damaged));
                (value, error.map(|error| store_error(&path, error)))
            }
            Err(error) => (None, Some(files::read_error(&path, &error))),
        };
        Self { path, durability: Durability::Kill, value, error }
    }

    /// Makes a write wait for the disk, for a file that no journal backs.
    pub(super) fn synced(self) -> Self {
        Self { durability: Durability::PowerCut, ..self }
    }

    /// The value, if nothing is wrong with the file.
    pub(super) const fn whole(&self) -> Option<&T> {
        if self.error.is_none() { self.value.as_ref() } else { None }
    }

    pub(super) const fn is_damaged(&self) -> bool {
        matches!(self.error, Some(StoreError::Damaged(_)))
    }

    /// Replaces the file, or removes it if there is no `text`. A damaged one is copied first, and the
    /// error that is returned names the copy.
    pub(super) fn write(
        &self,
        text: Option<&str>,
        lock: &Lock,
    ) -> Result<Option<StoreError>, StoreError> {
        let kept = match &self.error {
            None => None,
            Some(StoreError::Damaged(_)) => Some(keep_damaged(&self.path, lock)?),
            Some(untouchable) => return Err(untouchable.clone()),
        };
        match text {
            Some(text) => files::replace(&self.path, lock, self.durability, |out| {
                out.write_all(text.as_bytes())
            })?,
            None => fs::remove_file(&self.path)?,
        }
        Ok(kept)
    }
}

pub(super) fn store_error(path: &Path, error: FormatError) -> StoreError {
    match error {
        FormatError::Damaged => StoreError::Damaged(file_name(path)),
        FormatError::Newer => StoreError::Newer(file_name(path)),
    }
}

pub(super) fn keep_damaged(path: &Path, lock: &Lock) -> io::Result<StoreError> {
    Ok(StoreError::Kept(file_name(&files::keep_copy(path, lock)?)))
}
