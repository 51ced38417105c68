//! Words for the state of the saved files.

use crate::session::{SaveStatus, StoreError, UnsavedMatch};
use crate::text::{Msg, Text, say};

impl Text {
    pub(crate) fn not_saving(&self, error: &StoreError) -> String {
        say!(self, SaveFailing, cause: self.cause(error))
    }

    /// Words an error that keeps no match from being saved.
    pub(crate) fn notice(&self, error: &StoreError) -> String {
        match error {
            StoreError::Kept(_) | StoreError::Damaged(_) => self.cause(error),
            _ => say!(self, SaveLastForgotten, cause: self.cause(error)),
        }
    }

    pub(crate) fn save_status(&self, status: &SaveStatus) -> String {
        match status {
            SaveStatus::Saving(_, Some(error)) | SaveStatus::SavingPuzzles(Some(error)) => {
                self.not_saving(error)
            }
            SaveStatus::Saving(_, None) | SaveStatus::SavingPuzzles(None) => {
                self.say(Msg::SaveWorking)
            }
            SaveStatus::Notice(error) => self.notice(error),
        }
    }

    pub(crate) fn uncounted(&self, error: &StoreError) -> String {
        say!(self, StatsIncomplete, cause: self.cause(error))
    }

    pub(crate) fn unsaved(&self, unsaved: &UnsavedMatch) -> String {
        let cause = self.cause(&unsaved.cause);
        let Some(game) = unsaved.config.map(|it| self.config(it)) else {
            return say!(self, SaveLostPuzzles, cause: cause);
        };
        match unsaved.rounds {
            0 => say!(self, SaveLost, game: game, cause: cause),
            rounds => say!(self, SaveLostRounds, game: game, rounds: rounds, cause: cause),
        }
    }

    fn cause(&self, error: &StoreError) -> String {
        match error {
            StoreError::Kept(file) => say!(self, SaveDamaged, file: file.as_str()),
            StoreError::Damaged(file) => say!(self, CauseDamaged, file: file.as_str()),
            StoreError::Locked => self.say(Msg::CauseLocked),
            StoreError::Unwritable => self.say(Msg::CauseUnwritable),
            StoreError::DiskFull => self.say(Msg::CauseDiskFull),
            StoreError::NoFolder => self.say(Msg::CauseNoFolder),
            StoreError::Unreadable(file) => say!(self, CauseUnreadable, file: file.as_str()),
            StoreError::TooLarge(file) => say!(self, CauseTooLarge, file: file.as_str()),
            StoreError::Newer(file) => say!(self, CauseNewer, file: file.as_str()),
        }
    }
}
