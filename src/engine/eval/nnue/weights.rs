//! A network's weights: a file in `assets/`, and the tables that are made of it at first use.
//!
//! A file holds [`VIEW`] numbers for each feature, and then each head, with the parts below in order.
//! They come in blocks of [`VIEW`]: a byte for the scale, and a signed byte for each number. Their
//! product is in units of 2^-10. `docs/training.md` has the commands that made the files.

use std::array;
use std::ops::Range;

/// This many numbers describe one feature.
pub(crate) const VIEW: usize = 32;
/// An embedding is two views, each a sum of features.
pub(crate) const WIDTH: usize = 2 * VIEW;
pub(crate) const HIDDEN: usize = 32;

pub(crate) const HIDDEN_WEIGHTS: Range<usize> = 0..HIDDEN * WIDTH;
pub(crate) const HIDDEN_BIASES: Range<usize> = after(HIDDEN_WEIGHTS, HIDDEN);
/// A row for each channel's weight in the policy, and a last one for the value.
pub(crate) const OUTPUT_WEIGHTS: Range<usize> = after(HIDDEN_BIASES, (WIDTH + 1) * HIDDEN);
pub(crate) const OUTPUT_BIASES: Range<usize> = after(OUTPUT_WEIGHTS, WIDTH + 1);
pub(crate) const HEAD: usize = OUTPUT_BIASES.end;

/// The binary places of the weights, of the accumulators, and of the layers' outputs.
pub(crate) const WEIGHT_BITS: u32 = 10;
pub(crate) const CHANNEL_BITS: u32 = 7;
pub(crate) const HIDDEN_BITS: u32 = 8;
/// The sum of the units' accumulators is divided by two to this power.
pub(crate) const POOL_BITS: u32 = 4;

const fn after(part: Range<usize>, length: usize) -> Range<usize> {
    part.end..part.end + length
}

/// The 16-bit numbers in one vector.
pub(super) const LANES: usize = 32;

/// The number of an embedding.
pub(crate) type EmbeddingId = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Accumulator(pub(crate) [i16; WIDTH]);

impl Accumulator {
    pub(crate) const ZERO: Self = Self([0; WIDTH]);
}

/// The weights of two inputs, in pairs, for each of half as many outputs as a vector has lanes.
#[repr(align(64))]
pub(crate) struct WeightPairs(pub(crate) [i16; LANES]);

pub(crate) struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// For each vector of outputs, and each pair of inputs, those of its two halves.
    pub(crate) weights: Vec<WeightPairs>,
    pub(crate) biases: [i32; OUTPUTS],
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    /// `weight` takes an output and an input. The inputs have this many binary places.
    fn new(weight: impl Fn(usize, usize) -> i16, bias: impl Fn(usize) -> i16, bits: u32) -> Self {
        let pairs = |index: usize| {
            let block = index / INPUTS;
            let input = index % INPUTS / 2 * 2;
            let half = index % 2;
            WeightPairs(array::from_fn(|lane| {
                weight(block * LANES + (half * LANES + lane) / 2, input + lane % 2)
            }))
        };
        Self {
            weights: (0..INPUTS * OUTPUTS / LANES).map(pairs).collect(),
            biases: array::from_fn(|output| i32::from(bias(output)) << bits),
        }
    }
}

/// The layers that follow the pool.
pub(crate) struct Head {
    pub(crate) hidden: Layer<WIDTH, HIDDEN>,
    pub(crate) policy: Layer<HIDDEN, WIDTH>,
    pub(crate) value: [i16; HIDDEN],
    pub(crate) value_bias: i16,
}

/// Which features make up a game's embeddings.
#[derive(Clone, Copy)]
pub(crate) struct Design {
    pub(crate) features: usize,
    /// This many, at the start, are seldom seen.
    #[cfg_attr(not(any(test, feature = "training")), expect(dead_code))]
    pub(crate) rare_features: usize,
    pub(crate) rows: usize,
    pub(crate) heads: usize,
    /// Visits every view that is not zero.
    pub(crate) views: fn(&mut ViewVisitor),
}

/// It is given the features that add up to a view, and the places that hold that view. A place is twice
/// the row of an embedding, and one more for its second half.
pub(crate) type ViewVisitor<'a> = dyn FnMut(&[usize], &[usize]) + 'a;

impl Design {
    /// Where a head starts in the file.
    pub(crate) const fn head(self, number: usize) -> usize {
        self.features * VIEW + number * HEAD
    }
}

pub(crate) struct WeightFile(pub(crate) Design, pub(crate) &'static [u8]);

impl WeightFile {
    pub(crate) fn at(&self, index: usize) -> i16 {
        let block = &self.1.as_chunks::<{ VIEW + 1 }>().0[index / VIEW];
        i16::from(block[0]) * i16::from(block[1 + index % VIEW].cast_signed())
    }

    pub(crate) fn embeddings(&self) -> Vec<Accumulator> {
        let mut embeddings = vec![Accumulator::ZERO; self.0.rows];
        let (blocks, _) = self.1.as_chunks::<{ VIEW + 1 }>();
        (self.0.views)(&mut |features, places| {
            let mut sums = [0; VIEW];
            for &feature in features {
                let [scale, numbers @ ..] = &blocks[feature];
                for (sum, number) in sums.iter_mut().zip(numbers) {
                    *sum += i32::from(i16::from(*scale) * i16::from(number.cast_signed()));
                }
            }
            let view =
                sums.map(|sum| (((sum >> (WEIGHT_BITS - CHANNEL_BITS - 1)) + 1) >> 1) as i16);
            for place in places {
                embeddings[place / 2].0.as_chunks_mut().0[place % 2] = view;
            }
        });
        embeddings
    }

    /// A head for accumulators whose halves may be the other way round.
    pub(crate) fn head(&self, number: usize, is_swapped: bool) -> Head {
        let at = |part: Range<usize>, index| self.at(self.0.head(number) + part.start + index);
        let channel = |index: usize| (index + usize::from(is_swapped) * VIEW) % WIDTH;
        Head {
            hidden: Layer::new(
                |output, input| at(HIDDEN_WEIGHTS, output * WIDTH + channel(input)),
                |output| at(HIDDEN_BIASES, output),
                CHANNEL_BITS + POOL_BITS,
            ),
            policy: Layer::new(
                |output, input| at(OUTPUT_WEIGHTS, channel(output) * HIDDEN + input),
                |output| at(OUTPUT_BIASES, channel(output)),
                HIDDEN_BITS,
            ),
            value: array::from_fn(|input| at(OUTPUT_WEIGHTS, WIDTH * HIDDEN + input)),
            value_bias: at(OUTPUT_BIASES, WIDTH),
        }
    }
}
