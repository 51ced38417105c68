//! Games of the engine against itself on 15x15.
//!
//! A game is one line: `X`, `O` or `draw`, then the moves. One that was searched has the score for
//! its player after a colon, as in `X h8 i9 g7:143`.

use crate::board::{Mark, Size, spaced};
use crate::engine::search::{Search, SearchResult};
use crate::engine::{Budget, Rng, Score, WIN};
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

/// Each seed gives another game. With `handcrafted`, the network plays no part.
pub fn play_game(seed: u64, nodes: u64, handcrafted: bool) -> String {
    let rng = &mut Rng::new(seed, 0, &[]);
    let search = &mut if handcrafted {
        Search::new(TABLE_BYTES).handcrafted()
    } else {
        Search::new(TABLE_BYTES)
    };
    let mut position = opening(search, rng, 2..=7, &[PLAYABLE]);
    let mut words: Vec<_> = position.moves().iter().map(ToString::to_string).collect();
    let winner = loop {
        if position.outcome().is_some() || position.moves().len() >= LONGEST {
            break position.outcome().and_then(|outcome| outcome.winner());
        }
        let SearchResult { ranking, score, .. } =
            search_moves(search, &position, nodes, &mut || rng.below(JITTER) as u8);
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
        opening(&mut Search::new(1 << 22), &mut Rng::new(seed, 1, &[]), 3..=6, &BALANCE_TESTS);
    spaced(position.moves())
}

/// Random moves in a random part of the board, tried until some pass the tests.
fn opening(
    search: &mut Search,
    rng: &mut Rng,
    stones: std::ops::RangeInclusive<u32>,
    tests: &[(u64, Score)],
) -> Position {
    loop {
        let span = 5 + rng.below(4);
        let [left, top] = [(); 2].map(|()| rng.below(u32::from(SIDE) + 1 - span));
        let stones = stones.start() + rng.below(stones.end() + 1 - stones.start());
        let mut position = Position::new(rules(), Mark::X);
        while position.moves().len() < stones as usize {
            let cell = position.size().cell(left + rng.below(span), top + rng.below(span));
            cell.into_iter().for_each(|cell| _ = position.play(cell));
        }
        if tests.iter().all(|&(nodes, leeway)| {
            search_moves(search, &position, nodes, &mut || 0).score.abs() <= leeway
        }) {
            return position;
        }
    }
}

fn search_moves(
    search: &mut Search,
    position: &Position,
    nodes: u64,
    jitter: &mut dyn FnMut() -> u8,
) -> SearchResult {
    let cells: Vec<_> = position.legal_moves().collect();
    Budget::new(&mut |_| true)
        .at_most(nodes, |budget| search.search_moves(position, &cells, jitter, budget))
}
