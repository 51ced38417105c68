//! Seeded games, and the positions in them that may be puzzles.

use std::cmp::Reverse;

use crate::engine::eval::handcrafted::Handcrafted;
use crate::engine::prove::proof::Turns;
use crate::engine::prove::chain::wins_by_fours;
use crate::engine::state::{Grid, Point, Threat, Wdl, end_of, moves_where};
use crate::engine::{Budget, Budgeted, Level, Rng};
use crate::rules::{Mark, Round, Size, Variant, VariantRules};

/// A longer win can be proven the quickest only where each side has to keep on threatening.
const LONGEST_QUIET_WIN: Turns = 4;
/// A sharp game is given up after this many moves, as the board would be too crowded to read.
const LONGEST_SHARP_GAME: usize = 80;

/// Plays one game, and returns the positions that are worth a closer look for this many turns.
pub(super) fn candidates(
    rules: VariantRules,
    turns: Turns,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Budgeted<Vec<Round>> {
    if rules.is_five_in_a_row() && turns > LONGEST_QUIET_WIN {
        return sharp_game(rules, turns, rng, budget);
    }
    let (mut game, mut tail) = (casual_game(rules, rng, budget)?, Vec::new());
    while tail.len() < usize::from(2 * turns) + 10 && game.undo().is_some() {
        tail.insert(rng.below(tail.len() as u32 + 1) as usize, game.without_redo());
    }
    Ok(tail)
}

/// Two of the lower levels play each other.
fn casual_game(rules: VariantRules, rng: &mut Rng, budget: &mut Budget) -> Budgeted<Round> {
    let careless = if rules.size() == Size::CLASSIC { Level::Beginner } else { Level::Easy };
    let (mut game, lapses) = (Round::new(rules, Mark::X), 10 + rng.below(50));
    while !game.is_over() {
        budget.spend_many(rules.size().area() as u64 * Grid::node_cost(rules) / 4)?;
        let (position, level) =
            (game.position(), if rng.percent(lapses) { careless } else { Level::Medium });
        let cell = match rules.variant() {
            // Looking a move further ahead would take minutes on a large board.
            Variant::Misere => rng.pick(&moves_where(position, |it| end_of(it) != Some(Wdl::Loss))),
            _ => level.reply(position, rng, &mut |_| true),
        };
        if cell.is_none_or(|cell| game.play(cell).is_err()) {
            break;
        }
    }
    Ok(game)
}

/// Both sides build and block, keep their fours in hand, and see only attacks of fewer than `turns`.
/// A candidate is a position where the mover, faced with a three, has just such a win by fours.
fn sharp_game(
    rules: VariantRules,
    turns: Turns,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Budgeted<Vec<Round>> {
    let mut game = Round::new(rules, Mark::X);
    let (mut grid, mut found) = (Grid::new(game.position()), Vec::new());
    let mut point = Some(grid.point(rules.size().centre()));
    while let Some(played) = point
        && game.cells().len() < LONGEST_SHARP_GAME
    {
        budget.spend_many(10)?;
        grid.play(played, game.position().turn());
        if game.play(grid.cell(played)).is_err() {
            break;
        }
        let (mover, other) = (game.position().turn(), game.position().turn().other());
        if wins_by_fours(&mut grid, other, turns, budget)? {
            for three in grid.making_at_least(Threat::OpenThree, mover).iter() {
                let mut is_candidate = |grid: &mut Grid| {
                    Ok(wins_by_fours(grid, other, turns, budget)?
                        && !wins_by_fours(grid, other, turns - 1, budget)?)
                };
                let mut next = game.clone();
                if grid.with(three, mover, &mut is_candidate)?
                    && next.play(grid.cell(three)).is_ok()
                {
                    found.push(next);
                }
            }
        }
        point = quiet_move(&mut grid, mover, turns - 1, rng, budget)?;
    }
    Ok(found)
}

/// A likely move that makes no four, and if it can leaves no win by fours within `sight`.
fn quiet_move(
    grid: &mut Grid,
    mover: Mark,
    sight: Turns,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Budgeted<Option<Point>> {
    const TRIED: usize = 8;
    let (fours, shapes) = (grid.making_at_least(Threat::Four, mover), Handcrafted::new());
    let choices = grid.fork_defences(mover).unwrap_or(grid.near());
    let mut points: Vec<_> =
        grid.allowed(choices, mover).iter().filter(|&it| !fours.contains(it)).collect();
    points.sort_by_cached_key(|&point| {
        let worth: i32 = Mark::BOTH.map(|mark| shapes.value(grid, point, mark)).iter().sum();
        Reverse((worth + 1) * (40 + rng.below(60) as i32))
    });
    for &point in points.iter().take(TRIED) {
        if !grid.with(point, mover, |it| wins_by_fours(it, mover.other(), sight, budget))? {
            return Ok(Some(point));
        }
    }
    Ok(if grid.forks(mover).is_empty() { points.first().copied() } else { None })
}
