//! How a player has done at puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::LessonId;
use crate::engine::{Puzzle, PuzzleKey, Turns};
use crate::rules::VariantRules;

/// This many of each game's latest puzzles are remembered. All of 3x3's fit.
const REMEMBERED: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AttemptResult {
    Solved,
    SolvedWithHint,
    Missed,
}

/// The first try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) rules: VariantRules,
    pub(crate) key: PuzzleKey,
    pub(crate) result: AttemptResult,
}

/// How all the tries at one puzzle have gone, up to its first solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tries {
    pub(crate) misses: u64,
    pub(crate) used_hint: bool,
    pub(crate) is_solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyTries {
    pub(crate) date: Date,
    pub(crate) key: PuzzleKey,
    pub(crate) tries: Tries,
}

/// Something to add to the progress. Adding it again changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgressUpdate {
    Attempt(Attempt),
    Daily(VariantRules, DailyTries),
    /// A daily puzzle has been solved on its date.
    SolvedOnTheDay(Date),
    Lesson(LessonId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleProgress {
    pub(crate) solved: u64,
    pub(crate) missed: u64,
    pub(crate) streak: u64,
    pub(crate) best_streak: u64,
    pub(crate) games: BTreeMap<VariantRules, GameProgress>,
    /// The lessons that have been solved, as their ids display.
    pub(crate) lessons: BTreeSet<String>,
    /// The days on which that day's puzzle was solved, in any game.
    pub(crate) days: BTreeSet<Date>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameProgress {
    pub(crate) difficulty: Difficulty,
    /// The oldest comes first.
    pub(crate) seen: Vec<PuzzleKey>,
    /// The one that was tried last comes last.
    pub(crate) dailies: Vec<DailyTries>,
}

impl PuzzleProgress {
    pub(crate) const fn attempts(&self) -> u64 {
        self.solved.saturating_add(self.missed)
    }

    pub(crate) fn daily(&self, rules: VariantRules, date: Date, key: PuzzleKey) -> Option<Tries> {
        self.games
            .get(&rules)?
            .dailies
            .iter()
            .find(|done| (done.date, done.key) == (date, key))
            .map(|done| done.tries)
    }

    /// The days in a row with a solved puzzle. Today's may still be to come.
    pub(crate) fn daily_streak(&self, today: Date) -> usize {
        let days = iter::successors(Some(today), |day| day.yesterday().ok());
        let days = days.skip(usize::from(!self.days.contains(&today)));
        days.take_while(|day| self.days.contains(day)).count()
    }

    pub(crate) fn record(&mut self, update: ProgressUpdate) {
        match update {
            ProgressUpdate::Attempt(attempt) => self.record_attempt(attempt),
            ProgressUpdate::SolvedOnTheDay(date) => _ = self.days.insert(date),
            ProgressUpdate::Lesson(id) => _ = self.lessons.insert(id.to_string()),
            ProgressUpdate::Daily(rules, daily) => self.record_daily(rules, daily),
        }
    }

    /// Another window may have had the same puzzle open. The first solution stands, and no miss is forgotten.
    fn record_daily(&mut self, rules: VariantRules, mut daily: DailyTries) {
        let known = self.daily(rules, daily.date, daily.key).unwrap_or_default();
        if known.is_solved {
            return;
        }
        daily.tries.misses = daily.tries.misses.max(known.misses);
        daily.tries.used_hint |= known.used_hint;
        let dailies = &mut self.games.entry(rules).or_default().dailies;
        dailies.retain(|done| (done.date, done.key) != (daily.date, daily.key));
        dailies.drain(..(dailies.len() + 1).saturating_sub(REMEMBERED));
        dailies.push(daily);
    }

    /// A puzzle counts once.
    fn record_attempt(&mut self, Attempt { rules, key, result }: Attempt) {
        let game = self.games.entry(rules).or_default();
        if game.seen.contains(&key) {
            return;
        }
        game.seen.drain(..(game.seen.len() + 1).saturating_sub(REMEMBERED));
        game.seen.push(key);
        game.difficulty = game.difficulty.after(result, rules);
        if result == AttemptResult::Missed {
            self.missed = self.missed.saturating_add(1);
            self.streak = 0;
        } else {
            self.solved = self.solved.saturating_add(1);
            // A hint neither adds to the streak nor ends it.
            self.streak = self.streak.saturating_add((result == AttemptResult::Solved).into());
        }
        self.best_streak = self.best_streak.max(self.streak);
    }
}

/// Two successes make puzzles a turn longer, and a miss makes them a turn shorter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Difficulty(pub(crate) u16);

impl Difficulty {
    const STEPS_PER_TURN: u16 = 2;

    pub(crate) fn after(self, result: AttemptResult, rules: VariantRules) -> Self {
        let (shortest, longest) = usual_turns(rules).into_inner();
        Self(match result {
            AttemptResult::Solved => {
                self.0.saturating_add(1).min((longest - shortest + 1) * Self::STEPS_PER_TURN - 1)
            }
            AttemptResult::SolvedWithHint => self.0,
            AttemptResult::Missed => self.0.saturating_sub(Self::STEPS_PER_TURN),
        })
    }

    pub(crate) fn turns(self, rules: VariantRules) -> Turns {
        let (shortest, longest) = usual_turns(rules).into_inner();
        longest.min(shortest + self.0 / Self::STEPS_PER_TURN)
    }
}

/// The shortest puzzles of a game are of level 1, and each further turn adds one.
pub(crate) fn level_of(puzzle: &Puzzle) -> Turns {
    1 + puzzle.turns.saturating_sub(*usual_turns(puzzle.round.position().rules()).start())
}

/// The lengths of puzzle that a game has plenty of.
fn usual_turns(rules: VariantRules) -> RangeInclusive<Turns> {
    let area = rules.size().area();
    if rules.is_five_in_a_row() && area > 100 {
        2..=8
    } else if rules.maker_maker().is_some() && rules.win() == 4 && area > 25 {
        1..=4
    } else {
        1..=rules.definition().longest_puzzle
    }
}
