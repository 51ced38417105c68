//! Keeps a match in step with other windows that have it open.

use super::link::LinkStatus;
use super::matches::{Match, MatchConfig, MatchState};
use super::switching::Loading;
use super::{Effect, Event, Play, Session, StoreError};
use crate::session::matches::MatchError;

/// How the match on the board stands to its files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum SyncState {
    #[default]
    Own,
    /// Another window has played on. Nothing is decided until the match has been read again.
    Outdated,
    /// It has been read again, and the player has not been shown it yet.
    Unseen,
    /// The player has been shown it, and has not changed it since.
    Seen,
}

impl Play {
    /// Whether the round and the score have come from another window.
    pub(crate) const fn is_replaced(&self) -> bool {
        matches!(self.sync_state, SyncState::Unseen | SyncState::Seen)
    }

    pub(super) fn is_outdated(&self) -> bool {
        self.sync_state == SyncState::Outdated
    }

    /// Refuses what the player meant for a board that has gone.
    pub(super) const fn check_seen(&self) -> Result<(), MatchError> {
        match self.sync_state {
            SyncState::Own | SyncState::Seen => Ok(()),
            SyncState::Outdated | SyncState::Unseen => Err(MatchError::Outdated),
        }
    }

    /// A round that a friend is playing, or will come back to, cannot give way to another window's.
    pub(super) fn has_seated_friend(&self) -> bool {
        matches!(self.link_status(), Some(LinkStatus::Linked | LinkStatus::Lost))
    }
}

impl Session {
    /// A front end calls this whenever it has brought the player's view up to date.
    pub(crate) fn note_shown(&mut self) {
        if self.current.sync_state == SyncState::Unseen {
            self.current.sync_state = SyncState::Seen;
        }
    }

    pub(super) fn compare_with_stored(&mut self, config: MatchConfig, stored: &MatchState) {
        // A match that was left is loaded again when it is next wanted.
        self.kept.retain_mut(|kept| kept.config() != config || kept.catch_up(stored));
        if config == self.current.config()
            && !self.current.has_seated_friend()
            && !self.current.match_.catch_up(stored)
        {
            self.current.sync_state = SyncState::Outdated;
        }
    }

    pub(super) fn reload_if_outdated(&mut self) {
        if self.current.is_outdated() && self.loading.is_none() {
            self.loading = Some(Loading::Again(self.current.config()));
            self.output.effects.push(Effect::Reload(self.current.config()));
        }
    }

    pub(super) fn finish_reloading(&mut self, match_: Match, error: Option<StoreError>) {
        // Word of another window can come late, when its play is on the board already.
        if self.current.has_seated_friend() || match_.has_same_play(&self.current.match_) {
            self.current.sync_state = SyncState::Own;
            return;
        }
        self.output.effects.push(Effect::Enter(match_.config(), error));
        self.output.effects.push(Effect::Hold(match_.config(), false));
        let mut next = Play::new(match_, self.current.coach.is_some());
        next.sync_state = SyncState::Unseen;
        next.link = self.current.link.take();
        if let Some(link) = &mut next.link {
            link.follow_other_window(&mut next.match_);
        }
        self.current = next;
        self.drop_search();
        self.history.note_change();
        self.output.events.push(Event::Replaced);
    }
}
