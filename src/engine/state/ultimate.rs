//! Ultimate as bitboards, with an evaluation from each side's chance of each small board.

use std::array;
use std::sync::LazyLock;

use super::grid::Point;
use super::immediate::End;
use super::model::Model;
use crate::board::{ByMark, Cell, Mark};
use crate::engine::score::{Lean, squashed};
use crate::engine::value::Plies;
use crate::engine::zobrist::Zobrist;
use crate::variants::Position;
use crate::variants::small_board::{ALL_NINE, Nine, SmallBoard, has_line};

/// A probability.
type Odds = f32;

// These were fitted by least squares to the results of 400 games of self-play.
/// In working out the odds, a move that wins a small board is this many times likelier than another.
const GREED: f32 = 1.25;
/// What having the move in a small board adds to one's odds there, as a share of what they lack:
/// if one can win it at once, and if not.
const SEIZING: f32 = 0.33;
const ENTERING: f32 = 0.17;
const LINE_WEIGHT: f32 = 4.36;
/// Damps the lead while neither side has much of a line.
const DOUBT: f32 = 2.13;
/// What it is worth to choose among all the small boards, and more for each expected line.
const FREE_CHOICE: f32 = 0.18;
const FREE_CHOICE_PER_LINE: f32 = 0.64;
const TEMPO: f32 = -0.03;

const STATES: usize = 3_usize.pow(9);

/// For each set of places, the number that has them as ones in base 3.
const TERNARY: [u16; 512] = {
    let (mut table, mut set) = ([0; 512], 1);
    while set < 512 {
        table[set] = 3 * table[set >> 1] + (set & 1) as u16;
        set += 1;
    }
    table
};

const fn state_index(x: Nine, o: Nine) -> usize {
    (TERNARY[x as usize & 511] + 2 * TERNARY[o as usize & 511]) as usize
}

/// Each side's chance of winning a small board, if either is as likely to move there next.
static ODDS: LazyLock<Vec<ByMark<Odds>>> = LazyLock::new(|| {
    let mut odds = vec![ByMark::default(); STATES];
    // A further mark gives a higher index, so going down finds its odds ready.
    for index in (0..STATES).rev() {
        let held =
            |digit| (0..9).map(|it| Nine::from(index / 3_usize.pow(it) % 3 == digit) << it).sum();
        let (x, o): (Nine, Nine) = (held(1), held(2));
        if has_line(x) || has_line(o) {
            odds[index] = if has_line(x) { ByMark::new(1.0, 0.0) } else { ByMark::new(0.0, 1.0) };
            continue;
        }
        let (mut sums, mut total) = (ByMark::<Odds>::default(), 0.0_f32);
        for (x, o) in
            places(ALL_NINE & !(x | o)).flat_map(|it| [(x | 1 << it, o), (x, o | 1 << it)])
        {
            let weight = if has_line(x) || has_line(o) { GREED } else { 1.0 };
            total += weight;
            sums = ByMark::from_fn(|it| sums[it] + weight * odds[state_index(x, o)][it]);
        }
        odds[index] = ByMark::from_fn(|mark| sums[mark] / total.max(1.0));
    }
    odds
});

fn places(mut set: Nine) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}

/// What a move changes, beside its own cell.
#[derive(Clone, Copy)]
struct Standing {
    won: ByMark<Nine>,
    open: Nine,
    /// The small boards that the next move may be in.
    allowed: Nine,
    key: Zobrist,
}

#[derive(Clone)]
pub(crate) struct Ultimate {
    turn: Mark,
    held: ByMark<[Nine; 9]>,
    odds: ByMark<[Odds; 9]>,
    standing: Standing,
    played: Vec<(Point, Standing)>,
    table: &'static [ByMark<Odds>],
}

impl Ultimate {
    pub(crate) fn new(position: &Position) -> Self {
        let diagram = position.diagram();
        let boards: Vec<_> = SmallBoard::all().collect();
        let those = |holds: &dyn Fn(SmallBoard) -> bool| {
            boards.iter().map(|&it| Nine::from(holds(it)) << it.place()).sum()
        };
        let open = those(&|board| board.is_open(diagram));
        let standing = Standing {
            won: ByMark::from_fn(|mark| those(&|board| board.winner(diagram) == Some(mark))),
            open,
            allowed: position.target().map_or(open, |board| 1 << board.place()),
            key: Zobrist::default(),
        };
        let held = ByMark::from_fn(|mark| array::from_fn(|it| boards[it].held(diagram, mark)));
        let (turn, odds) = (position.turn(), ByMark::default());
        let mut model = Self { turn, held, odds, standing, played: Vec::new(), table: &ODDS };
        (0..9).for_each(|board| model.reckon(board));
        model
    }

    fn free(&self, board: usize) -> Nine {
        ALL_NINE & !(self.held[Mark::X][board] | self.held[Mark::O][board])
    }

    fn reckon(&mut self, board: usize) {
        let odds = self.table[state_index(self.held[Mark::X][board], self.held[Mark::O][board])];
        Mark::BOTH.into_iter().for_each(|mark| self.odds[mark][board] = odds[mark]);
    }
}

/// The expected number of lines of small boards.
fn prospects([a, b, c, d, e, f, g, h, i]: [Odds; 9]) -> f32 {
    e * (a * i + b * h + c * g + d * f) + a * (b * c + d * g) + i * (c * f + g * h)
}

/// For each set of places, those that would complete a line with it.
static COMPLETIONS: LazyLock<[Nine; 512]> = LazyLock::new(|| {
    array::from_fn(|held| (0..9).map(|it| Nine::from(has_line(held as Nine | 1 << it)) << it).sum())
});

/// A point is sixteen times the small board's place, plus the cell's place in it.
impl Model for Ultimate {
    fn point(&self, cell: Cell) -> Point {
        (16 * SmallBoard::holding(cell).place() + SmallBoard::aimed_at_by(cell).place()) as Point
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        for board in places(self.standing.allowed) {
            moves.extend(places(self.free(board)).map(|place| (16 * board + place) as Point));
        }
    }

    fn play(&mut self, point: Point) -> Option<End> {
        let (board, place, mover) = (usize::from(point / 16), point % 16, self.turn);
        self.played.push((point, self.standing));
        self.turn = mover.other();
        self.held[mover][board] |= 1 << place;
        self.reckon(board);
        let (wins_board, full) = (has_line(self.held[mover][board]), self.free(board) == 0);
        let Standing { won, open, allowed, key } = &mut self.standing;
        *key = key.toggled(2 * u64::from(point) + mover as u64);
        won[mover] |= Nine::from(wins_board) << board;
        *open &= !(Nine::from(wins_board || full) << board);
        *allowed = if *open >> place & 1 == 0 { *open } else { 1 << place };
        if wins_board && has_line(won[mover]) {
            Some(End::Win)
        } else {
            (*open == 0).then_some(End::Draw)
        }
    }

    fn undo(&mut self) {
        if let Some((point, standing)) = self.played.pop() {
            (self.turn, self.standing) = (self.turn.other(), standing);
            self.held[self.turn][usize::from(point / 16)] ^= 1 << (point % 16);
            self.reckon(usize::from(point / 16));
        }
    }

    fn key(&self) -> Zobrist {
        self.standing.key.toggled(u64::from(self.standing.allowed) << 16)
    }

    fn plies_left(&self) -> Plies {
        places(self.standing.open).map(|board| self.free(board).count_ones() as Plies).sum()
    }

    fn cannot_win(&self, to_move: bool) -> bool {
        let mark = if to_move { self.turn } else { self.turn.other() };
        !has_line(self.standing.won[mark] | self.standing.open)
    }

    fn evaluate(&self) -> Lean {
        let (mut own, mut theirs) = (self.odds[self.turn], self.odds[self.turn.other()]);
        let is_sent = self.standing.allowed.is_power_of_two();
        if is_sent {
            let board = self.standing.allowed.trailing_zeros() as usize;
            let can_win =
                COMPLETIONS[usize::from(self.held[self.turn][board])] & self.free(board) != 0;
            let gain = if can_win { SEIZING } else { ENTERING };
            own[board] += gain * (1.0 - own[board]);
            theirs[board] *= 1.0 - gain;
        }
        let (own, theirs) = (prospects(own), prospects(theirs));
        let choice = if is_sent { 0.0 } else { FREE_CHOICE + FREE_CHOICE_PER_LINE * own };
        squashed(LINE_WEIGHT * (own - theirs) / (own + theirs + DOUBT) + choice + TEMPO)
    }
}
