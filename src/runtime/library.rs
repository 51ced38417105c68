//! Opens and keeps matches, on disk if there is a store and in memory either way.

use std::collections::HashSet;
use std::io;

use super::backlog::Backlog;
use super::saver::Saver;
use super::{Meeting, entropy};
use crate::link::{Plan, Setback};
use crate::series::{Id, Series, Setup, Summary};
use crate::session::{Bulletin, Gathered};
use crate::store::{Loaded, Store, Trouble};

/// Where matches are kept between runs.
#[derive(Clone, Debug, Default)]
pub(crate) enum Keeping {
    /// The player wants no files read or written.
    #[default]
    Off,
    /// They should be kept, but the user has no data folder.
    Homeless,
    In(Store),
}

impl Keeping {
    /// In the user's data folder.
    pub(crate) fn located() -> Self {
        Store::locate().map_or(Self::Homeless, Self::In)
    }

    pub(crate) const fn store(&self) -> Option<&Store> {
        if let Self::In(store) = self { Some(store) } else { None }
    }
}

/// A match, and any trouble met in loading it.
#[derive(Debug)]
pub(crate) struct Opened {
    series: Series,
    trouble: Option<Trouble>,
}

/// Its loads come as closures, so that a front end can run them on another thread.
pub(crate) struct Library {
    store: Option<Store>,
    pub(crate) saver: Saver,
    /// Matches that were played earlier in this run.
    parked: Vec<Series>,
}

impl Library {
    /// `tell` is called from another thread.
    pub(crate) fn new(
        keeping: Keeping,
        tell: impl FnMut(Bulletin) + Send + 'static,
    ) -> io::Result<Self> {
        let store = match keeping {
            Keeping::Off => {
                return Ok(Self { store: None, saver: Saver::default(), parked: Vec::new() });
            }
            Keeping::Homeless => None,
            Keeping::In(store) => Some(store),
        };
        let saver = Saver::start(Backlog::new(store.clone(), Box::new(tell)))?;
        Ok(Self { store, saver, parked: Vec::new() })
    }

    pub(crate) fn last_setup(&self) -> Option<Setup> {
        self.store.as_ref()?.last_setup()
    }

    /// As [`Self::last_setup`], but never a match that needs a friend.
    pub(crate) fn last_local_setup(&self) -> Option<Setup> {
        let local = |setup: Setup| !setup.is_remote();
        self.last_setup()
            .filter(|&setup| local(setup))
            .or_else(|| self.store.as_ref()?.newest(local))
    }

    /// Hosts or joins, which may wait for the network.
    pub(crate) fn meet(
        &self,
        plan: Plan,
    ) -> impl FnOnce() -> Result<Meeting, Setback> + Send + use<> {
        let store = self.store.clone();
        move || Meeting::open(plan, store.as_ref())
    }

    /// Finds the match with this setup, where it was left or else new.
    pub(crate) fn fetch(&mut self, setup: Setup) -> impl FnOnce() -> Opened + Send + use<> {
        let place = self.parked.iter().position(|series| series.setup() == setup);
        let (parked, store) = (place.map(|it| self.parked.swap_remove(it)), self.store.clone());
        move || {
            if let Some(series) = parked {
                return Opened { series, trouble: None };
            }
            let Loaded { progress, ledger, trouble } =
                store.map(|store| store.load(setup)).unwrap_or_default();
            Opened { series: Series::resume(setup, progress, ledger, Id(entropy())), trouble }
        }
    }

    /// Makes a match the one in play.
    pub(crate) fn enter(&self, Opened { series, trouble }: Opened) -> Series {
        self.saver.enter(series.setup(), trouble);
        series
    }

    /// Keeps a match that the player has left, in case they come back to it.
    pub(crate) fn park(&mut self, series: Series) {
        self.parked.push(series);
    }

    /// Matches of this run count as they stand in memory, so that the totals agree with the score.
    pub(crate) fn gather(&self, current: &Series) -> impl FnOnce() -> Gathered + Send + use<> {
        let mut seen = HashSet::new();
        let known: Vec<_> = [current]
            .into_iter()
            .chain(&self.parked)
            .map(|it| it.summary_without(&mut seen))
            .collect();
        let store = self.store.clone();
        move || {
            let is_new = |setup| known.iter().all(|it: &Summary| it.setup != setup);
            let (saved, troubles) = store.map_or_else(Default::default, |store| {
                let folder = || Trouble::Unreadable(store.folder().display().to_string());
                store.summaries(is_new, seen).unwrap_or_else(|_| (Vec::new(), vec![folder()]))
            });
            Gathered { statistics: known.into_iter().chain(saved).collect(), troubles }
        }
    }
}
