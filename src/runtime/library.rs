//! Opens and keeps matches, on disk if there is a store and in memory either way.

use std::collections::HashSet;
use std::io;
use std::mem::{self, Discriminant};
use std::sync::{Arc, Mutex};

use super::entropy;
use super::saver::{Saver, Task};
use crate::series::{Id, Save, Series, Setup, Statistics};
use crate::store::{Loaded, OnDamage, Store, Trouble};

/// Passes on the first trouble of each kind: one line is enough, and play goes on.
struct Reporter {
    told: HashSet<Discriminant<Trouble>>,
    tell: Box<dyn FnMut(Trouble) + Send>,
}

fn report(reporter: &Mutex<Reporter>, trouble: Trouble) {
    if let Ok(mut reporter) = reporter.lock()
        && reporter.told.insert(mem::discriminant(&trouble))
    {
        (reporter.tell)(trouble);
    }
}

pub(crate) struct Library {
    disk: Option<(Store, Saver)>,
    reporter: Arc<Mutex<Reporter>>,
    /// Matches that were played earlier in this run.
    parked: Vec<Series>,
    /// Setups whose files must be left as they are.
    untouchable: HashSet<Setup>,
}

impl Library {
    /// `tell` may be called from another thread.
    pub(crate) fn new(
        store: Option<Store>,
        tell: impl FnMut(Trouble) + Send + 'static,
    ) -> io::Result<Self> {
        let reporter =
            Arc::new(Mutex::new(Reporter { told: HashSet::new(), tell: Box::new(tell) }));
        let shared = Arc::clone(&reporter);
        let saver = store.clone().map(|store| Saver::start(store, move |it| report(&shared, it)));
        let disk = store.zip(saver.transpose()?);
        Ok(Self { disk, reporter, parked: Vec::new(), untouchable: HashSet::new() })
    }

    pub(crate) fn last_setup(&self) -> Option<Setup> {
        self.store()?.last_setup()
    }

    /// The match with this setup, where it was left or else new.
    pub(crate) fn open(&mut self, setup: Setup) -> Series {
        let series = match self.parked.iter().position(|series| series.setup() == setup) {
            Some(place) => self.parked.swap_remove(place),
            None => self.load(setup),
        };
        if let Some((_, saver)) = &self.disk {
            saver.send(Task::Remember(setup));
        }
        series
    }

    /// Keeps a match that the player has left, in case they come back to it.
    pub(crate) fn park(&mut self, series: Series) {
        self.parked.push(series);
    }

    /// Returns at once; the writing happens in the background.
    pub(crate) fn save(&self, save: Save) {
        if let Some((_, saver)) = &self.disk
            && !self.untouchable.contains(&save.setup)
        {
            saver.send(Task::Save(Box::new(save)));
        }
    }

    /// Matches of this run count as they stand in memory, so that the totals agree with the score.
    pub(crate) fn statistics(&self, current: &Series) -> Statistics {
        let mut summaries: Vec<_> =
            self.parked.iter().chain([current]).map(Series::summary).collect();
        if let Some(store) = self.store() {
            let mut others = store.setups();
            others.retain(|&setup| summaries.iter().all(|summary| summary.setup != setup));
            summaries.extend(others.into_iter().map(|it| store.summary(it).0));
        }
        summaries.into_iter().collect()
    }

    fn load(&mut self, setup: Setup) -> Series {
        let Loaded { progress, ledger, trouble } =
            self.store().map(|store| store.load(setup, OnDamage::Repair)).unwrap_or_default();
        if let Some(trouble) = trouble {
            if trouble.forbids_saving() {
                self.untouchable.insert(setup);
            }
            report(&self.reporter, trouble);
        }
        Series::resume(setup, progress, ledger, Id(entropy()))
    }

    fn store(&self) -> Option<&Store> {
        self.disk.as_ref().map(|(store, _)| store)
    }
}
