//! Misère, as a count of what each open line still needs.

use super::GameModel;
use crate::engine::state::{Bitboard, POINTS, Point, Wdl};
use crate::engine::{ExpectedValue, Plies, Score, Zobrist, squashed};
use crate::rules::{ByMark, Cell, Mark, Position, Size};

/// What an open line weighs on its owner, by the cells that it needs.
const PENALTY: [Score; 6] = [0, 128, 32, 8, 2, 1];
/// What each cell costs that a side dare not mark.
const LOSING_POINT_PENALTY: Score = 96;

/// The difference in penalties that is taken for three wins in four.
const CLEAR_LEAD: f32 = 600.0;

/// A line that one side could still complete.
#[derive(Clone, Copy)]
struct OpenLine {
    owner: Mark,
    needs: u8,
    blockers: u8,
    /// All its free points, exclusive-ored: with one left, that is the point.
    free: Point,
}

impl OpenLine {
    fn penalty(self, needs: u8) -> Score {
        if self.blockers == 0 { PENALTY[usize::from(needs).min(PENALTY.len() - 1)] } else { 0 }
    }
}

#[derive(Clone)]
pub(crate) struct Misere {
    size: Size,
    win: u8,
    turn: Mark,
    free: Bitboard,
    free_count: Plies,
    open_lines: Vec<OpenLine>,
    through: Vec<Vec<usize>>,
    /// Each point has the number of lines that marking it would complete.
    losing_points: ByMark<[u8; POINTS]>,
    penalty: ByMark<Score>,
    /// How many open lines need each number of cells.
    needing: ByMark<[u16; 21]>,
    key: Zobrist,
    played: Vec<Point>,
}

impl Misere {
    pub(crate) fn new(position: &Position) -> Self {
        let size = position.size();
        let mut model = Self {
            size,
            win: position.rules().win(),
            turn: position.turn(),
            free: position.legal_moves().map(|cell| size.index(cell) as Point).collect(),
            free_count: position.free_count() as Plies,
            open_lines: Vec::new(),
            through: vec![Vec::new(); size.area()],
            losing_points: ByMark::new([0; POINTS], [0; POINTS]),
            penalty: ByMark::default(),
            needing: ByMark::default(),
            key: Zobrist::default(),
            played: Vec::new(),
        };
        for owner in Mark::BOTH {
            for line in position.open_lines(owner) {
                let mut open_line = OpenLine { owner, needs: 0, blockers: 0, free: 0 };
                for cell in line.cells().filter(|&cell| position.mark_at(cell).is_none()) {
                    open_line.needs += 1;
                    open_line.free ^= model.point(cell);
                    model.through[size.index(cell)].push(model.open_lines.len());
                }
                model.open_lines.push(open_line);
                model.tally(open_line, 1);
            }
        }
        model
    }

    /// Adds a line to the totals, or with a `sign` of -1 takes it off.
    fn tally(&mut self, open_line: OpenLine, sign: i8) {
        let OpenLine { owner, needs, blockers: 0, free } = open_line else { return };
        self.penalty[owner] += Score::from(sign) * open_line.penalty(needs);
        let count = &mut self.needing[owner][usize::from(needs)];
        *count = count.wrapping_add_signed(sign.into());
        if needs == 1 {
            let losing_points = &mut self.losing_points[owner][usize::from(free)];
            let was = *losing_points;
            *losing_points = was.wrapping_add_signed(sign);
            self.penalty[owner] +=
                LOSING_POINT_PENALTY * (Score::from(*losing_points > 0) - Score::from(was > 0));
        }
    }

    /// Puts the mover's mark on a point, or with a `sign` of -1 takes it off.
    fn toggle(&mut self, point: Point, sign: i8) {
        self.free.toggle(point);
        self.free_count = self.free_count.wrapping_add_signed((-sign).into());
        self.key = self.key.toggled(2 * u64::from(point) + self.turn as u64);
        for place in 0..self.through[usize::from(point)].len() {
            let index = self.through[usize::from(point)][place];
            let mut open_line = self.open_lines[index];
            self.tally(open_line, -1);
            open_line.free ^= point;
            if open_line.owner == self.turn {
                open_line.needs = open_line.needs.wrapping_add_signed(-sign);
            } else {
                open_line.blockers = open_line.blockers.wrapping_add_signed(sign);
            }
            self.tally(open_line, 1);
            self.open_lines[index] = open_line;
        }
    }

    /// The penalty that a move adds for the mover, and takes off the opponent.
    fn harm(&self, point: Point) -> Score {
        let harm = |&index: &usize| match self.open_lines[index] {
            own if own.owner == self.turn => own.penalty(own.needs - 1),
            theirs => theirs.penalty(theirs.needs),
        };
        self.through[usize::from(point)].iter().map(harm).sum()
    }
}

impl GameModel for Misere {
    const BREADTH: usize = 8;

    fn point(&self, cell: Cell) -> Point {
        self.size.index(cell) as Point
    }

    /// Completing a line is never better than any other move, and cells on no open line are all alike.
    fn moves(&self, moves: &mut Vec<Point>) {
        let safe = self
            .free
            .iter()
            .filter(|&point| self.losing_points[self.turn][usize::from(point)] == 0);
        let mut ranked = Vec::with_capacity(self.free_count.into());
        ranked.extend(safe.map(|point| (self.harm(point), point)));
        ranked.sort_unstable();
        ranked.dedup_by(|later, earlier| later.0 == 0 && earlier.0 == 0);
        moves.extend(ranked.iter().map(|&(_, point)| point));
        if ranked.is_empty() {
            moves.extend(self.free.first());
        }
    }

    fn play(&mut self, point: Point) -> Option<Wdl> {
        let end = self.ending(point);
        self.toggle(point, 1);
        self.played.push(point);
        self.turn = self.turn.other();
        end
    }

    fn undo(&mut self) {
        if let Some(point) = self.played.pop() {
            self.turn = self.turn.other();
            self.toggle(point, -1);
        }
    }

    fn ending(&mut self, point: Point) -> Option<Wdl> {
        if self.losing_points[self.turn][usize::from(point)] > 0 {
            Some(Wdl::Loss)
        } else {
            (self.free_count == 1).then_some(Wdl::Draw)
        }
    }

    fn key(&self) -> Zobrist {
        self.key
    }

    fn plies_left(&self) -> Plies {
        self.free_count
    }

    /// A win takes a line of the other side's that it has enough moves left to complete.
    fn cannot_win(&self, to_move: bool) -> bool {
        let loser = if to_move { self.turn.other() } else { self.turn };
        let moves_left = (self.free_count + Plies::from(!to_move)) / 2;
        self.needing[loser].iter().take(usize::from(moves_left) + 1).all(|&count| count == 0)
    }

    fn evaluate(&self) -> ExpectedValue {
        squashed((self.penalty[self.turn.other()] - self.penalty[self.turn]) as f32 / CLEAR_LEAD)
    }

    /// The longer a line is, the more of them pass through each cell.
    fn moves_cost(&self) -> u64 {
        u64::from(self.free_count) * u64::from(self.win.clamp(5, 10)) / 10 + 16
    }
}
