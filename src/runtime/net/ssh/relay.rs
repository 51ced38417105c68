//! Stands between the host's link and the game of an SSH guest.

use std::sync::Arc;

use russh::server::Handle;
use tokio::sync::watch;
use tokio::time::sleep;

use crate::runtime::net::limits::{HEARTBEAT, RateLimiter};
use crate::runtime::net::local::Pipe;
use crate::runtime::net::pool::ConnectionPool;
use crate::session::link::Frame;

/// Runs until the guest is lost or has gone, which closes `link`.
pub(super) async fn relay(
    pool: Arc<ConnectionPool>,
    Pipe { outgoing, mut incoming }: Pipe,
    session: Handle,
    mut link: watch::Receiver<()>,
) {
    let Some(hello) = incoming.recv().await else { return };
    let (peer, mut frames) = pool.open();
    peer.receive(Some(hello));
    let to_guest = async move {
        while let Some(frame) = frames.recv().await
            && outgoing.send(frame).is_ok()
        {}
    };
    let (echoes, mut latest_echo) = watch::channel(None);
    // The guest's game answers at once, but the host is to learn of their real link's delay and silence.
    let pass_echoes = async {
        while latest_echo.changed().await.is_ok() {
            let echo = latest_echo.borrow_and_update().clone();
            ping(&session).await;
            peer.receive(echo);
            // One that came meanwhile would show its wait here as delay.
            latest_echo.mark_unchanged();
        }
    };
    let to_host = async {
        let mut limiter = RateLimiter::default();
        while let Some(frame) = incoming.recv().await {
            limiter.wait().await;
            if let Frame::Echo { .. } = frame {
                echoes.send_replace(Some(frame));
            } else {
                peer.receive(Some(frame));
            }
        }
    };
    // A host that is quitting waits for the peer, and so for the guest's terminal to be restored.
    let forever = async {
        tokio::join!(to_guest, to_host, pass_echoes);
        std::future::pending().await
    };
    tokio::select! {
            // A game that has lost its terminal says goodbye, but its player has not left.
            biased;
            _ = link.changed() => {}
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
pub(super) async fn ping(session: &Handle) {
    // The refusal is the answer.
    session.cancel_forward_tcpip(String::new(), 0).await.ok();
}
