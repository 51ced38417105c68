//! The file that holds the SSH host key.

use std::io;
use std::path::PathBuf;

use super::files::{self, Durability};
use super::{Lock, Store};

const LARGEST: u64 = 1 << 16;

impl Store {
    pub(crate) fn host_key_path(&self) -> PathBuf {
        self.folder.join("ssh_host_key")
    }

    /// Reads the key. If there is none it stores `new`, and returns `None` if that fails.
    pub(crate) fn host_key(&self, new: &str) -> io::Result<Option<Vec<u8>>> {
        let path = self.host_key_path();
        let lock = self.lock(Lock::LONG_TIMEOUT);
        if let Some(key) = files::read(&path, LARGEST)? {
            return Ok(Some(key));
        }
        let write = |out: &mut dyn io::Write| out.write_all(new.as_bytes());
        let stored =
            lock.and_then(|lock| Ok(files::replace(&path, &lock, Durability::PowerCut, write)?));
        if let Err(error) = &stored {
            log::warn!("the host key is not kept: {error:?}");
        }
        Ok(stored.is_ok().then(|| new.into()))
    }
}
