//! The link of an SSH guest, whose game runs in the host's own process.

#![cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only the SSH server makes one"))]

use std::hash::{BuildHasher, RandomState};

use tokio::runtime::Handle;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use super::pool::Peer;
use super::{Connection, Transport};
use crate::record::Name;
use crate::runtime::entropy;
use crate::session::link::{CloseReason, Code, ConnectError, Frame, Hello};

/// One end of a connection that needs no socket.
#[derive(Debug)]
pub(super) struct Pipe {
    pub(super) outgoing: UnboundedSender<Frame>,
    pub(super) incoming: UnboundedReceiver<Frame>,
}

impl Pipe {
    pub(super) fn pair() -> (Self, Self) {
        let ((to_one, at_one), (to_other, at_other)) = (unbounded_channel(), unbounded_channel());
        (
            Self { outgoing: to_other, incoming: at_one },
            Self { outgoing: to_one, incoming: at_other },
        )
    }

    /// Serves the guest's end, until either side closes it.
    pub(super) async fn serve(mut self, peer: Peer, mut frames: UnboundedReceiver<Frame>) {
        let receive = async {
            while let Some(frame) = self.incoming.recv().await {
                peer.receive(Some(frame));
            }
        };
        let send = async {
            while let Some(frame) = frames.recv().await
                && self.outgoing.send(frame).is_ok()
            {}
        };
        tokio::select! { () = receive => {}, () = send => {} }
    }
}

/// Joins the match that this process is hosting, as any guest would.
pub(crate) struct LocalConnector {
    pub(super) pipe: Pipe,
    pub(super) code: Code,
    /// It turns a name into a token, so that a friend whose link has gone silent can take their own seat.
    pub(super) tokens: RandomState,
    pub(super) runtime: Handle,
}

impl LocalConnector {
    pub(crate) fn join(self, name: &Name) -> Result<Connection, ConnectError> {
        let Self { mut pipe, code, tokens, runtime } = self;
        let secret = if name.is_empty() { entropy() } else { tokens.hash_one(name.as_str()) };
        let hello = Hello::new(code, name, Code::from_random(secret.into()));
        let gone = ConnectError::Refused(CloseReason::Left);
        pipe.outgoing.send(Frame::Hello(hello.clone())).map_err(|_| gone.clone())?;
        match pipe.incoming.blocking_recv() {
            Some(Frame::Welcome(welcome)) => {
                Ok(Connection::of_guest(Transport::Local(pipe, runtime), hello, welcome))
            }
            Some(Frame::Bye { reason }) => Err(ConnectError::Refused(reason)),
            _ => Err(gone),
        }
    }
}
