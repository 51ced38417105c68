//! A mistake, and why it is one.

use super::principal_variation::principal_variation;
use super::reason::Reason;
use super::threat::{StandingThreat, has_threats, standing_threats};
use crate::engine::prove::scheduler::{Goal, ProofScheduler};
use crate::engine::{Budget, Value};
use crate::rules::{Cell, Mark, Move, Position};

/// Each search for an explanation gets this many nodes. Without its result the explanation says less.
const NODES: u64 = 150_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    /// A win was there, and the move only draws.
    MissedWin,
    /// A short win was there, and nothing is proven about the move.
    PassedWin,
    /// A win was there, and the move loses.
    LostWin,
    /// A draw was there, and the move loses.
    LostDraw,
    /// The move loses. That the better one does not is only a guess.
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) kind: MistakeKind,
    pub(crate) better: Cell,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Explanation {
    pub(crate) played: Move,
    pub(crate) mistake: Mistake,
    /// What the move itself does, where that is a part of why it is bad.
    pub(crate) effect: Option<Reason>,
    pub(crate) cause: Option<Cause>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The threat was there before the move, and still is.
    Ignores(StandingThreat),
    Allows(Win),
    Misses(Win),
}

/// How a side wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) mark: Mark,
    pub(crate) first: Cell,
    /// The move that decides, which may be the first, and what it does.
    pub(crate) key: Cell,
    pub(crate) reason: Reason,
}

impl Explanation {
    /// `position` is from before the move, and `value` is what is proven about it.
    pub(crate) fn of(
        position: &Position,
        played: Move,
        value: Value,
        mistake: Mistake,
        keep_going: &mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let keep_going = &mut |nodes| nodes < NODES && keep_going(nodes);
        let is_telling = |reason: &Reason| {
            matches!(
                reason,
                Reason::Foul(_)
                    | Reason::Completes(_)
                    | Reason::Sends(_)
                    | Reason::LeavesSafe { .. }
            )
        };
        let effect = Reason::of(position, played.cell).filter(is_telling);
        let had_win = !matches!(mistake.kind, MistakeKind::LostDraw | MistakeKind::Lost);
        let cause = if had_win {
            missed(position, mistake.better, keep_going).map(Cause::Misses)
        } else {
            position.continued(played.cell).and_then(|after| match ignored(position, &after) {
                Some(threat) => Some(Cause::Ignores(threat)),
                None => {
                    allowed(position, &after, played.cell, value, keep_going).map(Cause::Allows)
                }
            })
        };
        Self { played, mistake, effect, cause }
    }

    /// The cells of the threat that it names, or of the move that decides.
    pub(crate) fn cells(&self) -> Vec<Cell> {
        match (&self.cause, &self.effect) {
            (Some(Cause::Ignores(threat)), _) => threat.span.cells().collect(),
            (Some(Cause::Allows(win) | Cause::Misses(win)), _) => vec![win.key],
            (None, Some(effect)) => effect.cells(),
            (None, None) => Vec::new(),
        }
    }
}

/// An open three can wait while the mover makes fours, so it is not what such a move has ignored.
fn ignored(position: &Position, after: &Position) -> Option<StandingThreat> {
    if !has_threats(position.rules()) {
        return None;
    }
    let is_forcing = after.winning_cells(position.turn()).next().is_some();
    let before = standing_threats(position, after.turn());
    standing_threats(after, after.turn())
        .into_iter()
        .find(|threat| before.contains(threat) && !(is_forcing && threat.wins_at.is_empty()))
}

fn allowed(
    position: &Position,
    after: &Position,
    cell: Cell,
    value: Value,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<Win> {
    if let Some(variation) = principal_variation(position, &[cell], value, keep_going) {
        return Win::along(after, &variation[1..]);
    }
    let mut scheduler = ProofScheduler::new(after);
    scheduler.find_win(value.plies()?, &mut Budget::new(keep_going))?;
    Win::along(after, &[scheduler.most_promising()?])
}

fn missed(
    position: &Position,
    better: Cell,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<Win> {
    let at_once = Win::along(position, &[better])?;
    if at_once.reason.is_decisive() {
        return Some(at_once);
    }
    let mut scheduler = ProofScheduler::new(position);
    scheduler.run(Goal::Only(better), &mut Budget::new(keep_going), |_| {});
    let variation =
        principal_variation(position, &[better], scheduler.value_of(better), keep_going);
    variation.and_then(|variation| Win::along(position, &variation)).or(Some(at_once))
}

impl Win {
    /// Finds the winner's first decisive move in a variation that starts with one of theirs, or else takes that one.
    fn along(start: &Position, variation: &[Cell]) -> Option<Self> {
        let mark = start.turn();
        let first = *variation.first()?;
        let mut position = start.clone();
        for &key in variation {
            if position.turn() == mark
                && let Some(reason) = Reason::of(&position, key).filter(Reason::is_decisive)
            {
                return Some(Self { mark, first, key, reason });
            }
            position.play(key).ok()?;
        }
        Some(Self { mark, first, key: first, reason: Reason::of(start, first)? })
    }
}
