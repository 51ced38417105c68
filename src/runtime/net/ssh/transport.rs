//! Carries one connection's bytes to and from `russh`, which has no limits of its own on floods
//! and silence.

use std::io::{self, Cursor};
use std::sync::Arc;

use russh::server::{Config, start_stream};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, copy, duplex, split};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::handler::GuestHandler;
use crate::runtime::line_reader::LONGEST_LINE;
use crate::runtime::net::limits::{IDLE_TIMEOUT, RateLimiter};
use crate::runtime::net::pool::BufferedStream;

/// This many bytes wait in each direction.
const BUFFER: usize = 1 << 14;

/// Returns when the connection has ended, for whatever reason.
pub(super) async fn run(
    BufferedStream { stream, unread }: BufferedStream,
    config: Arc<Config>,
    handler: GuestHandler,
    is_logged_in: &watch::Receiver<bool>,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (from_client, mut to_client) = TcpStream::from_std(stream)?.into_split();
    let (outer, inner) = duplex(BUFFER);
    let (mut from_server, to_server) = split(outer);
    let protocol = async { start_stream(config, inner, handler).await?.1.await };
    tokio::select! {
        received = receive(Cursor::new(unread).chain(from_client), to_server, is_logged_in) => received,
        (_, sent) = async { tokio::join!(protocol, copy(&mut from_server, &mut to_client)) } => sent.map(drop),
    }
}

async fn receive(
    mut from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    is_logged_in: &watch::Receiver<bool>,
) -> io::Result<()> {
    let (mut limiter, mut buffer) = (RateLimiter::default(), [0; LONGEST_LINE]);
    loop {
        let length = match timeout(IDLE_TIMEOUT, from.read(&mut buffer)).await {
            Ok(Ok(0)) => return Ok(()),
            Ok(length) => length?,
            Err(silence) if *is_logged_in.borrow() => return Err(silence.into()),
            Err(_) => continue,
        };
        // Even a sleep of no length would wait for the timer's next tick.
        if let Some(delay) = Some(limiter.delay()).filter(|it| !it.is_zero()) {
            sleep(delay).await;
        }
        // What is still to be sent matters more than input that the server no longer wants.
        timeout(IDLE_TIMEOUT, to.write_all(&buffer[..length])).await?.ok();
    }
}
