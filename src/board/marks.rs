use super::{Cell, Direction, Line, Mark, Size};

/// A board's marks inside a border of empty places, so that following a run never has to look
/// for the edge. Loading a long history replays millions of moves through here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Marks {
    /// One empty place parts each row from the next.
    row_length: usize,
    places: Vec<Option<Mark>>,
}

impl Marks {
    pub(super) fn new(size: Size) -> Self {
        let row_length = usize::from(size.width()) + 1;
        Self { row_length, places: vec![None; (usize::from(size.height()) + 2) * row_length + 1] }
    }

    /// Here and below, `cell` is on the board.
    pub(super) fn get(&self, cell: Cell) -> Option<Mark> {
        self.places[self.place(cell)]
    }

    pub(super) fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        let place = self.place(cell);
        self.places[place] = mark;
    }

    /// The run of `mark` through `cell`, counting that cell as held.
    pub(super) fn run(&self, cell: Cell, mark: Mark, direction: Direction) -> Line {
        let (before, length) = self.measure(cell, mark, direction);
        Line { start: cell.moved(direction.times(-(before as i8))), direction, length }
    }

    /// The length of the longest such run.
    pub(super) fn longest_run(&self, cell: Cell, mark: Mark) -> u8 {
        let mut longest = 0;
        for direction in Direction::ALL {
            longest = longest.max(self.measure(cell, mark, direction).1);
        }
        longest
    }

    /// How many cells of a run come before `cell`, and its whole length.
    #[inline(always)]
    fn measure(&self, cell: Cell, mark: Mark, direction: Direction) -> (u8, u8) {
        let (right, down) = direction.times(1);
        let stride = isize::from(down) * self.row_length as isize + isize::from(right);
        let count = |stride| {
            let (mut place, mut count) = (self.place(cell).wrapping_add_signed(stride), 0);
            while self.places[place] == Some(mark) {
                (place, count) = (place.wrapping_add_signed(stride), count + 1);
            }
            count
        };
        let before = count(-stride);
        (before, before + 1 + count(stride))
    }

    const fn place(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.row_length + cell.column as usize + 1
    }
}
