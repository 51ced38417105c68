//! A position as the networks see it. This is all that the trainer knows of either game.

use std::ops::Range;

use super::samples::Sample;
use crate::engine::eval::nnue::weights::{EmbeddingId, WeightFile};
use crate::engine::eval::nnue::{five, ultimate};

use crate::engine::state::ultimate::places;
use crate::engine::state::{Point, Ultimate};
use crate::rules::small_board::LINES;
use crate::rules::{Mark, Position, VariantRules};

pub(super) const fn weight_file(rules: VariantRules) -> WeightFile {
    if rules.has_one_board() { ultimate::FILE } else { five::FILE }
}

pub(super) struct Unit {
    /// Where its rows are in the list of them all.
    pub(super) rows: Range<usize>,
    pub(super) is_pooled: bool,
    /// The move that it rates, if any.
    pub(super) choice: Option<Point>,
}

#[derive(Default)]
pub(super) struct Units {
    pub(super) head: usize,
    pub(super) rows: Vec<EmbeddingId>,
    pub(super) all: Vec<Unit>,
}

impl Units {
    pub(super) fn look_at(&mut self, sample: &Sample) {
        self.rows.clear();
        self.all.clear();
        if sample.rules.has_one_board() {
            self.look_at_ultimate(sample)
        } else {
            self.look_at_five(sample)
        }
    }

    fn push(&mut self, rows: &[EmbeddingId], is_pooled: bool, choice: Option<Point>) {
        let start = self.rows.len();
        self.rows.extend(rows);
        self.all.push(Unit { rows: start..self.rows.len(), is_pooled, choice });
    }

    /// The mover plays X. A cell that sees no mark adds nothing to the pool.
    fn look_at_five(&mut self, sample: &Sample) {
        let map = five::features::FeatureMap::of(sample.rules.size());
        let moves = sample.moves();
        let mut patterns =
            map.patterns(moves.iter().rev().copied().zip([Mark::O, Mark::X].into_iter().cycle()));
        for &point in moves.iter() {
            patterns[usize::from(point)] = map.empty[usize::from(point)];
        }
        for ((point, patterns), empty) in (0..).zip(patterns).zip(&map.empty) {
            let choice = sample.choices.contains(point).then_some(point);
            if patterns != *empty || choice.is_some() {
                self.push(&patterns, true, choice);
            }
        }
        self.head = five::features::head_number(sample.rules, moves.len().is_multiple_of(2));
    }

    fn look_at_ultimate(&mut self, sample: &Sample) {
        use ultimate::features::Features;
        static EMPTY: std::sync::OnceLock<Ultimate> = std::sync::OnceLock::new();
        let mut position =
            EMPTY.get_or_init(|| Ultimate::new(&Position::new(sample.rules, Mark::X))).clone();
        for &point in sample.moves() {
            position.play(point);
        }
        let features = Features::of(&position);
        for line in 0..LINES.len() {
            self.push(&features.of_line(line), true, None);
        }
        for board in places(position.open_boards()) {
            self.push(&features.of_board(board), true, None);
        }
        for point in position.points() {
            self.push(&features.of_move(point), false, Some(point));
        }
    }
}
