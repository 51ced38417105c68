use super::*;
use crate::engine::Rng;
use crate::rules::Position;
use crate::tools::testing::rules;

/// Stones in the middle that make no four, so that many chains are left to play.
fn dense_grid(game: &str, rng: &mut Rng) -> Grid {
    let mut grid = Grid::new(&Position::new(rules(game), Mark::X));
    for mark in [Mark::X, Mark::O, Mark::X].into_iter().cycle().take(90) {
        let point = (3 + rng.below(9) as Point) * 15 + 3 + rng.below(9) as Point;
        if grid.free().contains(point) && grid.cell_threat(point, mark).threat < Threat::OpenThree {
            grid.play(point, mark);
        }
    }
    grid
}

#[test]
fn no_move_outside_its_zone_stops_a_chain() {
    let rng = &mut Rng::new(1, 0, &[]);
    let keep_going = &mut |_| true;
    let budget = &mut Budget::new(keep_going);
    let mut chains = 0;
    for game in ["renju", "renju", "gomoku", "15"].repeat(150) {
        let grid = &mut dense_grid(game, rng);
        for attacker in Mark::BOTH {
            let Some(chain) = Chain::shortest(grid, attacker, 6, u64::MAX, budget).unwrap() else {
                continue;
            };
            let (turns, zone, far) = chain.defences(grid);
            for point in grid.allowed(grid.free().without(zone | far), attacker.other()).iter() {
                let wins = grid.with(point, attacker.other(), |grid| {
                    wins_by_fours(grid, attacker, turns, budget)
                });
                assert_eq!(wins, Ok(true), "{game}: {:?}, then {point}", grid.path());
            }
            chains += usize::from(turns > 2);
        }
    }
    assert!(chains > 50, "{chains}");
}
