//! A best move, and the reason for it in a player's terms.

use crate::engine::play::expert::Expert;
use crate::engine::state::{Grid, Threat, safe_moves};
use crate::engine::{Budget, Rng, Value, own_moves};
use crate::rules::small_board::{SmallBoard, has_line};
use crate::rules::{Cell, Line, Mark, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintReason {
    WinsNow,
    Blocks,
    MakesFork,
    MakesOpenFour,
    MakesTwoFours,
    MakesFourThree,
    MakesTwoThrees,
    MakesFour,
    MakesOpenThree,
    /// It makes a four that black may not block.
    ForcesFoul,
    BlocksOpenThree,
    WinsBoard,
    /// This side has to go to a small board that it cannot win with one move.
    SendsSafely(Mark),
    ForcesWin {
        own_moves: u16,
    },
    StopsFork,
    /// Any other move loses at once.
    OnlyMove,
    HoldsDraw,
    /// Every move is proven to lose.
    Delays,
    BestGuess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) cell: Cell,
    pub(crate) reason: HintReason,
    /// Whether the reason is only what the move does, and it is not proven to be a best one.
    pub(crate) guessed: bool,
}

/// `None` if the game is over. The same position always gets the same hint.
pub(crate) fn hint(position: &Position, keep_going: &mut dyn FnMut(u64) -> bool) -> Option<Hint> {
    let rng = &mut Rng::new(0, 0, &[]);
    let (cell, value) = Expert::choose_once(position, rng, &mut Budget::new(keep_going))?;
    let maker_maker = position.rules().maker_maker().is_some();
    let opponent = position.turn().other();
    let mut after = position.clone();
    after.play(cell).ok()?;
    let tactic = tactic(position, &after, cell);
    let wins_outright = |it: &HintReason| {
        matches!(
            it,
            HintReason::MakesOpenFour
                | HintReason::ForcesFoul
                | HintReason::MakesTwoFours
                | HintReason::MakesFourThree
                | HintReason::MakesTwoThrees
        )
    };
    let reason = match value {
        Value::Win { plies: 1 } => HintReason::WinsNow,
        _ if position.winning_cells(opponent).any(|threat| threat == cell) => HintReason::Blocks,
        Value::Win { plies } => tactic.filter(wins_outright).unwrap_or(match plies {
            3 if maker_maker => HintReason::MakesFork,
            _ => HintReason::ForcesWin { own_moves: own_moves(plies) },
        }),
        Value::Loss { .. } => HintReason::Delays,
        _ if !maker_maker
            && safe_moves(position) == [cell]
            && position.legal_moves().count() > 1 =>
        {
            HintReason::OnlyMove
        }
        _ if maker_maker
            && can_fork(position, opponent)
            && !can_fork(&after, opponent)
            && tactic.is_none() =>
        {
            HintReason::StopsFork
        }
        Value::Draw => HintReason::HoldsDraw,
        Value::Unknown => tactic.unwrap_or(HintReason::BestGuess),
    };
    let guessed = value == Value::Unknown && Some(reason) == tactic;
    Some(Hint { cell, reason, guessed })
}

/// What a move does, in the words of those who play five in a row or ultimate.
pub(crate) fn tactic(position: &Position, after: &Position, cell: Cell) -> Option<HintReason> {
    let (rules, turn) = (position.rules(), position.turn());
    if rules.has_small_boards() {
        let cannot_win = |board: &SmallBoard| {
            let (own, theirs) =
                (board.held(after.diagram(), turn), board.held(after.diagram(), turn.other()));
            (0..9).all(|place| own >> place & 1 != 0 || !has_line(theirs | 1 << place))
        };
        let wins_board =
            SmallBoard::holding(cell).winner(after.diagram()).map(|_| HintReason::WinsBoard);
        return wins_board
            .or(after.target().filter(cannot_win).map(|_| HintReason::SendsSafely(turn.other())));
    }
    if !rules.is_five_in_a_row() {
        return None;
    }
    let mut grid = Grid::new(position);
    let (point, can_fork) = (grid.point(cell), |grid: &Grid| !grid.forks(turn.other()).is_empty());
    let blocks = can_fork(&grid) && !grid.with(point, turn, |grid| can_fork(grid));
    let ends: Vec<_> = after.winning_cells(turn).collect();
    let span = |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column()));
    Some(match grid.cell_threat(point, turn).threat {
        Threat::Fork if matches!(ends[..], [a, b] if span(a, cell) + span(cell, b) == 5 && span(a, b) == 5) => {
            HintReason::MakesOpenFour
        }
        Threat::Fork => HintReason::MakesTwoFours,
        _ if !ends.is_empty() && after.blocks().is_empty() => HintReason::ForcesFoul,
        Threat::FourThree => HintReason::MakesFourThree,
        _ if blocks && !open_threes(position, turn.other()).is_empty() => {
            HintReason::BlocksOpenThree
        }
        Threat::Four => HintReason::MakesFour,
        // If black may play it, at most one of the threes is real.
        Threat::DoubleThree if grid.is_restricted(turn) => return None,
        Threat::DoubleThree => HintReason::MakesTwoThrees,
        Threat::OpenThree => HintReason::MakesOpenThree,
        _ => return None,
    })
}

/// The marks of each three that one more would make into four in a row with two ways to win.
pub(crate) fn open_threes(position: &Position, mark: Mark) -> Vec<Vec<Cell>> {
    let open: Vec<_> = position.open_lines(mark).collect();
    let is_free = |cell| position.mark_at(cell).is_none();
    let held = |line: &Line| line.cells().filter(|&it| !is_free(it)).collect::<Vec<_>>();
    let is_open = |line: &&Line| {
        let end = line.flanks()[1];
        let is_next = |it: &Line| it.direction() == line.direction() && it.end() == end;
        is_free(line.start()) && held(line).len() == 3 && open.iter().any(is_next) && is_free(end)
    };
    let mut threes: Vec<_> = open.iter().filter(is_open).map(held).collect();
    threes.sort_unstable();
    threes.dedup();
    threes
}

/// Whether `mark` could make two threats with one move, given that it must first block any of the
/// other side's.
fn can_fork(position: &Position, mark: Mark) -> bool {
    let must_block: Vec<_> = position.winning_cells(mark.other()).collect();
    let pairs: Vec<Vec<Cell>> = position
        .open_lines(mark)
        .map(|line| line.cells().filter(|&cell| position.mark_at(cell).is_none()).collect())
        .filter(|needed: &Vec<_>| needed.len() == 2)
        .collect();
    let forks_at = |cell: &Cell| {
        let mut through = pairs.iter().filter(|pair| pair.contains(cell));
        through.next().is_some_and(|first| through.any(|other| other != first))
    };
    let grid = position.rules().has_fouls().then(|| Grid::new(position));
    let is_allowed = |cell: Cell| grid.as_ref().is_none_or(|it| it.allows(it.point(cell), mark));
    let is_playable = |cell: &&Cell| must_block.iter().all(|it| it == *cell) && is_allowed(**cell);
    pairs.iter().flatten().filter(is_playable).any(forks_at)
}
