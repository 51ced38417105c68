//! The network's weights: `assets/network.bin`, and the tables that are made of it at first use.
//!
//! The file is the parts below in order, as little-endian 16-bit integers in units of 2^-10.
//! `docs/training.md` has the commands that made it.

use std::array;
use std::ops::Range;
use std::sync::LazyLock;

use super::features::{FEATURES, PATTERNS, Pattern, features, swapped};
use crate::board::ByMark;

/// This many numbers describe how one side sees a pattern.
pub(crate) const VIEW: usize = 16;
/// An accumulator holds both sides' views.
pub(crate) const WIDTH: usize = 2 * VIEW;
pub(crate) const HIDDEN: usize = 32;

pub(crate) const EMBEDDINGS: Range<usize> = 0..FEATURES * VIEW;
pub(crate) const HIDDEN_WEIGHTS: Range<usize> = after(EMBEDDINGS, HIDDEN * WIDTH);
pub(crate) const HIDDEN_BIASES: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN);
/// A row for each channel's weight in the policy, and a last one for the value.
pub(crate) const OUTPUT_WEIGHTS: Range<usize> = after(HIDDEN_BIASES, (WIDTH + 1) * HIDDEN);
pub(crate) const OUTPUT_BIASES: Range<usize> = after(OUTPUT_WEIGHTS, WIDTH + 1);

/// The weights and the accumulators have this many binary places.
pub(crate) const WEIGHT_BITS: u32 = 10;
pub(super) const CHANNEL_BITS: u32 = 7;
/// The sum of the cells' accumulators is divided by two to this power.
pub(crate) const POOL_BITS: u32 = 4;

const fn after(part: Range<usize>, length: usize) -> Range<usize> {
    part.end..part.end + length
}

/// It holds X's view and then O's, in one cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Accumulator(pub(super) [i16; WIDTH]);

impl Accumulator {
    pub(super) const ZERO: Self = Self([0; WIDTH]);
}

pub(super) struct Neuron<const INPUTS: usize> {
    pub(super) weights: [i16; INPUTS],
    pub(super) bias: i16,
}

/// The layers for one side to move, with its view where the file has the first.
pub(super) struct Head {
    pub(super) hidden: [Neuron<WIDTH>; HIDDEN],
    pub(super) policy: [Neuron<HIDDEN>; WIDTH],
    pub(super) value: Neuron<HIDDEN>,
}

pub(super) struct Weights {
    /// These are indexed by pattern.
    pub(super) embeddings: Vec<Accumulator>,
    pub(super) heads: ByMark<Head>,
}

impl Weights {
    pub(super) fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_bytes!("../../../../assets/network.bin")));
        &SHIPPED
    }

    fn read(bytes: &[u8]) -> Self {
        let at = |index: usize| i16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]);
        let mut embeddings = vec![Accumulator::ZERO; PATTERNS];
        for pattern in 0..PATTERNS as Pattern {
            let Some(features) = features(pattern) else { continue };
            let view: [i16; VIEW] = array::from_fn(|channel| {
                let sum: i32 =
                    features.iter().map(|feature| i32::from(at(feature * VIEW + channel))).sum();
                (((sum >> (WEIGHT_BITS - CHANNEL_BITS - 1)) + 1) >> 1) as i16
            });
            embeddings[usize::from(pattern)].0[..VIEW].copy_from_slice(&view);
            embeddings[usize::from(swapped(pattern))].0[VIEW..].copy_from_slice(&view);
        }
        let output = |row: usize| Neuron {
            weights: array::from_fn(|it| at(OUTPUT_WEIGHTS.start + row * HIDDEN + it)),
            bias: at(OUTPUT_BIASES.start + row),
        };
        let heads = ByMark::from_fn(|turn| {
            let own_first = |channel: usize| (channel + turn as usize * VIEW) % WIDTH;
            let hidden = |row: usize| Neuron {
                weights: array::from_fn(|it| {
                    at(HIDDEN_WEIGHTS.start + row * WIDTH + own_first(it))
                }),
                bias: at(HIDDEN_BIASES.start + row),
            };
            Head {
                hidden: array::from_fn(hidden),
                policy: array::from_fn(|it| output(own_first(it))),
                value: output(WIDTH),
            }
        });
        Self { embeddings, heads }
    }
}
