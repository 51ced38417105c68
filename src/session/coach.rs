//! What the coach knows about a round, and what it should find out next.

use super::Job;
use crate::engine::{
    self, Appraisal, Explanation, Guess, Mistake, MoveReview, ReviewLimit, Value, Verdict,
};
use crate::record::Record;
use crate::rules::{Cell, Move, Round};

/// With more legal moves than this, a board full of losses is only noise.
const CROWDED: usize = 16;
/// This many moves can be named in a variation.
const FEW: usize = 8;
/// The coach gives up on a variation after a few seconds.
const LINE_NODES: u64 = 5_000_000;

/// A move, played or not: the cell after this many of the round's moves.
pub(crate) type MoveAt = (usize, Cell);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CoachTask {
    Position,
    Variation(MoveAt),
    Explain(Move, Mistake),
    Round,
}

/// The next thing to find out, with all that the coach knew when it asked.
#[derive(Clone, Debug)]
pub(crate) struct CoachJob {
    task: CoachTask,
    coach: Box<Coach>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CoachAnswer {
    /// What is known of the position so far.
    Appraisal(Appraisal),
    Appraised,
    /// The variation is empty if none was found.
    Variation(MoveAt, Vec<Cell>),
    Explanation(Box<Explanation>),
    /// What is known of the round's moves so far.
    Reviews(Vec<MoveReview>),
    Reviewed,
}

/// What the coach learns from a job does not make that another job.
impl PartialEq for CoachJob {
    fn eq(&self, other: &Self) -> bool {
        self.task == other.task && self.coach.round == other.coach.round
    }
}

impl Eq for CoachJob {}

impl Job for CoachJob {
    type Answer = CoachAnswer;

    fn run(
        &self,
        _seed: u64,
        keep_going: &mut dyn FnMut(u64) -> bool,
        answer: &mut dyn FnMut(CoachAnswer),
    ) {
        let Coach { round, reviews, for_review, .. } = &*self.coach;
        match self.task {
            CoachTask::Position => {
                let tell = &mut |appraisal| answer(CoachAnswer::Appraisal(appraisal));
                engine::appraise(round.position(), keep_going, tell);
                answer(CoachAnswer::Appraised);
            }
            CoachTask::Variation(move_at @ (plies, cell)) => {
                let position = round.position_before(plies);
                let value = self.coach.value_at(move_at);
                let keep_going = &mut |nodes| nodes < LINE_NODES && keep_going(nodes);
                let variation = engine::principal_variation(&position, &[cell], value, keep_going);
                answer(CoachAnswer::Variation(move_at, variation.unwrap_or_default()));
            }
            CoachTask::Explain(played, mistake) => {
                let index = played.number - 1;
                let position = round.position_before(index);
                let value = reviews[index].value;
                let explanation = Explanation::of(&position, played, value, mistake, keep_going);
                answer(CoachAnswer::Explanation(Box::new(explanation)));
            }
            CoachTask::Round => {
                let limit = ReviewLimit::AFewSeconds;
                let tell = &mut |known: &[MoveReview]| answer(CoachAnswer::Reviews(known.to_vec()));
                engine::review(round, reviews.clone(), *for_review, limit, keep_going, tell);
                answer(CoachAnswer::Reviewed);
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Coach {
    round: Round,
    appraisal: Appraisal,
    appraised: bool,
    reviews: Vec<MoveReview>,
    reviewed: bool,
    /// Whether it looks back over a round, rather than at a position in play.
    for_review: bool,
    /// The variation is empty if none was found.
    variation: Option<(MoveAt, Vec<Cell>)>,
    explanation: Option<Box<Explanation>>,
}

impl Coach {
    pub(super) fn new(round: &Round) -> Self {
        Self {
            round: round.clone(),
            appraisal: Appraisal::default(),
            appraised: round.is_over(),
            reviews: vec![MoveReview::new(Value::Unknown); round.cells().len()],
            reviewed: false,
            for_review: false,
            variation: None,
            explanation: None,
        }
    }

    pub(super) fn for_review(record: &Record) -> Self {
        let reviewed = !record.can_be_judged();
        Self { appraised: true, reviewed, for_review: true, ..Self::new(&record.round()) }
    }

    /// For another variation of the same record. It keeps what is known of the moves that they share.
    pub(super) fn for_other_variation(&self, record: &Record) -> Self {
        let mut next = Self::for_review(record);
        let shared = self.shared_moves(&next.round);
        next.reviews[..shared].copy_from_slice(&self.reviews[..shared]);
        next
    }

    fn shared_moves(&self, round: &Round) -> usize {
        let has_same_start = round.start() == self.round.start();
        round
            .moves()
            .zip(self.round.moves())
            .take_while(|(new, old)| has_same_start && new == old)
            .count()
    }

    pub(super) const fn round(&self) -> &Round {
        &self.round
    }

    /// Moves on to a new position, keeping what was proven of the moves that lead to it.
    pub(super) fn follow(&mut self, round: &Round) {
        let mut next = Self::new(round);
        if round.position().rules() == self.round.position().rules() {
            let shared = self.shared_moves(round);
            next.reviews[..shared].copy_from_slice(&self.reviews[..shared]);
            if shared == self.reviews.len()
                && let Some(&cell) = round.cells().get(shared)
            {
                next.reviews[shared] = MoveReview::new(self.value(cell));
            }
        }
        *self = next;
    }

    /// `asked_about` is the move whose variation the player would see.
    pub(super) fn job(&self, asked_about: Option<MoveAt>) -> Option<CoachJob> {
        Some(CoachJob { task: self.next_task(asked_about)?, coach: Box::new(self.clone()) })
    }

    pub(super) const fn has_appraised(&self) -> bool {
        self.appraised
    }

    fn next_task(&self, asked_about: Option<MoveAt>) -> Option<CoachTask> {
        if !self.appraised {
            Some(CoachTask::Position)
        } else if let Some((played, mistake)) = self.mistake_in_view(asked_about)
            && self.explanation(played, mistake).is_none()
        {
            Some(CoachTask::Explain(played, mistake))
        } else if let Some(move_at) = asked_about
            && self.variation.as_ref().is_none_or(|(known, _)| *known != move_at)
            && self.value_at(move_at).plies().is_some_and(|plies| plies > 1)
        {
            Some(CoachTask::Variation(move_at))
        } else if !self.reviewed {
            Some(CoachTask::Round)
        } else {
            None
        }
    }

    /// In a review that is the move asked about, and in play the one that lost the round.
    fn mistake_in_view(&self, asked_about: Option<MoveAt>) -> Option<(Move, Mistake)> {
        if self.for_review {
            let (played, review) = self.reviews().nth(asked_about?.0)?;
            return Some((played, review.mistake?));
        }
        match self.verdict()? {
            Verdict::Mistake(played, mistake) => Some((played, mistake)),
            Verdict::NoMistakeFound => None,
        }
    }

    /// The explanation of this mistake, if it is the one that was explained last.
    pub(crate) fn explanation(&self, played: Move, mistake: Mistake) -> Option<&Explanation> {
        self.explanation
            .as_deref()
            .filter(|explanation| (explanation.played, explanation.mistake) == (played, mistake))
    }

    pub(crate) fn verdict_explanation(&self) -> Option<&Explanation> {
        let (played, mistake) = self.mistake_in_view(None)?;
        self.explanation(played, mistake)
    }

    pub(super) fn learn(&mut self, answer: CoachAnswer) {
        match answer {
            CoachAnswer::Appraisal(appraisal) => {
                debug_assert!(appraisal.values.is_sorted_by_key(|&(cell, _)| cell));
                self.appraisal = appraisal;
            }
            CoachAnswer::Appraised => self.appraised = true,
            CoachAnswer::Variation(move_at, variation) => {
                self.variation = Some((move_at, variation))
            }
            CoachAnswer::Explanation(explanation) => self.explanation = Some(explanation),
            CoachAnswer::Reviews(reviews) => {
                debug_assert_eq!(reviews.len(), self.round.cells().len());
                self.reviews = reviews;
            }
            CoachAnswer::Reviewed => self.reviewed = true,
        }
    }

    /// Each legal move, with what is proven about it.
    pub(crate) fn values(&self) -> &[(Cell, Value)] {
        &self.appraisal.values
    }

    /// Whether so many moves are proven to lose that the others are the ones to show.
    pub(crate) fn most_moves_lose(&self) -> bool {
        let losses = self.values().iter().filter(|(_, value)| matches!(value, Value::Loss { .. }));
        self.values().len() > CROWDED && 2 * losses.count() > self.values().len()
    }

    /// What is proven about marking a free cell.
    pub(crate) fn value(&self, cell: Cell) -> Value {
        let values = &self.appraisal.values;
        values
            .binary_search_by_key(&cell, |&(own, _)| own)
            .map_or(Value::Unknown, |at| values[at].1)
    }

    fn value_at(&self, (plies, cell): MoveAt) -> Value {
        self.reviews.get(plies).map_or_else(|| self.value(cell), |review| review.value)
    }

    pub(crate) fn variation(&self, move_at: MoveAt) -> Option<&[Cell]> {
        self.variation
            .as_ref()
            .filter(|(own, variation)| *own == move_at && !variation.is_empty())
            .map(|(_, variation)| &variation[..])
    }

    pub(crate) fn guesses(&self) -> &[Guess] {
        &self.appraisal.guesses
    }

    /// Up to three of the moves that are proven best, with their value. None while it can only guess.
    pub(crate) fn best_moves(&self) -> Option<(Vec<Cell>, Value)> {
        let values = &self.appraisal.values;
        let best = values.iter().map(|&(_, value)| value).max_by_key(|value| value.rank())?;
        let cells = values.iter().filter(|(_, value)| *value == best).map(|&(cell, _)| cell);
        (best != Value::Unknown && self.guesses().is_empty())
            .then(|| (cells.take(3).collect(), best))
    }

    pub(crate) fn reviews(&self) -> impl DoubleEndedIterator<Item = (Move, MoveReview)> {
        self.round.moves().zip(self.reviews.iter().copied())
    }

    pub(crate) const fn has_reviewed(&self) -> bool {
        self.reviewed
    }

    /// The few moves that are not proven to lose, if all the others are.
    pub(crate) fn moves_left_standing(&self) -> Option<Vec<Cell>> {
        let standing =
            self.appraisal.values.iter().filter(|(_, value)| !matches!(value, Value::Loss { .. }));
        let cells: Vec<_> = standing.map(|&(cell, _)| cell).collect();
        (self.appraisal.values.len() > CROWDED && cells.len() <= FEW).then_some(cells)
    }

    /// Says why a round was lost. It says that there was no mistake only once it has seen every move,
    /// and only of a round that was lost on the board.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        Verdict::of(&self.round, &self.reviews).filter(|&verdict| {
            (self.reviewed && self.round.off_board_result().is_none())
                || verdict != Verdict::NoMistakeFound
        })
    }
}
