//! Among moves that all draw, those that give the opponent the most ways to go wrong.

use std::collections::HashMap;

use super::budget::Budget;
use super::solver::Solver;
use crate::board::{Board, Cell, Mark};

/// With this few free cells, every way that the game could go is counted; with more, one reply.
const COUNTABLE: usize = 9;

/// All of `cells`, if the budget runs out.
pub(super) fn trickiest(board: &Board, cells: Vec<Cell>, budget: &mut Budget) -> Vec<Cell> {
    let Some(mut solver) = Solver::new(board) else { return cells };
    let mut counter = Counter { player: board.turn(), known: HashMap::new() };
    let trickiness = |&cell: &Cell| match board.free_count() {
        ..=COUNTABLE => Ok(counter.after(board, cell).wins),
        _ => solver.traps(cell, budget),
    };
    let Ok(scores) = cells.iter().map(trickiness).collect::<Result<Vec<_>, _>>() else {
        return cells;
    };
    let most = scores.iter().max();
    cells
        .into_iter()
        .zip(&scores)
        .filter(|&(_, it)| Some(it) == most)
        .map(|(cell, _)| cell)
        .collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Loss,
    Draw,
    Win,
}

/// Ordered so that a safer result always beats a likelier win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Outlook {
    /// Against best play.
    end: End,
    /// The chance of a win against random play, times the factorial of the free cells.
    wins: u32,
}

struct Counter {
    player: Mark,
    known: HashMap<Board, Outlook>,
}

impl Counter {
    fn after(&mut self, board: &Board, cell: Cell) -> Outlook {
        let mut board = board.clone();
        let played = board.play(cell);
        debug_assert_eq!(played, Ok(()));
        if let Some(&outlook) = self.known.get(&board) {
            return outlook;
        }
        let outlook = self.outlook(&board);
        self.known.insert(board, outlook);
        outlook
    }

    fn outlook(&mut self, board: &Board) -> Outlook {
        let (player, free) = (self.player, board.free_count() as u32);
        let lost = Outlook { end: End::Loss, wins: 0 };
        let next = board.free_cells().map(|cell| self.after(board, cell));
        match board.outcome().map(|outcome| outcome.winner()) {
            Some(Some(winner)) if winner == player => {
                Outlook { end: End::Win, wins: (1..=free).product() }
            }
            Some(Some(_)) => lost,
            Some(None) => Outlook { end: End::Draw, wins: 0 },
            None if board.turn() == player => {
                let best = next.fold(lost, Outlook::max);
                Outlook { wins: best.wins * free, ..best }
            }
            None => next.fold(Outlook { end: End::Win, wins: 0 }, |all, one| Outlook {
                end: all.end.min(one.end),
                wins: all.wins + one.wins,
            }),
        }
    }
}
