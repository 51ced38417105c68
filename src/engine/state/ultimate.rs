//! Ultimate as bitboards, with an evaluation from each side's chance of each small board.

use std::array;
use std::sync::LazyLock;

use super::grid::Point;
use super::immediate::GameEnd;
use super::model::GameModel;
use crate::board::{ByMark, Cell, Mark};
use crate::engine::{ExpectedValue, Plies, Zobrist, squashed};
use crate::variants::Position;
use crate::variants::small_board::{ALL_NINE, NineBits, SmallBoard, has_line};

/// A probability.
type Odds = f32;

// These were fitted by least squares to the results of 400 games of self-play.
/// In working out the odds, a move that wins a small board is this many times likelier than another.
const BOARD_WIN_WEIGHT: f32 = 1.25;
/// What having the move in a small board adds to one's odds there, as a share of what they lack:
/// if one can win it at once, and if not.
const WINNING_ENTRY: f32 = 0.33;
const PLAIN_ENTRY: f32 = 0.17;
const LINE_WEIGHT: f32 = 4.36;
/// Damps the lead while neither side has much of a line.
const LEAD_DAMPING: f32 = 2.13;
/// What it is worth to choose among all the small boards, and more for each expected line.
const FREE_CHOICE: f32 = 0.18;
const FREE_CHOICE_PER_LINE: f32 = 0.64;
const TEMPO: f32 = -0.03;

const STATES: usize = 3_usize.pow(9);

/// This maps each set of places to the number that has them as ones in base 3.
const TERNARY: [u16; 512] = {
    let (mut table, mut set) = ([0; 512], 1);
    while set < 512 {
        table[set] = 3 * table[set >> 1] + (set & 1) as u16;
        set += 1;
    }
    table
};

const fn state_index(x: NineBits, o: NineBits) -> usize {
    (TERNARY[x as usize & 511] + 2 * TERNARY[o as usize & 511]) as usize
}

/// Each side's chance of winning a small board, if either is as likely to move there next.
static ODDS: LazyLock<Vec<ByMark<Odds>>> = LazyLock::new(|| {
    let mut odds = vec![ByMark::default(); STATES];
    // A further mark gives a higher index, so going down finds its odds ready.
    for index in (0..STATES).rev() {
        let held = |digit| {
            (0..9).map(|it| NineBits::from(index / 3_usize.pow(it) % 3 == digit) << it).sum()
        };
        let (x, o): (NineBits, NineBits) = (held(1), held(2));
        if has_line(x) || has_line(o) {
            odds[index] = if has_line(x) { ByMark::new(1.0, 0.0) } else { ByMark::new(0.0, 1.0) };
            continue;
        }
        let (mut sums, mut total) = (ByMark::<Odds>::default(), 0.0_f32);
        for (x, o) in
            places(ALL_NINE & !(x | o)).flat_map(|it| [(x | 1 << it, o), (x, o | 1 << it)])
        {
            let weight = if has_line(x) || has_line(o) { BOARD_WIN_WEIGHT } else { 1.0 };
            total += weight;
            sums = ByMark::from_fn(|it| sums[it] + weight * odds[state_index(x, o)][it]);
        }
        odds[index] = ByMark::from_fn(|mark| sums[mark] / total.max(1.0));
    }
    odds
});

fn places(mut set: NineBits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}

/// What a move changes, beside its own cell.
#[derive(Clone, Copy)]
struct BoardState {
    won: ByMark<NineBits>,
    open: NineBits,
    /// The small boards that the next move may be in.
    allowed: NineBits,
    key: Zobrist,
}

#[derive(Clone)]
pub(crate) struct Ultimate {
    turn: Mark,
    held: ByMark<[NineBits; 9]>,
    odds: ByMark<[Odds; 9]>,
    state: BoardState,
    played: Vec<(Point, BoardState)>,
    table: &'static [ByMark<Odds>],
}

impl Ultimate {
    pub(crate) fn new(position: &Position) -> Self {
        let diagram = position.diagram();
        let boards: Vec<_> = SmallBoard::all().collect();
        let those = |holds: &dyn Fn(SmallBoard) -> bool| {
            boards.iter().map(|&it| NineBits::from(holds(it)) << it.place()).sum()
        };
        let open = those(&|board| board.is_open(diagram));
        let state = BoardState {
            won: ByMark::from_fn(|mark| those(&|board| board.winner(diagram) == Some(mark))),
            open,
            allowed: position.target().map_or(open, |board| 1 << board.place()),
            key: Zobrist::default(),
        };
        let held = ByMark::from_fn(|mark| array::from_fn(|it| boards[it].held(diagram, mark)));
        let (turn, odds) = (position.turn(), ByMark::default());
        let mut model = Self { turn, held, odds, state, played: Vec::new(), table: &ODDS };
        (0..9).for_each(|board| model.update_odds(board));
        model
    }

    fn free(&self, board: usize) -> NineBits {
        ALL_NINE & !(self.held[Mark::X][board] | self.held[Mark::O][board])
    }

    fn update_odds(&mut self, board: usize) {
        let odds = self.table[state_index(self.held[Mark::X][board], self.held[Mark::O][board])];
        Mark::BOTH.into_iter().for_each(|mark| self.odds[mark][board] = odds[mark]);
    }
}

/// The expected number of lines of small boards.
fn expected_lines([a, b, c, d, e, f, g, h, i]: [Odds; 9]) -> f32 {
    e * (a * i + b * h + c * g + d * f) + a * (b * c + d * g) + i * (c * f + g * h)
}

/// This maps each set of places to those that would complete a line with it.
static COMPLETIONS: LazyLock<[NineBits; 512]> = LazyLock::new(|| {
    array::from_fn(|held| {
        (0..9).map(|it| NineBits::from(has_line(held as NineBits | 1 << it)) << it).sum()
    })
});

/// A point is sixteen times the small board's place, plus the cell's place in it.
impl GameModel for Ultimate {
    fn point(&self, cell: Cell) -> Point {
        (16 * SmallBoard::holding(cell).place() + SmallBoard::aimed_at_by(cell).place()) as Point
    }

    fn moves(&self, moves: &mut Vec<Point>) {
        for board in places(self.state.allowed) {
            moves.extend(places(self.free(board)).map(|place| (16 * board + place) as Point));
        }
    }

    fn play(&mut self, point: Point) -> Option<GameEnd> {
        let (board, place, mover) = (usize::from(point / 16), point % 16, self.turn);
        self.played.push((point, self.state));
        self.turn = mover.other();
        self.held[mover][board] |= 1 << place;
        self.update_odds(board);
        let (wins_board, full) = (has_line(self.held[mover][board]), self.free(board) == 0);
        let BoardState { won, open, allowed, key } = &mut self.state;
        *key = key.toggled(2 * u64::from(point) + mover as u64);
        won[mover] |= NineBits::from(wins_board) << board;
        *open &= !(NineBits::from(wins_board || full) << board);
        *allowed = if *open >> place & 1 == 0 { *open } else { 1 << place };
        if wins_board && has_line(won[mover]) {
            Some(GameEnd::Win)
        } else {
            (*open == 0).then_some(GameEnd::Draw)
        }
    }

    fn undo(&mut self) {
        if let Some((point, state)) = self.played.pop() {
            (self.turn, self.state) = (self.turn.other(), state);
            self.held[self.turn][usize::from(point / 16)] ^= 1 << (point % 16);
            self.update_odds(usize::from(point / 16));
        }
    }

    fn key(&self) -> Zobrist {
        self.state.key.toggled(u64::from(self.state.allowed) << 16)
    }

    fn plies_left(&self) -> Plies {
        places(self.state.open).map(|board| self.free(board).count_ones() as Plies).sum()
    }

    fn cannot_win(&self, to_move: bool) -> bool {
        let mark = if to_move { self.turn } else { self.turn.other() };
        !has_line(self.state.won[mark] | self.state.open)
    }

    fn evaluate(&self) -> ExpectedValue {
        let (mut own, mut theirs) = (self.odds[self.turn], self.odds[self.turn.other()]);
        let is_sent = self.state.allowed.is_power_of_two();
        if is_sent {
            let board = self.state.allowed.trailing_zeros() as usize;
            let can_win =
                COMPLETIONS[usize::from(self.held[self.turn][board])] & self.free(board) != 0;
            let gain = if can_win { WINNING_ENTRY } else { PLAIN_ENTRY };
            own[board] += gain * (1.0 - own[board]);
            theirs[board] *= 1.0 - gain;
        }
        let (own, theirs) = (expected_lines(own), expected_lines(theirs));
        let choice = if is_sent { 0.0 } else { FREE_CHOICE + FREE_CHOICE_PER_LINE * own };
        squashed(LINE_WEIGHT * (own - theirs) / (own + theirs + LEAD_DAMPING) + choice + TEMPO)
    }
}
