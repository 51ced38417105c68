//! Seeded games between the lower levels, and the positions in them that may be puzzles.

use crate::engine::prove::proof::Turns;
use crate::engine::state::{Grid, Wdl, end_of, moves_where};
use crate::engine::{Budget, Budgeted, Level, Rng};
use crate::rules::{Mark, Round, Size, Variant, VariantRules};

/// Plays one game, and returns the positions that are worth a closer look for this many turns.
pub(super) fn candidates(
    rules: VariantRules,
    turns: Turns,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Budgeted<Vec<Round>> {
    let mut game = casual_game(rules, rng, budget)?;
    let mut tail = Vec::new();
    while tail.len() < usize::from(2 * turns) + 10 && game.undo().is_some() {
        tail.insert(rng.below(tail.len() as u32 + 1) as usize, game.without_redo());
    }
    Ok(tail)
}

/// Two of the lower levels play each other.
fn casual_game(rules: VariantRules, rng: &mut Rng, budget: &mut Budget) -> Budgeted<Round> {
    let careless = if rules.size() == Size::CLASSIC { Level::Beginner } else { Level::Easy };
    let mut game = Round::new(rules, Mark::X);
    let lapses = 10 + rng.below(50);
    while !game.is_over() {
        budget.spend_many(rules.size().area() as u64 * Grid::node_cost(rules) / 4)?;
        let position = game.position();
        let level = if rng.percent(lapses) { careless } else { Level::Medium };
        let cell = match rules.variant() {
            // Looking a move further ahead would take minutes on a large board.
            Variant::Misere => {
                rng.pick(&moves_where(position, |cell| end_of(cell) != Some(Wdl::Loss)))
            }
            _ => level.reply(position, rng, &mut |_| true),
        };
        if cell.is_none_or(|cell| game.play(cell).is_err()) {
            break;
        }
    }
    Ok(game)
}
