use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::tools::testing::{cell, round, rules, seeded};

/// Compares it with each cell's threats as worked out from nothing but the marks.
fn assert_rebuilt(grid: &Grid, position: &Position) {
    let mut line_bits = LineBits::new(position.rules());
    for cell in position.size().cells() {
        if let Some(mark) = position.mark_at(cell) {
            line_bits.toggle(grid.point(cell), mark);
        }
    }
    let free: Vec<_> = position
        .size()
        .cells()
        .filter(|&cell| position.mark_at(cell).is_none())
        .map(|cell| grid.point(cell))
        .collect();
    assert_eq!(grid.free(), free.iter().copied().collect());
    for mark in Mark::BOTH {
        let cell_threat =
            |point| {
                let shape =
                    |direction| line_bits.window(point, direction).shapes(grid.win_length)[mark];
                grid.threat_table.get((0..4).fold(Shapes::default(), |all, direction| {
                    all.with(direction, shape(direction))
                }))
            };
        assert!(
            free.iter().all(|&point| grid.cell_threat(point, mark) == cell_threat(point)),
            "{position}"
        );
        for threat in [Threat::Three, Threat::OpenThree, Threat::Four, Threat::Fork] {
            let points = free.iter().copied().filter(|&point| cell_threat(point).threat >= threat);
            assert_eq!(grid.making_at_least(threat, mark), points.collect());
        }
        if mark == position.turn() && position.outcome().is_none() {
            let legal = position.legal_moves().map(|cell| grid.point(cell));
            assert_eq!(grid.allowed(grid.free(), mark), legal.collect(), "{position}");
        }
        let wins = position.winning_cells(mark).map(|cell| grid.point(cell));
        assert_eq!(*grid.making(Threat::Win, mark), wins.collect());
    }
    assert_eq!(grid.key(Mark::X), Grid::new(position).key(Mark::X));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_grid_kept_up_to_date_equals_one_rebuilt(
        game in select(vec!["4x3", "6", "9", "20x5 5", "5x12 7", "8 6", "gomoku 8", "gomoku 12x5", "renju 7", "renju 9"]),
        steps in prop::collection::vec((any::<Index>(), prop::bool::weighted(0.25)), 70),
    ) {
        let mut positions = vec![Position::new(rules(game), Mark::X)];
        let mut grid = Grid::new(&positions[0]);
        for (pick, undo) in steps {
            let mut position = positions[positions.len() - 1].clone();
            if position.outcome().is_some() || (undo && positions.len() > 1) {
                positions.pop();
                grid.undo();
            } else {
                let cell = *pick.get(&position.legal_moves().collect::<Vec<_>>());
                grid.play(grid.point(cell), position.turn());
                position.play(cell).unwrap();
                positions.push(position);
            }
            assert_rebuilt(&grid, &positions[positions.len() - 1]);
        }
    }
}

#[test]
fn threats_have_their_usual_names() {
    for (moves, at, threat) in [
        ("h8 a1 i8 a15", "j8", Threat::OpenThree),
        ("h8 g8 i8 a15", "j8", Threat::Three),
        ("h8 a1 i8 a15 j9 o1 j10 o15", "j8", Threat::DoubleThree),
        ("h8 g8 i8 a15 j8 o1", "k8", Threat::Four),
        ("h8 g8 i8 a15 j8 o1 k9 o15 k10 a1", "k8", Threat::FourThree),
        ("h8 a1 i8 a15 j8 o1", "k8", Threat::Fork),
    ] {
        let grid = Grid::new(round("15", moves).position());
        assert_eq!(grid.cell_threat(grid.point(cell(at)), Mark::X).threat, threat, "{moves}");
    }
}

#[test]
fn the_tables_agree_with_shapes_that_are_worked_out() {
    for (length, x, o) in [(3, false, false), (5, true, false), (5, true, true), (6, false, false)]
    {
        let win_length = WinLength { length, exact: ByMark::new(x, o) };
        let reader = ShapeReader::new(win_length);
        let bits =
            (Window::MIDDLE - 5..=Window::MIDDLE + 5).filter(|&bit| bit != Window::MIDDLE).zip(0..);
        for number in 0..3_u64.pow(10) {
            let held = |mark| {
                let is_held =
                    |&(_, place): &(u8, u32)| number / 3_u64.pow(place) % 3 == mark as u64;
                bits.clone().filter(is_held).map(|(bit, _)| 1 << bit).sum()
            };
            let window = Window(ByMark::from_fn(held));
            assert_eq!(reader.read(window), window.shapes(win_length), "{length} {number}");
        }
    }
}
