//! Opens and keeps matches, on disk if there is a store and in memory either way.

use std::collections::HashSet;
use std::io;

use super::saver::Saver;
use super::write_queue::WriteQueue;
use super::{Connection, entropy};
use crate::runtime::store::{Loaded, Store, StoreError};
use crate::session::link::{ConnectError, ConnectRequest};
use crate::session::matches::{Id, Match, MatchConfig, Summary};
use crate::session::{PuzzleOptions, PuzzleSession, PuzzleSource, SaveStatus, StatisticsReport};

/// Where matches are kept between runs.
#[derive(Clone, Debug, Default)]
pub(crate) enum Storage {
    /// The player wants no files read or written.
    #[default]
    Off,
    /// They should be kept, but the user has no data folder.
    NoDataFolder,
    In(Store),
}

impl Storage {
    /// Uses the user's data folder.
    pub(crate) fn located() -> Self {
        Store::locate().map_or(Self::NoDataFolder, Self::In)
    }

    pub(crate) const fn store(&self) -> Option<&Store> {
        if let Self::In(store) = self { Some(store) } else { None }
    }
}

/// A match, and any error in loading it.
#[derive(Debug)]
pub(crate) struct LoadedMatch {
    match_: Match,
    error: Option<StoreError>,
}

/// Its loads come as closures, so that a front end can run them on another thread.
pub(crate) struct MatchRepository {
    store: Option<Store>,
    pub(crate) saver: Saver,
    /// Matches that were played earlier in this run.
    cached: Vec<Match>,
}

impl MatchRepository {
    /// `notify` is called from another thread.
    pub(crate) fn new(
        storage: Storage,
        notify: impl FnMut(SaveStatus) + Send + 'static,
    ) -> io::Result<Self> {
        let store = match storage {
            Storage::Off => {
                return Ok(Self { store: None, saver: Saver::default(), cached: Vec::new() });
            }
            Storage::NoDataFolder => None,
            Storage::In(store) => Some(store),
        };
        let saver = Saver::start(WriteQueue::new(store.clone(), Box::new(notify)))?;
        Ok(Self { store, saver, cached: Vec::new() })
    }

    pub(crate) fn last_config(&self) -> Option<MatchConfig> {
        self.store.as_ref()?.last_config()
    }

    /// Returns the last match that needs no friend.
    pub(crate) fn last_local_config(&self) -> Option<MatchConfig> {
        let local = |config: MatchConfig| !config.is_remote();
        self.last_config()
            .filter(|&config| local(config))
            .or_else(|| self.store.as_ref()?.newest(local))
    }

    /// Hosts or joins, which may wait for the network.
    pub(crate) fn connect(
        &self,
        request: ConnectRequest,
    ) -> impl FnOnce() -> Result<Connection, ConnectError> + Send + use<> {
        let store = self.store.clone();
        move || Connection::open(request, store.as_ref())
    }

    /// Finds the match with this setup, where it was left or else new.
    pub(crate) fn fetch(
        &mut self,
        config: MatchConfig,
    ) -> impl FnOnce() -> LoadedMatch + Send + use<> {
        let place = self.cached.iter().position(|match_| match_.config() == config);
        let (cached, store) = (place.map(|it| self.cached.swap_remove(it)), self.store.clone());
        move || {
            if let Some(match_) = cached {
                return LoadedMatch { match_, error: None };
            }
            let Loaded { state, ledger, error } =
                store.map(|store| store.load(config)).unwrap_or_default();
            LoadedMatch { match_: Match::resume(config, state, ledger, Id(entropy())), error }
        }
    }

    /// Makes a match the one in play.
    pub(crate) fn enter(&self, LoadedMatch { match_, error }: LoadedMatch) -> Match {
        self.saver.enter(match_.config(), error);
        match_
    }

    /// Keeps a match that the player has left, in case they come back to it.
    pub(crate) fn cache(&mut self, match_: Match) {
        self.cached.push(match_);
    }

    /// Reads the progress at puzzles once the saves are written, and any rounds that they come from.
    pub(crate) fn puzzles(
        &self,
        options: PuzzleOptions,
        current: &Match,
    ) -> impl FnOnce() -> PuzzleSession + Send + use<> {
        let wanted = [current]
            .into_iter()
            .chain(&self.cached)
            .filter(|_| options.source == PuzzleSource::OwnRounds);
        let (known, store, saver) =
            (wanted.cloned().collect(), self.store.clone(), self.saver.clone());
        move || {
            saver.flush();
            super::open_puzzles(options, store.as_ref(), known)
        }
    }

    /// Matches of this run count as they stand in memory, so that the totals agree with the score.
    pub(crate) fn gather(
        &self,
        current: &Match,
    ) -> impl FnOnce() -> StatisticsReport + Send + use<> {
        let mut seen = HashSet::new();
        let known: Vec<_> = [current]
            .into_iter()
            .chain(&self.cached)
            .map(|it| it.summary_without(&mut seen))
            .collect();
        let store = self.store.clone();
        move || {
            let is_new = |config| known.iter().all(|it: &Summary| it.config != config);
            let (puzzles, puzzles_error) =
                store.as_ref().map(Store::puzzle_progress).unwrap_or_default();
            let (saved, mut errors) = store.map_or_else(Default::default, |store| {
                let folder = || StoreError::Unreadable(store.folder().display().to_string());
                store.summaries(is_new, seen).unwrap_or_else(|_| (Vec::new(), vec![folder()]))
            });
            errors.extend(puzzles_error);
            StatisticsReport {
                statistics: known.into_iter().chain(saved).collect(),
                puzzles,
                errors,
            }
        }
    }
}
