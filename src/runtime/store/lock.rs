//! The lock that keeps windows out of each other's way.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};
use std::{process, thread};

use super::StoreError;

/// Every [`Lock`] of this process holds it for reading.
static PROCESS_LOCK: RwLock<()> = RwLock::new(());

/// Runs `pause` while this process holds no lock. A process that stopped with one would keep every
/// other window from saving.
pub(crate) fn with_no_lock<T>(pause: impl FnOnce() -> T) -> T {
    let _closed = PROCESS_LOCK.write().unwrap_or_else(PoisonError::into_inner);
    pause()
}

/// Keeps other windows out of a folder until it is dropped.
pub(crate) struct Lock {
    /// `None` on a file system that has no locks, where saving without one beats not saving.
    file: Option<File>,
    _process_lock: RwLockReadGuard<'static, ()>,
}

impl Lock {
    /// This is long enough for any window that is running to finish a save.
    pub(crate) const LONG_TIMEOUT: Duration = Duration::from_secs(1);
    /// This suits readers, which can do without the lock, and a lock that is known to be stuck.
    pub(crate) const SHORT_TIMEOUT: Duration = Duration::from_millis(50);

    pub(super) fn take(folder: &Path, timeout: Duration) -> Result<Self, StoreError> {
        let file =
            OpenOptions::new().create(true).read(true).append(true).open(folder.join("lock"))?;
        Self::take_by(file, timeout, File::try_lock)
    }

    pub(super) fn take_by(
        file: File,
        timeout: Duration,
        try_lock: impl Fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Self, StoreError> {
        let start = Instant::now();
        loop {
            let process_lock = PROCESS_LOCK.read().unwrap_or_else(PoisonError::into_inner);
            match try_lock(&file) {
                Err(TryLockError::WouldBlock) => drop(process_lock),
                taken => {
                    return Ok(Self {
                        file: taken.ok().map(|()| file),
                        _process_lock: process_lock,
                    });
                }
            }
            if start.elapsed() >= timeout {
                return Err(StoreError::Locked);
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// A name that no other window is writing to.
    pub(super) fn draft_name(&self) -> String {
        match self.file {
            Some(_) => "draft.tmp".to_owned(),
            None => format!("draft-{}.tmp", process::id()),
        }
    }
}
