//! The sockets behind a [`Link`]. Nothing else in the program opens one.

mod addresses;
mod caller;
mod door;
mod switchboard;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use crate::board::Mark;
use crate::link::{Code, Dispatch, Hello, Invitation, Link, Parting, Traffic, VERSION, Welcome};
use crate::record::Name;
use crate::series::{Seat, Series, Setup};
use crate::store::Store;
use crate::variants::Ruleset;
use door::Door;
use switchboard::{Connection, Switchboard};

/// What a player wants of the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub(crate) errand: Errand,
    /// `None` is the name from last time.
    pub(crate) name: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Host {
        /// `None` is the game of the last match with a friend.
        rules: Option<Ruleset>,
        mark: Mark,
        first: Option<Mark>,
        /// `None` is every address.
        listen: Option<SocketAddr>,
    },
    Join(Invitation),
}

/// Why there is no meeting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setback {
    /// With the system's words.
    CannotListen(String),
    UnknownHost(String),
    /// At this address.
    Nobody(String),
    NotAHost(String),
    Refused(Parting),
}

/// A port that is open, or a seat that has been given, before there is a match to play.
#[derive(Debug)]
pub(crate) struct Meeting {
    pub(crate) setup: Setup,
    side: Side,
}

#[derive(Debug)]
enum Side {
    Host { door: Door, invitations: Vec<Invitation>, name: Name, first: Option<Mark> },
    Guest { invitation: Invitation, connection: Connection, hello: Hello, welcome: Box<Welcome> },
}

impl Plan {
    /// Joining waits for the host's answer, for a few seconds at most.
    pub(crate) fn meet(self, store: Option<&Store>) -> Result<Meeting, Setback> {
        let name =
            |mark| self.name.or_else(|| store?.last_name(mark)).unwrap_or_default().shortened();
        let cannot_listen = |error: io::Error| Setback::CannotListen(error.to_string());
        let code = random_code().map_err(cannot_listen)?;
        match self.errand {
            Errand::Host { rules, mark, first, listen } => {
                let rules = rules
                    .or_else(|| Some(store?.newest(Setup::is_remote)?.rules))
                    .unwrap_or_default();
                let door = Door::open(listen, code.clone()).map_err(cannot_listen)?;
                let invitations = addresses::reaching(&door.addresses().map_err(cannot_listen)?)
                    .into_iter()
                    .map(|it| Invitation::new(it, code.clone()))
                    .collect();
                Ok(Meeting {
                    setup: Setup::new(rules, Seat::Remote, mark),
                    side: Side::Host { door, invitations, name: name(mark), first },
                })
            }
            Errand::Join(invitation) => {
                let hello = Hello {
                    version: VERSION,
                    code: invitation.code.clone(),
                    name: name(Mark::O),
                    token: code,
                    resume: None,
                };
                let (connection, welcome) = caller::join(&invitation, &hello)?;
                let setup = Setup::new(welcome.game.position().rules(), Seat::Remote, welcome.mark);
                Ok(Meeting { setup, side: Side::Guest { invitation, connection, hello, welcome } })
            }
        }
    }
}

impl Meeting {
    /// `series` has this meeting's setup. `tell` is called from other threads.
    pub(crate) fn begin(
        self,
        series: &Series,
        tell: impl Fn(Traffic) + Send + Sync + 'static,
    ) -> io::Result<(Link, Wire)> {
        let switchboard = Arc::new(Switchboard::new(Box::new(tell)));
        let (link, door) = match self.side {
            Side::Host { door, invitations, name, first } => (
                Link::host(series, invitations, &name, first),
                Some(door.attend(switchboard.clone())?),
            ),
            Side::Guest { invitation, connection, hello, welcome } => {
                let socket = caller::stay_connected(switchboard.clone(), invitation, connection)?;
                (Link::guest(series, socket, hello, *welcome), None)
            }
        };
        Ok((link, Wire { switchboard, _door: door }))
    }
}

/// The running network. Dropping it says goodbye and closes the port.
pub(crate) struct Wire {
    pub(crate) switchboard: Arc<Switchboard>,
    _door: Option<door::Attendant>,
}

impl Wire {
    /// Returns at once.
    pub(crate) fn dispatch(&self, dispatch: Dispatch) {
        self.switchboard.dispatch(dispatch);
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.switchboard.leave();
    }
}

fn random_code() -> io::Result<Code> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(Code::from_random(u128::from_le_bytes(bytes)))
}
