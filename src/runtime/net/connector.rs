//! Connects a guest to the host, at first and after each lost connection.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::pool::{BufferedStream, ConnectionPool, read_line};
use crate::session::link::{
    CloseReason, ConnectError, Frame, Hello, HelloHeader, Invitation, VERSION, Welcome,
};

/// Each of the host's addresses gets this long.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);
/// The host gets this long to answer the first hello.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
const RETRY_DELAY: Duration = Duration::from_millis(300);
/// A host with too many pending connections may close one without an answer.
const TRIES: usize = 5;

pub(super) fn join(
    invitation: &Invitation,
    hello: &Hello,
) -> Result<(BufferedStream, Box<Welcome>), ConnectError> {
    join_by(|| connect(invitation), ANSWER_TIMEOUT, invitation, hello)
}

pub(super) fn join_by(
    connect: impl Fn() -> Result<TcpStream, ConnectError>,
    timeout: Duration,
    invitation: &Invitation,
    hello: &Hello,
) -> Result<(BufferedStream, Box<Welcome>), ConnectError> {
    for _ in 0..TRIES {
        let stream = connect()?;
        // The host may seat this guest, so the time spent on reaching it must not count.
        let deadline = Instant::now() + timeout;
        let mut input = BufReader::new(DeadlineStream { stream, deadline });
        let sent = input.get_mut().stream.write_all(Frame::Hello(hello.clone()).line().as_bytes());
        let answer = sent.and_then(|()| {
            loop {
                let line = read_line(&mut input)?;
                if Frame::read(&line) != Some(Frame::Ping) {
                    break Ok(line);
                }
            }
        });
        match answer.map(|line| (Frame::read(&line), HelloHeader::read(&line))) {
            Ok((Some(Frame::Welcome(welcome)), _)) => {
                let unread = input.buffer().to_vec();
                return Ok((BufferedStream { stream: input.into_inner().stream, unread }, welcome));
            }
            Ok((Some(Frame::Bye { reason }), _)) => return Err(ConnectError::Refused(reason)),
            Ok((_, Some(header))) if header.version != VERSION => {
                return Err(ConnectError::Refused(CloseReason::Version));
            }
            Ok((_, Some(_))) => return Err(ConnectError::Refused(CloseReason::Rules)),
            Ok(_) => return Err(ConnectError::NotAHost(invitation.address())),
            Err(_) if Instant::now() >= deadline => break,
            Err(_) => thread::sleep(RETRY_DELAY),
        }
    }
    Err(ConnectError::NoAnswer(invitation.address()))
}

/// Serves the first connection, and connects again whenever one is lost.
pub(super) fn stay_connected(
    pool: Arc<ConnectionPool>,
    invitation: Invitation,
    first: BufferedStream,
) -> io::Result<()> {
    pool.add(first, false)?;
    thread::Builder::new().spawn(move || {
        let is_needed_after_a_pause = || {
            thread::sleep(RETRY_DELAY);
            pool.needs_reconnect()
        };
        while pool.needs_reconnect() && is_needed_after_a_pause() {
            if let Ok(stream) = connect(&invitation) {
                pool.add(BufferedStream { stream, unread: Vec::new() }, true).ok();
            }
        }
    })?;
    Ok(())
}

pub(super) fn connect(invitation: &Invitation) -> Result<TcpStream, ConnectError> {
    let addresses = (invitation.host.as_str(), invitation.port).to_socket_addrs();
    let mut addresses =
        addresses.map_err(|_| ConnectError::UnknownHost(invitation.host.clone()))?;
    // A connection to a free port of this machine can be answered by itself.
    let is_another = |stream: &TcpStream| stream.local_addr().ok() != stream.peer_addr().ok();
    addresses
        .find_map(|it| TcpStream::connect_timeout(&it, CONNECT_TIMEOUT).ok().filter(is_another))
        .ok_or_else(|| ConnectError::NoAnswer(invitation.address()))
}

/// A stream with one deadline for all its reads, so that a trickle cannot hold it.
struct DeadlineStream {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for DeadlineStream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left =
            self.deadline.checked_duration_since(Instant::now()).ok_or(ErrorKind::TimedOut)?;
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}
