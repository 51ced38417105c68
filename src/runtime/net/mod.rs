//! The sockets behind a [`Link`](crate::link::Link). Nothing else in the program opens one.

mod addresses;
mod connector;
mod defaults;
mod limits;
mod listener;
mod pool;

#[cfg(test)]
mod tests;

use std::io;
use std::sync::Arc;

use super::entropy;
use crate::board::Mark;
use crate::link::{
    Code, ConnectError, ConnectRequest, ConnectTarget, Handshake, Hello, Invitation, NetworkEvent,
    VERSION, Welcome,
};
use crate::series::{Id, Role, Seat, Setup};
use crate::store::Store;
use defaults::Defaults;
use limits::CodeChecker;
use listener::Listener;
use pool::{BufferedStream, ConnectionPool};

/// A port that is open, or a seat that has been given, before there is a match to play.
#[derive(Debug)]
pub(crate) struct Connection {
    pub(crate) setup: Setup,
    transport: Transport,
}

#[derive(Debug)]
enum Transport {
    Host {
        listener: Listener,
        handshake: Handshake,
    },
    Guest {
        invitation: Invitation,
        connection: BufferedStream,
        hello: Hello,
        welcome: Box<Welcome>,
    },
}

impl Connection {
    /// Opens a port, or joins and waits a few seconds at most for the host's answer.
    pub(crate) fn open(
        request: ConnectRequest,
        store: Option<&Store>,
    ) -> Result<Self, ConnectError> {
        let defaults = Defaults::read(store);
        let name = |role, mark| {
            request
                .name
                .map(|it| (it, None))
                .or_else(|| defaults.name(role, mark))
                .unwrap_or_default()
        };
        let cannot_listen = |error: io::Error| ConnectError::CannotListen(error.to_string());
        let code = random_code().map_err(cannot_listen)?;
        match request.target {
            ConnectTarget::Host { rules, mark, first, listen } => {
                let setup = defaults.hosted(rules, mark);
                let (name, _) = name(Role::Host, setup.player());
                let checker = Arc::new(CodeChecker::new(code.clone()));
                let listener = Listener::open(listen, checker).map_err(cannot_listen)?;
                let addresses = addresses::reachable(&listener.addresses().map_err(cannot_listen)?);
                let invitations =
                    addresses.into_iter().map(|it| Invitation::new(it, code.clone())).collect();
                let handshake =
                    Handshake::Host { invitations, name, first, ids_from: Id(entropy()) };
                Ok(Self { setup, transport: Transport::Host { listener, handshake } })
            }
            ConnectTarget::Join(invitation) => {
                let (name, used_as) = name(Role::Guest, Mark::O);
                let hello = Hello {
                    version: VERSION,
                    code: invitation.code.clone(),
                    name: name.shortened(),
                    hosted_as_name: used_as == Some(Role::Host),
                    token: code,
                    resume: None,
                };
                let (connection, welcome) = connector::join(&invitation, &hello)?;
                let setup = Setup::new(welcome.game.position().rules(), Seat::Remote, welcome.mark);
                Ok(Self {
                    setup,
                    transport: Transport::Guest { invitation, connection, hello, welcome },
                })
            }
        }
    }

    /// Starts the threads that serve it, which call `notify`.
    pub(super) fn begin(
        self,
        notify: impl Fn(NetworkEvent) + Send + Sync + 'static,
    ) -> io::Result<(Handshake, NetworkHandle)> {
        let pool = Arc::new(ConnectionPool::new(Box::new(notify)));
        let (handshake, listener) = match self.transport {
            Transport::Host { listener, handshake } => {
                (handshake, Some(listener.spawn(pool.clone())?))
            }
            Transport::Guest { invitation, connection, hello, welcome } => {
                let socket = connector::stay_connected(pool.clone(), invitation, connection)?;
                (Handshake::Guest { socket, hello, welcome, ids_from: Id(entropy()) }, None)
            }
        };
        Ok((handshake, NetworkHandle { pool, _listener: listener }))
    }
}

/// The running network. Dropping it says goodbye and closes the port.
pub(super) struct NetworkHandle {
    pub(super) pool: Arc<ConnectionPool>,
    _listener: Option<listener::ListenerHandle>,
}

impl Drop for NetworkHandle {
    fn drop(&mut self) {
        self.pool.leave();
    }
}

fn random_code() -> io::Result<Code> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(Code::from_random(u128::from_le_bytes(bytes)))
}
