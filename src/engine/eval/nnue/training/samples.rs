//! The positions of self-play's games, each with what the network should say of it.

fn rules() -> crate::variants::Ruleset { super::SelfPlay::new("classic", None).unwrap().0 }
use crate::board::{Cell, Mark};
use crate::engine::search::tactics::verdict;
use crate::engine::state::{Bitboard, Grid, Point, Threat};
use crate::engine::{MATE_BOUND, Score};
use crate::variants::Position;

/// How much of the value to learn comes from later in the game; the rest is the search's score.
/// It is the lambda of TD(lambda).
const LATER_SHARE: f32 = 0.75;

pub(super) struct Sample {
    /// X made the first of these.
    pub(super) moves: Vec<Point>,
    /// The moves that a search would choose among.
    pub(super) choices: Bitboard,
    /// `None` where all lose.
    pub(super) best: Option<Point>,
    /// This is the expected score of the side to move, from 0 to 1.
    pub(super) value: f32,
    score: Score,
}

/// The samples of each game of one run of self-play, or the first line that is no game.
pub(super) fn read(text: &str) -> Result<Vec<Vec<Sample>>, &str> {
    let empty = Position::new(rules(), Mark::X);
    // A run that was stopped may end in the middle of a line.
    let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let mut games: Vec<_> =
        lines.map(|line| game(line, Grid::new(&empty)).ok_or(line)).collect::<Result<_, _>>()?;
    // Each evaluation has a scale of its own: the one at which its scores best foretell results.
    let error = |scale| {
        games
            .iter()
            .flatten()
            .map(|it| f64::from(win_chance(it.score, scale) - it.value).powi(2))
            .sum::<f64>()
    };
    let scales = (10..40).map(|step| (2.0_f32).powf(step as f32 / 4.0));
    let (_, scale) = scales
        .map(|scale| (error(scale), scale))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap_or_default();
    for game in &mut games {
        // The value is X's, and starts from the result.
        let mut later = None;
        for sample in game.iter_mut().rev() {
            let is_x = sample.moves.len() % 2 == 0;
            let for_x = |value: f32| if is_x { value } else { 1.0 - value };
            let own = for_x(win_chance(sample.score, scale));
            let value = own + LATER_SHARE * (later.unwrap_or(for_x(sample.value)) - own);
            (sample.value, later) = (for_x(value), Some(value));
        }
    }
    Ok(games)
}

/// Leaves out the positions that a search never evaluates.
fn game(line: &str, mut grid: Grid) -> Option<Vec<Sample>> {
    let mut words = line.split_whitespace();
    let winner = words.next()?.parse().ok().and_then(Mark::from_char);
    let mut samples = Vec::new();
    for (word, turn) in words.zip(Mark::BOTH.into_iter().cycle()) {
        let (cell, score) =
            word.split_once(':').map_or((word, None), |(cell, score)| (cell, Some(score)));
        let cell = cell.parse::<Cell>().ok().filter(|&cell| rules().size().contains(cell))?;
        let point = Some(grid.point(cell)).filter(|&point| grid.free().contains(point))?;
        if let Some(score) = score
            && verdict(&grid, turn, 0).is_none()
            && grid.making(Threat::Win, turn.other()).is_empty()
        {
            let (score, choices): (Score, _) =
                (score.parse().ok()?, grid.fork_defences(turn).unwrap_or(grid.near()));
            samples.push(Sample {
                moves: grid.path().iter().map(|&(point, _)| point).collect(),
                choices,
                best: Some(point).filter(|&point| score > -MATE_BOUND && choices.contains(point)),
                value: winner.map_or(0.5, |winner| f32::from(winner == turn)),
                score,
            });
        }
        grid.play(point, turn);
    }
    Some(samples)
}

fn win_chance(score: Score, scale: f32) -> f32 {
    logistic(score as f32 / scale)
}

pub(super) fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}
