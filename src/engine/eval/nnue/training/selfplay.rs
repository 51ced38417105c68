//! Games of the engine against itself on 15x15.
//!
//! A game is one line: `X`, `O` or `draw`, then the moves. One that was searched has the score for
//! its player after a colon, as in `X h8 i9 g7:143`.

use crate::board::{Mark, Size};
use crate::engine::budget::Budget;
use crate::engine::rng::Chance;
use crate::engine::score::{Score, WIN};
use crate::engine::search::{Findings, Search};
use crate::variants::{Position, Ruleset, Variant};

const SIDE: u8 = 15;
/// A game that lasts this long is called a draw.
const LONGEST: usize = 110;
/// A win this near needs no playing out.
const NEAR_WIN: Score = WIN - 7;
const JITTER: u32 = 12;
const TABLE_BYTES: usize = 1 << 19;
/// The nodes of one search after another, and how far from even each may find an opening.
const BALANCE_TESTS: [(u64, Score); 3] = [(1_000, 160), (10_000, 100), (100_000, 60)];
/// Self-play takes openings that are less even, so that it meets every kind of position.
const PLAYABLE: (u64, Score) = (300, 355);

pub(super) fn rules() -> Ruleset {
    Ruleset::new(Variant::Classic, Some(Size::square(SIDE)), None).unwrap_or_default()
}

/// Each seed gives another game. With `by_shapes`, the network plays no part.
pub fn play_game(seed: u64, nodes: u64, by_shapes: bool) -> String {
    let chance = &mut Chance::new(seed, 0, &[]);
    let search = &mut if by_shapes {
        Search::new(TABLE_BYTES).by_shapes()
    } else {
        Search::new(TABLE_BYTES)
    };
    let mut position = opening(search, chance, 2..=7, &[PLAYABLE]);
    let mut words: Vec<_> = position.moves().iter().map(ToString::to_string).collect();
    let winner = loop {
        if position.outcome().is_some() || position.moves().len() >= LONGEST {
            break position.outcome().and_then(|outcome| outcome.winner());
        }
        let Findings { ranking, score, .. } =
            study(search, &position, nodes, &mut || chance.below(JITTER) as u8);
        words.push(format!("{}:{score}", ranking[0]));
        if score >= NEAR_WIN {
            break Some(position.turn());
        }
        position.play(ranking[0]).ok();
    };
    format!("{} {}", winner.map_or("draw", Mark::letter), words.join(" "))
}

/// A few moves after which neither side is thought to be ahead.
pub fn balanced_opening(seed: u64) -> String {
    let position =
        opening(&mut Search::new(1 << 22), &mut Chance::new(seed, 1, &[]), 3..=6, &BALANCE_TESTS);
    position.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Random moves in a random part of the board, tried until some pass the tests.
fn opening(
    search: &mut Search,
    chance: &mut Chance,
    stones: std::ops::RangeInclusive<u32>,
    tests: &[(u64, Score)],
) -> Position {
    loop {
        let span = 5 + chance.below(4);
        let [left, top] = [(); 2].map(|()| chance.below(u32::from(SIDE) + 1 - span));
        let stones = stones.start() + chance.below(stones.end() + 1 - stones.start());
        let mut position = Position::new(rules(), Mark::X);
        while position.moves().len() < stones as usize {
            let cell = position.size().cell(left + chance.below(span), top + chance.below(span));
            cell.into_iter().for_each(|cell| _ = position.play(cell));
        }
        if tests.iter().all(|&(nodes, leeway)| {
            study(search, &position, nodes, &mut || 0).score.abs() <= leeway
        }) {
            return position;
        }
    }
}

fn study(
    search: &mut Search,
    position: &Position,
    nodes: u64,
    jitter: &mut dyn FnMut() -> u8,
) -> Findings {
    let cells: Vec<_> = position.legal_moves().collect();
    Budget::new(&mut |_| true)
        .at_most(nodes, |budget| search.study(position, &cells, jitter, budget))
}
