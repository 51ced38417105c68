//! Nine small boards. A move's place in its own sends the opponent to the one in that place, and
//! three won boards in a line win.

use super::Position;
use super::definition::{Boards, Prohibition, VariantDefinition};
use super::small_board::{LINES, NineBits, SIZE, SmallBoard, has_line};
use crate::rules::{Cell, Direction, Line, Mark, Outcome};

pub(super) const DEFINITION: VariantDefinition = VariantDefinition {
    name: "ultimate",
    boards: Boards::Only(SIZE),
    win: Some(3),
    has_small_boards: true,
    longest_puzzle: 5,
    forbids,
    lifetime: None,
    judge,
    is_drawn: |position| SmallBoard::all_open(position.diagram()).next().is_none(),
    move_limit: None,
    dead_board_draws: false,
    maker_maker: None,
    symmetric: true,
    memory: 1,
};

fn forbids(position: &Position, cell: Cell) -> Option<Prohibition> {
    let own = SmallBoard::holding(cell);
    match position.target() {
        Some(target) if target == own => None,
        _ if !own.is_open(position.diagram()) => Some(Prohibition::Closed),
        target => target.map(Prohibition::SentTo),
    }
}

/// Each line of the outcome crosses the whole board, through the middles of its small boards.
fn judge(position: &Position, cell: Cell, mark: Mark) -> Option<Outcome> {
    let diagram = position.diagram();
    if !has_line(SmallBoard::holding(cell).held(diagram, mark)) {
        return None;
    }
    let won = SmallBoard::all().filter(|board| has_line(board.held(diagram, mark)));
    let won: NineBits = won.map(|board| 1 << board.place()).sum();
    let across = |line: NineBits| {
        let first = SmallBoard(line.trailing_zeros() as u8);
        let (start, direction) = match line >> first.place() {
            0o007 => (3, Direction::Row),
            0o111 => (1, Direction::Column),
            0o421 => (0, Direction::DownRight),
            _ => (2, Direction::DownLeft),
        };
        Line::new(first.cell(start), direction, SIZE.width())
    };
    Outcome::win(mark, LINES.into_iter().filter(|line| line & !won == 0).map(across).collect())
}
