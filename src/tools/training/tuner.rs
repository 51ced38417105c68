//! Tunes a search's numbers by SPSA: two players whose numbers are pushed opposite ways at random play
//! an opening with both colours, and the numbers move toward the winner's.

use std::fmt;

use super::SelfPlay;
use crate::engine::Rng;
use crate::engine::search::{Params, Search, Tunable};
use crate::rules::{ByMark, Mark};

/// A game won moves each number by this share of its step at first, falling evenly to nothing.
const RATE: f32 = 0.06;

/// The numbers of one search, on their way to better ones.
pub struct Tuner {
    self_play: SelfPlay,
    values: Vec<f32>,
}

impl Tuner {
    /// Starts from the shipped numbers.
    pub fn new(self_play: SelfPlay) -> Self {
        let mut params = self_play.search().params;
        let values = tunables(self_play, &mut params)
            .into_iter()
            .map(|(_, value, _)| *value as f32)
            .collect();
        Self { self_play, values }
    }

    /// Plays one of so many pairs of games, counted from 0.
    pub fn step(&mut self, pair: u64, pairs: u64) {
        let rng = &mut Rng::new(pair, 2, &[]);
        let signs: Vec<_> =
            self.values.iter().map(|_| if rng.percent(50) { 1.0 } else { -1.0 }).collect();
        let [up, down] = [1.0, -1.0].map(|way| self.pushed(|index| way * signs[index]));
        let lead: f32 = Mark::BOTH.map(|mark| self.result(pair, up, down, mark)).iter().sum();
        let rate = RATE * (1.0 - pair as f32 / pairs as f32);
        let mut params = up;
        for ((value, sign), (_, _, step)) in
            self.values.iter_mut().zip(signs).zip(tunables(self.self_play, &mut params))
        {
            *value = (*value + rate * lead * sign * step as f32).max(0.0);
        }
    }

    /// The numbers, each pushed by some multiple of its step.
    fn pushed(&self, steps: impl Fn(usize) -> f32) -> Params {
        let mut params = self.self_play.search().params;
        for (index, (_, value, step)) in
            tunables(self.self_play, &mut params).into_iter().enumerate()
        {
            *value = (self.values[index] + steps(index) * step as f32).round().max(0.0) as i32;
        }
        params
    }

    /// It is 1 if the first of the two wins with this mark, and -1 if it loses.
    fn result(&self, seed: u64, first: Params, second: Params, mark: Mark) -> f32 {
        let mut searches = ByMark::from_fn(|side| {
            let mut search: Search = self.self_play.search();
            search.params = if side == mark { first } else { second };
            search
        });
        self.self_play
            .play(seed, &mut searches)
            .0
            .map_or(0.0, |winner| if winner == mark { 1.0 } else { -1.0 })
    }
}

/// It displays as the fields of the numbers' struct.
impl fmt::Display for Tuner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut params = self.pushed(|_| 0.0);
        tunables(self.self_play, &mut params)
            .into_iter()
            .try_for_each(|(name, value, _)| write!(f, "{name}: {value}, "))
    }
}

fn tunables(self_play: SelfPlay, params: &mut Params) -> Vec<Tunable<'_>> {
    let search_params = match (self_play.rules.has_one_board(), self_play.is_handcrafted) {
        (true, _) => &mut params.ultimate,
        (false, true) => &mut params.handcrafted,
        (false, false) => &mut params.network,
    };
    search_params.tunables(self_play.rules)
}
