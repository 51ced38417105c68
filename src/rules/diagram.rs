use super::{Cell, Direction, Line, Mark, Rules, Size};

/// Marks on a board, whether or not a game could reach them. They lie inside a border of empty
/// places, so that following a run never has to look for the edge: loading a long history replays
/// millions of moves through here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Diagram {
    size: Size,
    free: usize,
    /// One empty place parts each row from the next.
    places: Vec<Option<Mark>>,
}

impl Diagram {
    pub(crate) fn new(size: Size) -> Self {
        let places = (usize::from(size.height()) + 2) * (usize::from(size.width()) + 1) + 1;
        Self { size, free: size.area(), places: vec![None; places] }
    }

    pub(crate) const fn size(&self) -> Size {
        self.size
    }

    /// `None` for a cell that is free or off the board.
    pub(crate) fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.size.contains(cell).then(|| self.places[self.place(cell)]).flatten()
    }

    /// `cell` must be on the board.
    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        let place = self.place(cell);
        let old = std::mem::replace(&mut self.places[place], mark);
        self.free = self.free + usize::from(old.is_some()) - usize::from(mark.is_some());
    }

    pub(crate) const fn free_count(&self) -> usize {
        self.free
    }

    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.mark_at(cell).is_none())
    }

    pub(crate) fn cells_of(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.mark_at(cell) == Some(mark))
    }

    /// The lines that `mark` could still fill: those without the other mark.
    pub(crate) fn open_lines(&self, rules: Rules, mark: Mark) -> impl Iterator<Item = Line> {
        let blocked = move |cell| self.mark_at(cell) == Some(mark.other());
        rules.lines().filter(move |line| !line.cells().any(blocked))
    }

    /// The runs of `mark` through `cell`, counting that cell as held, whose length `counts`.
    #[inline]
    pub(crate) fn runs(&self, cell: Cell, mark: Mark, counts: impl Fn(u8) -> bool) -> Vec<Line> {
        let mut runs = Vec::new();
        for direction in Direction::ALL {
            let (before, length) = self.measure(cell, mark, direction);
            if counts(length) {
                let start = cell.moved(direction.times(-(before as i8)));
                runs.push(Line { start, direction, length });
            }
        }
        runs
    }

    /// The cells within `reach` of `cell` along a direction that hold `mark`, and those that are free, a bit each
    /// with the furthest back lowest. It looks no further than the other mark, and leaves out `cell` itself.
    #[inline]
    pub(crate) fn neighbours(
        &self,
        cell: Cell,
        mark: Mark,
        direction: Direction,
        reach: u8,
    ) -> [u16; 2] {
        let mut held = 0;
        let mut free = 0;
        let room = |at: u8, length: u8, step: i8| match step {
            0 => reach,
            1 => length - 1 - at,
            _ => at,
        };
        for sign in [-1, 1] {
            let (right, down) = direction.times(sign);
            let steps = room(cell.column, self.size.width(), right).min(room(
                cell.row,
                self.size.height(),
                down,
            ));
            let mut place = self.place(cell);
            let mut bit = 1_u16 << reach;
            for _ in 0..steps.min(reach) {
                place = place.wrapping_add_signed(self.stride(direction) * isize::from(sign));
                bit = if sign < 0 { bit >> 1 } else { bit << 1 };
                match self.places[place] {
                    None => free |= bit,
                    Some(own) if own == mark => held |= bit,
                    Some(_) => break,
                }
            }
        }
        [held, free]
    }

    /// `mark` has no more than this many of the four cells on each side of `cell` along a direction.
    /// It is quick because it does not look for the edge, and may count cells of another row.
    #[inline]
    pub(crate) fn most_near(&self, cell: Cell, mark: Mark, direction: Direction) -> usize {
        let mut count = 0;
        for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
            let place = self.place(cell).wrapping_add_signed(steps * self.stride(direction));
            count += usize::from(self.places.get(place) == Some(&Some(mark)));
        }
        count
    }

    /// The step from one place to the next along a direction, which is always forward.
    const fn stride(&self, direction: Direction) -> isize {
        let (right, down) = direction.times(1);
        down as isize * self.row_length() as isize + right as isize
    }

    /// How many cells of a run come before `cell`, and its whole length.
    #[inline(always)]
    fn measure(&self, cell: Cell, mark: Mark, direction: Direction) -> (u8, u8) {
        let stride = self.stride(direction);
        let count = |stride| {
            let mut place = self.place(cell).wrapping_add_signed(stride);
            let mut count = 0;
            while self.places[place] == Some(mark) {
                place = place.wrapping_add_signed(stride);
                count += 1;
            }
            count
        };
        let before = count(-stride);
        (before, before + 1 + count(stride))
    }

    const fn row_length(&self) -> usize {
        self.size.width() as usize + 1
    }

    const fn place(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.row_length() + cell.column as usize + 1
    }
}
