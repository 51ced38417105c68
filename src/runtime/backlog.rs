//! What is still to be written, and why it has not been.

use std::collections::{BTreeMap, HashSet};

use crate::series::{Entry, Save, Setup};
use crate::session::{Bulletin, Unsaved};
use crate::store::{Lock, Store, Trouble};

#[derive(Default)]
struct Debt {
    save: Option<Save>,
    failure: Option<Trouble>,
    /// Its files could not be loaded whole, so they must be left as they are.
    untouchable: bool,
}

/// A write that fails stays here until it has worked.
pub(super) struct Backlog {
    /// `None` for a user with no data folder.
    store: Option<Store>,
    debts: BTreeMap<Setup, Debt>,
    /// The match to go on with next time, and whether the disk has yet to be told.
    last: Option<(Setup, bool)>,
    told_of_last: bool,
    stuck: bool,
    tell: Box<dyn FnMut(Bulletin) + Send>,
}

impl Backlog {
    pub(super) fn new(store: Option<Store>, tell: Box<dyn FnMut(Bulletin) + Send>) -> Self {
        Self { store, debts: BTreeMap::new(), last: None, told_of_last: false, stuck: false, tell }
    }

    /// A match is now in play, with the trouble that loading it met.
    pub(super) fn enter(&mut self, setup: Setup, trouble: Option<Trouble>) {
        // A match that was only looked at owes the disk nothing.
        if let Some((left, _)) = self.last.replace((setup, true))
            && self.debts.get(&left).is_some_and(|debt| debt.save.is_none() && !debt.untouchable)
        {
            self.settle(left, None);
        }
        match trouble {
            Some(trouble) if trouble.forbids_saving() => {
                self.settle(setup, Some(trouble));
                self.debts.entry(setup).or_default().untouchable = true;
            }
            Some(trouble) => (self.tell)(Bulletin::Notice(trouble)),
            None => {}
        }
    }

    pub(super) fn add(&mut self, mut save: Save) {
        self.last = Some((save.setup, true));
        let waiting = &mut self.debts.entry(save.setup).or_default().save;
        if let Some(mut earlier) = waiting.take() {
            earlier.entries.append(&mut save.entries);
            save.entries = earlier.entries;
        }
        *waiting = Some(save);
    }

    /// Whether trying again could help.
    pub(super) fn is_waiting(&self) -> bool {
        self.store.is_some()
            && self.debts.values().any(|it| it.failure.is_some() && !it.untouchable)
    }

    pub(super) fn write(&mut self) {
        let due = |debt: &Debt| debt.save.is_some() && !debt.untouchable;
        let setups: Vec<_> =
            self.debts.iter().filter(|(_, debt)| due(debt)).map(|(&setup, _)| setup).collect();
        for &setup in &setups {
            let Some(save) = self.debts.get_mut(&setup).and_then(|it| it.save.take()) else {
                continue;
            };
            let failure = self.attempt(|store, lock| store.save(&save, lock));
            self.debts.entry(setup).or_default().save = failure.is_some().then_some(save);
            self.settle(setup, failure);
        }
        if let Some((setup, true)) = self.last {
            self.remember(setup, setups.contains(&setup));
        }
    }

    /// What quitting now would lose.
    pub(super) fn unsaved(&self) -> Vec<Unsaved> {
        let in_play = self.last.map(|(setup, _)| setup);
        let unsaved = |(&setup, debt): (&Setup, &Debt)| {
            let cause = debt.failure.clone()?;
            let rounds = debt.save.as_ref().map(|save| finished_rounds(&save.entries));
            let rounds = rounds.or((in_play == Some(setup)).then_some(0))?;
            Some(Unsaved { setup, rounds, cause })
        };
        self.debts.iter().filter_map(unsaved).collect()
    }

    /// Unless a save has just been `tried`, this is also how an unusable folder comes to light.
    fn remember(&mut self, setup: Setup, tried: bool) {
        let failure = self.attempt(|store, lock| store.remember(setup, &lock));
        let (own_fault, folder_fault) = match failure {
            Some(trouble) if trouble.forbids_saving() => (Some(trouble), None),
            other => (None, other),
        };
        self.last = Some((setup, folder_fault.is_some()));
        if !tried && !self.debts.get(&setup).is_some_and(|debt| debt.untouchable) {
            self.settle(setup, folder_fault);
        }
        if let Some(trouble) = own_fault.filter(|_| !self.told_of_last) {
            self.told_of_last = true;
            (self.tell)(Bulletin::Notice(trouble));
        }
    }

    /// Returns what made the write fail.
    fn attempt(
        &mut self,
        write: impl FnOnce(&Store, Lock) -> Result<Option<Trouble>, Trouble>,
    ) -> Option<Trouble> {
        let Some(store) = &self.store else { return Some(Trouble::NoFolder) };
        let patience = if self.stuck { Lock::BRIEF } else { Lock::PATIENT };
        let written = store.lock(patience).and_then(|lock| write(store, lock));
        self.stuck = written == Err(Trouble::Locked);
        written.map(|notice| notice.map(Bulletin::Notice).map(&mut self.tell)).err()
    }

    fn settle(&mut self, setup: Setup, failure: Option<Trouble>) {
        let debt = self.debts.entry(setup).or_default();
        if debt.failure != failure {
            debt.failure.clone_from(&failure);
            (self.tell)(Bulletin::Saving(setup, failure));
        }
    }
}

fn finished_rounds(entries: &[Entry]) -> usize {
    let mut rounds = HashSet::new();
    for entry in entries {
        match entry {
            Entry::Finished { id, .. } => rounds.insert(id),
            Entry::Undone(id) => rounds.remove(id),
            Entry::Reset(_) => false,
        };
    }
    rounds.len()
}
