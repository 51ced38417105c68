//! Decides which puzzle comes next, and keeps one ready.

use std::sync::Arc;

use jiff::civil::Date;

use super::job::PuzzleQuery;
use crate::engine::{OwnRound, Puzzle, PuzzleKey, PuzzleRequest, Turns};
use crate::rules::VariantRules;
use crate::session::puzzles::{AttemptResult, Difficulty, PuzzleProgress};

/// The daily puzzle is a little harder than a newcomer's first.
const DAILY_DIFFICULTY: Difficulty = Difficulty(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleSource {
    SeededGames,
    /// The puzzle of this date, and then those of seeded games.
    Daily(Date),
    OwnRounds,
    /// These come from a [`Course`](super::Course), and not from the queue.
    Lessons,
}

/// What the player has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleOptions {
    /// `None` is 3x3, or for the player's own rounds every game.
    pub(crate) rules: Option<VariantRules>,
    pub(crate) source: PuzzleSource,
    /// `None` follows the player.
    pub(crate) turns: Option<Turns>,
    pub(crate) seed: Option<u64>,
}

#[derive(Debug)]
pub(crate) struct PuzzleQueue {
    pub(crate) options: PuzzleOptions,
    seed: u64,
    /// This many puzzles have been taken.
    pub(crate) taken: u64,
    difficulty: Difficulty,
    seen: Vec<PuzzleKey>,
    /// The newest comes first.
    rounds: Arc<[OwnRound]>,
    /// A search that has been done, and its puzzle if it found one.
    ready: Option<(PuzzleQuery, Option<Puzzle>)>,
}

impl PuzzleQueue {
    pub(crate) fn new(
        options: PuzzleOptions,
        progress: &PuzzleProgress,
        rounds: Vec<OwnRound>,
        random: u64,
    ) -> Self {
        let seed = options.seed.unwrap_or(random);
        let rounds = rounds.into();
        let mut queue = Self {
            options,
            seed,
            taken: 0,
            difficulty: Difficulty::default(),
            seen: Vec::new(),
            rounds,
            ready: None,
        };
        queue.follow(progress);
        queue
    }

    /// With a seed of the player's it ignores their progress, so that the same puzzles come each time.
    pub(super) fn follow(&mut self, progress: &PuzzleProgress) {
        if let Some(game) = progress.games.get(&self.rules())
            && self.options.seed.is_none()
            && self.options.source != PuzzleSource::OwnRounds
        {
            self.difficulty = game.difficulty;
            self.seen = game.seen.clone();
        }
    }

    pub(crate) fn rules(&self) -> VariantRules {
        self.options.rules.unwrap_or_default()
    }

    pub(super) fn record(&mut self, result: AttemptResult) {
        self.difficulty = self.difficulty.after(result, self.rules());
    }

    /// The search for the next puzzle, as it will be after the `expected` result of the current one.
    pub(super) fn query(&self, expected: Option<AttemptResult>) -> Option<PuzzleQuery> {
        let difficulty = match expected {
            Some(result) => self.difficulty.after(result, self.rules()),
            None => self.difficulty,
        };
        let query = self.query_at(difficulty);
        self.ready.as_ref().is_none_or(|(done, _)| *done != query).then_some(query)
    }

    pub(super) fn accept(&mut self, query: PuzzleQuery, puzzle: Option<Puzzle>) {
        self.ready = Some((query, puzzle));
    }

    /// Returns `None` while the search is still to be done, and `Some(None)` if it found nothing.
    pub(super) fn take(&mut self) -> Option<Option<Puzzle>> {
        let wanted = self.query_at(self.difficulty);
        let (_, puzzle) = self.ready.take_if(|(done, _)| *done == wanted)?;
        if let Some(puzzle) = &puzzle {
            self.taken += 1;
            self.seen.push(puzzle.key());
            let holds = |own: &OwnRound| {
                own.record.rules() == puzzle.round.position().rules()
                    && own.record.moves().starts_with(puzzle.round.cells())
            };
            self.rounds = self.rounds[self.rounds.iter().position(holds).unwrap_or(0)..].into();
        }
        Some(puzzle)
    }

    /// Makes the next puzzle on this thread, for a list that nobody is solving. The lengths go round.
    pub(crate) fn make_next(&mut self) -> Option<Puzzle> {
        const DIFFICULTIES: u64 = 6;
        self.difficulty = Difficulty((self.taken % DIFFICULTIES) as u16);
        let query = self.query_at(self.difficulty);
        let puzzle = query.find(&mut |_| true);
        self.accept(query, puzzle);
        self.take().flatten()
    }

    fn query_at(&self, difficulty: Difficulty) -> PuzzleQuery {
        let rules = self.rules();
        let turns = self.options.turns;
        let seen = self.seen.clone();
        // Where a length is chosen for the player, a shorter one will do if the game has none.
        let lengths = |difficulty: Difficulty| {
            turns.map_or(1..=difficulty.turns(rules), |turns| turns..=turns)
        };
        match self.options.source {
            PuzzleSource::OwnRounds => {
                PuzzleQuery::OwnRounds { rounds: self.rounds.clone(), turns, seen }
            }
            PuzzleSource::Daily(date) if self.taken == 0 => {
                let seed =
                    (i64::from(date.year()) * 1000 + i64::from(date.day_of_year())).cast_unsigned();
                PuzzleQuery::SeededGames(PuzzleRequest {
                    rules,
                    turns: lengths(DAILY_DIFFICULTY),
                    seed,
                    number: u64::MAX,
                    seen: Vec::new(),
                })
            }
            _ => PuzzleQuery::SeededGames(PuzzleRequest {
                rules,
                turns: lengths(difficulty),
                seed: self.seed,
                number: self.taken,
                seen,
            }),
        }
    }
}
