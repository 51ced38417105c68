//! Keeps a match in step with a round that two terminals share.

use super::{Change, Id, LedgerEntry, Match, SharedRound};
use crate::record::Name;
use crate::rules::Round;

impl Match {
    /// The round on the board. It takes `spare_id` if it has no identity yet.
    pub(crate) fn shared_round(&self, spare_id: Id) -> SharedRound {
        let id = self.state.round_id.or(self.state.finished).unwrap_or(spare_id);
        SharedRound {
            id,
            round: self.round().clone(),
            score_before: self.score().without(self.round()),
        }
    }

    /// The identity of a round that a host has sent with this `id`.
    ///
    /// Where the host or this side's save is from before rounds had ids, only the moves can tell.
    pub(crate) fn recognise(&self, id: Option<Id>, round: &Round, host: &Name) -> Option<Id> {
        // A guest can be ahead of the host by one move of each side.
        let is_same_host = self.names()[self.config.player().other()] == *host;
        let lead = if id.is_none() && is_same_host { 2 } else { 0 };
        let (own, theirs) = (self.round().cells(), round.cells());
        let is_on_the_board = self.round().first() == round.first()
            && self.round().off_board_result() == round.off_board_result()
            && own.starts_with(theirs)
            && own.len() <= theirs.len() + lead;
        let finished = self.state.finished.filter(|_| is_on_the_board);
        let counted = id.filter(|&id| self.ledger.counted(id).is_some());
        let on_the_board = finished.map(|entry| self.state.round_id.unwrap_or(entry));
        counted.or(on_the_board).or(id).or_else(|| self.ledger.newest_like(round))
    }

    /// Puts the agreed round on the board. If it is counted with other moves, that count is undone.
    pub(super) fn follow(
        &mut self,
        agreed: SharedRound,
        entries: &mut Vec<LedgerEntry>,
    ) -> Vec<Change> {
        let SharedRound { id, round, score_before } = agreed;
        let is_same = self.state.round_id.replace(id) == Some(id);
        let own = if is_same { self.round().cells() } else { &[] };
        let shared =
            own.iter().zip(round.cells()).take_while(|(own, theirs)| own == theirs).count();
        let mut changes = Vec::from_iter((!is_same).then_some(Change::Started));
        changes.extend((shared < own.len()).then(|| Change::TookBack(own[shared..].to_vec())));
        let old_ending = self.round().off_board_result().filter(|_| is_same);
        // A host may give its own round a new identity, and the times then stay as they are.
        let is_new = !is_same && (round.cells().is_empty() || *self.round() != round);
        self.state.time_left.take_if(|_| is_new);
        let change = |it| if is_same { self.note_move(it) } else { Change::Played(it) };
        changes.extend(round.moves().skip(shared).map(change));
        changes.extend(
            round.off_board_result().filter(|&it| Some(it) != old_ending).map(Change::Ended),
        );

        let counted = self.ledger.counted(id).map(|(entry, it)| (entry, it.record.is_of(&round)));
        self.state.finished = counted.and_then(|(entry, stands)| stands.then_some(entry));
        entries.extend(
            counted.and_then(|(entry, stands)| (!stands).then_some(LedgerEntry::Undone(entry))),
        );
        // A new score at the host's is a new score in the guest's files too.
        if !is_same
            && score_before.games() == 0
            && counted.is_none()
            && self.ledger.score().games() > 0
        {
            entries.push(LedgerEntry::Reset(self.new_id()));
        }
        (self.state.round, self.state.restarted, self.score_before) =
            (round, None, Some(score_before));
        changes
    }
}
