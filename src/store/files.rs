//! File operations that leave nothing half done, wherever the process is killed.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// Keeps other windows out of a folder until it is dropped.
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// A window holds the lock for a moment, unless it was stopped just then.
    const PATIENCE: Duration = Duration::from_secs(2);

    pub(super) fn take(folder: &Path) -> io::Result<Self> {
        let file =
            OpenOptions::new().create(true).read(true).append(true).open(folder.join("lock"))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < Self::PATIENCE => {
                    thread::sleep(Duration::from_millis(1));
                }
                // Saving without a lock beats not saving, on a file system that has none.
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => break,
                taken => break taken?,
            }
        }
        Ok(Self { _file: file })
    }
}

/// Opens a regular file of at most `limit` bytes; `None` if there is no such file.
pub(super) fn open(path: &Path, limit: u64) -> io::Result<Option<File>> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(ErrorKind::InvalidInput.into()),
        Ok(found) if found.len() > limit => Err(ErrorKind::FileTooLarge.into()),
        Ok(_) => File::open(path).map(Some),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

pub(super) fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(mut file) = open(path, limit)? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Writes a draft and renames it over `path`. The lock makes one draft name enough.
pub(super) fn replace(
    path: &Path,
    _: &Lock,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let draft = path.with_file_name("draft.tmp");
    let written = File::create(&draft).and_then(|file| {
        let mut file = BufWriter::new(file);
        write(&mut file)?;
        file.flush()
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Copies a file to an unused name beside it, and returns that.
pub(super) fn keep_copy(path: &Path, lock: &Lock) -> io::Result<PathBuf> {
    let numbered = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{number}"));
        PathBuf::from(name)
    };
    let copy =
        (1..=u32::MAX).map(numbered).find(|it| !it.exists()).ok_or(ErrorKind::AlreadyExists)?;
    replace(&copy, lock, |out| io::copy(&mut File::open(path)?, out).map(drop))?;
    Ok(copy)
}
