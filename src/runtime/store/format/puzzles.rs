//! `puzzles.json`, which has versions of its own. This is version 1.

use std::io;

use serde::{Deserialize, Serialize};

use super::Parsed;
use crate::engine::PuzzleKey;
use crate::rules::{Variant, VariantRules};
use crate::session::puzzles::{Difficulty, GameProgress, PuzzleProgress};

#[derive(Serialize, Deserialize)]
struct ProgressJson {
    version: usize,
    solved: u64,
    missed: u64,
    streak: u64,
    best_streak: u64,
    games: Vec<GameJson>,
}

#[derive(Serialize, Deserialize)]
struct GameJson {
    game: String,
    board: String,
    win: u8,
    difficulty: u16,
    seen: Vec<String>,
}

pub(in crate::runtime::store) fn encode_puzzles(progress: &PuzzleProgress) -> io::Result<String> {
    let game = |(rules, it): (&VariantRules, &GameProgress)| GameJson {
        game: rules.variant().name().to_owned(),
        board: rules.size().to_string(),
        win: rules.win(),
        difficulty: it.difficulty.0,
        seen: it.seen.iter().map(|key| format!("{:016x}", key.0)).collect(),
    };
    let &PuzzleProgress { solved, missed, streak, best_streak, .. } = progress;
    let games = progress.games.iter().map(game).collect();
    Ok(serde_json::to_string(&ProgressJson {
        version: 1,
        solved,
        missed,
        streak,
        best_streak,
        games,
    })? + "\n")
}

pub(super) fn read(text: &str) -> Option<Parsed<PuzzleProgress>> {
    let ProgressJson { version, solved, missed, streak, best_streak, games } =
        serde_json::from_str(text).ok()?;
    let game = |it: &GameJson| {
        let rules = VariantRules::new(
            Variant::named(&it.game)?,
            Some(it.board.parse().ok()?),
            Some(it.win),
        )
        .ok()?;
        let seen = it.seen.iter().map(|key| u64::from_str_radix(key, 16).ok().map(PuzzleKey));
        Some((
            rules,
            GameProgress {
                difficulty: Difficulty(it.difficulty),
                seen: seen.collect::<Option<_>>()?,
            },
        ))
    };
    let value = PuzzleProgress {
        solved,
        missed,
        streak,
        best_streak,
        games: games.iter().filter_map(game).collect(),
    };
    Some(Parsed { version, whole: value.games.len() == games.len(), value })
}
