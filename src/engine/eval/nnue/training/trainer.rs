//! Fits the network to self-play's games with AdamW.

use super::model::{FloatNetwork, Losses};
use super::samples::{self, Sample};
use crate::engine::Rng;
use crate::engine::eval::nnue::features::first_of;
use crate::engine::eval::nnue::weights::{EMBEDDINGS, OUTPUT_BIASES, VIEW, WEIGHT_BITS};

const BATCH: usize = 1024;
/// One game in this many is kept back, to judge by.
const HELD_OUT: usize = 40;
/// The rate starts here, and falls evenly to nothing.
const LEARNING_RATE: f32 = 0.008;
const DECAY: f32 = 0.02;
/// Most whole patterns are rare, so their own weights learn slowly and forget quickly.
const PATTERN_RATE: f32 = 0.5;
const PATTERN_DECAY: f32 = 1.0;
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.99;

/// A network in training.
pub struct Trainer {
    model: FloatNetwork,
    /// Each parameter's mean gradient, and mean squared gradient.
    moments: Vec<(f32, f32)>,
    steps: i32,
    training: Vec<Sample>,
    held_out: Vec<Sample>,
    rng: Rng,
}

impl Trainer {
    /// Each text is one run of self-play. Fails with a line that is no game.
    pub fn new(runs: &[String]) -> Result<Self, &str> {
        let (mut training, mut held_out, mut rng) = (Vec::new(), Vec::new(), Rng::new(0, 0, &[]));
        for run in runs {
            for (number, game) in samples::read(run)?.into_iter().enumerate() {
                if number % HELD_OUT == 0 { &mut held_out } else { &mut training }.extend(game);
            }
        }
        let spread = |index| {
            if index < first_of(1) * VIEW {
                0.0
            } else if EMBEDDINGS.contains(&index) {
                0.1
            } else {
                0.25
            }
        };
        let parameters = (0..OUTPUT_BIASES.end)
            .map(|index| spread(index) * (rng.below(2001) as f32 / 1000.0 - 1.0))
            .collect();
        Ok(Self {
            model: FloatNetwork::new(parameters),
            moments: vec![(0.0, 0.0); OUTPUT_BIASES.end],
            steps: 0,
            training,
            held_out,
            rng,
        })
    }

    /// How many it learns from.
    pub fn positions(&self) -> usize {
        self.training.len()
    }

    /// One pass over them, counted from 0. Returns the losses on the games that were kept back.
    pub fn pass(&mut self, number: usize, passes: usize) -> Losses {
        let count = self.training.len();
        (1..count)
            .rev()
            .for_each(|last| self.training.swap(last, self.rng.below(last as u32 + 1) as usize));
        for start in (0..count).step_by(BATCH) {
            self.model.learn_from(self.training[start..].iter().take(BATCH));
            self.step(
                LEARNING_RATE * (1.0 - (number * count + start) as f32 / (passes * count) as f32),
            );
        }
        self.model.learn_from(self.held_out.iter())
    }

    /// The contents of `assets/network.bin`.
    pub fn weights(&self) -> Vec<u8> {
        self.model
            .parameters
            .iter()
            .flat_map(|it| ((it * (1 << WEIGHT_BITS) as f32).round() as i16).to_le_bytes())
            .collect()
    }

    fn step(&mut self, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - SQUARE_MOMENTUM.powi(self.steps)).sqrt()
            / (1.0 - MOMENTUM.powi(self.steps));
        let FloatNetwork { parameters, gradients, .. } = &mut self.model;
        for (index, ((parameter, gradient), (mean, square))) in
            parameters.iter_mut().zip(gradients).zip(&mut self.moments).enumerate()
        {
            let (rate, decay) = if index < first_of(1) * VIEW {
                (rate * PATTERN_RATE, PATTERN_DECAY)
            } else {
                (rate, DECAY)
            };
            // The tiny terms keep what is never seen away from subnormal numbers, which are slow.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient + 1e-15;
            *square =
                SQUARE_MOMENTUM * *square + (1.0 - SQUARE_MOMENTUM) * *gradient * *gradient + 1e-15;
            *parameter -= rate * (*mean / (square.sqrt() + 0.01) + decay * *parameter);
        }
    }
}
