use std::collections::BTreeSet;
use std::fs;

use noughts::{Board, Cell, Mark, MoveError, Outcome, Rules, Size};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::naive::{after, positions, windows};
use crate::seeded::seeded;

fn result_index(outcome: &Outcome) -> usize {
    outcome.winner().map_or(2, |mark| mark as usize)
}

#[test]
fn enumeration_gives_the_known_counts() {
    let mut sequences = [0; 9];
    let mut results = [0; 3];
    let mut two_lines = 0;
    let mut waiting = vec![(Board::new(Rules::default(), Mark::X), 0)];
    while let Some((board, length)) = waiting.pop() {
        for next in board.free_cells().map(|cell| after(&board, cell)) {
            sequences[length] += 1;
            let Some(outcome) = next.outcome() else {
                waiting.push((next, length + 1));
                continue;
            };
            results[result_index(outcome)] += 1;
            two_lines +=
                usize::from(matches!(outcome, Outcome::Win { lines, .. } if lines.len() == 2));
        }
    }
    assert_eq!(sequences, [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]);
    assert_eq!((results, two_lines), ([131_184, 77_904, 46_080], 12_672));

    let positions = positions(Mark::X);
    let mut finals = [0; 3];
    for outcome in positions.iter().filter_map(Board::outcome) {
        finals[result_index(outcome)] += 1;
    }
    assert_eq!((positions.len(), finals), (5_478, [626, 316, 16]));
}

/// The Tic-Tac-Toe Endgame data set: David W. Aha, UCI Machine Learning Repository, CC BY 4.0.
#[test]
#[ignore = "needs ../shared/data"]
fn every_uci_board_gets_its_label() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/tic-tac-toe.data");
    let data = fs::read_to_string(path).unwrap();
    assert_eq!(data.lines().count(), 958);
    for line in data.lines() {
        let (cells, label) = line.rsplit_once(',').unwrap();
        let cells = cells.replace(',', "").replace('b', ".");
        let board: Board = [&cells[..3], &cells[3..6], &cells[6..]].join("/").parse().unwrap();
        assert_eq!(
            board.outcome().unwrap().winner() == Some(Mark::X),
            label == "positive",
            "{line}"
        );
    }
}

#[test]
fn exactly_the_reachable_positions_parse() {
    for first in [Mark::X, Mark::O] {
        let reachable = positions(first);
        let mut accepted = 0;
        for code in 0..3_usize.pow(9) {
            let cells: String =
                (0..9).map(|at| ['.', 'X', 'O'][code / 3_usize.pow(at) % 3]).collect();
            let text = [&cells[..3], &cells[3..6], &cells[6..]].join("/");
            let count = |mark: Mark| cells.matches(char::from(mark)).count();
            if count(first) >= count(first.other())
                && let Ok(board) = Board::from_position(&text, None, first)
            {
                assert!(reachable.contains(&board), "{text}");
                accepted += 1;
            }
        }
        assert_eq!(accepted, reachable.len());
    }
}

#[test]
fn lines_that_no_one_move_completes_are_unreachable() {
    let parse =
        |text| Board::from_position(text, Some(3), Mark::X).map_err(|error| error.to_string());
    assert!(parse("XXXXXX/OO.OO./O.....").unwrap_err().contains("no single move"));
    assert!(parse("XXXXX./OO.OO./......").is_ok());
}

#[test]
fn three_refusals_have_three_errors_and_change_nothing() {
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let mut board: Board = "XX./OO./...".parse().unwrap();
    let before = board.clone();
    assert_eq!(board.play(cell("a2")), Err(MoveError::Taken(cell("a2"))));
    assert_eq!(board.play(cell("d1")), Err(MoveError::OffBoard(cell("d1"))));
    assert_eq!(board.play(cell("a4")), Err(MoveError::OffBoard(cell("a4"))));
    assert_eq!(board, before);
    assert_eq!(after(&board, cell("c1")).play(cell("c2")), Err(MoveError::Over));
}

#[test]
fn names_of_cells_and_sizes_parse_within_their_limits() {
    for name in ["a1", "t20", "z99"] {
        assert_eq!(name.to_uppercase().parse::<Cell>().unwrap().to_string(), name);
    }
    assert!(
        ["", "a", "a0", "a100", "1a", "é1", "{1"].iter().all(|name| name.parse::<Cell>().is_err())
    );
    assert_eq!([Cell::new(26, 0), Cell::new(0, 99)], [None, None]);
    let win = |size: &str| size.parse::<Size>().ok().map(|size| Rules::standard(size).win());
    assert_eq!(["20x3", "4X4", "4×4", "6", "7x7"].map(win), [3, 4, 4, 4, 5].map(Some));
    assert_eq!(["2x3", "3x21", "999", "x", "4x4x4", "+4"].map(win), [None; 6]);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn wins_agree_with_a_naive_scan(
        (width, height, win) in (3..=20_u8, 3..=20_u8, 3..=7_u8),
        picks in prop::collection::vec(any::<Index>(), 400),
    ) {
        let size = Size::new(width, height).unwrap();
        let rules = Rules::new(size, win.min(width.max(height))).unwrap();
        let cells: Vec<_> = size.cells().collect();
let windows = windows(rules);
        let mut board = Board::new(rules, Mark::O);
        for pick in picks {
let mover = board.turn();
let free = board.free_cells().collect::<Vec<_>>();
            board.play(*pick.get(&free)).unwrap();
            let held = |&at: &usize| board.mark_at(cells[at]) == Some(mover);
            let filled = windows.iter().filter(|line| line.iter().all(held));
            let winning: BTreeSet<_> = filled.flatten().map(|&at| cells[at]).collect();
            match board.outcome() {
                None => prop_assert!(winning.is_empty() && free.len() > 1),
                Some(Outcome::Draw) => prop_assert!(winning.is_empty() && free.len() == 1),
                Some(Outcome::Win { mark, lines }) => {
                    let reported = lines.iter().flat_map(|line| line.cells()).collect();
                    prop_assert_eq!((*mark, reported), (mover, winning));
                }
            }
            if board.outcome().is_some() {
                break;
            }
        }
        let parsed = Board::from_position(&board.to_string(), Some(rules.win()), Mark::O);
        prop_assert_eq!(parsed, Ok(board));
    }
}
