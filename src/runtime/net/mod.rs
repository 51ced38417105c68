//! The sockets behind a [`Link`](crate::session::link::Link). Nothing else in the program opens one.

mod addresses;
mod connector;
mod defaults;
mod limits;
mod listener;
mod pool;
mod remote_terminal;
#[cfg_attr(feature = "ssh", path = "ssh/mod.rs")]
#[cfg_attr(not(feature = "ssh"), path = "ssh/absent.rs")]
mod ssh;

#[cfg(test)]
mod tests;

use std::io;
use std::sync::Arc;

use super::entropy;
use crate::rules::Mark;
use crate::runtime::store::Store;
use crate::session::link::{
    Code, ConnectError, ConnectRequest, ConnectTarget, Handshake, Hello, Invitation, Invitations,
    NetworkEvent, Revision, VERSION, Welcome,
};
use crate::session::matches::{Id, MatchConfig, Role, Seat};
use defaults::Defaults;
use limits::CodeChecker;
pub(crate) use limits::RateLimiter;
use listener::Listener;
use pool::{BufferedStream, ConnectionPool, LocalConnection};
pub(crate) use remote_terminal::{
    GuestFrontEnd, LocalConnector, RemoteInput, RemoteOutput, RemoteTerminal,
};
use ssh::HostKey;

/// A port that is open, or a seat that has been given, before there is a match to play.
#[derive(Debug)]
pub(crate) struct Connection {
    pub(crate) config: MatchConfig,
    pub(super) handshake: Handshake,
    transport: Transport,
}

#[derive(Debug)]
enum Transport {
    Host(Listener, Option<Box<HostKey>>),
    Guest(Invitation, BufferedStream),
    /// A guest in the host's own process.
    #[cfg_attr(not(feature = "ssh"), allow(dead_code))]
    Local(LocalConnection),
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
            ConnectTarget::Host { rules, mark, first, clock, listen, ssh } => {
                let config = defaults.hosted(rules, mark, clock);
                let (name, _) = name(Role::Host, config.player());
                let key = ssh.then(|| HostKey::load(store).map(Box::new)).transpose()?;
                let checker = Arc::new(CodeChecker::new(code.clone()));
                let listener = Listener::open(listen, checker).map_err(cannot_listen)?;
                let addresses = addresses::reachable(&listener.addresses().map_err(cannot_listen)?);
                let addresses =
                    addresses.into_iter().map(|it| Invitation::new(it, code.clone())).collect();
                let invitations =
                    Invitations { addresses, ssh: key.as_ref().map(|it| it.fingerprint()) };
                let handshake =
                    Handshake::Host { invitations, name, first, ids_from: Id(entropy()) };
                Ok(Self { config, handshake, transport: Transport::Host(listener, key) })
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
                    revision: Revision::LATEST,
                };
                let (connection, welcome) = connector::join(&invitation, &hello)?;
                Ok(Self::of_guest(Transport::Guest(invitation, connection), hello, welcome))
            }
        }
    }

    fn of_guest(transport: Transport, hello: Hello, welcome: Box<Welcome>) -> Self {
        let config = MatchConfig::new(welcome.round.position().rules(), Seat::Remote, welcome.mark)
            .with_clock(welcome.clock);
        let handshake = Handshake::Guest {
            socket: ConnectionPool::FIRST,
            hello,
            welcome,
            ids_from: Id(entropy()),
        };
        Self { config, handshake, transport }
    }

    /// Starts the threads that serve it, which call `notify`.
    pub(super) fn begin(
        self,
        notify: impl Fn(NetworkEvent) + Send + Sync + 'static,
        guest_front_end: Option<GuestFrontEnd>,
    ) -> io::Result<Network> {
        let pool = Arc::new(ConnectionPool::new(Box::new(notify)));
        let listener = match self.transport {
            Transport::Host(listener, key) => {
                let start = |(key, front_end): (Box<HostKey>, _)| {
                    key.serve(listener.checker.clone(), pool.clone(), front_end)
                };
                let ssh = key.zip(guest_front_end).map(start).transpose()?;
                Some(listener.spawn(pool.clone(), ssh)?)
            }
            Transport::Guest(invitation, connection) => {
                connector::stay_connected(pool.clone(), invitation, connection).map(|()| None)?
            }
            Transport::Local(LocalConnection { outgoing, incoming }) => {
                pool.add_local(outgoing, incoming).map(|_| None)?
            }
        };
        Ok(Network { pool, _listener: listener })
    }
}

/// The running network. Dropping it says goodbye and closes the port.
pub(super) struct Network {
    pub(super) pool: Arc<ConnectionPool>,
    _listener: Option<listener::ListenerHandle>,
}

impl Drop for Network {
    fn drop(&mut self) {
        self.pool.leave();
    }
}

fn random_code() -> io::Result<Code> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(Code::from_random(u128::from_le_bytes(bytes)))
}
