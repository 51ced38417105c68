//! What a prover remembers about positions that it has seen.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::engine::Zobrist;

/// Keys are scrambled already, so hashing them again would only cost time.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, bits: u64) {
        self.0 = bits;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

type Map<V> = HashMap<Zobrist, V, BuildHasherDefault<IdentityHasher>>;

/// Grows with use, so a small problem pays for a small table. A clone shares the same entries, on
/// any thread. It is in shards, each of which starts afresh when full.
#[derive(Clone)]
pub(crate) struct Memo<V> {
    shards: Arc<[Shard<V>; SHARDS]>,
    shard_capacity: usize,
}

/// A cache line each, so that threads in different shards do not meet.
#[repr(align(64))]
struct Shard<V>(Mutex<Map<V>>);

const SHARDS: usize = 64;
/// This just fits a table of 2^15 slots, so that all the shards take some 64 MiB.
const SHARD_CAPACITY: usize = 28_000;

impl<V> Default for Memo<V> {
    fn default() -> Self {
        Self::with_capacity(SHARDS * SHARD_CAPACITY)
    }
}

impl<V> Memo<V> {
    pub(crate) fn with_capacity(entries: usize) -> Self {
        Self {
            shards: Arc::new(std::array::from_fn(|_| Shard(Mutex::default()))),
            shard_capacity: entries / SHARDS,
        }
    }
}

impl<V: Clone> Memo<V> {
    pub(crate) fn get(&self, key: Zobrist) -> Option<V> {
        self.shard(key).get(&key).cloned()
    }

    pub(crate) fn insert(&self, key: Zobrist, value: V) {
        let mut shard = self.shard(key);
        if shard.len() >= self.shard_capacity {
            shard.clear();
        }
        shard.insert(key, value);
    }

    fn shard(&self, key: Zobrist) -> MutexGuard<'_, Map<V>> {
        self.shards[key.other_half() as usize % SHARDS]
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
