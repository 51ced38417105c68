//! Play between two terminals in words.

use crate::board::Mark;
use crate::i18n::{Msg, Text, fit, list, say};
use crate::link::{Invitation, News, Parting, Proposal, Setback, Status};
use crate::series::Series;

/// In columns. A name from the link must not push the news out of sight.
const LONGEST_NAME: usize = 20;

impl Text {
    pub(crate) fn news(&self, news: News, series: &Series) -> String {
        let name = friend(series);
        let is_own = |by: Mark| series.setup().is_here(by);
        match news {
            News::Status(Status::Waiting) => self.say(Msg::LinkWaiting),
            News::Status(Status::Linked) => say!(self, LinkUp, name: name),
            News::Status(Status::Lost) => self.say(Msg::LinkLost),
            News::Status(Status::Parted(parting)) => self.parting(parting, name),
            News::Moved => say!(self, FriendMoved, name: name),
            News::Proposed(by, Proposal::Undo) if is_own(by) => say!(self, AskedUndo, name: name),
            News::Proposed(by, Proposal::Restart) if is_own(by) => {
                say!(self, AskedRestart, name: name)
            }
            News::Proposed(_, Proposal::Undo) => say!(self, AsksUndo, name: name),
            News::Proposed(_, Proposal::Restart) => say!(self, AsksRestart, name: name),
            News::Declined => say!(self, Declined, name: name),
            News::Overtaken => self.say(Msg::Overtaken),
            News::Foreigner => self.say(Msg::LinkVersion),
        }
    }

    /// All but the first of a host's addresses, if it has more.
    pub(crate) fn other_addresses(&self, invitations: &[Invitation]) -> Option<String> {
        let others = invitations.get(1..).filter(|others| !others.is_empty())?;
        Some(say!(self, LinkOthers, addresses: list(others.iter().map(Invitation::address))))
    }

    pub(crate) fn setback(&self, setback: &Setback) -> String {
        match setback {
            Setback::CannotListen(cause) => say!(self, LinkCannotListen, cause: cause.as_str()),
            Setback::UnknownHost(host) => say!(self, LinkUnknownHost, host: host.as_str()),
            Setback::Nobody(address) => say!(self, LinkNobody, address: address.as_str()),
            Setback::NotAHost(address) => say!(self, LinkNotAHost, address: address.as_str()),
            Setback::Refused(parting) => self.parting(*parting, self.say(Msg::Friend)),
        }
    }

    fn parting(&self, parting: Parting, name: String) -> String {
        match parting {
            Parting::Left => say!(self, LinkLeft, name: name),
            Parting::Code => self.say(Msg::LinkCode),
            Parting::Seat => self.say(Msg::LinkSeat),
            Parting::Version => self.say(Msg::LinkVersion),
            Parting::Rules => self.say(Msg::LinkRules),
        }
    }
}

/// Their name, or else their mark.
fn friend(series: &Series) -> String {
    let mark = series.setup().player().other();
    let name = series.names()[mark].as_str();
    if name.is_empty() { mark.to_string() } else { fit::start(name, LONGEST_NAME, "...") }
}
