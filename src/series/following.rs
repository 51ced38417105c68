//! Keeps a match in step with a round that is decided between two terminals.

use super::{Change, Entry, Series, Tally};
use crate::game::Game;
use crate::record::Record;

/// One side can be ahead of the other by a move of each, and no more: anything else needs both.
const LEAD: usize = 2;

/// A score that was taken from the host, and what this side's ledger said at the time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Adopted {
    hosts: Tally,
    own: Tally,
}

impl Adopted {
    pub(super) fn score(self, own: Tally) -> Tally {
        self.hosts.moved_on(self.own, own)
    }
}

impl Series {
    /// Returns the entry that takes a round off the score, if one was undone or is about to be
    /// counted a second time.
    pub(super) fn follow(&mut self, agreed: Game) -> Option<Entry> {
        let own = self.game();
        let shared =
            own.moves().zip(agreed.moves()).take_while(|(own, theirs)| own == theirs).count();
        if own.first() == agreed.first() && own.cells() == agreed.cells() {
            return None;
        }
        let is_same_round = shared >= LEAD && agreed.cells().len() <= shared + LEAD;
        let finished = self.progress.finished.take();
        let void = if is_same_round {
            finished
        } else {
            // A round that arrives finished was played here before, unless the files are new.
            let played = Record::new(&agreed, self.names(), None);
            let is_it = |it: &Record| {
                (it.first(), it.moves(), &it.names)
                    == (played.first(), played.moves(), &played.names)
            };
            agreed.is_over().then(|| self.ledger.newest(is_it)).flatten()
        };
        (self.progress.game, self.progress.again, self.progress.restarted) = (agreed, None, None);
        void.map(Entry::Undone)
    }

    /// A guest's ledger may hold rounds with other hosts, so it cannot give the score by itself.
    pub(super) fn adopt_score(&mut self, hosts: Tally) -> Option<Entry> {
        let starts_afresh = hosts.games() == 0 && self.ledger.score().games() > 0;
        let own = if starts_afresh { Tally::default() } else { self.ledger.score() };
        self.adopted = Some(Adopted { hosts, own });
        starts_afresh.then(|| Entry::Reset(self.new_id()))
    }
}

/// What leads from one state of a round to another.
pub(super) fn changes(own: &Game, agreed: &Game) -> Vec<Change> {
    let shared = own.moves().zip(agreed.moves()).take_while(|(own, theirs)| own == theirs).count();
    let undone = Some(own.cells()[shared..].to_vec()).filter(|cells| !cells.is_empty());
    undone
        .map(Change::TookBack)
        .into_iter()
        .chain(agreed.moves().skip(shared).map(Change::Played))
        .collect()
}
