//! Connects a guest to the host, at first and after each lost connection.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::AsyncWriteExt;
use tokio::net::{TcpStream, lookup_host};
use tokio::time::{sleep, timeout};

use super::limits::unless_idle;
use super::pool::ConnectionPool;
use super::stream::{Stream, read_line};
use crate::session::link::{
    CloseReason, ConnectError, Frame, Hello, HelloHeader, Invitation, NetworkEvent, VERSION,
    Welcome,
};

/// Each of the host's addresses gets this long.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
/// The host gets this long to answer the first hello.
pub(super) const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
const RETRY_DELAY: Duration = Duration::from_millis(300);
/// A host with too many waiting connections may close one without an answer.
const TRIES: usize = 5;

/// Asks for the seat, on a stream from `connect`. While the host is being asked, `keep_waiting` is
/// called every few seconds.
pub(super) async fn join(
    connect: impl AsyncFn() -> Result<Stream, ConnectError>,
    answer_timeout: Duration,
    invitation: &Invitation,
    hello: &Hello,
    keep_waiting: &dyn Fn() -> bool,
) -> Result<(Stream, Box<Welcome>), ConnectError> {
    for _ in 0..TRIES {
        let mut stream = connect().await?;
        // The host may seat this guest, so the time spent on reaching it must not count.
        let mut line = match timeout(answer_timeout, say_hello(&mut stream, hello)).await {
            Ok(Ok(line)) => line,
            Ok(Err(error)) => {
                log::info!("the host gave no answer: {error}");
                sleep(RETRY_DELAY).await;
                continue;
            }
            Err(_) => break,
        };
        if Frame::read(&line) == Some(Frame::Wait) {
            line = wait_for_host(&mut stream, keep_waiting).await.map_err(|error| {
                log::info!("the host gave no answer: {error}");
                ConnectError::NoAnswer(invitation.address())
            })?;
        }
        return match (Frame::read(&line), HelloHeader::read(&line)) {
            (Some(Frame::Welcome(welcome)), _) => Ok((stream, welcome)),
            (Some(Frame::Bye { reason }), _) => Err(ConnectError::Refused(reason)),
            (_, Some(header)) if header.version != VERSION => {
                Err(ConnectError::Refused(CloseReason::Version))
            }
            (_, Some(_)) => Err(ConnectError::Refused(CloseReason::Rules)),
            _ => Err(ConnectError::NotAHost(invitation.address())),
        };
    }
    Err(ConnectError::NoAnswer(invitation.address()))
}

/// Returns the first line of the answer that is no ping.
async fn say_hello(stream: &mut Stream, hello: &Hello) -> io::Result<Vec<u8>> {
    stream.writer.write_all(Frame::Hello(hello.clone()).line().as_bytes()).await?;
    loop {
        let line = read_line(&mut stream.reader).await?;
        if Frame::read(&line) != Some(Frame::Ping) {
            return Ok(line);
        }
    }
}

/// Returns the host's decision. Meanwhile each ping is answered, so that neither side is taken for lost.
async fn wait_for_host(
    stream: &mut Stream,
    keep_waiting: &dyn Fn() -> bool,
) -> io::Result<Vec<u8>> {
    while keep_waiting() {
        let line = unless_idle(read_line(&mut stream.reader)).await??;
        if Frame::read(&line) != Some(Frame::Ping) {
            return Ok(line);
        }
        stream.writer.write_all(&line).await?;
    }
    Err(io::ErrorKind::Interrupted.into())
}

/// Connects again whenever the connection has been lost, for as long as the link wants that.
pub(super) async fn stay_connected(pool: &Arc<ConnectionPool>, invitation: &Invitation) {
    loop {
        sleep(RETRY_DELAY).await;
        if !pool.wants_reconnect() {
            return;
        }
        if let Ok(stream) = connect(invitation).await {
            let (peer, frames) = pool.open();
            pool.notify(NetworkEvent::Opened(peer.id));
            stream.serve(peer, frames).await;
        }
    }
}

pub(super) async fn connect(invitation: &Invitation) -> Result<Stream, ConnectError> {
    let addresses = lookup_host((invitation.host.as_str(), invitation.port)).await;
    for address in addresses.map_err(|_| ConnectError::UnknownHost(invitation.host.clone()))? {
        let connected = async {
            let socket = timeout(CONNECT_TIMEOUT, TcpStream::connect(address)).await??;
            // A connection to a free port of this machine can be answered by itself.
            if socket.local_addr()? == socket.peer_addr()? {
                return Err(io::ErrorKind::ConnectionRefused.into());
            }
            Stream::new(socket)
        };
        match connected.await {
            Ok(stream) => return Ok(stream),
            Err(error) => log::debug!("cannot reach {address}: {error}"),
        }
    }
    Err(ConnectError::NoAnswer(invitation.address()))
}
