use noughts::{Analysis, Board, Mark, Rules, Scope, Value, analyze};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::naive::{Minimax, after, positions};
use crate::seeded::seeded;

fn empty(size: &str, win: u8) -> Board {
    Board::new(Rules::new(size.parse().unwrap(), win).unwrap(), Mark::X)
}

/// Higher is better for the mover.
fn merit(value: Value) -> i32 {
    match value {
        Value::Win { plies } => 1000 - i32::from(plies),
        Value::Loss { plies } => i32::from(plies) - 1000,
        Value::Draw => 0,
        Value::Unknown => panic!("left unknown"),
    }
}

fn assert_exact(board: &Board, minimax: &mut Minimax) {
    let truth = minimax.moves(board);
    let value = truth.iter().map(|&(_, value)| value).max_by_key(|&value| merit(value)).unwrap();
    let mut equals = truth.iter().filter(|&&(_, own)| own == value).map(|&(cell, _)| cell);
    let lost = matches!(value, Value::Loss { .. });
    let block = equals.clone().find(|&cell| lost && crate::naive::blocks(board, cell));
    let best = block.or(equals.next());
    for scope in [Scope::EveryMove, Scope::BestMove] {
        let found = analyze(board, scope, |_| true);
        assert_eq!((found.value, found.best, &found.moves), (value, best, &truth), "{board}");
    }
}

#[test]
fn every_move_in_every_3x3_position_has_its_exact_value_and_distance() {
    let mut minimax = Minimax::new(Rules::default());
    for board in positions(Mark::X).into_iter().chain(positions(Mark::O)) {
        match board.outcome() {
            None => assert_exact(&board, &mut minimax),
            Some(_) => assert!(analyze(&board, Scope::EveryMove, |_| true).moves.is_empty()),
        }
    }
}

/// Random play down to `free` cells, which makes a threat only when every move does.
fn random_position(size: &str, win: u8, free: usize, picks: &[Index]) -> Board {
    let mut board = empty(size, win);
    let lines = crate::naive::windows(board.rules());
    let cells: Vec<_> = board.rules().size().cells().collect();
    let urgency = |board: &Board| {
        let count = |line: &[usize], mark| {
            line.iter().filter(|&&at| board.mark_at(cells[at]) == mark).count()
        };
        let threat = |line: &&Vec<usize>| {
            count(line, None) == 1 && count(line, Some(Mark::X)) % (line.len() - 1) == 0
        };
        lines.iter().filter(threat).count()
    };
    for pick in picks.iter().take(cells.len() - free) {
        let mut next: Vec<_> = board
            .free_cells()
            .map(|cell| after(&board, cell))
            .filter(|next| next.outcome().is_none())
            .collect();
        let least = next.iter().map(urgency).min();
        next.retain(|board| Some(urgency(board)) == least);
        if !next.is_empty() {
            board = pick.get(&next).clone();
        }
    }
    board
}

fn boards() -> impl Strategy<Value = (&'static str, u8)> {
    select(vec![
        ("4x3", 3),
        ("3x5", 3),
        ("4x4", 3),
        ("4x4", 4),
        ("5x4", 4),
        ("4x6", 4),
        ("7x3", 4),
        ("5x5", 4),
        ("6x5", 4),
        ("7x6", 5),
    ])
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_positions_agree_with_minimax(
        (size, win) in boards(),
        free in 6..=11_usize,
        picks in prop::collection::vec(any::<Index>(), 42),
    ) {
        let board = random_position(size, win, free, &picks);
        assert_exact(&board, &mut Minimax::new(board.rules()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Too deep for minimax, but a wrong value would be at odds with those one move later.
    #[test]
    fn deep_values_agree_with_those_a_move_later(
        (size, win) in select(vec![("5x5", 4), ("6x5", 4), ("7x4", 4), ("7x6", 5)]),
        free in 18..=24_usize,
        picks in prop::collection::vec(any::<Index>(), 42),
    ) {
        let board = random_position(size, win, free, &picks);
        for (cell, value) in analyze(&board, Scope::EveryMove, |_| true).moves {
            let reply = analyze(&after(&board, cell), Scope::BestMove, |_| true).value;
            prop_assert_eq!(merit(value).signum(), -merit(reply).signum(), "{} {}", board, cell);
        }
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    let draws = [
        ("3", 3),
        ("4", 4),
        ("5x4", 4),
        ("6x4", 4),
        ("7x4", 4),
        ("5", 4),
        ("5", 5),
        ("6", 5),
        ("7", 5),
    ];
    let wins = [("4x3", 3), ("4", 3), ("20", 3), ("6x5", 4), ("5x6", 4), ("6", 4), ("9", 4)];
    for (boards, sign) in [(&draws[..], 0), (&wins, 1)] {
        for &(size, win) in boards {
            assert_eq!(
                merit(analyze(&empty(size, win), Scope::BestMove, |_| true).value).signum(),
                sign,
                "{size}"
            );
        }
    }
}

#[test]
fn what_is_not_proven_in_time_is_unknown_and_still_has_a_best_move() {
    for board in [empty("8", 5), after(&empty("15", 5), "h8".parse().unwrap())] {
        let Analysis { value, best, moves, .. } = analyze(&board, Scope::EveryMove, |_| false);
        assert_eq!(value, Value::Unknown);
        assert!(moves.contains(&(best.unwrap(), Value::Unknown)));
    }
}

#[test]
fn a_large_board_has_its_threats_proven() {
    let mut board = empty("15", 5);
    for name in ["h8", "a1", "i8", "a15", "j8", "o1"] {
        board.play(name.parse().unwrap()).unwrap();
    }
    let analysis = analyze(&board, Scope::BestMove, |_| true);
    assert_eq!((analysis.value, analysis.best), (Value::Win { plies: 3 }, "g8".parse().ok()));
    assert_eq!(analyze(&empty("12", 12), Scope::BestMove, |_| true).value, Value::Draw);
}

fn played(size: &str, win: u8, moves: &str) -> Board {
    moves
        .split_whitespace()
        .fold(empty(size, win), |board, name| after(&board, name.parse().unwrap()))
}

#[test]
fn following_best_wins_within_the_plies_first_claimed() {
    for (board, claim) in [(played("6", 4, "c4 d4 e4 d5"), 5), (empty("6x5", 4), 11)] {
        let first = analyze(&board, Scope::BestMove, |_| true);
        assert_eq!(first.value, Value::Win { plies: claim });
        let board = after(&board, first.best.unwrap());
        for reply in board.free_cells() {
            let value = analyze(&after(&board, reply), Scope::BestMove, |_| true).value;
            assert!(
                matches!(value, Value::Win { plies } if plies <= claim - 2),
                "{reply}: {value:?}"
            );
        }
    }
}

#[test]
fn a_lost_side_still_blocks() {
    let board = played("15", 5, "h8 i8 g9 i9 f7 i10 e11 i7");
    for (scope, patient) in
        [(Scope::BestMove, true), (Scope::EveryMove, true), (Scope::EveryMove, false)]
    {
        let best = analyze(&board, scope, |_| patient).best.unwrap();
        assert!(crate::naive::blocks(&board, best), "{best}");
    }
}

#[test]
fn a_caller_who_has_said_stop_is_not_asked_again() {
    for board in [empty("8", 5), played("15", 5, "h8 h7")] {
        for limit in [0, 30_000, 100_000] {
            let mut stopped_at = None;
            let analysis = analyze(&board, Scope::EveryMove, |nodes| {
                assert_eq!(stopped_at, None);
                stopped_at = (nodes >= limit).then_some(nodes);
                stopped_at.is_none()
            });
            assert_eq!((Some(analysis.nodes), analysis.best.is_some()), (stopped_at, true));
        }
    }
}
