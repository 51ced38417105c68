//! Gathers what a run of puzzles starts from.

use super::entropy;
use crate::engine::OwnRound;
use crate::rules::{ByMark, VariantRules};
use crate::runtime::store::{Loaded, Store};
use crate::session::matches::{Id, Match, MatchConfig};
use crate::session::{PuzzleOptions, PuzzleQueue, PuzzleSession, PuzzleSource};

/// `known` are matches of this run, which stand in for their files.
pub(crate) fn open_puzzles(
    options: PuzzleOptions,
    store: Option<&Store>,
    known: Vec<Match>,
) -> PuzzleSession {
    let (progress, _) = store.map(Store::puzzle_progress).unwrap_or_default();
    let rounds = match options.source {
        PuzzleSource::OwnRounds => own_rounds(options.rules, store, known),
        PuzzleSource::SeededGames | PuzzleSource::Daily(_) => Vec::new(),
    };
    PuzzleSession::new(PuzzleQueue::new(options, &progress, rounds, entropy()), progress)
}

/// `None` for the rules takes every game.
fn own_rounds(
    rules: Option<VariantRules>,
    store: Option<&Store>,
    mut known: Vec<Match>,
) -> Vec<OwnRound> {
    let is_wanted = |config: MatchConfig| rules.is_none_or(|it| it == config.rules);
    if let Some(store) = store {
        for config in store.newest_first(|_| true) {
            if is_wanted(config) && known.iter().all(|it| it.config() != config) {
                let Loaded { state, ledger, .. } = store.read(config);
                known.push(Match::resume(config, state, ledger, Id(0)));
            }
        }
    }
    let rounds = known.iter().filter(|it| is_wanted(it.config())).flat_map(|match_| {
        let is_own = ByMark::from_fn(|mark| match_.config().is_here(mark));
        match_.records().rev().map(move |record| OwnRound { record, is_own })
    });
    rounds.collect()
}
