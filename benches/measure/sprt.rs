//! A sequential probability ratio test over pairs of games, which share an opening and so are not
//! independent of each other.

/// The logarithm of 19, which makes either wrong verdict 5% likely.
const BOUND: f64 = 2.944;
/// With fewer, the variance is too rough to go by.
const FEWEST_PAIRS: usize = 10;

/// Each pair's score, from 0 to 1.
#[derive(Default)]
pub struct Pairs(Vec<f64>);

impl Pairs {
    /// Whether each game was won; `None` is a draw.
    pub fn add(&mut self, results: [Option<bool>; 2]) {
        self.0.push(results.into_iter().map(|won| won.map_or(0.5, f64::from)).sum::<f64>() / 2.0);
    }

    pub fn standard_error(&self) -> f64 {
        let count = self.0.len() as f64;
        let mean = self.mean();
        (self.0.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0) / count)
            .sqrt()
    }

    /// Whether it is `elo` ahead rather than level, once that is clear. The likelihoods are normal.
    pub fn verdict(&self, elo: f64) -> Option<bool> {
        let level = 0.5;
        let ahead = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let ratio = (ahead - level) * (2.0 * self.mean() - level - ahead)
            / (2.0 * self.standard_error().powi(2));
        (self.0.len() >= FEWEST_PAIRS && ratio.abs() >= BOUND).then_some(ratio > 0.0)
    }

    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }
}
