use std::io::{self, ErrorKind};
use std::path::Path;

/// Something about the saved files that the player should be told. Play goes on regardless.
/// Later variants matter more.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StoreError {
    /// A damaged file was repaired, and this copy has its original bytes.
    Kept(String),
    /// This file is damaged, and still as it was found.
    Damaged(String),
    /// Another window does not let go of the lock.
    Locked,
    Unwritable,
    DiskFull,
    /// The user has no home to hold a data folder.
    NoFolder,
    Unreadable(String),
    TooLarge(String),
    Newer(String),
}

impl StoreError {
    pub(super) fn reading(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::FileTooLarge => Self::TooLarge(file_name(path)),
            _ => Self::Unreadable(file_name(path)),
        }
    }

    /// Whether a file must be left as it is, so that its match cannot be saved.
    pub(crate) const fn forbids_saving(&self) -> bool {
        matches!(self, Self::Unreadable(_) | Self::TooLarge(_) | Self::Newer(_))
    }
}

/// A failure to write.
impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::DiskFull
            }
            _ => Self::Unwritable,
        }
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
