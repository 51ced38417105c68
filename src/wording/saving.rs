//! News of the saved files in words.

use crate::i18n::{Msg, Text, say};
use crate::session::Unsaved;
use crate::store::Trouble;

impl Text {
    pub(crate) fn not_saving(&self, trouble: &Trouble) -> String {
        say!(self, SaveFailing, cause: self.cause(trouble))
    }

    /// For trouble that keeps no match from being saved.
    pub(crate) fn notice(&self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Kept(_) | Trouble::Damaged(_) => self.cause(trouble),
            _ => say!(self, SaveLastForgotten, cause: self.cause(trouble)),
        }
    }

    pub(crate) fn uncounted(&self, trouble: &Trouble) -> String {
        say!(self, StatsIncomplete, cause: self.cause(trouble))
    }

    pub(crate) fn unsaved(&self, unsaved: &Unsaved) -> String {
        let (game, cause) = (self.setup(unsaved.setup), self.cause(&unsaved.cause));
        match unsaved.rounds {
            0 => say!(self, SaveLost, game: game, cause: cause),
            rounds => say!(self, SaveLostRounds, game: game, rounds: rounds, cause: cause),
        }
    }

    fn cause(&self, trouble: &Trouble) -> String {
        match trouble {
            Trouble::Kept(file) => say!(self, SaveDamaged, file: file.as_str()),
            Trouble::Damaged(file) => say!(self, CauseDamaged, file: file.as_str()),
            Trouble::Locked => self.say(Msg::CauseLocked),
            Trouble::Unwritable => self.say(Msg::CauseUnwritable),
            Trouble::DiskFull => self.say(Msg::CauseDiskFull),
            Trouble::NoFolder => self.say(Msg::CauseNoFolder),
            Trouble::Unreadable(file) => say!(self, CauseUnreadable, file: file.as_str()),
            Trouble::TooLarge(file) => say!(self, CauseTooLarge, file: file.as_str()),
            Trouble::Newer(file) => say!(self, CauseNewer, file: file.as_str()),
        }
    }
}
