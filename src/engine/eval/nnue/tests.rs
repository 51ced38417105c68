use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::network::Nnue;
use super::weights::OUTPUT_BIASES;
use crate::board::{Diagram, Mark};
use crate::engine::eval::Evaluator;
use crate::engine::state::grid::Grid;
use crate::testing::{cell, played, rules, seeded};
use crate::variants::Position;

/// Returns the estimate, and each free cell's logit from the least up.
fn judged(network: &mut Nnue, grid: &Grid, turn: Mark) -> (i32, Vec<i32>) {
    let mut policy: Vec<_> = grid.free().iter().map(network.policy(grid, turn)).collect();
    policy.sort();
    (network.estimate(grid, turn), policy)
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_network_kept_up_to_date_equals_one_made_from_the_mirrored_board_with_the_marks_exchanged(
        game in select(vec!["9", "15", "20x6 5"]),
        steps in prop::collection::vec((any::<Index>(), 0..4), 50),
    ) {
        let mut position = Position::new(rules(game), Mark::X);
        let (mut grid, mut network, size) = (Grid::new(&position), Nnue::new(&position), position.size());
        for (pick, step) in steps {
            if step == 0 || position.outcome().is_some() {
                position.undo();
                grid.undo();
                continue;
            }
            let cell = *pick.get(&position.legal_moves().collect::<Vec<_>>());
            grid.play(grid.point(cell), position.turn());
            position.play(cell).unwrap();
            if step == 1 {
                let mut mirrored = Diagram::new(size);
                for cell in size.cells() {
                    let image = size.cell(size.width() - 1 - cell.column(), cell.row()).unwrap();
                    mirrored.set(image, position.mark_at(cell).map(Mark::other));
                }
                let other = Position::arranged(position.rules(), mirrored, position.turn().other(), Mark::O);
                prop_assert_eq!(judged(&mut network, &grid, position.turn()), judged(&mut Nnue::new(&other), &Grid::new(&other), other.turn()));
            }
        }
    }
}

#[test]
fn the_shipped_weights_fit_and_know_a_good_position_and_a_good_move() {
    assert_eq!(include_bytes!("../../../../assets/network.bin").len(), 2 * OUTPUT_BIASES.end);
    let position = played("15", "h8 a1 i8 a15 j9 o1 j10 o15");
    let (grid, mut network) = (Grid::new(&position), Nnue::new(&position));
    let [ahead, behind] = Mark::BOTH.map(|turn| network.estimate(&grid, turn));
    // Odds of 9 to 1, and of 1 to 3.
    assert!(ahead > 562 && behind < -281, "{ahead} {behind}");
    let logit = network.policy(&grid, Mark::X);
    assert!(logit(grid.point(cell("j8"))) > logit(grid.point(cell("b2"))));
}
