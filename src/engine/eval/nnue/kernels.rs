//! The loops over whole vectors, which take most of the time.

use std::array;

use super::weights::{Accumulator, WIDTH};

// Alone, each of these two compiles to a few multiply-adds of whole vectors. Inlined, they do not.
#[inline(never)]
pub(super) fn dot<const LENGTH: usize>(weights: &[i16; LENGTH], inputs: &[i16; LENGTH]) -> i32 {
    sum_of_products(weights, inputs.iter().copied())
}

#[inline(never)]
pub(super) fn rectified_dot(weights: &[i16; WIDTH], channels: &Accumulator) -> i32 {
    sum_of_products(weights, channels.0.iter().map(|&channel| channel.max(0)))
}

#[inline(always)]
fn sum_of_products(weights: &[i16], inputs: impl Iterator<Item = i16>) -> i32 {
    let products =
        weights.iter().zip(inputs).map(|(&weight, input)| i32::from(weight) * i32::from(input));
    products.fold(0, i32::wrapping_add)
}

#[inline(always)]
pub(super) fn zip(
    one: Accumulator,
    other: Accumulator,
    combine: impl Fn(i16, i16) -> i16,
) -> Accumulator {
    Accumulator(array::from_fn(|channel| combine(one.0[channel], other.0[channel])))
}
