//! Vanishing, solved by retrograde analysis the first time that it is asked about.
//!
//! The last six moves are the whole state, the clock aside. A win that takes more plies than are
//! left is a draw: the winner cannot lose by trying, and the loser can hold out that long.

use std::sync::LazyLock;

use super::proof::{Attacker, Proof, Prover};
use crate::engine::{Budget, Budgeted, Plies};
use crate::rules::small_board::{NineBits, has_line};
use crate::rules::{Cell, Position};

/// It holds up to six moves as decimal digits from 1 to 9, the newest last.
#[derive(Clone, Copy)]
struct RecentMoves(u32);

impl RecentMoves {
    const COUNT: u32 = 1_000_000;

    const fn then(self, place: usize) -> Self {
        Self((self.0 * 10 + place as u32 + 1) % Self::COUNT)
    }

    /// The marks of the side that moved last, and of the side to move.
    fn marks(self) -> [NineBits; 2] {
        let held =
            |units: [u32; 3]| units.iter().map(|unit| (1 << (self.0 / unit % 10)) >> 1).sum();
        [held([1, 100, 10_000]), held([10, 1_000, 100_000])]
    }

    fn successors(self) -> impl Iterator<Item = Self> {
        let [last, next] = self.marks();
        (0..9)
            .filter(move |place| (last | next) >> place & 1 == 0)
            .map(move |place| self.then(place))
    }
}

/// Each state has its plies to the end with best play plus one, or 0 for endless play. The side to
/// move wins if the plies are odd.
static SOLUTION: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut solution = vec![0; RecentMoves::COUNT as usize];
    let mut seen = vec![false; RecentMoves::COUNT as usize];
    let mut open = Vec::new();
    let mut waiting = vec![RecentMoves(0)];
    while let Some(recent) = waiting.pop() {
        if has_line(recent.marks()[0]) {
            solution[recent.0 as usize] = 1;
        } else {
            open.push(recent);
            waiting.extend(
                recent
                    .successors()
                    .filter(|next| !std::mem::replace(&mut seen[next.0 as usize], true)),
            );
        }
    }
    for plies in 1..u8::MAX {
        let unsolved = open.len();
        open.retain(|&recent| {
            let mut replies = recent.successors().map(|next| solution[next.0 as usize]);
            let decided = match plies % 2 {
                1 => replies.any(|reply| reply == plies),
                _ => replies.all(|reply| reply != 0 && reply % 2 == 0),
            };
            if decided {
                solution[recent.0 as usize] = plies + 1;
            }
            !decided
        });
        if open.len() == unsolved {
            break;
        }
    }
    solution
});

#[derive(Clone)]
pub(crate) struct Retrograde {
    recent: RecentMoves,
    plies_left: Plies,
}

impl Retrograde {
    pub(crate) fn new(position: &Position) -> Self {
        let recent =
            position.moves().iter().fold(RecentMoves(0), |recent, &cell| recent.then(place(cell)));
        Self { recent, plies_left: position.moves_left().map_or(Plies::MAX, |left| left as Plies) }
    }
}

impl Prover for Retrograde {
    fn prove(&mut self, cell: Cell, attacker: Attacker, _: &mut Budget) -> Budgeted<Option<Proof>> {
        let plies = Plies::from(SOLUTION[self.recent.then(place(cell)).0 as usize]).checked_sub(1);
        let wins = |&plies: &Plies| {
            plies < self.plies_left && (plies % 2 == 1) == (attacker == Attacker::Opponent)
        };
        Ok(Some(plies.filter(wins).map_or(Proof::CannotWin, Proof::Wins)))
    }
}

const fn place(cell: Cell) -> usize {
    crate::rules::Size::CLASSIC.index(cell)
}
