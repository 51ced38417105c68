//! The sockets behind a [`Link`](crate::link::Link). Nothing else in the program opens one.

mod addresses;
mod caller;
mod door;
mod switchboard;

use std::io;
use std::sync::Arc;

use crate::board::Mark;
use crate::link::{
    Code, Errand, Handshake, Hello, Invitation, Plan, Setback, Traffic, VERSION, Welcome,
};
use crate::series::{Seat, Setup};
use crate::store::Store;
use door::Door;
use switchboard::{Connection, Switchboard};

/// A port that is open, or a seat that has been given, before there is a match to play.
#[derive(Debug)]
pub(crate) struct Meeting {
    pub(crate) setup: Setup,
    side: Side,
}

#[derive(Debug)]
enum Side {
    Host { door: Door, handshake: Handshake },
    Guest { invitation: Invitation, connection: Connection, hello: Hello, welcome: Box<Welcome> },
}

impl Meeting {
    /// Opens a port, or joins and waits a few seconds at most for the host's answer.
    pub(crate) fn open(plan: Plan, store: Option<&Store>) -> Result<Self, Setback> {
        let name =
            |mark| plan.name.or_else(|| store?.last_name(mark)).unwrap_or_default().shortened();
        let cannot_listen = |error: io::Error| Setback::CannotListen(error.to_string());
        let code = random_code().map_err(cannot_listen)?;
        match plan.errand {
            Errand::Host { rules, mark, first, listen } => {
                let rules = rules
                    .or_else(|| Some(store?.newest(Setup::is_remote)?.rules))
                    .unwrap_or_default();
                let door = Door::open(listen, code.clone()).map_err(cannot_listen)?;
                let addresses = addresses::reaching(&door.addresses().map_err(cannot_listen)?);
                let invitations =
                    addresses.into_iter().map(|it| Invitation::new(it, code.clone())).collect();
                let handshake = Handshake::Host { invitations, name: name(mark), first };
                Ok(Self {
                    setup: Setup::new(rules, Seat::Remote, mark),
                    side: Side::Host { door, handshake },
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
                Ok(Self { setup, side: Side::Guest { invitation, connection, hello, welcome } })
            }
        }
    }

    /// Starts the threads that serve it, which call `tell`.
    pub(super) fn begin(
        self,
        tell: impl Fn(Traffic) + Send + Sync + 'static,
    ) -> io::Result<(Handshake, Wire)> {
        let switchboard = Arc::new(Switchboard::new(Box::new(tell)));
        let (handshake, door) = match self.side {
            Side::Host { door, handshake } => (handshake, Some(door.attend(switchboard.clone())?)),
            Side::Guest { invitation, connection, hello, welcome } => {
                let socket = caller::stay_connected(switchboard.clone(), invitation, connection)?;
                (Handshake::Guest { socket, hello, welcome: *welcome }, None)
            }
        };
        Ok((handshake, Wire { switchboard, _door: door }))
    }
}

/// The running network. Dropping it says goodbye and closes the port.
pub(super) struct Wire {
    pub(super) switchboard: Arc<Switchboard>,
    _door: Option<door::Attendant>,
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
