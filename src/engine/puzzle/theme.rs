//! The idea of a puzzle, as a player would name it.

use super::verified::PuzzleGoal;
use crate::engine::coach::hint::{HintReason, open_threes, tactic};
use crate::engine::prove::proof::Turns;
use crate::rules::{Cell, Mark, Position, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleTheme {
    CompleteLine,
    Fork,
    /// Threats that lead to a fork.
    Threats,
    OpenFour,
    TwoFours,
    FourThree,
    TwoThrees,
    Fours,
    /// White wins with a four that black may not block.
    ForcedFoul,
    /// This side is sent to a small board where every move loses.
    SendsToLostBoard(Mark),
    /// The mark that could have blocked is about to vanish.
    Timing,
    NoSafeCell,
    Block,
    BlockThree,
    StopFork,
    SafeMove,
}

impl PuzzleTheme {
    pub(super) fn of(position: &Position, goal: PuzzleGoal, turns: Turns, line: &[Cell]) -> Self {
        let (rules, opponent) = (position.rules(), position.turn().other());
        let after = position.continued(line[0]);
        match (goal, rules.variant(), turns) {
            (PuzzleGoal::Defend, Variant::Misere | Variant::Ultimate, _) => Self::SafeMove,
            (PuzzleGoal::Defend, _, 1) => Self::Block,
            (PuzzleGoal::Defend, ..)
                if rules.is_five_in_a_row() && !open_threes(position, opponent).is_empty() =>
            {
                Self::BlockThree
            }
            (PuzzleGoal::Defend, Variant::Vanishing, _) => Self::Timing,
            (PuzzleGoal::Defend, ..) => Self::StopFork,
            (_, Variant::Misere, _) => Self::NoSafeCell,
            (.., 1) => Self::CompleteLine,
            (_, Variant::Vanishing, _) => Self::Timing,
            (_, Variant::Ultimate, _) if after.as_ref().is_some_and(|it| it.target().is_some()) => {
                Self::SendsToLostBoard(opponent)
            }
            _ if ends_by_foul(position, line) => Self::ForcedFoul,
            _ => match (after.and_then(|after| tactic(position, &after, line[0])), turns) {
                (Some(HintReason::MakesOpenFour), 2) => Self::OpenFour,
                (Some(HintReason::MakesTwoFours), 2) => Self::TwoFours,
                (Some(HintReason::MakesFourThree), 3) => Self::FourThree,
                (Some(HintReason::MakesTwoThrees), _) => Self::TwoThrees,
                (_, 2) => Self::Fork,
                _ if rules.is_five_in_a_row() && is_all_fours(position, line) => Self::Fours,
                _ => Self::Threats,
            },
        }
    }
}

/// Whether the loser's last move had to leave the only threat unblocked.
fn ends_by_foul(start: &Position, line: &[Cell]) -> bool {
    let mut position = start.clone();
    line[..line.len().saturating_sub(2)].iter().all(|&cell| position.play(cell).is_ok())
        && position.winning_cells(start.turn()).count() == 1
        && position.blocks().is_empty()
}

fn is_all_fours(start: &Position, line: &[Cell]) -> bool {
    let mut position = start.clone();
    line[..line.len() - 1].iter().all(|&cell| {
        position.play(cell).is_ok()
            && (position.turn() == start.turn()
                || position.winning_cells(start.turn()).next().is_some())
    })
}
