//! An SSH guest's terminal, as a front end sees it.

#![cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only the SSH server makes one"))]

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;

use super::limits::IDLE_TIMEOUT;
use super::pool::{ConnectionPool, LocalConnection};
use super::{Connection, Transport, entropy};
use crate::record::Name;
use crate::runtime::Environment;
use crate::session::link::{CloseReason, Code, ConnectError, Frame, Hello, Revision, VERSION};

/// Serves one guest, on a thread of its own. An error gives the guest's `ssh` status 1.
pub(crate) type GuestFrontEnd = fn(RemoteTerminal) -> io::Result<()>;

/// Columns and rows, as the guest claims them.
pub(crate) type WindowSize = (u32, u32);

pub(crate) struct RemoteTerminal {
    pub(crate) environment: Environment,
    /// This is `None` if the guest has no terminal, but only pipes.
    pub(crate) size: Option<WindowSize>,
    /// It disconnects at the end of the guest's input, or when the connection is lost.
    pub(crate) input: Receiver<RemoteInput>,
    pub(crate) output: RemoteOutput,
    pub(crate) connector: LocalConnector,
}

pub(crate) enum RemoteInput {
    Bytes(Vec<u8>, Instant),
    Resize(WindowSize),
}

/// Writing waits while the guest is behind, and fails once the connection has ended.
#[derive(Clone)]
pub(crate) struct RemoteOutput(pub(super) Arc<dyn Fn(Vec<u8>) -> io::Result<()> + Send + Sync>);

impl Write for RemoteOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const LONGEST_CHUNK: usize = 1 << 15;
        let chunk = &bytes[..bytes.len().min(LONGEST_CHUNK)];
        self.0(chunk.to_vec()).map(|()| chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Joins the match that this process is hosting, as any guest would but with no socket.
pub(crate) struct LocalConnector {
    pub(super) pool: Arc<ConnectionPool>,
    pub(super) code: Code,
    /// It turns a name into a token, so that a friend whose link has gone silent can take their own seat.
    pub(super) tokens: RandomState,
    /// It disconnects when the SSH connection has ended.
    pub(super) ended: Receiver<()>,
}

impl LocalConnector {
    pub(crate) fn join(self, name: &Name) -> Result<Connection, ConnectError> {
        let Self { pool, code, tokens, ended } = self;
        let secret = if name.is_empty() { entropy() } else { tokens.hash_one(name.as_str()) };
        let token = Code::from_random(secret.into());
        let hello = Hello {
            version: VERSION,
            code,
            name: name.shortened(),
            hosted_as_name: false,
            token,
            resume: None,
            revision: Revision::LATEST,
        };
        let ((outgoing, from_guest), (to_guest, incoming)) = (mpsc::channel(), mpsc::channel());
        outgoing.send(Frame::Hello(hello.clone())).ok();
        let from_guest = std::iter::from_fn(move || match from_guest.recv() {
            // A front end that has lost its terminal says goodbye, but its player has not left.
            Ok(frame) => (ended.try_recv() != Err(TryRecvError::Disconnected)).then_some(frame),
            // A host that is quitting waits for this, so that the guest's terminal is restored.
            Err(_) => ended.recv_timeout(IDLE_TIMEOUT).ok().and(None),
        });
        pool.add_local(to_guest, from_guest)
            .map_err(|_| ConnectError::Refused(CloseReason::Seat))?;
        match incoming.recv() {
            Ok(Frame::Welcome(welcome)) => {
                let connection = LocalConnection { outgoing, incoming };
                Ok(Connection::of_guest(Transport::Local(connection), hello, welcome))
            }
            Ok(Frame::Bye { reason }) => Err(ConnectError::Refused(reason)),
            _ => Err(ConnectError::Refused(CloseReason::Left)),
        }
    }
}
