//! `puzzles.json`, which has versions of its own. Version 2 adds the days of the daily streak.

use std::collections::BTreeSet;
use std::io;

use serde::{Deserialize, Serialize};

use super::Parsed;
use crate::engine::PuzzleKey;
use crate::rules::{Variant, VariantRules};
use crate::session::puzzles::{DailyTries, Difficulty, GameProgress, PuzzleProgress, Tries};

pub(super) const NEWEST: usize = 2;

#[derive(Serialize, Deserialize)]
struct ProgressJson {
    version: usize,
    solved: u64,
    missed: u64,
    streak: u64,
    best_streak: u64,
    games: Vec<GameJson>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    lessons: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    days: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct GameJson {
    game: String,
    board: String,
    win: u8,
    difficulty: u16,
    seen: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dailies: Vec<DailyJson>,
}

#[derive(Serialize, Deserialize)]
struct DailyJson {
    date: String,
    key: String,
    misses: u64,
    hint: bool,
    solved: bool,
}

impl DailyJson {
    fn new(&DailyTries { date, key, tries }: &DailyTries) -> Self {
        Self {
            date: date.to_string(),
            key: hex(key),
            misses: tries.misses,
            hint: tries.used_hint,
            solved: tries.is_solved,
        }
    }

    fn read(&self) -> Option<DailyTries> {
        let tries = Tries { misses: self.misses, used_hint: self.hint, is_solved: self.solved };
        Some(DailyTries { date: self.date.parse().ok()?, key: read_key(&self.key)?, tries })
    }
}

fn hex(key: PuzzleKey) -> String {
    format!("{:016x}", key.0)
}

fn read_key(hex: &str) -> Option<PuzzleKey> {
    u64::from_str_radix(hex, 16).ok().map(PuzzleKey)
}

pub(in crate::runtime::store) fn encode_puzzles(progress: &PuzzleProgress) -> io::Result<String> {
    let game = |(rules, progress): (&VariantRules, &GameProgress)| GameJson {
        game: rules.variant().name().to_owned(),
        board: rules.size().to_string(),
        win: rules.win(),
        difficulty: progress.difficulty.0,
        seen: progress.seen.iter().map(|&key| hex(key)).collect(),
        dailies: progress.dailies.iter().map(DailyJson::new).collect(),
    };
    let &PuzzleProgress { solved, missed, streak, best_streak, .. } = progress;
    let games = progress.games.iter().map(game).collect();
    Ok(serde_json::to_string(&ProgressJson {
        version: NEWEST,
        solved,
        missed,
        streak,
        best_streak,
        games,
        lessons: progress.lessons.clone(),
        days: progress.days.iter().map(ToString::to_string).collect(),
    })? + "\n")
}

pub(super) fn read(text: &str) -> Option<Parsed<PuzzleProgress>> {
    let ProgressJson { version, solved, missed, streak, best_streak, games, lessons, days } =
        serde_json::from_str(text).ok()?;
    let game = |json: &GameJson| {
        let rules = VariantRules::new(
            Variant::named(&json.game)?,
            Some(json.board.parse().ok()?),
            Some(json.win),
        )
        .ok()?;
        let seen = json.seen.iter().map(|key| read_key(key));
        Some((
            rules,
            GameProgress {
                difficulty: Difficulty(json.difficulty),
                seen: seen.collect::<Option<_>>()?,
                dailies: json.dailies.iter().map(DailyJson::read).collect::<Option<_>>()?,
            },
        ))
    };
    let value = PuzzleProgress {
        solved,
        missed,
        streak,
        best_streak,
        games: games.iter().filter_map(game).collect(),
        lessons,
        days: days.iter().filter_map(|day| day.parse().ok()).collect(),
    };
    let whole = value.games.len() == games.len() && value.days.len() == days.len();
    Some(Parsed { version, value, whole })
}
