//! What the network sees of ultimate, always from the side to move.
//!
//! Each line of small boards is a unit, and so is each open small board with all that its free cells
//! lead to. Each legal move is a unit too, for the policy alone.

use std::array;
use std::sync::LazyLock;

use crate::engine::eval::nnue::weights::{Design, Row};
use crate::engine::state::ultimate::{COMPLETIONS, places, state_index};
use crate::engine::state::{Point, Ultimate};
use crate::variants::small_board::{ALL_NINE, LINES, NineBits, has_line};

/// How near one side is to winning an open small board.
const PROSPECTS: usize = 8;
/// Both sides' prospects, or else won, lost or drawn.
const STANDINGS: usize = PROSPECTS * PROSPECTS + 3;
/// Which sides could win a small board with one move, or with one cell.
const THREATS: usize = 4;
/// What winning a small board would do for either side's lines of them.
const STAKES: usize = 4 * 4;
/// A corner, an edge or the middle.
const CLASSES: usize = 3;
const CLASS: [usize; 9] = [0, 1, 0, 1, 2, 1, 0, 1, 0];
/// The move may not be there, has to be, or may be.
const ENTRIES: usize = 3;
/// Where a cell sends the opponent: the threats and stakes of an open board, or a closed one, or back.
const TARGETS: usize = THREATS * STAKES * CLASSES + 2;

/// The kinds of embedding, in the order of the file.
#[derive(Clone, Copy)]
enum Kind {
    InLine,
    BoardStanding,
    BoardStake,
    Entrances,
    FreeCell,
    MoveResult,
    MoveStake,
    MoveTarget,
    MoveTargetStanding,
}

/// How many there are of each.
const COUNTS: [usize; 9] = [
    STANDINGS * 6 * ENTRIES,
    STANDINGS * CLASSES * ENTRIES,
    THREATS * STAKES * CLASSES * ENTRIES,
    10 * THREATS,
    THREATS * TARGETS,
    STANDINGS * CLASSES,
    THREATS * STAKES * CLASSES,
    THREATS * TARGETS,
    STANDINGS * CLASSES,
];

const fn first_of(kind: usize) -> usize {
    if kind == 0 { 0 } else { first_of(kind - 1) + COUNTS[kind - 1] }
}

const FIRSTS: [usize; COUNTS.len()] = {
    let (mut firsts, mut kind) = ([0; COUNTS.len()], 0);
    while kind < COUNTS.len() {
        firsts[kind] = first_of(kind);
        kind += 1;
    }
    firsts
};

const fn row(kind: Kind, number: usize) -> Row {
    (FIRSTS[kind as usize] + number) as Row
}

/// No embedding shares anything with another.
pub(crate) const DESIGN: Design = Design {
    features: 2 * first_of(COUNTS.len()),
    rare_features: 0,
    rows: first_of(COUNTS.len()),
    heads: 1,
    views: |view| (0..DESIGN.features).for_each(|it| view(&[it], &[it])),
};

/// Each line's small boards, with the part that each plays in it: an end or the middle of an outer
/// line, a middle one or a diagonal.
const PARTS: [[(usize, usize); 3]; 8] = [
    [(0, 0), (1, 1), (2, 0)],
    [(6, 0), (7, 1), (8, 0)],
    [(0, 0), (3, 1), (6, 0)],
    [(2, 0), (5, 1), (8, 0)],
    [(3, 2), (4, 3), (5, 2)],
    [(1, 2), (4, 3), (7, 2)],
    [(0, 4), (4, 5), (8, 4)],
    [(2, 4), (4, 5), (6, 4)],
];

struct Tables {
    /// This is indexed by the state of a small board.
    standings: Vec<u8>,
    /// For the boards that a side has won and those closed to it, its stake in each board, in two bits.
    stakes: Vec<u32>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let (mut standings, mut stakes) = (vec![0; 3_usize.pow(9)], vec![0; 3_usize.pow(9)]);
    for own in 0..=ALL_NINE {
        for other in (0..=ALL_NINE).filter(|other| own & other == 0) {
            standings[state_index(own, other)] = standing(own, other) as u8;
            stakes[state_index(own, other)] =
                (0..9).map(|it| stake(own, other, it) << (2 * it)).sum();
        }
    }
    Tables { standings, stakes }
});

fn standing(own: NineBits, other: NineBits) -> usize {
    let closed = [has_line(own), has_line(other), own | other == ALL_NINE];
    match closed.iter().position(|&it| it) {
        Some(how) => PROSPECTS * PROSPECTS + how,
        None => prospect(own, other) * PROSPECTS + prospect(other, own),
    }
}

fn prospect(own: NineBits, other: NineBits) -> usize {
    let open = || LINES.into_iter().filter(|line| line & other == 0);
    let begun = open().filter(|line| (line & own).count_ones() == 1).count();
    match ((COMPLETIONS[usize::from(own)] & !other & !own).count_ones(), begun) {
        (2.., _) => 7,
        (1, _) => 5 + usize::from(begun > 0),
        (0, 1..) => 1 + begun.min(3),
        (0, 0) => usize::from(open().next().is_some()),
    }
}

/// It is 0 with no open line through a place, and else one more than the most that one of those holds.
fn stake(own: NineBits, other: NineBits, place: usize) -> u32 {
    let open = LINES.into_iter().filter(|line| line & other == 0 && line >> place & 1 != 0);
    open.map(|line| 1 + (line & own).count_ones().min(2)).max().unwrap_or(0)
}

#[derive(Clone, Copy)]
struct BoardFeatures {
    /// The mover's cells, and the other side's.
    held: [NineBits; 2],
    /// It has none once it is closed.
    free: NineBits,
    /// The free cells that would win it, for each side.
    wins: [NineBits; 2],
    standing: u8,
    stakes: u8,
    entry: u8,
    /// Its number among the [`TARGETS`].
    target: u8,
}

impl BoardFeatures {
    const fn threats(&self) -> usize {
        2 * (self.wins[0] != 0) as usize + (self.wins[1] != 0) as usize
    }

    const fn threats_at(&self, place: usize) -> usize {
        (2 * (self.wins[0] >> place & 1) + (self.wins[1] >> place & 1)) as usize
    }
}

pub(crate) struct Features([BoardFeatures; 9]);

impl Features {
    pub(crate) const MOST_UNITS: usize = 8 + 9;
    pub(crate) const MOST_ROWS: usize = 8 * 3 + 9 * (3 + 9);

    #[inline]
    pub(crate) fn of(position: &Ultimate) -> Self {
        let (tables, sides) = (&*TABLES, [position.turn(), position.turn().other()]);
        let (open, allowed) = (position.open_boards(), position.allowed_boards());
        let [own_stakes, other_stakes] = sides.map(|mark| {
            let won = position.won_boards(mark);
            tables.stakes[state_index(won, ALL_NINE & !(won | open))]
        });
        Self(array::from_fn(|board| {
            let held = sides.map(|mark| position.held(mark, board));
            let free = (open >> board & 1) * (ALL_NINE & !(held[0] | held[1]));
            let mut features = BoardFeatures {
                held,
                free,
                wins: held.map(|it| COMPLETIONS[usize::from(it & ALL_NINE)] & free),
                standing: tables.standings[state_index(held[0], held[1])],
                stakes: (4 * (own_stakes >> (2 * board) & 3) + (other_stakes >> (2 * board) & 3))
                    as u8,
                entry: (allowed >> board & 1) as u8 * (2 - u8::from(allowed.is_power_of_two())),
                target: TARGETS as u8 - 2,
            };
            if free != 0 {
                features.target = ((features.threats() * STAKES + usize::from(features.stakes))
                    * CLASSES
                    + CLASS[board]) as u8;
            }
            features
        }))
    }

    /// Returns the rows of each unit of the pool. The arrays give them room.
    #[inline]
    pub(crate) fn units<'a>(
        &self,
        rows: &'a mut [Row; Self::MOST_ROWS],
        ends: &'a mut [u8; Self::MOST_UNITS],
    ) -> impl Iterator<Item = &'a [Row]> + use<'a> {
        let (mut count, mut units) = (0, 0);
        let mut push = |row| {
            rows[count] = row;
            count += 1;
            count as u8
        };
        for line in PARTS {
            for (board, part) in line {
                let BoardFeatures { standing, entry, .. } = self.0[board];
                ends[units] = push(row(
                    Kind::InLine,
                    (usize::from(standing) * 6 + part) * ENTRIES + usize::from(entry),
                ));
            }
            units += 1;
        }
        // Each board has four bits here, which count the free cells that send to it.
        let entrances: u64 = self.0.iter().map(|it| SPREAD[usize::from(it.free & ALL_NINE)]).sum();
        for (board, features) in self.0.iter().enumerate().filter(|(_, it)| it.free != 0) {
            let (entry, entrances) =
                (usize::from(features.entry), (entrances >> (4 * board) & 15) as usize);
            push(row(
                Kind::BoardStanding,
                (usize::from(features.standing) * CLASSES + CLASS[board]) * ENTRIES + entry,
            ));
            push(row(Kind::BoardStake, usize::from(features.target) * ENTRIES + entry));
            push(row(Kind::Entrances, entrances * THREATS + features.threats()));
            for place in places(features.free) {
                ends[units] = push(row(Kind::FreeCell, self.cell(board, place)));
            }
            units += 1;
        }
        let (rows, mut start) = (&*rows, 0);
        ends[..units]
            .iter()
            .map(move |&end| &rows[std::mem::replace(&mut start, end.into())..end.into()])
    }

    #[inline]
    pub(crate) fn of_move(&self, point: Point) -> [Row; 4] {
        let (board, place) = Ultimate::board_and_place(point);
        let own = &self.0[board];
        let result = TABLES.standings[state_index(own.held[0] | 1 << place, own.held[1])];
        let target = if place == board { result } else { self.0[place].standing };
        [
            row(Kind::MoveResult, usize::from(result) * CLASSES + CLASS[board]),
            row(
                Kind::MoveStake,
                (own.threats_at(place) * STAKES + usize::from(own.stakes)) * CLASSES + CLASS[board],
            ),
            row(Kind::MoveTarget, self.cell(board, place)),
            row(Kind::MoveTargetStanding, usize::from(target) * CLASSES + CLASS[place]),
        ]
    }

    /// Numbers a free cell by who would win its board with it, and by where it sends.
    #[inline(always)]
    fn cell(&self, board: usize, place: usize) -> usize {
        let target = if place == board { TARGETS - 1 } else { self.0[place].target.into() };
        self.0[board].threats_at(place) * TARGETS + target
    }
}

/// This maps each set of places to the number that has them as ones in base 16.
const SPREAD: [u64; 512] = {
    let (mut table, mut set) = ([0; 512], 1);
    while set < 512 {
        table[set] = 16 * table[set >> 1] + (set & 1) as u64;
        set += 1;
    }
    table
};
