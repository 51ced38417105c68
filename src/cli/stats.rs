//! `noughts stats`: what the saved rounds add up to.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::cli::json::write_json_line;
use crate::rules::Mark;
use crate::runtime::SystemClock;
use crate::runtime::store::Store;
use crate::session::matches::{Statistics, Summary, Tally};
use crate::session::puzzles::PuzzleProgress;
use crate::session::{StatisticsReport, StoreError, TimeSource};

/// The statistics of every saved match. Fails if the files that could tell are all unreadable.
pub(crate) fn gather(store: &Store) -> io::Result<StatisticsReport> {
    let failure = |cause: &dyn Display| {
        io::Error::other(format!(
            "cannot read the data folder {}: {cause}",
            store.folder().display()
        ))
    };
    let (summaries, mut errors) =
        store.summaries(|_| true, Default::default()).map_err(|error| failure(&error))?;
    let (puzzles, puzzles_error) = store.puzzle_progress();
    errors.extend(puzzles_error);
    let statistics = Statistics::new(summaries);
    match errors.iter().find(|error| matches!(error, StoreError::Unreadable(_))) {
        Some(StoreError::Unreadable(file)) if statistics.total().games() == 0 => {
            Err(failure(&format_args!("{file} cannot be opened")))
        }
        _ => Ok(StatisticsReport { statistics, puzzles, errors }),
    }
}

pub(crate) fn write_json(out: &mut dyn Write, report: &StatisticsReport) -> io::Result<()> {
    let statistics = &report.statistics;
    let &PuzzleProgress { solved, missed, best_streak, .. } = &report.puzzles;
    let daily_streak = SystemClock.today().map_or(0, |today| report.puzzles.daily_streak(today));
    let puzzles = PuzzlesJson { solved, missed, best_streak, daily_streak };
    let matches = statistics.summaries().iter().map(MatchJson::new).collect();
    write_json_line(out, &StatsJson { total: statistics.total().into(), matches, puzzles })
}

#[derive(Serialize)]
struct StatsJson {
    #[serde(flatten)]
    total: TallyJson,
    matches: Vec<MatchJson>,
    puzzles: PuzzlesJson,
}

#[derive(Serialize)]
struct PuzzlesJson {
    solved: u64,
    missed: u64,
    best_streak: u64,
    daily_streak: usize,
}

#[derive(Serialize)]
struct MatchJson {
    vs: &'static str,
    game: &'static str,
    board: String,
    win: u8,
    #[serde(rename = "as")]
    player: char,
    clock: Option<String>,
    opening: Option<&'static str>,
    #[serde(flatten)]
    total: TallyJson,
    x_started: TallyJson,
    o_started: TallyJson,
    x_longest_streak: u64,
    o_longest_streak: u64,
    streak: Option<StreakJson>,
}

#[derive(Serialize)]
struct StreakJson {
    mark: char,
    wins: u64,
}

#[derive(Serialize)]
struct TallyJson {
    games: u64,
    x_wins: u64,
    o_wins: u64,
    draws: u64,
}

impl MatchJson {
    fn new(summary: &Summary) -> Self {
        let config = summary.config;
        Self {
            vs: config.opponent().name(),
            game: config.rules.variant().name(),
            board: config.rules.size().to_string(),
            win: config.rules.win(),
            player: config.player().into(),
            clock: config.clock.map(|clock| clock.to_string()),
            opening: config.opening().unless_free(),
            total: summary.total().into(),
            x_started: summary.started[Mark::X].into(),
            o_started: summary.started[Mark::O].into(),
            x_longest_streak: summary.longest_streak[Mark::X],
            o_longest_streak: summary.longest_streak[Mark::O],
            streak: summary.streak.map(|(mark, wins)| StreakJson { mark: mark.into(), wins }),
        }
    }
}

impl From<Tally> for TallyJson {
    fn from(tally: Tally) -> Self {
        let x_wins = tally.wins[Mark::X];
        let o_wins = tally.wins[Mark::O];
        Self { games: tally.games(), x_wins, o_wins, draws: tally.draws }
    }
}
