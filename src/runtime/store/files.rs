//! File operations that leave nothing half done, wherever the process is killed.

use std::fs::{self, DirBuilder, File};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::Lock;
use crate::session::StoreError;

/// Makes a folder and any missing parents, for the user's eyes only, as XDG asks.
pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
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

/// What a write has to survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Durability {
    Kill,
    /// This waits for the disk.
    PowerCut,
}

/// Writes a draft and renames it over `path`. Only the user can read it.
pub(super) fn replace(
    path: &Path,
    lock: &Lock,
    durability: Durability,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let draft = path.with_file_name(lock.draft_name());
    // A draft that was left behind may have other permissions.
    fs::remove_file(&draft).ok();
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let written = options.write(true).create_new(true).open(&draft).and_then(|file| {
        let mut file = BufWriter::new(file);
        write(&mut file)?;
        file.flush()?;
        if durability == Durability::PowerCut { sync(file.get_ref()) } else { Ok(()) }
    });
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|error| {
        log::warn!("cannot write {}: {error}", path.display());
        // The next write removes a draft that stays.
        fs::remove_file(&draft).ok();
    })?;
    if durability == Durability::PowerCut {
        sync_folder_of(path);
    }
    Ok(())
}

/// Waits until a file is on the disk.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let synced = file.sync_all();
    // On macOS that is `F_FULLFSYNC`, which a network share may refuse although it takes a plain `fsync`.
    #[cfg(unix)]
    if synced.as_ref().is_err_and(is_unsupported) {
        return Ok(rustix::fs::fsync(file)?);
    }
    synced
}

#[cfg(unix)]
pub(super) fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let unsupported = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL];
    Errno::from_io_error(error).is_some_and(|errno| unsupported.contains(&errno))
}

/// Makes a file's name last. Windows and some file systems cannot sync a folder, and that is no error.
pub(super) fn sync_folder_of(path: &Path) {
    if let Some(folder) = path.parent() {
        File::open(folder).and_then(|folder| sync(&folder)).ok();
    }
}

/// Copies a file to an unused name beside it, and returns that.
pub(super) fn keep_copy(path: &Path, lock: &Lock) -> io::Result<PathBuf> {
    let numbered = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".damaged-{number}"));
        PathBuf::from(name)
    };
    let copy =
        (1..=u32::MAX).map(numbered).find(|path| !path.exists()).ok_or(ErrorKind::AlreadyExists)?;
    replace(&copy, lock, Durability::PowerCut, |out| {
        io::copy(&mut File::open(path)?, out).map(drop)
    })?;
    Ok(copy)
}

pub(super) fn read_error(path: &Path, error: &io::Error) -> StoreError {
    match error.kind() {
        ErrorKind::FileTooLarge => StoreError::TooLarge(file_name(path)),
        _ => StoreError::Unreadable(file_name(path)),
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
