//! Reads shapes from tables that fit the processor's nearest cache.

use std::sync::OnceLock;

use super::shape::{Shape, WinLength, Window};
use crate::rules::{ByMark, Mark};

/// The tables cover this many cells on either side of the middle one.
const REACH: u8 = 5;
const HALF: u64 = (1 << REACH) - 1;

/// The cells on one side that a mark could still use: a leading 1, and then a bit for each cell, the
/// nearest first, which is set if the mark holds it.
type Room = u8;
const ROOMS: usize = 2 << REACH;

/// It is indexed by the room behind the middle cell, and then by the room ahead.
type ShapeTable = [[Shape; ROOMS]; ROOMS];

/// Each is indexed by the bits of one half of a window, those of X above those of O.
static ROOMS_BEHIND: RoomTable = room_table(true);
static ROOMS_AHEAD: RoomTable = room_table(false);
type RoomTable = [ByMark<Room>; 1 << (2 * REACH)];

/// Where lines are too long for the tables, it works each shape out.
#[derive(Clone, Copy)]
pub(super) struct ShapeReader {
    win_length: WinLength,
    tables: Option<ByMark<&'static ShapeTable>>,
}

impl ShapeReader {
    pub(super) const LONGEST_TABULATED: usize = REACH as usize + 1;

    pub(super) fn new(win_length: WinLength) -> Self {
        static TABLES: [[OnceLock<Box<ShapeTable>>; 2]; ShapeReader::LONGEST_TABULATED + 1] =
            [const { [OnceLock::new(), OnceLock::new()] }; _];
        let table = |mark| {
            let length = win_length.length;
            let exact = win_length.exact[mark];
            &**TABLES[usize::from(length)][usize::from(exact)]
                .get_or_init(|| shape_table(length, exact))
        };
        Self {
            win_length,
            tables: (win_length.influence() <= REACH).then(|| ByMark::from_fn(table)),
        }
    }

    #[inline(always)]
    pub(super) fn read(&self, window: Window) -> ByMark<Shape> {
        let Some(tables) = self.tables else { return window.shapes(self.win_length) };
        let Window(held) = window;
        let half = |start| {
            ((held[Mark::X] >> start & HALF) << REACH | held[Mark::O] >> start & HALF) as usize
        };
        let behind = &ROOMS_BEHIND[half(Window::MIDDLE - REACH)];
        let ahead = &ROOMS_AHEAD[half(Window::MIDDLE + 1)];
        let shape = |mark| {
            tables[mark][usize::from(behind[mark]) % ROOMS][usize::from(ahead[mark]) % ROOMS]
        };
        ByMark::new(shape(Mark::X), shape(Mark::O))
    }
}

const fn room_table(is_behind: bool) -> RoomTable {
    let mut table = [ByMark::new(0, 0); _];
    let mut index = 0;
    while index < 1 << (2 * REACH) {
        let x = index >> REACH;
        let o = index & HALF;
        table[index as usize] = ByMark::new(room(x, o, is_behind), room(o, x, is_behind));
        index += 1;
    }
    table
}

const fn room(held: u64, blocked: u64, is_behind: bool) -> Room {
    let mut room = 1;
    let mut cells = 0;
    while cells < REACH {
        let bit = if is_behind { REACH - 1 - cells } else { cells };
        if blocked >> bit & 1 != 0 {
            break;
        }
        room = 2 * room + (held >> bit & 1) as Room;
        cells += 1;
    }
    room
}

fn shape_table(length: u8, exact: bool) -> Box<ShapeTable> {
    let win_length = WinLength { length, exact: ByMark::new(exact, exact) };
    let mut table = Box::new([[Shape::Dead; ROOMS]; ROOMS]);
    for behind in 1..ROOMS {
        for ahead in 1..ROOMS {
            let mut held = ByMark::new(0, 0);
            for (room, step) in [(behind, -1), (ahead, 1)] {
                let mut bit = Window::MIDDLE.wrapping_add_signed(step);
                for cell in (0..room.ilog2()).rev() {
                    held[Mark::X] |= (room as u64 >> cell & 1) << bit;
                    bit = bit.wrapping_add_signed(step);
                }
                held[Mark::O] |= 1 << bit;
            }
            table[behind][ahead] = Shape::of(Window(held), Mark::X, win_length);
        }
    }
    table
}
