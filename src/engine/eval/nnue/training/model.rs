//! The network in floating point, with its gradients.

use std::{array, fmt};

use super::samples::{Sample, logistic};
fn rules() -> crate::variants::Ruleset { super::SelfPlay::new("classic", None).unwrap().0 }
use crate::board::Mark;
use crate::engine::eval::nnue::features::{FeatureMap, PATTERNS, Pattern, features, swapped};
use crate::engine::eval::nnue::weights::{
    EMBEDDINGS, HIDDEN, HIDDEN_BIASES, HIDDEN_WEIGHTS, OUTPUT_BIASES, OUTPUT_WEIGHTS, POOL_BITS,
    VIEW, WIDTH,
};
use crate::engine::state::Point;

/// The policy's share in the loss, beside the value's 1.
pub(super) const POLICY_WEIGHT: f32 = 0.15;
const POOLING: f32 = 1.0 / (1 << POOL_BITS) as f32;

/// The mover's view, then the other side's.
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

struct CellActivation {
    point: Point,
    patterns: [Pattern; 4],
    channels: Activations,
    /// Its logit, and then that logit's gradient.
    policy: f32,
}

pub(super) struct FloatNetwork {
    /// These are in the order of the file.
    pub(super) parameters: Vec<f32>,
    pub(super) gradients: Vec<f32>,
    /// Each pattern that holds a mark, with its swapped twin and its features.
    patterns: Vec<(usize, usize, [usize; 9])>,
    /// The embeddings by pattern, and their gradients.
    rows: Vec<Activations>,
    row_gradients: Vec<Activations>,
    feature_map: FeatureMap,
    cells: Vec<CellActivation>,
}

impl FloatNetwork {
    pub(super) fn new(parameters: Vec<f32>) -> Self {
        let patterns = (0..PATTERNS as Pattern)
            .filter_map(|it| Some((it.into(), swapped(it).into(), features(it)?)))
            .collect();
        let (rows, gradients) = (vec![[0.0; WIDTH]; PATTERNS], vec![0.0; parameters.len()]);
        let feature_map = FeatureMap::new(rules().size());
        Self {
            parameters,
            gradients,
            patterns,
            row_gradients: rows.clone(),
            rows,
            feature_map,
            cells: Vec::new(),
        }
    }

    /// The losses of some samples, whose gradients it leaves in `gradients`.
    pub(super) fn learn_from<'a>(&mut self, samples: impl Iterator<Item = &'a Sample>) -> Losses {
        let (embeddings, _) = self.parameters[EMBEDDINGS].as_chunks::<VIEW>();
        for &(pattern, twin, features) in &self.patterns {
            let mut view = [0.0; VIEW];
            features.iter().for_each(|&feature| add(&mut view, &embeddings[feature], 1.0));
            self.rows[pattern][..VIEW].copy_from_slice(&view);
            self.rows[twin][VIEW..].copy_from_slice(&view);
        }
        self.gradients.fill(0.0);
        self.row_gradients.fill([0.0; WIDTH]);
        let mut losses = Losses::default();
        samples.for_each(|sample| self.learn(sample, &mut losses));
        let (gradients, _) = self.gradients[EMBEDDINGS].as_chunks_mut::<VIEW>();
        for &(pattern, twin, features) in &self.patterns {
            let view: [f32; VIEW] = array::from_fn(|it| {
                self.row_gradients[pattern][it] + self.row_gradients[twin][VIEW + it]
            });
            features.iter().for_each(|&feature| add(&mut gradients[feature], &view, 1.0));
        }
        losses
    }

    /// Fills `cells` with the free ones that see a mark or may be chosen. The mover plays X.
    fn look_at(&mut self, sample: &Sample) {
        let mut patterns = self.feature_map.empty.clone();
        for (&point, mark) in sample.moves.iter().rev().zip([Mark::O, Mark::X].into_iter().cycle())
        {
            for update in &self.feature_map.updates[usize::from(point)] {
                patterns[usize::from(update.from)][usize::from(update.direction)] +=
                    update.step(mark);
            }
        }
        sample.moves.iter().for_each(|&point| {
            patterns[usize::from(point)] = self.feature_map.empty[usize::from(point)]
        });
        self.cells.clear();
        for ((point, patterns), empty) in (0..).zip(patterns).zip(&self.feature_map.empty) {
            if patterns != *empty || sample.choices.contains(point) {
                let [a, b, c, d] = patterns.map(|pattern| &self.rows[usize::from(pattern)]);
                let channels = array::from_fn(|it| (a[it] + b[it] + c[it] + d[it]).max(0.0));
                self.cells.push(CellActivation { point, patterns, channels, policy: 0.0 });
            }
        }
    }

    fn learn(&mut self, sample: &Sample, losses: &mut Losses) {
        self.look_at(sample);
        let (hidden_weights, _) = self.parameters[HIDDEN_WEIGHTS].as_chunks::<WIDTH>();
        let (output_weights, _) = self.parameters[OUTPUT_WEIGHTS].as_chunks::<HIDDEN>();
        let mut pool = [0.0; WIDTH];
        self.cells.iter().for_each(|cell| add(&mut pool, &cell.channels, POOLING));
        let hidden: [f32; HIDDEN] = array::from_fn(|it| {
            (self.parameters[HIDDEN_BIASES][it] + dot(&hidden_weights[it], &pool)).max(0.0)
        });
        let output =
            |row: usize| self.parameters[OUTPUT_BIASES][row] + dot(&output_weights[row], &hidden);
        let (policy, value): (Activations, _) = (array::from_fn(output), logistic(output(WIDTH)));
        losses.add_value((value - sample.value).powi(2));

        let mut d_policy = [0.0; WIDTH];
        if let Some(best) = sample.best {
            let chosen = |cell: &&mut CellActivation| sample.choices.contains(cell.point);
            self.cells
                .iter_mut()
                .filter(chosen)
                .for_each(|cell| cell.policy = dot(&policy, &cell.channels));
            let top = self
                .cells
                .iter_mut()
                .filter(chosen)
                .map(|cell| cell.policy)
                .fold(f32::MIN, f32::max);
            self.cells
                .iter_mut()
                .filter(chosen)
                .for_each(|cell| cell.policy = (cell.policy - top).exp());
            let total: f32 = self.cells.iter().map(|cell| cell.policy).sum();
            for cell in self.cells.iter_mut().filter(chosen) {
                if cell.point == best {
                    losses.add_policy(-(cell.policy / total).max(f32::MIN_POSITIVE).ln());
                }
                cell.policy = POLICY_WEIGHT * (cell.policy / total - f32::from(cell.point == best));
                add(&mut d_policy, &cell.channels, cell.policy);
            }
        }

        let (mut d_hidden, mut d_pool) = ([0.0; HIDDEN], [0.0; WIDTH]);
        for (row, d_output) in d_policy.into_iter().chain([value - sample.value]).enumerate() {
            self.gradients[OUTPUT_BIASES][row] += d_output;
            add(&mut self.gradients[OUTPUT_WEIGHTS].as_chunks_mut().0[row], &hidden, d_output);
            add(&mut d_hidden, &output_weights[row], d_output);
        }
        for row in (0..HIDDEN).filter(|&row| hidden[row] > 0.0) {
            self.gradients[HIDDEN_BIASES][row] += d_hidden[row];
            add(&mut self.gradients[HIDDEN_WEIGHTS].as_chunks_mut().0[row], &pool, d_hidden[row]);
            add(&mut d_pool, &hidden_weights[row], d_hidden[row] * POOLING);
        }
        for cell in &self.cells {
            let d_channels: Activations = array::from_fn(|it| {
                if cell.channels[it] > 0.0 { d_pool[it] + cell.policy * policy[it] } else { 0.0 }
            });
            cell.patterns.iter().for_each(|&pattern| {
                add(&mut self.row_gradients[usize::from(pattern)], &d_channels, 1.0)
            });
        }
    }
}

fn add<const LENGTH: usize>(sum: &mut [f32; LENGTH], more: &[f32; LENGTH], times: f32) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += times * more);
}

/// Keeps eight sums side by side, as the compiler may not reorder floats to vectorise one.
fn dot<const LENGTH: usize>(one: &[f32; LENGTH], other: &[f32; LENGTH]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        sums = array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum()
}
