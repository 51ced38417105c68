use crate::rules::{ByMark, Mark, Round};

/// Finished rounds, counted by result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: ByMark<u64>,
    pub(crate) draws: u64,
}

impl Tally {
    pub(crate) fn games(self) -> u64 {
        self.wins[Mark::X] + self.wins[Mark::O] + self.draws
    }

    /// Counts a round too, if it is over.
    pub(crate) fn with(mut self, round: &Round) -> Self {
        if let Some(result) = round.result() {
            *self.count_for(result.winner) += 1;
        }
        self
    }

    /// The inverse of [`Self::with`].
    pub(crate) fn without(mut self, round: &Round) -> Self {
        if let Some(count) = round.result().map(|result| self.count_for(result.winner)) {
            *count = count.saturating_sub(1);
        }
        self
    }

    /// X's wins, O's wins and the draws, as saved files and the link have them.
    pub(crate) fn counts(self) -> [u32; 3] {
        [self.wins[Mark::X], self.wins[Mark::O], self.draws]
            .map(|count| count.try_into().unwrap_or(u32::MAX))
    }

    pub(crate) fn from_counts(counts: [u32; 3]) -> Self {
        let [x, o, draws] = counts.map(u64::from);
        Self { wins: ByMark::new(x, o), draws }
    }

    /// The count that a round with this winner belongs to.
    pub(super) fn count_for(&mut self, winner: Option<Mark>) -> &mut u64 {
        match winner {
            Some(mark) => &mut self.wins[mark],
            None => &mut self.draws,
        }
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |all, next| Self {
            wins: ByMark::from_fn(|mark| all.wins[mark] + next.wins[mark]),
            draws: all.draws + next.draws,
        })
    }
}
