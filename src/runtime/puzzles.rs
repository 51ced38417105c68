//! Gathers what a run of puzzles starts from.

use super::entropy;
use crate::engine::OwnRound;
use crate::rules::{ByMark, Ruleset};
use crate::runtime::store::{Loaded, Store};
use crate::session::matches::{Id, Series, Setup};
use crate::session::{PuzzleOptions, PuzzleQueue, PuzzleSession, PuzzleSource};

/// `known` are matches of this run, which stand in for their files.
pub(crate) fn open_puzzles(
    options: PuzzleOptions,
    store: Option<&Store>,
    known: Vec<Series>,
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
    rules: Option<Ruleset>,
    store: Option<&Store>,
    mut known: Vec<Series>,
) -> Vec<OwnRound> {
    let is_wanted = |setup: Setup| rules.is_none_or(|it| it == setup.rules);
    if let Some(store) = store {
        for setup in store.newest_first(|_| true) {
            if is_wanted(setup) && known.iter().all(|it| it.setup() != setup) {
                let Loaded { progress, ledger, .. } = store.read(setup);
                known.push(Series::resume(setup, progress, ledger, Id(0)));
            }
        }
    }
    let rounds = known.iter().filter(|it| is_wanted(it.setup())).flat_map(|series| {
        let is_own = ByMark::from_fn(|mark| series.setup().is_here(mark));
        series.records().rev().map(move |record| OwnRound { record, is_own })
    });
    rounds.collect()
}
