//! A free cell's accumulator is the sum of its four patterns' embeddings. The rectified sum of those
//! over the board goes through one hidden layer. That gives the value, and the weights that turn each
//! cell's accumulator into its policy logit. It all uses integers, in loops that vectorise.

use super::features::{FeatureMap, Pattern};
use super::kernels::{dot, rectified_dot, zip};
use super::weights::{Accumulator, CHANNEL_BITS, HIDDEN, Neuron, POOL_BITS, WEIGHT_BITS, Weights};
use crate::board::Mark;
use crate::engine::eval::{Evaluator, PolicyLogit};
use crate::engine::state::{Grid, Point};
use crate::engine::{MATE_BOUND, Score};
use crate::variants::{Position, Ruleset};

/// The score for odds of e to 1.
const SCORE_PER_LOGIT: Score = 256;
/// The same for the result of a search, which promises more than games deliver. It is from
/// `cargo bench -- estimates`.
const SEARCHED_SCORE_PER_LOGIT: f32 = 480.0;
/// The binary places of the hidden layer's results, and of the policy's weights.
const HIDDEN_BITS: u32 = 8;
/// A move that is e times as likely has a logit that is higher by two to this power.
const LOGIT_BITS: u32 = 6;

#[derive(Clone, Copy)]
struct CellPatterns {
    patterns: [Pattern; 4],
    is_free: bool,
}

pub(crate) struct Nnue {
    weights: &'static Weights,
    feature_map: FeatureMap,
    seen_from: Vec<CellPatterns>,
    /// These are not yet rectified. That of a marked cell stays as it was.
    cells: Vec<Accumulator>,
    pool: Accumulator,
    /// The grid's moves that have been followed, each with the pool before it. Most of a search's
    /// moves are never evaluated, so they are followed only on demand.
    path: Vec<((Point, Mark), Accumulator)>,
    /// The hidden layer for a side to move, while the marks stay as they are.
    hidden: Option<(Mark, [i16; HIDDEN])>,
}

impl Nnue {
    pub(crate) fn suits(rules: Ruleset) -> bool {
        rules.is_five_in_a_row()
    }

    /// The grid that it follows must be made from the same position.
    pub(crate) fn new(position: &Position) -> Self {
        let (size, feature_map) = (position.size(), FeatureMap::new(position.size()));
        let seen_from = feature_map
            .empty
            .iter()
            .map(|&patterns| CellPatterns { patterns, is_free: true })
            .collect();
        let cells = vec![Accumulator::ZERO; size.area()];
        let mut network = Self {
            weights: Weights::shipped(),
            feature_map,
            seen_from,
            cells,
            pool: Accumulator::ZERO,
            path: Vec::new(),
            hidden: None,
        };
        for (point, cell) in (0..).zip(size.cells()) {
            position.mark_at(cell).into_iter().for_each(|mark| network.play(point, mark));
        }
        network.path.clear();
        network
    }

    fn hidden(&mut self, grid: &Grid, turn: Mark) -> [i16; HIDDEN] {
        let shared =
            self.path.iter().zip(grid.path()).take_while(|((own, _), its)| own == *its).count();
        while self.path.len() > shared {
            self.undo();
        }
        grid.path()[shared..].iter().for_each(|&(point, mark)| self.play(point, mark));
        if let Some((_, hidden)) = self.hidden.filter(|&(own, _)| own == turn) {
            return hidden;
        }
        let hidden = layer(&self.weights.heads[turn].hidden, |neuron| {
            neuron.activate(&self.pool.0, CHANNEL_BITS + POOL_BITS).max(0)
        });
        self.hidden = Some((turn, hidden));
        hidden
    }

    fn play(&mut self, point: Point, mark: Mark) {
        self.path.push(((point, mark), self.pool));
        self.seen_from[usize::from(point)].is_free = false;
        let mut pool = zip(self.pool, self.cells[usize::from(point)], |pool, cell| {
            pool.wrapping_sub(cell.max(0))
        });
        self.shift(point, mark, Pattern::wrapping_add, |before, after| {
            pool = zip(
                pool,
                zip(before, after, |before, after| after.max(0) - before.max(0)),
                i16::wrapping_add,
            );
        });
        self.pool = pool;
    }

    fn undo(&mut self) {
        let Some(((point, mark), pool)) = self.path.pop() else { return };
        self.shift(point, mark, Pattern::wrapping_sub, |_, _| {});
        (self.pool, self.seen_from[usize::from(point)].is_free) = (pool, true);
    }

    /// Adds a mark to the patterns of the free cells that see it, or takes it away.
    #[inline(always)]
    fn shift(
        &mut self,
        point: Point,
        mark: Mark,
        by: impl Fn(Pattern, Pattern) -> Pattern,
        mut changed: impl FnMut(Accumulator, Accumulator),
    ) {
        self.hidden = None;
        let embeddings = &self.weights.embeddings[..];
        for update in &self.feature_map.updates[usize::from(point)] {
            let seen = &mut self.seen_from[usize::from(update.from)];
            if seen.is_free {
                let pattern = &mut seen.patterns[usize::from(update.direction % 4)];
                let old = std::mem::replace(pattern, by(*pattern, update.step(mark)));
                let change = zip(
                    embeddings[usize::from(*pattern)],
                    embeddings[usize::from(old)],
                    i16::wrapping_sub,
                );
                let cell = &mut self.cells[usize::from(update.from)];
                let before = std::mem::replace(cell, zip(*cell, change, i16::wrapping_add));
                changed(before, *cell);
            }
        }
    }
}

impl Evaluator for Nnue {
    fn estimate(&mut self, grid: &Grid, turn: Mark) -> Score {
        let logit = self.weights.heads[turn].value.activate(&self.hidden(grid, turn), HIDDEN_BITS);
        ((Score::from(logit) * SCORE_PER_LOGIT) >> HIDDEN_BITS)
            .clamp(-MATE_BOUND / 2, MATE_BOUND / 2)
    }

    fn policy<'a>(&'a mut self, grid: &'a Grid, turn: Mark) -> impl Fn(Point) -> PolicyLogit + 'a {
        let hidden = self.hidden(grid, turn);
        let weights =
            layer(&self.weights.heads[turn].policy, |neuron| neuron.activate(&hidden, HIDDEN_BITS));
        move |point| {
            rectified_dot(&weights, &self.cells[usize::from(point)])
                >> (HIDDEN_BITS + CHANNEL_BITS - LOGIT_BITS)
        }
    }

    /// This is close to the logistic function, but gives the same bits on every machine.
    fn expected_value(score: Score) -> f32 {
        let half = score as f32 / (2.0 * SEARCHED_SCORE_PER_LOGIT);
        let sinh = half + half * half * half / 6.0;
        sinh / (1.0 + sinh * sinh).sqrt()
    }
}

impl<const INPUTS: usize> Neuron<INPUTS> {
    /// The inputs have this many binary places, and the result has the hidden layer's.
    #[inline(always)]
    fn activate(&self, inputs: &[i16; INPUTS], bits: u32) -> i16 {
        let sum = dot(&self.weights, inputs).wrapping_add(i32::from(self.bias) << bits);
        (sum >> (WEIGHT_BITS + bits - HIDDEN_BITS)).clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }
}

#[inline(always)]
fn layer<const INPUTS: usize, const OUTPUTS: usize>(
    neurons: &[Neuron<INPUTS>; OUTPUTS],
    activate: impl Fn(&Neuron<INPUTS>) -> i16,
) -> [i16; OUTPUTS] {
    let mut outputs = [0; OUTPUTS];
    outputs.iter_mut().zip(neurons).for_each(|(output, neuron)| *output = activate(neuron));
    outputs
}
