//! What a move does, in a player's terms. It is read off the position, with no search.

use std::cmp::Reverse;

use super::threat::{
    StandingThreat, ThreatKind, fork_cell, free_cells, has_threats, next_to_vanish, span_of,
    standing_threats, usable_lines,
};
use crate::rules::small_board::{SmallBoard, has_line};
use crate::rules::{Cell, Direction, Foul, Line, Mark, Outcome, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins(Line),
    /// It completes a line in misère, and so loses.
    Completes(Line),
    Foul(Foul),
    Blocks(StandingThreat),
    Makes(StandingThreat),
    /// It makes threats that one move cannot all stop. One line with two free ends is such a fork too.
    Fork(Vec<StandingThreat>),
    /// It makes a four that black may not block.
    ForcesFoul {
        four: StandingThreat,
        foul: Foul,
    },
    /// It will complete this line on a cell that the opponent's mark is about to leave.
    Outlasts {
        line: Line,
        opponent: Mark,
        cell: Cell,
    },
    /// The opponent could have made a fork at this cell, and now has none.
    StopsFork(Cell),
    /// These are all the cells where the opponent would not complete a line, in misère.
    LeavesSafe {
        opponent: Mark,
        cells: Vec<Cell>,
    },
    Sends(UltimateEffect),
    /// It joins other marks in one or two lines that are still open.
    Builds(Vec<Line>),
    /// It is alone on lines that are still open, in this many directions.
    Opens(usize),
    /// No line through it is open to its own side, but one was to the opponent.
    Spoils(Mark),
    Waits,
}

/// What a move does in ultimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UltimateEffect {
    /// The line that wins its own small board.
    pub(crate) wins: Option<Line>,
    /// Whether the opponent would have won that board on the same cell.
    pub(crate) blocks: bool,
    pub(crate) from: SmallBoard,
    pub(crate) opponent: Mark,
    /// `None` leaves the opponent the choice.
    pub(crate) to: Option<SmallBoard>,
    /// Whether the opponent can win that board with one move.
    pub(crate) can_be_won: bool,
}

impl Reason {
    /// This many safe cells are named, and more are only counted.
    pub(crate) const MOST_SAFE_CELLS: usize = 4;

    /// Returns `None` if the move cannot be played, even as a foul.
    pub(crate) fn of(position: &Position, cell: Cell) -> Option<Self> {
        if let Some(foul) = position.foul_at(cell) {
            return Some(Self::Foul(foul));
        }
        let rules = position.rules();
        let mover = position.turn();
        let mut after = position.clone();
        after.play(cell).ok()?;
        if let Some(Outcome::Win { mark, lines }) = after.outcome() {
            let line = *lines.first()?;
            return Some(if *mark == mover { Self::Wins(line) } else { Self::Completes(line) });
        }
        Some(if rules.has_small_boards() {
            Self::Sends(UltimateEffect::of(position, &after, cell))
        } else if !has_threats(rules) {
            Self::LeavesSafe { opponent: mover.other(), cells: safe_cells(&after) }
        } else {
            of_threats(position, &after, cell)
                .unwrap_or_else(|| of_quiet_move(position, &after, cell))
        })
    }

    /// Whether it leaves the opponent no defence, as far as can be seen at a glance.
    pub(super) fn is_decisive(&self) -> bool {
        match self {
            Self::Wins(_) | Self::Fork(_) | Self::ForcesFoul { .. } | Self::Outlasts { .. } => true,
            Self::Makes(threat) => threat.kind == ThreatKind::OpenFour,
            Self::LeavesSafe { cells, .. } => cells.is_empty(),
            Self::Sends(sending) => sending.wins.is_some(),
            _ => false,
        }
    }

    /// The cells that it names. A line is named by its ends, and has all between them.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Makes(threat) if threat.kind == ThreatKind::Line => vec![threat.wins_at[0]],
            Self::Fork(threats) if threats.iter().any(|threat| threat.kind == ThreatKind::Line) => {
                threats.iter().flat_map(|threat| &threat.wins_at).take(2).copied().collect()
            }
            Self::Fork(threats) => {
                threats.iter().take(2).flat_map(|threat| threat.span.cells()).collect()
            }
            Self::Blocks(threat) | Self::Makes(threat) => threat.span.cells().collect(),
            Self::ForcesFoul { four, .. } => four.span.cells().chain([four.wins_at[0]]).collect(),
            Self::Completes(line) => line.cells().collect(),
            Self::Builds(lines) => lines.iter().flat_map(|line| line.cells()).collect(),
            Self::StopsFork(cell) | Self::Outlasts { cell, .. } => vec![*cell],
            Self::LeavesSafe { cells, .. } if cells.len() <= Self::MOST_SAFE_CELLS => cells.clone(),
            _ => Vec::new(),
        }
    }
}

impl UltimateEffect {
    fn of(position: &Position, after: &Position, cell: Cell) -> Self {
        let from = SmallBoard::holding(cell);
        let opponent = after.turn();
        let diagram = after.diagram();
        let would_win =
            |board: SmallBoard, place: usize| has_line(board.held(diagram, opponent) | 1 << place);
        let can_win = |board: SmallBoard| {
            (0..9)
                .any(|place| after.mark_at(board.cell(place)).is_none() && would_win(board, place))
        };
        let is_won = |line: &Line| {
            line.cells().count() == 3
                && line.cells().all(|own| after.mark_at(own) == Some(position.turn()))
        };
        let mut lines = from
            .cells()
            .flat_map(|one| from.cells().filter_map(move |other| Line::joining(one, other)));
        Self {
            wins: lines.find(is_won),
            blocks: would_win(from, SmallBoard::aimed_at_by(cell).place()),
            from,
            opponent,
            to: after.target(),
            can_be_won: after.target().is_some_and(can_win),
        }
    }
}

fn safe_cells(position: &Position) -> Vec<Cell> {
    let completes = |&cell: &Cell| {
        !position
            .diagram()
            .runs(cell, position.turn(), |length| length >= position.rules().win())
            .is_empty()
    };
    position.legal_moves().filter(|cell| !completes(cell)).collect()
}

/// The most pressing thing that a move does to the threats on the board.
fn of_threats(position: &Position, after: &Position, cell: Cell) -> Option<Reason> {
    let mover = position.turn();
    let opponent = after.turn();
    let theirs = standing_threats(position, opponent);
    if let Some(threat) = theirs.iter().find(|threat| threat.wins_at.contains(&cell)) {
        return Some(Reason::Blocks(threat.clone()));
    }
    let mut made = standing_threats(after, mover);
    made.retain(|threat| threat.span.contains(cell));
    // A broken three can be made whole at either end, and is still one three.
    made.dedup_by(|later, earlier| {
        later.span.direction() == earlier.span.direction() && later.wins_at.is_empty()
    });
    match &made[..] {
        [four, ..] if four.kind == ThreatKind::OpenFour => {
            return Some(Reason::Makes(four.clone()));
        }
        [one, other, ..] => return Some(Reason::Fork(vec![one.clone(), other.clone()])),
        [line] if line.wins_at.len() > 1 => return Some(Reason::Fork(made)),
        _ => {}
    }
    if let Some(four) = made.first()
        && let Some(foul) = four.wins_at.first().and_then(|&winning| after.foul_at(winning))
    {
        return Some(Reason::ForcesFoul { four: four.clone(), foul });
    }
    if let Some(reason) = outlasting(after) {
        return Some(reason);
    }
    let left = standing_threats(after, opponent);
    if let Some(three) = theirs
        .into_iter()
        .find(|threat| threat.kind == ThreatKind::OpenThree && !left.contains(threat))
    {
        return Some(Reason::Blocks(three));
    }
    let has_forks = position.rules().maker_maker().is_some();
    match has_forks.then(|| fork_cell(position, opponent)).flatten() {
        Some(fork)
            if fork_cell(after, opponent).is_none()
                && (made.is_empty() || !position.rules().is_five_in_a_row()) =>
        {
            Some(Reason::StopsFork(fork))
        }
        _ => made.pop().map(Reason::Makes),
    }
}

/// A side cannot play on the cell that its own mark is leaving, so it cannot block a line there.
fn outlasting(after: &Position) -> Option<Reason> {
    let cell = after.fading()?;
    let opponent = after.turn();
    let stays = |own: Cell| {
        after.mark_at(own) == Some(opponent.other())
            && next_to_vanish(after, opponent.other()) != Some(own)
    };
    let cells = after.size().cells();
    let mut lines = cells
        .flat_map(|one| after.size().cells().filter_map(move |other| Line::joining(one, other)));
    let line = lines.find(|line| {
        line.cells().count() == 3
            && line.contains(cell)
            && line.cells().all(|own| own == cell || stays(own))
    })?;
    Some(Reason::Outlasts { line, opponent, cell })
}

fn of_quiet_move(position: &Position, after: &Position, cell: Cell) -> Reason {
    let mut lines = usable_lines(after, position.turn());
    lines.retain(|line| line.contains(cell));
    let free = |line: &Line| free_cells(after, *line).len();
    let fullest = |direction| {
        lines.iter().filter(|line| line.direction() == direction).min_by_key(|line| free(line))
    };
    let mut best: Vec<_> = Direction::ALL.into_iter().filter_map(fullest).collect();
    best.sort_by_key(|line| Reverse(line.cells().count() - free(line)));
    let spans: Vec<_> = best.iter().filter_map(|&&line| span_of(after, line)).take(2).collect();
    if !spans.is_empty() {
        Reason::Builds(spans)
    } else if !best.is_empty() {
        Reason::Opens(best.len())
    } else if position.open_lines(after.turn()).any(|line| line.contains(cell)) {
        Reason::Spoils(after.turn())
    } else {
        Reason::Waits
    }
}
