use std::hash::{BuildHasher, RandomState};

/// A different unpredictable number on each call, from the keys that `std` draws from the system.
pub(crate) fn entropy() -> u64 {
    RandomState::new().hash_one(())
}
