//! Accepts connections. One thread holds them all, and passes on only those that give the code or
//! speak SSH.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use mio::net::{TcpListener, TcpStream};
use mio::{Events, Interest, Poll, Token, Waker};
use socket2::{Domain, Socket, Type};

use super::limits::{CodeChecker, REFUSAL_DELAY, oldest_of_busiest};
use super::pool::{BufferedStream, ConnectionPool};
use crate::runtime::line_reader::LONGEST_LINE;
use crate::session::link::{CloseReason, Frame, HelloHeader, NetworkEvent, VERSION};

const USUAL_PORT: u16 = 7333;
const MOST_PENDING: usize = 128;
/// A new connection gets this long to send its first line.
const TIMEOUT: Duration = Duration::from_secs(5);
/// Slows a flood of connections, so that each has some time to speak before it is pushed out.
const EVICTION_PAUSE: Duration = Duration::from_millis(1);
/// It waits this long to accept again after an error, such as having too many files open.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// A browser's request is read this far.
const LONGEST_REQUEST: u64 = 1 << 16;
/// Nothing is known of whoever reads this, so it is in English and holds no code.
const ANSWER_TO_BROWSER: &str = "HTTP/1.0 200 OK\r\nContent-Type: text/plain\r\n\r\n\
    This is a game of noughts: to join, ask the host for the ssh or noughts join line on their screen, \
    and paste it into a terminal.\n";

const STOP: Token = Token(0);
const ACCEPT: Token = Token(1);

#[derive(Debug)]
pub(super) struct Listener {
    listeners: Vec<TcpListener>,
    pub(super) checker: Arc<CodeChecker>,
    poll: Poll,
    /// The oldest comes first.
    pending: BTreeMap<Token, PendingConnection>,
    last_token: Token,
}

#[derive(Debug)]
struct PendingConnection {
    stream: TcpStream,
    from: IpAddr,
    received: Vec<u8>,
    deadline: Instant,
    /// This is sent at the deadline.
    refusal: Option<String>,
}

/// Takes a connection whose first line is an SSH client's.
pub(super) type SshAcceptor = Box<dyn Fn(BufferedStream) + Send>;

/// Dropping it closes the listener.
pub(super) struct ListenerHandle(Arc<Waker>);

impl Drop for ListenerHandle {
    fn drop(&mut self) {
        self.0.wake().ok();
    }
}

impl Listener {
    /// With no address, it listens on all of this machine's, at the usual port or else a free one.
    pub(super) fn open(address: Option<SocketAddr>, checker: Arc<CodeChecker>) -> io::Result<Self> {
        let mut listeners = match address {
            Some(address) => vec![
                TcpListener::bind(address)
                    .map_err(|it| io::Error::other(format!("{address}: {it}")))?,
            ],
            None => bind_all(USUAL_PORT).or_else(|_| bind_all(0))?,
        };
        let poll = Poll::new()?;
        listeners
            .iter_mut()
            .try_for_each(|it| poll.registry().register(it, ACCEPT, Interest::READABLE))?;
        Ok(Self { listeners, checker, poll, pending: BTreeMap::new(), last_token: ACCEPT })
    }

    pub(super) fn addresses(&self) -> io::Result<Vec<SocketAddr>> {
        self.listeners.iter().map(TcpListener::local_addr).collect()
    }

    pub(super) fn spawn(
        mut self,
        pool: Arc<ConnectionPool>,
        ssh: Option<SshAcceptor>,
    ) -> io::Result<ListenerHandle> {
        let waker = Arc::new(Waker::new(self.poll.registry(), STOP)?);
        let handle = ListenerHandle(waker.clone());
        thread::Builder::new().spawn(move || {
            self.serve(&pool, ssh.as_ref());
            // A waker that is dropped first may take its wake with it.
            drop(waker);
        })?;
        Ok(handle)
    }

    fn serve(&mut self, pool: &Arc<ConnectionPool>, ssh: Option<&SshAcceptor>) {
        let (mut events, mut again) = (Events::with_capacity(2 * MOST_PENDING), None);
        loop {
            let deadline = self
                .pending
                .values()
                .map(|it| it.deadline.saturating_duration_since(Instant::now()));
            match self.poll.poll(&mut events, deadline.chain(again).min()) {
                Err(error) if error.kind() != ErrorKind::Interrupted => return,
                _ if events.iter().any(|event| event.token() == STOP) => return,
                _ => events.iter().for_each(|event| self.read_from(event.token(), pool, ssh)),
            }
            again = (0..self.listeners.len()).filter_map(|index| self.accept(index)).min();
            self.pending.retain(|_, connection| {
                let is_due = connection.deadline <= Instant::now();
                if let Some(refusal) = connection.refusal.as_ref().filter(|_| is_due) {
                    // Closing with input unread can destroy the answer.
                    io::copy(&mut (&connection.stream).take(LONGEST_REQUEST), &mut io::sink()).ok();
                    connection.stream.write_all(refusal.as_bytes()).ok();
                }
                !is_due
            });
        }
    }

    /// Takes one connection, so that a flood cannot starve those already in. Returns how soon to
    /// try for another, unless none is waiting.
    fn accept(&mut self, index: usize) -> Option<Duration> {
        let (mut stream, from) = match self.listeners[index].accept() {
            Ok(accepted) => accepted,
            Err(error) => return (error.kind() != ErrorKind::WouldBlock).then_some(ACCEPT_RETRY),
        };
        if self.pending.len() >= MOST_PENDING {
            self.evict();
        }
        self.last_token = Token(self.last_token.0.checked_add(1).unwrap_or(ACCEPT.0 + 1));
        if self.poll.registry().register(&mut stream, self.last_token, Interest::READABLE).is_ok() {
            let connection = PendingConnection {
                stream,
                from: from.ip(),
                received: Vec::new(),
                deadline: Instant::now() + TIMEOUT,
                refusal: None,
            };
            self.pending.insert(self.last_token, connection);
        }
        Some(Duration::ZERO)
    }

    /// One who has guessed wrong, or else the oldest from the address that has the most.
    fn evict(&mut self) {
        let addresses: Vec<_> = self.pending.values().map(|it| it.from).collect();
        let refused = self.pending.values().position(|it| it.refusal.is_some());
        let least_wanted = refused.or_else(|| oldest_of_busiest(&addresses));
        if let Some(&token) = least_wanted.and_then(|index| self.pending.keys().nth(index)) {
            self.pending.remove(&token);
        }
        thread::sleep(EVICTION_PAUSE);
    }

    fn read_from(&mut self, token: Token, pool: &Arc<ConnectionPool>, ssh: Option<&SshAcceptor>) {
        let Some(connection) = self.pending.get_mut(&token).filter(|it| it.refusal.is_none())
        else {
            return;
        };
        let room = LONGEST_LINE + 1 - connection.received.len();
        let read = (&connection.stream).take(room as u64).read_to_end(&mut connection.received);
        let line = connection
            .received
            .split_inclusive(|&byte| byte == b'\n')
            .next()
            .filter(|it| it.ends_with(b"\n"));
        let Some(line) = line else {
            if !read.is_err_and(|error| error.kind() == ErrorKind::WouldBlock) {
                self.pending.remove(&token);
            }
            return;
        };
        if let Some(accept) = ssh.filter(|_| line.starts_with(b"SSH-")) {
            return self.take(token).into_iter().for_each(accept);
        }
        let bye = |reason| Frame::Bye { reason }.line();
        let refusal = match HelloHeader::read(line) {
            None if line.starts_with(b"GET ") => ANSWER_TO_BROWSER.to_owned(),
            Some(header) if !self.checker.admits(&header.code) => bye(CloseReason::Code),
            Some(header) if header.version != VERSION => {
                (pool.notify)(NetworkEvent::WrongVersion);
                bye(CloseReason::Version)
            }
            Some(_) if matches!(Frame::read(line), Some(Frame::Hello(_))) => {
                // A guest who is turned away here connects again.
                return self.take(token).into_iter().for_each(|it| drop(pool.add(it, false)));
            }
            _ => bye(CloseReason::Rules),
        };
        (connection.refusal, connection.deadline) = (Some(refusal), Instant::now() + REFUSAL_DELAY);
    }

    fn take(&mut self, token: Token) -> Option<BufferedStream> {
        let PendingConnection { mut stream, received, .. } = self.pending.remove(&token)?;
        self.poll.registry().deregister(&mut stream).ok();
        Some(BufferedStream { stream: stream.into(), unread: received })
    }
}

/// A listener for each family of addresses that the machine has. Systems differ in whether an IPv6
/// socket takes IPv4 too, so it is told not to.
pub(super) fn bind_all(port: u16) -> io::Result<Vec<TcpListener>> {
    let ipv4 = TcpListener::bind((Ipv4Addr::UNSPECIFIED, port).into());
    let shared_port = ipv4.as_ref().map_or(Ok(port), |it| it.local_addr().map(|it| it.port()))?;
    match (ipv4, bind_ipv6_only(shared_port)) {
        (Ok(ipv4), Ok(ipv6)) => Ok(vec![ipv4, ipv6]),
        // A friend who used a name for this machine might reach the other program.
        (Err(error), _) | (_, Err(error)) if port != 0 && error.kind() == ErrorKind::AddrInUse => {
            Err(error)
        }
        (ipv4, ipv6) => Ok(vec![ipv4.or(ipv6)?]),
    }
}

fn bind_ipv6_only(port: u16) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::IPV6, Type::STREAM, None)?;
    socket.set_only_v6(true)?;
    // On Windows this option would let the socket take a port that is in use.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)).into())?;
    socket.listen(MOST_PENDING as i32)?;
    Ok(TcpListener::from_std(socket.into()))
}
