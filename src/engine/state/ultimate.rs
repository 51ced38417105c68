//! Ultimate as bitboards.

use std::array;

use super::grid::Point;
use super::immediate::Wdl;

use crate::engine::{Plies, Zobrist};
use crate::rules::small_board::{ALL_NINE, LINES, NineBits, SmallBoard, has_line};
use crate::rules::{ByMark, Mark, Position};

/// This maps each set of places to the others that would complete a line with it.
pub(crate) static COMPLETIONS: [NineBits; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * LINES.len() {
        let missing = LINES[index / 512] & !(index % 512) as NineBits;
        table[index % 512] |= if missing.is_power_of_two() { missing } else { 0 };
        index += 1;
    }
    table
};

/// This maps each set of places to the number that has them as ones in base 3. So two sets
/// that share no place have a number of their own: that of one, and twice that of the other.
static TERNARY: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 1;
    while set < 512 {
        table[set] = 3 * table[set >> 1] + (set & 1) as u16;
        set += 1;
    }
    table
};

/// Numbers two sets of places that share none, from 0 to 3^9.
pub(crate) fn state_index(one: NineBits, other: NineBits) -> usize {
    (TERNARY[one as usize & 511] + 2 * TERNARY[other as usize & 511]) as usize
}

pub(crate) fn places(mut set: NineBits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}

/// What a move changes, beside its own cell.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct BoardState {
    won: ByMark<NineBits>,
    open: NineBits,
    /// The small boards that the next move may be in.
    allowed: NineBits,
}

#[derive(Clone)]
pub(crate) struct Ultimate {
    turn: Mark,
    held: ByMark<[NineBits; 9]>,
    state: BoardState,
    played: Vec<(Point, BoardState)>,
}

impl Ultimate {
    pub(crate) fn new(position: &Position) -> Self {
        let diagram = position.diagram();
        let boards: Vec<_> = SmallBoard::all().collect();
        let those = |holds: &dyn Fn(SmallBoard) -> bool| {
            boards.iter().map(|&board| NineBits::from(holds(board)) << board.place()).sum()
        };
        let open = those(&|board| board.is_open(diagram));
        let state = BoardState {
            won: ByMark::from_fn(|mark| those(&|board| board.winner(diagram) == Some(mark))),
            open,
            allowed: position.target().map_or(open, |board| 1 << board.place()),
        };
        let held =
            ByMark::from_fn(|mark| array::from_fn(|place| boards[place].held(diagram, mark)));
        Self { turn: position.turn(), held, state, played: Vec::new() }
    }

    /// A point is sixteen times the small board's place, plus the cell's place in it.
    pub(crate) const fn board_and_place(point: Point) -> (usize, usize) {
        (point as usize / 16, point as usize % 16)
    }

    pub(crate) const fn turn(&self) -> Mark {
        self.turn
    }

    pub(crate) fn held(&self, mark: Mark, board: usize) -> NineBits {
        self.held[mark][board]
    }

    pub(crate) fn won_boards(&self, mark: Mark) -> NineBits {
        self.state.won[mark]
    }

    pub(crate) const fn open_boards(&self) -> NineBits {
        self.state.open
    }

    pub(crate) const fn allowed_boards(&self) -> NineBits {
        self.state.allowed
    }

    /// The legal moves.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        let mut boards = places(self.state.allowed);
        let mut board = 0;
        let mut free = 0;
        std::iter::from_fn(move || {
            while free == 0 {
                board = boards.next()?;
                free = self.free(board);
            }
            let place = free.trailing_zeros() as usize;
            free &= free - 1;
            Some((16 * board + place) as Point)
        })
    }

    #[inline]
    pub(crate) fn play(&mut self, point: Point) -> Option<Wdl> {
        let (board, place) = Self::board_and_place(point);
        debug_assert!(self.free(board) & (1 << place) != 0, "the point is free");
        let mover = self.turn;
        self.played.push((point, self.state));
        self.turn = mover.other();
        let wins_board = COMPLETIONS[usize::from(self.held[mover][board])] >> place & 1 != 0;
        self.held[mover][board] |= 1 << place;
        let full = self.free(board) == 0;
        let BoardState { won, open, allowed } = &mut self.state;
        won[mover] |= NineBits::from(wins_board) << board;
        *open &= !(NineBits::from(wins_board || full) << board);
        *allowed = if *open >> place & 1 == 0 { *open } else { 1 << place };
        if wins_board && has_line(won[mover]) {
            Some(Wdl::Win)
        } else {
            (*open == 0).then_some(Wdl::Draw)
        }
    }

    #[inline]
    pub(crate) fn undo(&mut self) {
        if let Some((point, state)) = self.played.pop() {
            let (board, place) = Self::board_and_place(point);
            self.turn = self.turn.other();
            self.state = state;
            self.held[self.turn][board] ^= 1 << place;
        }
    }

    pub(crate) fn key(&self) -> Zobrist {
        // Each word has its number in the highest bits, so that no two are the same member.
        let word = |key: Zobrist, (number, sets): (u64, &[NineBits])| {
            key.toggled(sets.iter().fold(0, |word, &set| word << 9 | u64::from(set)) | number << 60)
        };
        let [x, o] = Mark::BOTH.map(|mark| self.held[mark].split_at(5));
        let rest = [self.state.allowed, self.turn as NineBits];
        (0..).zip([x.0, x.1, o.0, o.1, &rest]).fold(Zobrist::default(), word)
    }

    pub(crate) fn plies_left(&self) -> Plies {
        places(self.state.open).map(|board| self.free(board).count_ones() as Plies).sum()
    }

    pub(crate) fn cannot_win(&self, to_move: bool) -> bool {
        let mark = if to_move { self.turn } else { self.turn.other() };
        !has_line(self.state.won[mark] | self.state.open)
    }

    fn free(&self, board: usize) -> NineBits {
        ALL_NINE & !(self.held[Mark::X][board] | self.held[Mark::O][board])
    }
}
