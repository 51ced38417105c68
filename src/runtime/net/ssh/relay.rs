//! Stands between the host's link and the game of an SSH guest.

use std::sync::Arc;

use russh::server::Handle;
use tokio::sync::watch;
use tokio::time::sleep;

use crate::runtime::net::limits::{HEARTBEAT, RateLimiter};
use crate::runtime::net::local::Pipe;
use crate::runtime::net::pool::ConnectionPool;

/// Runs until the SSH connection has ended, which closes `connection`.
pub(super) async fn relay(
    pool: Arc<ConnectionPool>,
    Pipe { outgoing, mut incoming }: Pipe,
    mut connection: watch::Receiver<()>,
) {
    let Some(hello) = incoming.recv().await else { return };
    let (peer, mut frames) = pool.open();
    peer.receive(Some(hello));
    let to_guest = async move {
        while let Some(frame) = frames.recv().await
            && outgoing.send(frame).is_ok()
        {}
    };
    let to_host = async {
        let mut limiter = RateLimiter::default();
        while let Some(frame) = incoming.recv().await {
            limiter.wait().await;
            peer.receive(Some(frame));
        }
    };
    // A host that is quitting waits for the peer, and so for the guest's terminal to be restored.
    let forever = async {
        tokio::join!(to_guest, to_host);
        std::future::pending().await
    };
    tokio::select! {
        // A game that has lost its terminal says goodbye, but its player has not left.
        biased;
        _ = connection.changed() => {}
        () = forever => {}
    }
}

/// Gives a client that has logged in something to answer, so that its silence means that it has gone.
pub(super) async fn keep_alive(session: Handle, mut connection: watch::Receiver<()>) {
    let ping_for_ever = async {
        loop {
            sleep(HEARTBEAT).await;
            ping(&session).await;
        }
    };
    tokio::select! { _ = connection.changed() => {}, () = ping_for_ever => {} }
}

/// Waits for one round trip. A handle has no ping of its own, but a client has to answer every global
/// request (RFC 4254, section 4), and this one asks it to stop what it never did.
async fn ping(session: &Handle) {
    // The refusal is the answer.
    session.cancel_forward_tcpip(String::new(), 0).await.ok();
}
