//! A board for searching, which keeps every free cell's shapes and threats up to date as marks come and go.

mod bitboard;
mod cell_threat;
mod line_bits;

mod shape;

#[cfg(test)]
mod tests;

use super::PerSize;
use crate::engine::Zobrist;
use crate::rules::{ByMark, Cell, Foul, Mark, Position, Row, Size, VariantRules};
pub(crate) use bitboard::{Bitboard, POINTS, Point};
pub(crate) use cell_threat::{CellThreat, Shapes, ShapesTable, Threat};
use line_bits::LineBits;

use shape::ShapeReader;
pub(crate) use shape::{Shape, WinLength, Window};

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
        let (rules, size) = (position.rules(), position.size());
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
        for point in points() {
            for direction in 0..4 {
                grid.reshape(
                    point,
                    direction,
                    grid.reader.read(grid.line_bits.window(point, direction)),
                );
            }
        }
        for cell in size.cells() {
            if let Some(mark) = position.mark_at(cell) {
                grid.play(grid.point(cell), mark);
            }
        }
        grid.path.clear();
        grid.undos.clear();
        grid.changes.clear();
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
            let (own, other) = (held[black] as u16, held[black.other()] as u16);
            Row { black: own & !other, free: !(own | other) }
        };
        // Most points are far from any foul, and the rule is slow.
        let is_suspect = self.cell_threat(point, black).threat >= Threat::DoubleThree
            || (0..4).any(|direction| row(point, direction).makes_overline());
        is_suspect
            && Foul::at(self.cell(point), &|cell, it| row(self.point(cell), it as usize)).is_some()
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
        self.undo();
        seen
    }

    pub(crate) fn play(&mut self, point: Point, mark: Mark) {
        self.path.push((point, mark));
        self.undos.push(Undo { changes: self.changes.len(), totals: self.totals });
        self.totals.key = self.totals.key.toggled(2 * u64::from(point) + mark as u64);
        self.totals.free.toggle(point);
        self.totals.near = self.totals.near | self.surroundings[usize::from(point)];
        self.line_bits.toggle(point, mark);
        self.set(point, ByMark::default());
        let reader = self.reader;
        for direction in 0..4 {
            for (neighbour, window) in
                self.line_bits.windows_near(point, direction, self.win_length.influence())
            {
                self.reshape(neighbour, direction, reader.read(window));
            }
        }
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

    #[inline(always)]
    fn reshape(&mut self, point: Point, direction: usize, shape: ByMark<Shape>) {
        let cells = ByMark::from_fn(|mark| {
            let shapes = self.cells[usize::from(point)][mark].shapes.with(direction, shape[mark]);
            CellShapes { shapes, cell_threat: self.threat_table.get(shapes) }
        });
        self.set(point, cells);
    }

    #[inline(always)]
    fn set(&mut self, point: Point, new: ByMark<CellShapes>) {
        let old = std::mem::replace(&mut self.cells[usize::from(point)], new);
        self.changes.push((point, old));
        for mark in Mark::BOTH {
            let (old, new) = (old[mark].cell_threat, new[mark].cell_threat);
            if old.threat != new.threat {
                self.totals.threats[mark][old.threat as usize].toggle(point);
                self.totals.threats[mark][new.threat as usize].toggle(point);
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
