use std::iter;

use super::model::{FloatNetwork, POLICY_WEIGHT};
use super::samples::{self, Sample, logistic};
fn rules() -> crate::variants::Ruleset { super::SelfPlay::new("classic", None).unwrap().0 }
use crate::board::Mark;
use crate::engine::eval::Evaluator;
use crate::engine::eval::nnue::Nnue;
use crate::engine::eval::nnue::weights::{
    EMBEDDINGS, HIDDEN_BIASES, HIDDEN_WEIGHTS, OUTPUT_BIASES, OUTPUT_WEIGHTS, WEIGHT_BITS,
};
use crate::engine::state::grid::Grid;
use crate::variants::Position;

fn shipped_network() -> FloatNetwork {
    let (weights, _) = include_bytes!("../../../../../assets/network.bin").as_chunks();
    let unit = (1 << WEIGHT_BITS) as f32;
    FloatNetwork::new(weights.iter().map(|&it| f32::from(i16::from_le_bytes(it)) / unit).collect())
}

/// Their value is set to 0, so that the squared error gives away what the network said.
fn samples(games: u64) -> Vec<Sample> {
    let text: String = (0..games).map(|seed| super::SelfPlay(rules()).game(seed, 200, false) + "\n").collect();
    let mut samples: Vec<_> = samples::read(&text).unwrap().into_iter().flatten().collect();
    samples.retain(|it| it.best.is_some());
    samples.iter_mut().for_each(|it| it.value = 0.0);
    samples
}

/// Returns the value, and the chance that the policy gives the best move.
fn outputs(network: &mut FloatNetwork, sample: &Sample) -> [f64; 2] {
    let [squared_error, cross_entropy] = network.learn_from(iter::once(sample)).means();
    [squared_error.sqrt(), (-cross_entropy).exp()]
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    const STEP: f32 = 1.0 / 8192.0;
    let (mut network, samples) = (shipped_network(), samples(1));
    let sample = &samples[1];
    // The file's round numbers often add up to exactly zero, where the loss has no slope.
    (0..).zip(&mut network.parameters).for_each(|(at, it)| *it *= 1.0 + (at % 97) as f32 / 1e3);
    outputs(&mut network, sample);
    let gradients = network.gradients.clone();
    for part in [EMBEDDINGS, HIDDEN_WEIGHTS, HIDDEN_BIASES, OUTPUT_WEIGHTS, OUTPUT_BIASES] {
        let mut steepest: Vec<_> = part.collect();
        steepest.sort_by(|&a, &b| gradients[b].abs().total_cmp(&gradients[a].abs()));
        for &index in &steepest[..4] {
            let parameter = network.parameters[index];
            let [above, below, _] = [STEP, -STEP, 0.0].map(|change| {
                network.parameters[index] = parameter + change;
                let [value, chance] = outputs(&mut network, sample);
                -(1.0 - value).ln() - f64::from(POLICY_WEIGHT) * chance.ln()
            });
            let slope = (above - below) as f32 / (2.0 * STEP);
            let ratio = slope / gradients[index];
            assert!((ratio - 1.0).abs() < 0.03, "{index}: {slope} and {}", gradients[index]);
        }
    }
}

#[test]
fn the_integer_network_agrees_with_the_float_one() {
    let (mut float, samples) = (shipped_network(), samples(4));
    assert!(samples.len() >= 20);
    for sample in &samples {
        let empty = Position::new(rules(), Mark::X);
        let (mut grid, mut integer, mut turn) = (Grid::new(&empty), Nnue::new(&empty), Mark::X);
        for &point in &sample.moves {
            grid.play(point, turn);
            turn = turn.other();
        }
        let value = logistic(integer.estimate(&grid, turn) as f32 / 256.0);
        let policy = integer.policy(&grid, turn);
        let odds = |point| ((policy(point) - policy(sample.best.unwrap())) as f32 / 64.0).exp();
        let chance = 1.0 / sample.choices.iter().map(odds).sum::<f32>();
        for (integer, float) in [value, chance].into_iter().zip(outputs(&mut float, sample)) {
            assert!((f64::from(integer) - float).abs() < 0.03, "{integer} and {float}");
        }
    }
}
