//! The sockets behind a [`Link`](crate::link::Link). Nothing else in the program opens one.

mod addresses;
mod caller;
mod defaults;
mod door;
mod switchboard;

use std::io;
use std::sync::Arc;

use super::entropy;
use crate::board::Mark;
use crate::link::{
    Code, Errand, Handshake, Hello, Invitation, Plan, Setback, Traffic, VERSION, Welcome,
};
use crate::series::{Id, Role, Seat, Setup};
use crate::store::Store;
use defaults::Defaults;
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
        let defaults = Defaults::read(store);
        let name = |role, mark| {
            plan.name.map(|it| (it, None)).or_else(|| defaults.name(role, mark)).unwrap_or_default()
        };
        let cannot_listen = |error: io::Error| Setback::CannotListen(error.to_string());
        let code = random_code().map_err(cannot_listen)?;
        match plan.errand {
            Errand::Host { rules, mark, first, listen } => {
                let setup = defaults.hosted(rules, mark);
                let (name, _) = name(Role::Host, setup.player());
                let door = Door::open(listen, code.clone()).map_err(cannot_listen)?;
                let addresses = addresses::reaching(&door.addresses().map_err(cannot_listen)?);
                let invitations =
                    addresses.into_iter().map(|it| Invitation::new(it, code.clone())).collect();
                let handshake =
                    Handshake::Host { invitations, name, first, ids_from: Id(entropy()) };
                Ok(Self { setup, side: Side::Host { door, handshake } })
            }
            Errand::Join(invitation) => {
                let (name, used_as) = name(Role::Guest, Mark::O);
                let hello = Hello {
                    version: VERSION,
                    code: invitation.code.clone(),
                    name: name.shortened(),
                    hosted_as_name: used_as == Some(Role::Host),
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
                (
                    Handshake::Guest { socket, hello, welcome: *welcome, ids_from: Id(entropy()) },
                    None,
                )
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
