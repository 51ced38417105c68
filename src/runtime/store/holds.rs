//! Tells windows apart that have the same timed round in play. Each such window shares a lock on a
//! file of that match, which the system lets go of however the window ends.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io;

use super::{Store, files};
use crate::rules::Cell;
use crate::session::matches::MatchConfig;

/// The rounds that this window holds.
#[derive(Default)]
pub(crate) struct Holds(HashMap<MatchConfig, File>);

impl Holds {
    pub(crate) fn set(&mut self, store: &Store, config: MatchConfig, holds: bool) {
        self.0.remove(&config);
        if !holds {
            return;
        }
        match open(store, config).and_then(|file| file.lock_shared().map(|()| file)) {
            Ok(file) => _ = self.0.insert(config, file),
            Err(error) => log::warn!("other windows cannot be told of this round: {error}"),
        }
    }

    /// Holds the round with these moves, unless another window holds it or has saved it otherwise.
    pub(crate) fn claim(&mut self, store: &Store, config: MatchConfig, moves: &[Cell]) -> bool {
        self.0.remove(&config);
        // Of two windows that ask at once, the second has to see the first one's hold.
        let _lock = store.lock_to_read();
        let is_held = open(store, config)
            .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        let saved = store.state(config).value.map(|file| file.state.round);
        let is_own =
            !is_held && saved.is_none_or(|round| round.cells() == moves && !round.is_over());
        self.set(store, config, is_own);
        is_own
    }
}

fn open(store: &Store, config: MatchConfig) -> io::Result<File> {
    files::create_folder(&store.folder)?;
    File::options().create(true).read(true).append(true).open(store.path(config, "lock"))
}
