//! Depth-first proof-number search (df-pn), for wins that are too deep to find by trying one move
//! after another. It works on whichever looks cheapest to prove, and may change its mind.
//!
//! It has the same moves and replies as the plain search. The numbers only choose their order.

use super::proof_state::ProofState;
use super::winning_sets::{CellMask, is_several};
use crate::engine::prove::memo::Memo;
use crate::engine::prove::potential::{COMPLETE_LINE, Weight, weight};
use crate::engine::prove::proof::Turns;
use crate::engine::{Budget, Budgeted, Zobrist};

type ProofNumber = u32;

const INFINITE: ProofNumber = ProofNumber::MAX / 4;
/// The number for one move in a position whose potential is [`EVEN`].
const UNIT: ProofNumber = 16;
const EVEN: f32 = 2.5;
/// What the attacker's having the move adds to the potential, and what a forced block takes.
const TEMPO: f32 = 0.5;
const BLOCK: f32 = 0.3;
/// How quickly each number changes with the potential.
const PROOF_SLOPE: f32 = 1.2;
const DISPROOF_SLOPE: f32 = 1.5;

/// Guesses at the work that is left to prove the attacker's win, and to disprove it.
#[derive(Clone, Copy, Debug)]
struct ProofNumbers {
    proof: ProofNumber,
    disproof: ProofNumber,
    /// The win's length, once it is proven.
    turns: Turns,
}

impl ProofNumbers {
    const NO_WIN: Self = Self { proof: INFINITE, disproof: 0, turns: 0 };

    const fn won(turns: Turns) -> Self {
        Self { proof: 0, disproof: INFINITE, turns }
    }

    fn win(self) -> Option<Turns> {
        (self.proof == 0).then_some(self.turns)
    }

    const fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    /// The number that a side wants small, and the other.
    const fn for_side(self, attacks: bool) -> (ProofNumber, ProofNumber) {
        if attacks { (self.proof, self.disproof) } else { (self.disproof, self.proof) }
    }
}

struct ProofNode {
    state: ProofState,
    /// Whether the attacker is to move.
    attacks: bool,
    key: Zobrist,
    numbers: ProofNumbers,
}

#[derive(Clone, Default)]
pub(super) struct ProofSearch {
    open: Memo<ProofNumbers>,
    /// These are kept apart, so that a full table of open positions cannot push the proof out.
    wins: Memo<Turns>,
}

impl ProofSearch {
    /// The turns that the attacker's win takes at most, if there is one.
    pub(super) fn solve(
        &self,
        state: ProofState,
        attacks: bool,
        budget: &mut Budget,
    ) -> Budgeted<Option<Turns>> {
        let mut node = self.node(state, attacks);
        self.search(&mut node, (INFINITE, INFINITE), budget)?;
        Ok(node.numbers.win())
    }

    /// The quickest attack and the longest defence in a win that was proven to take this many turns,
    /// as far as it is remembered and not yet obvious.
    pub(super) fn variation(
        &self,
        state: ProofState,
        attacks: bool,
        turns: Turns,
    ) -> Vec<CellMask> {
        let mut node = self.node(state, attacks);
        let mut variation = Vec::new();
        while node.numbers.win().is_some_and(|left| left <= turns)
            && self.wins.get(node.key).is_some()
        {
            let won = self.children(&node).into_iter().filter(|(_, child)| {
                child
                    .numbers
                    .win()
                    .is_some_and(|turns| turns + Turns::from(node.attacks) <= node.numbers.turns)
            });
            let order = |(_, child): &(_, ProofNode)| {
                i32::from(child.numbers.turns) * if node.attacks { 1 } else { -1 }
            };
            let Some((cell, child)) = won.min_by_key(order) else { break };
            variation.push(cell);
            node = child;
        }
        variation
    }

    fn node(&self, state: ProofState, attacks: bool) -> ProofNode {
        let key = state.key().toggled(attacks.into());
        let mut numbers = first_guess(&state, attacks);
        if !numbers.is_settled() {
            numbers = self
                .wins
                .get(key)
                .map(ProofNumbers::won)
                .or_else(|| self.open.get(key))
                .unwrap_or(numbers);
        }
        ProofNode { state, attacks, key, numbers }
    }

    fn children(
        &self,
        &ProofNode { ref state, attacks, .. }: &ProofNode,
    ) -> Vec<(CellMask, ProofNode)> {
        let child = |cell| {
            self.node(if attacks { state.attacked(cell) } else { state.defended(cell) }, !attacks)
        };
        state.choices(attacks).into_iter().map(|cell| (cell, child(cell))).collect()
    }

    /// Works until the node is settled or one of the mover's numbers reaches its limit.
    fn search(
        &self,
        node: &mut ProofNode,
        (own_limit, other_limit): (ProofNumber, ProofNumber),
        budget: &mut Budget,
    ) -> Budgeted<()> {
        if node.numbers.is_settled() {
            return Ok(());
        }
        let mut children = self.children(node);
        let mut result = budget.spend_many(children.len() as u64 + 1);
        loop {
            let (best, runner_up) = back_up(node, &children);
            let (own, other) = node.numbers.for_side(node.attacks);
            if result.is_err()
                || node.numbers.is_settled()
                || own >= own_limit
                || other >= other_limit
            {
                match node.numbers.win() {
                    Some(turns) => self.wins.insert(node.key, turns),
                    None => self.open.insert(node.key, node.numbers),
                }
                return result;
            }
            // Staying a quarter longer than the runner-up allows saves going to and fro.
            let (_, child) = &mut children[best];
            let limits = (
                other_limit - other + child.numbers.for_side(node.attacks).1,
                own_limit.min(runner_up + runner_up / 4 + 1),
            );
            result = self.search(child, limits, budget);
        }
    }
}

/// Sets a node's numbers from its children's. Returns the mover's best child, and the next best's number.
fn back_up(node: &mut ProofNode, children: &[(CellMask, ProofNode)]) -> (usize, ProofNumber) {
    let mut best = 0;
    let mut least = INFINITE;
    let mut runner_up = INFINITE;
    let mut sum = 0;
    let mut most = 0;
    let mut open = 0;
    for (index, (_, child)) in children.iter().enumerate() {
        let (own, other) = child.numbers.for_side(node.attacks);
        runner_up = runner_up.min(own.max(least));
        if own < least {
            best = index;
            least = own;
        }
        sum = (sum + other).min(INFINITE - 1);
        most = other.max(most);
        open += ProofNumber::from(other > 0);
    }
    let turns = |(_, child): &(_, ProofNode)| child.numbers.turns;
    node.numbers = match (node.attacks, least, open) {
        (true, 0, _) => ProofNumbers::won(turns(&children[best]) + 1),
        // A reply that was not tried loses in two.
        (false, _, 0) => ProofNumbers::won(children.iter().map(turns).fold(2, Turns::max)),
        (true, _, 0) | (false, 0, _) => ProofNumbers::NO_WIN,
        // The defender's proofs share so much that their sum would mislead.
        (true, ..) => ProofNumbers {
            proof: least,
            disproof: (most + (open - 1) * UNIT).min(INFINITE - 1),
            turns: 0,
        },
        (false, ..) => ProofNumbers { proof: sum, disproof: least, turns: 0 },
    };
    (best, runner_up)
}

/// What the threats settle, or else numbers from the mover's choices and the attacker's potential.
fn first_guess(state: &ProofState, attacks: bool) -> ProofNumbers {
    let threats = state.attacker.threats();
    let counters = state.defender.threats();
    let potential: Weight = state.attacker.lines().map(|line| weight(line.count_ones())).sum();
    let live = state.attacker.live();
    let (proofs, disproofs, bonus) = match (attacks, threats, counters) {
        (true, 1.., _) => return ProofNumbers::won(1),
        // One move at most doubles the potential.
        (true, ..) if is_several(counters) || 2 * potential < COMPLETE_LINE => {
            return ProofNumbers::NO_WIN;
        }
        (true, _, 1..) => (1, 1, TEMPO),
        (true, ..) if state.attacker.forks().next().is_some() => return ProofNumbers::won(2),
        (true, ..) => (1, live.count_ones(), TEMPO),
        (false, ..) if counters != 0 || potential < COMPLETE_LINE => return ProofNumbers::NO_WIN,
        (false, ..) if is_several(threats) => return ProofNumbers::won(1),
        (false, 1.., _) => (1, 1, -BLOCK),
        (false, ..) => {
            ((state.replies() & (live | state.defender.live())).count_ones().max(1), 1, 0.0)
        }
    };
    let lead = potential as f32 / COMPLETE_LINE as f32 + bonus - EVEN;
    let number = |choices: ProofNumber, slope: f32| {
        ((choices * UNIT) as f32 * growth(slope * lead)).min(1e6) as ProofNumber + 1
    };
    ProofNumbers {
        proof: number(proofs, -PROOF_SLOPE),
        disproof: number(disproofs, DISPROOF_SLOPE),
        turns: 0,
    }
}

/// This is close to the exponential function, but gives the same bits on every machine.
fn growth(power: f32) -> f32 {
    (0..4).fold((1.0 + power / 16.0).max(0.0), |value, _| value * value)
}
