//! A board for searching, which keeps every free cell's shapes and threats up to date as marks come and go.

mod bitboard;
mod cell_threat;
mod line_bits;
mod shape;
mod shape_reader;

#[cfg(test)]
mod tests;

use std::mem;

use super::PerSize;
use crate::engine::Zobrist;
use crate::rules::{ByMark, Cell, Foul, Mark, Position, Segment, Size, VariantRules};
pub(crate) use bitboard::{Bitboard, POINTS, Point};
pub(crate) use cell_threat::{CellThreat, Shapes, ShapesTable, Threat};
use line_bits::LineBits;
pub(crate) use shape::{Shape, WinLength, Window};
use shape_reader::ShapeReader;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct CellShapes {
    shapes: Shapes,
    cell_threat: CellThreat,
}

/// The totals over all free cells. Undoing a move restores a copy.
#[derive(Clone, Copy, Default)]
struct Totals {
    key: Zobrist,
    free: Bitboard,
    /// The points close to some mark.
    near: Bitboard,
    threats: ByMark<[Bitboard; Threat::COUNT]>,
}

#[derive(Clone)]
struct Undo {
    changes: usize,
    totals: Totals,
}

#[derive(Clone)]
pub(crate) struct Grid {
    rules: VariantRules,
    /// The side that may not play a foul, in a game that has those.
    restricted: Option<Mark>,
    win_length: WinLength,
    line_bits: LineBits,
    reader: ShapeReader,
    threat_table: &'static ShapesTable<CellThreat>,
    cells: [ByMark<CellShapes>; POINTS],
    surroundings: &'static [Bitboard],
    totals: Totals,
    path: Vec<(Point, Mark)>,
    undos: Vec<Undo>,
    changes: Vec<(Point, ByMark<CellShapes>)>,
}

impl Grid {
    pub(crate) fn new(position: &Position) -> Self {
        let rules = position.rules();
        let size = position.size();
        let points = || 0..size.area() as Point;
        let line_bits = LineBits::new(rules);
        let mut grid = Self {
            rules,
            restricted: rules.has_fouls().then_some(position.black()),
            line_bits,
            win_length: WinLength::of(position),
            reader: ShapeReader::new(WinLength::of(position)),
            threat_table: CellThreat::table(),
            cells: [ByMark::default(); POINTS],
            surroundings: SURROUNDINGS.get(size),
            totals: Totals { free: points().collect(), ..Totals::default() },
            path: Vec::new(),
            undos: Vec::new(),
            changes: Vec::new(),
        };
        for cell in size.cells() {
            if let Some(mark) = position.mark_at(cell) {
                grid.put(grid.point(cell), mark);
            }
        }
        for point in grid.free().iter() {
            for direction in 0..4 {
                let window = grid.line_bits.window(point, direction);
                grid.reshape(point, direction, grid.reader.read(window));
            }
            // Only the first of the four changes has the point as the totals have it.
            grid.changes.truncate(1);
            grid.count_threats(0);
            grid.changes.clear();
        }
        grid
    }

    /// Says about how many times slower than usual a move is, where shapes have no table.
    pub(crate) const fn node_cost(rules: VariantRules) -> u64 {
        if rules.win() as usize > ShapeReader::LONGEST_TABULATED { 5 } else { 1 }
    }

    pub(crate) const fn point(&self, cell: Cell) -> Point {
        self.rules.size().index(cell) as Point
    }

    pub(crate) const fn cell(&self, point: Point) -> Cell {
        self.rules.size().cell_at(point as usize)
    }

    /// Tells apart every arrangement of marks, and whose turn it is.
    pub(crate) const fn key(&self, turn: Mark) -> Zobrist {
        self.totals.key.toggled(2 * POINTS as u64 + turn as u64)
    }

    /// What [`Self::key`] would give after a move.
    pub(crate) const fn key_after(&self, point: Point, mark: Mark) -> Zobrist {
        self.key(mark.other()).toggled(2 * point as u64 + mark as u64)
    }

    pub(crate) const fn free(&self) -> Bitboard {
        self.totals.free
    }

    /// The free points close to a mark, where nearly every good move lies.
    pub(crate) fn near(&self) -> Bitboard {
        self.totals.near & self.totals.free
    }

    /// The moves since it was made, oldest first.
    pub(crate) fn path(&self) -> &[(Point, Mark)] {
        &self.path
    }

    /// A point that is not free has only dead shapes.
    #[inline]
    pub(crate) fn shapes(&self, point: Point, mark: Mark) -> Shapes {
        self.cells[usize::from(point)][mark].shapes
    }

    #[inline]
    pub(crate) fn cell_threat(&self, point: Point, mark: Mark) -> CellThreat {
        self.cells[usize::from(point)][mark].cell_threat
    }

    /// The free points whose strongest threat for `mark` is `threat`, which is not `None`.
    #[inline]
    pub(crate) fn making(&self, threat: Threat, mark: Mark) -> &Bitboard {
        debug_assert!(threat != Threat::None, "the points without a threat are not listed");
        &self.totals.threats[mark][threat as usize]
    }

    #[inline]
    pub(crate) fn making_at_least(&self, threat: Threat, mark: Mark) -> Bitboard {
        let sets = &self.totals.threats[mark][threat as usize..];
        sets.iter().fold(Bitboard::default(), |all, &set| all | set)
    }

    pub(crate) fn is_restricted(&self, mark: Mark) -> bool {
        self.restricted == Some(mark)
    }

    pub(crate) const fn has_fouls(&self) -> bool {
        self.restricted.is_some()
    }

    /// Whether `mark` may be put on a free point.
    #[inline]
    pub(crate) fn allows(&self, point: Point, mark: Mark) -> bool {
        !(self.is_restricted(mark) && self.is_foul(point, mark))
    }

    /// Those of some free points that `mark` may be put on.
    #[inline]
    pub(crate) fn allowed(&self, points: Bitboard, mark: Mark) -> Bitboard {
        if !self.is_restricted(mark) {
            return points;
        }
        points.iter().filter(|&point| !self.is_foul(point, mark)).collect()
    }

    pub(crate) fn can_move(&self, mark: Mark) -> bool {
        self.free().iter().any(|point| self.allows(point, mark))
    }

    fn is_foul(&self, point: Point, black: Mark) -> bool {
        let row = |point, direction| {
            let Window(held) = self.line_bits.window(point, direction);
            let around = |mark| (held[mark] >> (Window::MIDDLE - self.rules.win())) as u16;
            let own = around(black);
            let other = around(black.other());
            Segment { black: own & !other, free: !(own | other) }
        };
        // Most points are far from any foul, and the rule is slow.
        let is_suspect = self.cell_threat(point, black).threat >= Threat::DoubleThree
            || (0..4).any(|direction| row(point, direction).makes_overline());
        is_suspect
            && Foul::at(self.cell(point), &|cell, direction| {
                row(self.point(cell), direction as usize)
            })
            .is_some()
    }

    /// The points where `mark` may make two ways to win.
    #[inline]
    pub(crate) fn forks(&self, mark: Mark) -> Bitboard {
        self.allowed(*self.making(Threat::Fork, mark), mark)
    }

    /// The points where `mark` could win next, after marking the free `point`.
    pub(crate) fn completions(&self, point: Point, mark: Mark) -> Bitboard {
        let along = |direction| {
            let gaps = self.line_bits.window(point, direction).gaps(mark, self.win_length);
            let single = gaps.filter(|gaps| gaps.is_power_of_two()).fold(0, |all, gap| all | gap);
            self.line_bits.points(point, direction, single)
        };
        (0..4).flat_map(along).collect()
    }

    /// If the opponent is about to fork, the only moves that can help: spoilers and one's own fours.
    /// Some may be fouls, and the rare move that helps by making the fork a foul is not among them.
    pub(crate) fn fork_defences(&self, turn: Mark) -> Option<Bitboard> {
        let forks = self.forks(turn.other());
        if forks.is_empty() {
            return None;
        }
        let spoilers = forks.iter().fold(self.free(), |all, fork| {
            let mut spoilers = self.completions(fork, turn.other());
            spoilers.insert(fork);
            all & spoilers
        });
        Some(spoilers | self.making_at_least(Threat::Four, turn))
    }

    /// The free points that share a possible line with `point`.
    pub(crate) fn in_line_with(&self, point: Point) -> Bitboard {
        let along = |direction| self.line_bits.windows_near(point, direction, self.rules.win() - 1);
        (0..4).flat_map(along).map(|(point, _)| point).collect()
    }

    /// Runs `look` with a mark on a free point, then takes it off again.
    pub(crate) fn with<T>(
        &mut self,
        point: Point,
        mark: Mark,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.play(point, mark);
        let seen = look(self);
        debug_assert_eq!(self.path.last(), Some(&(point, mark)), "a look undoes its own moves");
        self.undo();
        seen
    }

    pub(crate) fn play(&mut self, point: Point, mark: Mark) {
        debug_assert!(self.free().contains(point), "{} is taken", self.cell(point));
        self.path.push((point, mark));
        self.undos.push(Undo { changes: self.changes.len(), totals: self.totals });
        self.put(point, mark);
        let first_change = self.changes.len();
        self.changes.push((point, mem::take(&mut self.cells[usize::from(point)])));
        let reader = self.reader;
        let influence = self.win_length.influence();
        for direction in 0..4 {
            for (neighbour, window) in self.line_bits.windows_near(point, direction, influence) {
                self.reshape(neighbour, direction, reader.read(window));
            }
        }
        self.count_threats(first_change);
    }

    pub(crate) fn undo(&mut self) {
        let (Some((point, mark)), Some(undo)) = (self.path.pop(), self.undos.last()) else {
            return;
        };
        self.line_bits.toggle(point, mark);
        self.totals = undo.totals;
        // One move changes each point at most once, so the order does not matter.
        for (point, cells) in self.changes.drain(undo.changes..) {
            self.cells[usize::from(point)] = cells;
        }
        self.undos.pop();
    }

    /// Places a mark, and leaves the shapes as they were.
    #[inline]
    fn put(&mut self, point: Point, mark: Mark) {
        self.totals.key = self.totals.key.toggled(2 * u64::from(point) + mark as u64);
        self.totals.free.toggle(point);
        self.totals.near = self.totals.near | self.surroundings[usize::from(point)];
        self.line_bits.toggle(point, mark);
    }

    #[inline(always)]
    fn reshape(&mut self, point: Point, direction: usize, shape: ByMark<Shape>) {
        let cells = &mut self.cells[usize::from(point)];
        self.changes.push((point, *cells));
        for mark in Mark::BOTH {
            let shapes = cells[mark].shapes.with(direction, shape[mark]);
            cells[mark] = CellShapes { shapes, cell_threat: self.threat_table.get(shapes) };
        }
    }

    /// Brings the totals up to date with the changes from this one on. Doing so apart from the look-ups
    /// keeps its branches, which are hard to predict, from waiting for those.
    fn count_threats(&mut self, first_change: usize) {
        for &(point, ref old) in &self.changes[first_change..] {
            let new = &self.cells[usize::from(point)];
            for mark in Mark::BOTH {
                let old = old[mark].cell_threat.threat;
                let new = new[mark].cell_threat.threat;
                if old != new {
                    self.totals.threats[mark][old as usize].toggle(point);
                    self.totals.threats[mark][new as usize].toggle(point);
                }
            }
        }
    }
}

static SURROUNDINGS: PerSize<Vec<Bitboard>> =
    PerSize::new(|size| size.cells().map(|cell| surroundings(size, cell)).collect());

/// The points within two cells of `cell`, and those three away in a straight line.
fn surroundings(size: Size, cell: Cell) -> Bitboard {
    let offsets = (-3..=3_i8).flat_map(|right| (-3..=3_i8).map(move |down| (right, down)));
    let close = offsets.filter(|&(right, down)| {
        right.abs().max(down.abs()) <= 2 || (right % 3 == 0 && down % 3 == 0)
    });
    close
        .filter_map(|offset| size.step(cell, offset))
        .map(|near| size.index(near) as Point)
        .collect()
}
