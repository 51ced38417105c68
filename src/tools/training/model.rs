//! The network in floating point, with its gradients.

use std::{fmt, mem};

use fearless_simd::{Level, dispatch};

use super::samples::{Sample, logistic};
use super::units::Units;
use crate::engine::eval::nnue::weights::{
    Design, HEAD, HIDDEN, HIDDEN_BIASES, HIDDEN_WEIGHTS, OUTPUT_BIASES, OUTPUT_WEIGHTS, POOL_BITS,
    VIEW, WIDTH,
};

/// The policy's share in the loss, beside the value's 1.
pub(super) const POLICY_WEIGHT: f32 = 0.15;
/// A lower one would lead to subnormal numbers, which are slow.
const LEAST_LOGIT: f32 = -20.0;
const POOLING: f32 = 1.0 / (1 << POOL_BITS) as f32;

type Activations = [f32; WIDTH];

/// The squared error of the value and the cross-entropy of the policy, as means.
#[derive(Clone, Copy, Default)]
pub struct Losses([(f64, f64); 2]);

impl Losses {
    pub(super) fn means(self) -> [f64; 2] {
        self.0.map(|(sum, count)| sum / count)
    }

    fn add_value(&mut self, loss: f32) {
        self.0[0] = (self.0[0].0 + f64::from(loss), self.0[0].1 + 1.0);
    }

    fn add_policy(&mut self, loss: f32) {
        self.0[1] = (self.0[1].0 + f64::from(loss), self.0[1].1 + 1.0);
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, policy] = self.means();
        write!(f, "value {value:.5}, policy {policy:.4}")
    }
}

pub(super) struct FloatNetwork {
    design: Design,
    /// These are in the order of the file.
    pub(super) parameters: Vec<f32>,
    pub(super) gradients: Vec<f32>,
    /// Each view's features, and the places that hold it.
    views: Vec<(Vec<usize>, Vec<usize>)>,
    embeddings: Vec<Activations>,
    embedding_gradients: Vec<Activations>,
    units: Units,
    /// Each unit's rectified accumulator.
    channels: Vec<Activations>,
    /// Each unit's logit, and then that logit's gradient.
    logits: Vec<f32>,
}

impl FloatNetwork {
    pub(super) fn new(design: Design, parameters: Vec<f32>) -> Self {
        let mut views = Vec::new();
        (design.views)(&mut |features, places| views.push((features.to_vec(), places.to_vec())));
        Self {
            design,
            gradients: vec![0.0; parameters.len()],
            parameters,
            views,
            embeddings: vec![[0.0; WIDTH]; design.rows],
            embedding_gradients: vec![[0.0; WIDTH]; design.rows],
            units: Units::default(),
            channels: Vec::new(),
            logits: Vec::new(),
        }
    }

    /// The losses of some samples, whose gradients it leaves in `gradients`.
    pub(super) fn learn_from<'a>(&mut self, samples: impl Iterator<Item = &'a Sample>) -> Losses {
        let (features, _) = self.parameters.as_chunks::<VIEW>();
        let (places, _) = self.embeddings.as_flattened_mut().as_chunks_mut::<VIEW>();
        for (parts, holders) in &self.views {
            let mut view = [0.0; VIEW];
            for &feature in parts {
                add(&mut view, &features[feature], 1.0);
            }
            for &place in holders {
                places[place] = view;
            }
        }
        self.gradients.fill(0.0);
        let mut losses = Losses::default();
        // The compiler vectorises the loops that are inlined here.
        dispatch!(Level::new(), _ => for sample in samples {
            self.learn(sample, &mut losses);
        });
        let (features, _) = self.gradients.as_chunks_mut::<VIEW>();
        let (places, _) = self.embedding_gradients.as_flattened_mut().as_chunks_mut::<VIEW>();
        for (parts, holders) in &self.views {
            let mut view = [0.0; VIEW];
            for &place in holders {
                add(&mut view, &mem::replace(&mut places[place], [0.0; VIEW]), 1.0)
            }
            for &feature in parts {
                add(&mut features[feature], &view, 1.0);
            }
        }
        losses
    }

    #[inline(always)]
    fn learn(&mut self, sample: &Sample, losses: &mut Losses) {
        let pool = self.pool(sample);
        let start = self.design.head(self.units.head);
        let head = &self.parameters[start..start + HEAD];
        let (hidden_weights, _) = head[HIDDEN_WEIGHTS].as_chunks::<WIDTH>();
        let (output_weights, _) = head[OUTPUT_WEIGHTS].as_chunks::<HIDDEN>();
        let hidden: [f32; HIDDEN] =
            layer(hidden_weights, &head[HIDDEN_BIASES], &pool).map(|sum| sum.max(0.0));
        let policy: Activations = layer(output_weights, &head[OUTPUT_BIASES], &hidden);
        let value = logistic(head[OUTPUT_BIASES][WIDTH] + dot(&output_weights[WIDTH], &hidden));
        losses.add_value((value - sample.value).powi(2));

        let mut d_policy = [0.0; WIDTH];
        self.logits.clear();
        self.logits.resize(self.channels.len(), 0.0);
        if let Some(best) = self
            .units
            .all
            .iter()
            .position(|unit| unit.choice.is_some() && unit.choice == sample.best)
        {
            let choices =
                || (0..self.channels.len()).filter(|&unit| self.units.all[unit].choice.is_some());
            for unit in choices() {
                self.logits[unit] = dot(&policy, &self.channels[unit]);
            }
            let top = choices().map(|unit| self.logits[unit]).fold(f32::MIN, f32::max);
            for unit in choices() {
                self.logits[unit] = (self.logits[unit] - top).max(LEAST_LOGIT).exp();
            }
            let total: f32 = self.logits.iter().sum();
            losses.add_policy(-(self.logits[best] / total).ln());
            for unit in choices() {
                self.logits[unit] =
                    POLICY_WEIGHT * (self.logits[unit] / total - f32::from(unit == best));
                add(&mut d_policy, &self.channels[unit], self.logits[unit]);
            }
        }

        let gradients = &mut self.gradients[start..start + HEAD];
        let mut d_hidden = [0.0; HIDDEN];
        let mut d_pool = [0.0; WIDTH];
        for (row, d_output) in d_policy.into_iter().chain([value - sample.value]).enumerate() {
            gradients[OUTPUT_BIASES][row] += d_output;
            add(&mut gradients[OUTPUT_WEIGHTS].as_chunks_mut().0[row], &hidden, d_output);
            add(&mut d_hidden, &output_weights[row], d_output);
        }
        for row in (0..HIDDEN).filter(|&row| hidden[row] > 0.0) {
            gradients[HIDDEN_BIASES][row] += d_hidden[row];
            add(&mut gradients[HIDDEN_WEIGHTS].as_chunks_mut().0[row], &pool, d_hidden[row]);
            add(&mut d_pool, &hidden_weights[row], d_hidden[row] * POOLING);
        }
        self.learn_embeddings(&d_pool, &policy);
    }

    /// Fills `units` and `channels` too.
    #[inline(always)]
    fn pool(&mut self, sample: &Sample) -> Activations {
        self.units.look_at(sample);
        self.channels.clear();
        let mut pool = [0.0; WIDTH];
        for unit in &self.units.all {
            let mut channels = [0.0; WIDTH];
            for &row in &self.units.rows[unit.rows.clone()] {
                add(&mut channels, &self.embeddings[usize::from(row)], 1.0);
            }
            for channel in &mut channels {
                *channel = if *channel > 0.0 { *channel } else { 0.0 };
            }
            add(&mut pool, &channels, f32::from(unit.is_pooled) * POOLING);
            self.channels.push(channels);
        }
        pool
    }

    #[inline(always)]
    fn learn_embeddings(&mut self, d_pool: &Activations, policy: &Activations) {
        for ((unit, channels), &d_logit) in
            self.units.all.iter().zip(&self.channels).zip(&self.logits)
        {
            let mut d_channels = [0.0; WIDTH];
            for channel in 0..WIDTH {
                let gradient =
                    f32::from(unit.is_pooled) * d_pool[channel] + d_logit * policy[channel];
                d_channels[channel] = if channels[channel] > 0.0 { gradient } else { 0.0 };
            }
            for &row in &self.units.rows[unit.rows.clone()] {
                add(&mut self.embedding_gradients[usize::from(row)], &d_channels, 1.0);
            }
        }
    }
}

#[inline(always)]
fn layer<const INPUTS: usize, const OUTPUTS: usize>(
    weights: &[[f32; INPUTS]],
    biases: &[f32],
    inputs: &[f32; INPUTS],
) -> [f32; OUTPUTS] {
    let mut outputs = [0.0; OUTPUTS];
    for output in 0..OUTPUTS {
        outputs[output] = biases[output] + dot(&weights[output], inputs);
    }
    outputs
}

#[inline(always)]
fn add<const LENGTH: usize>(sum: &mut [f32; LENGTH], more: &[f32; LENGTH], times: f32) {
    for index in 0..LENGTH {
        sum[index] += times * more[index];
    }
}

/// Keeps sixteen sums side by side, as the compiler may not reorder floats to vectorise one.
#[inline(always)]
fn dot<const LENGTH: usize>(one: &[f32; LENGTH], other: &[f32; LENGTH]) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            sums[lane] += sums[lane + half];
        }
    }
    sums[0]
}
