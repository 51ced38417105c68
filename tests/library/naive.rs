//! Slow, obvious versions of what the library does quickly.

use std::collections::{HashMap, HashSet};

use noughts::{Board, Cell, Mark, Rules, Value};

pub fn after(board: &Board, cell: Cell) -> Board {
    let mut next = board.clone();
    next.play(cell).unwrap();
    next
}

/// Every 3x3 position that play can reach.
pub fn positions(first: Mark) -> HashSet<Board> {
    let mut seen = HashSet::new();
    let mut waiting = vec![Board::new(Rules::default(), first)];
    while let Some(board) = waiting.pop() {
        if seen.insert(board.clone()) && board.outcome().is_none() {
            waiting.extend(board.free_cells().map(|cell| after(&board, cell)));
        }
    }
    seen
}

/// Every run of the winning length, as indexes in reading order.
pub fn windows(rules: Rules) -> Vec<Vec<usize>> {
    let width = i32::from(rules.size().width());
    let height = i32::from(rules.size().height());
    let mut windows = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            let cells = (0..rules.win().into()).map(|step: i32| (x + step * dx, y + step * dy));
            let index = |(x, y)| {
                ((0..width).contains(&x) && y < height).then_some((y * width + x) as usize)
            };
            windows.extend(cells.map(index).collect::<Option<Vec<_>>>());
        }
    }
    windows
}

/// Minimax with a memo and no pruning, for boards of up to 64 cells.
pub struct Minimax {
    lines: Vec<u64>,
    all: u64,
    memo: HashMap<(u64, u64), i16>,
}

impl Minimax {
    const WIN: i16 = 100;

    pub fn new(rules: Rules) -> Self {
        let lines =
            windows(rules).iter().map(|line| line.iter().map(|index| 1 << index).sum()).collect();
        Self { lines, all: u64::MAX >> (64 - rules.size().cells().count()), memo: HashMap::new() }
    }

    pub fn moves(&mut self, board: &Board) -> Vec<(Cell, Value)> {
        let cells = || board.rules().size().cells().zip(0..);
        let held = |mark| {
            cells()
                .filter(|&(cell, _)| board.mark_at(cell) == Some(mark))
                .map(|(_, at)| 1 << at)
                .sum()
        };
        let own = held(board.turn());
        let other = held(board.turn().other());
        let value = |score: i16| match (score, (Self::WIN - score.abs()).unsigned_abs()) {
            (0, _) => Value::Draw,
            (1.., plies) => Value::Win { plies },
            (_, plies) => Value::Loss { plies },
        };
        let free = cells().filter(|&(cell, _)| board.mark_at(cell).is_none());
        free.map(|(cell, at)| (cell, value(self.score(own | 1 << at, other)))).collect()
    }

    /// For the side that has just moved, counting that move.
    fn score(&mut self, own: u64, other: u64) -> i16 {
        if let Some(&score) = self.memo.get(&(own, other)) {
            return score;
        }
        if self.lines.iter().any(|line| line & !own == 0) {
            return Self::WIN - 1;
        }
        let free = self.all & !(own | other);
        let replies = (0..64).map(|at| 1 << at).filter(|bit| free & bit != 0);
        let best = replies.map(|bit| self.score(other | bit, own)).max().unwrap_or(0);
        let score = best.signum() - best;
        self.memo.insert((own, other), score);
        score
    }
}

/// Whether the side that is not to move would complete a line at `cell`.
pub fn blocks(board: &Board, cell: Cell) -> bool {
    let cells: Vec<_> = board.rules().size().cells().collect();
    let held =
        |&at: &usize| cells[at] == cell || board.mark_at(cells[at]) == Some(board.turn().other());
    windows(board.rules()).iter().any(|line| line.iter().all(held))
}
