use std::hash::{Hash, Hasher};

/// A 128-bit Zobrist key of a set: too wide for two positions to share one by chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Zobrist(u64, u64);

impl Zobrist {
    /// Adds a member to the set, or removes one that is there.
    #[must_use]
    pub(crate) const fn toggled(self, member: u64) -> Self {
        Self(
            self.0 ^ scramble(member.wrapping_add(0x9e37_79b9_7f4a_7c15)),
            self.1 ^ scramble(member.wrapping_add(0x3c6e_f372_fe94_f82a)),
        )
    }

    /// The digest of two sets, in this order.
    pub(crate) const fn then(self, other: Self) -> Self {
        Self(scramble(self.0) ^ other.0, scramble(self.1) ^ other.1)
    }

    pub(crate) const fn short(self) -> u64 {
        self.0
    }

    /// The bits that [`Self::short`] leaves out.
    pub(crate) const fn other_half(self) -> u64 {
        self.1
    }
}

/// The SplitMix64 finaliser: each input bit affects every output bit.
const fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl Hash for Zobrist {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0);
    }
}
