//! Gathers what a run of puzzles starts from.

use super::entropy;
use crate::board::ByMark;
use crate::engine::OwnRound;
use crate::series::{Id, Series};
use crate::session::{PuzzleOptions, PuzzleSession, PuzzleSource, PuzzleSupply};
use crate::store::{Loaded, Store};

/// `known` are matches of this run, which stand in for their files.
pub(crate) fn open_puzzles(
    options: PuzzleOptions,
    store: Option<&Store>,
    mut known: Vec<Series>,
) -> PuzzleSession {
    let (progress, _) = store.map(Store::puzzle_progress).unwrap_or_default();
    let is_wanted = |rules| {
        options.source == PuzzleSource::OwnRounds && options.rules.is_none_or(|it| it == rules)
    };
    for (store, setup) in store
        .iter()
        .flat_map(|store| store.newest_first(|_| true).into_iter().map(move |it| (store, it)))
    {
        if is_wanted(setup.rules) && known.iter().all(|it| it.setup() != setup) {
            let Loaded { progress, ledger, .. } = store.read(setup);
            known.push(Series::resume(setup, progress, ledger, Id(0)));
        }
    }
    let rounds = known.iter().filter(|it| is_wanted(it.setup().rules)).flat_map(|series| {
        let is_own = ByMark::from_fn(|mark| series.setup().is_here(mark));
        series.records().rev().map(move |record| OwnRound { record, is_own })
    });
    PuzzleSession::new(PuzzleSupply::new(options, &progress, rounds.collect(), entropy()), progress)
}
