//! Principal variation search, which spends its depth on threats and on the likeliest moves.

use super::ordering::MovePicker;
use super::params::{Depth, MoveKind, Standing, Tuned};
use super::tactics::{FromPly, fork_defences, verdict};
use super::tt::{Bound, Table, Transposition};
use crate::board::{ByMark, Mark};
use crate::engine::budget::{Budget, Spent};
use crate::engine::prove::vcf::vcf;
use crate::engine::score::{DECIDED, Score, WIN, shift_decided};
use crate::engine::state::grid::{Grid, POINTS, Point, Threat};

/// Where a search stands: whose turn, how far from the root, and how much deeper to look.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) turn: Mark,
    pub(super) ply: Score,
    pub(super) depth: Depth,
}

impl Node {
    const fn child(self, cost: Depth) -> Self {
        Self { turn: self.turn.other(), ply: self.ply + 1, depth: self.depth - cost }
    }
}

pub(super) struct Tree<'a, 'b, E> {
    pub(super) grid: Grid,
    pub(super) evaluator: E,

    table: &'a mut Table,
    budget: &'a mut Budget<'b>,
    /// How well each move has done elsewhere in the tree.
    history: ByMark<[i32; POINTS]>,
}

impl<'a, 'b, E: Tuned> Tree<'a, 'b, E> {
    pub(super) fn new(
        grid: Grid,
        evaluator: E,
        table: &'a mut Table,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        Self { grid, evaluator, table, budget, history: ByMark::new([0; POINTS], [0; POINTS]) }
    }

    /// Scores a move. All but the first are tried with less depth and a closed window, and searched
    /// again in full only if they look better.
    pub(super) fn try_move(
        &mut self,
        point: Point,
        standing: Standing,
        node: Node,
        (alpha, beta): (Score, Score),
    ) -> Result<Score, Spent> {
        let kind = MoveKind::of(&self.grid, point, node.turn);
        let cost = kind.cost();
        let reduction = E::TUNING.late_move_reduction(kind, standing, node.depth, beta - alpha > 1);
        self.grid.play(point, node.turn);
        let mut look = || {
            if standing.rank > 0 {
                let mut score = -self.search(node.child(cost + reduction), -alpha - 1, -alpha)?;
                if score > alpha && reduction > 0 {
                    score = -self.search(node.child(cost), -alpha - 1, -alpha)?;
                }
                if score <= alpha || score >= beta {
                    return Ok(score);
                }
            }
            Ok(-self.search(node.child(cost), -beta, -alpha)?)
        };
        let score = look();
        self.grid.undo();
        score
    }

    fn search(&mut self, node: Node, alpha: Score, beta: Score) -> Result<Score, Spent> {
        self.budget.spend()?;
        let Node { turn, ply, depth } = node;
        if let Some(score) = verdict(&self.grid, turn, ply) {
            return Ok(score);
        }
        if let Some(block) = self.grid.making(Threat::Win, turn.other()).first() {
            self.grid.play(block, turn);
            let score = self.search(node.child(0), -beta, -alpha);
            self.grid.undo();
            return Ok(-score?);
        }
        if alpha >= WIN - ply - 5 {
            return Ok(alpha);
        }
        let under_threat = !self.grid.making(Threat::Fork, turn.other()).is_empty();
        if depth <= 0 && (!under_threat || depth <= -E::TUNING.threat_extension) {
            let estimate = self.evaluator.estimate(&self.grid, turn);
            if estimate >= beta {
                return Ok(estimate);
            }
            return Ok(
                vcf(&mut self.grid, turn, FromPly(ply), None, self.budget)?.unwrap_or(estimate)
            );
        }
        let key = self.grid.key(turn).short();
        let known = self.table.get(key);
        let principal = beta - alpha > 1;
        if let Some(entry) = known {
            let score = shift_decided(entry.score.into(), -ply);
            let deep_enough = Depth::from(entry.depth) >= depth || score.abs() >= DECIDED;
            if !principal && deep_enough && entry.settles(score, alpha, beta) {
                return Ok(score);
            }
        }
        let estimate = self.evaluator.estimate(&self.grid, turn);
        if !principal
            && !under_threat
            && beta.abs() < DECIDED
            && estimate - E::TUNING.futility_margin(depth) >= beta
        {
            return Ok(estimate);
        }
        if known.is_none()
            && let Some(score) = vcf(&mut self.grid, turn, FromPly(ply), None, self.budget)?
        {
            return Ok(score);
        }
        let (score, best) =
            self.try_moves(node, known.and_then(|it| it.best), estimate, (alpha, beta))?;
        let bound = Bound::of(best.is_some(), score >= beta);
        let depth = depth.clamp(0, u8::MAX.into()) as u8;
        self.table.put(Transposition {
            key,
            score: shift_decided(score, ply) as i16,
            best,
            depth,
            bound,
        });
        Ok(score)
    }

    /// The best score, and the move that gets it if that beats `alpha`.
    fn try_moves(
        &mut self,
        node: Node,
        first: Option<Point>,
        estimate: Score,
        (mut alpha, beta): (Score, Score),
    ) -> Result<(Score, Option<Point>), Spent> {
        let Node { turn, ply, depth } = node;
        let defences = fork_defences(&self.grid, turn);
        let near = self.grid.near();
        let moves = defences.unwrap_or(if near.is_empty() { self.grid.free() } else { near });
        let first = first.filter(|&point| moves.contains(point));
        let (history, mut top_appeal) = (&self.history[turn], None);
        let appeal = self.evaluator.appeals(&self.grid, turn);
        let order = MovePicker::new(moves, |point| {
            appeal(point) + E::TUNING.history_appeal(history[usize::from(point)])
        });
        drop(appeal);
        let order =
            order.map(|(point, appeal)| (point, *top_appeal.get_or_insert(appeal) - appeal));
        let order = first
            .map(|point| (point, 0))
            .into_iter()
            .chain(order.filter(|&(point, _)| Some(point) != first));
        let (mut top, mut best) = (ply + 4 - WIN, None);
        let mut tried = Vec::new();
        for (rank, (point, gap)) in order.enumerate() {
            let (standing, lost) = (Standing { rank, gap }, top <= -DECIDED);
            let is_too_late = match defences {
                Some(_) => E::TUNING.is_too_late_to_defend(standing, depth, lost),
                None => E::TUNING.is_too_late(standing, depth, lost),
            };
            if is_too_late {
                break;
            }
            let kind = MoveKind::of(&self.grid, point, turn);
            if !lost && E::TUNING.is_futile(kind, depth, alpha - estimate) {
                continue;
            }
            let score = self.try_move(point, standing, node, (alpha, beta))?;
            top = top.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(point));
            }
            if score >= beta {
                let bonus = (depth.max(0) * 8).min(400);
                self.remember(turn, point, bonus);
                tried.into_iter().for_each(|failed| self.remember(turn, failed, -bonus));
                break;
            }
            tried.push(point);
        }
        Ok((top, best))
    }

    /// Moves the history toward the bonus's side, more slowly the further it has gone.
    fn remember(&mut self, turn: Mark, point: Point, bonus: i32) {
        let history = &mut self.history[turn][usize::from(point)];
        *history += bonus - *history * bonus.abs() / 1024;
    }
}
