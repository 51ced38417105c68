//! Opens the host's port, and tells from each connection's first line what has come.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use socket2::{Domain, Socket, Type};
use tokio::time::{sleep, timeout};

use super::admission::{Admission, Applicant, REFUSAL_DELAY};
use super::pool::ConnectionPool;
use super::ssh::SshServer;
use super::stream::{Stream, read_line};
use crate::session::link::{CloseReason, Code, Frame, HelloHeader, NetworkEvent, VERSION};

const USUAL_PORT: u16 = 7333;
const BACKLOG: i32 = 1024;
/// A new connection gets this long to send its first line.
const TIMEOUT: Duration = Duration::from_secs(5);
/// It waits this long to accept again after an error, such as having too many files open.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

/// Nothing is known of whoever reads this, so it is in English and holds no code.
const ANSWER_TO_BROWSER: &str = "HTTP/1.0 200 OK\r\nContent-Type: text/plain\r\n\r\n\
    This is a game of noughts: to join, ask the host for the ssh or noughts join line on their screen, \
    and paste it into a terminal.\n";

/// The sockets of one port.
#[derive(Debug)]
pub(crate) struct Listener(Vec<TcpListener>);

impl Listener {
    /// With no address, it listens on all of this machine's, at the usual port or else a free one.
    pub(super) fn open(address: Option<SocketAddr>) -> io::Result<Self> {
        Ok(Self(match address {
            Some(address) => vec![
                bind(address, false)
                    .map_err(|error| io::Error::other(format!("{address}: {error}")))?,
            ],
            None => bind_all(USUAL_PORT).or_else(|_| bind_all(0))?,
        }))
    }

    pub(super) fn try_clone(&self) -> io::Result<Self> {
        self.0.iter().map(TcpListener::try_clone).collect::<Result<_, _>>().map(Self)
    }

    pub(super) fn addresses(&self) -> io::Result<Vec<SocketAddr>> {
        self.0.iter().map(TcpListener::local_addr).collect()
    }

    /// Accepts connections for as long as it is polled.
    pub(super) async fn serve(
        self,
        code: Code,
        pool: &Arc<ConnectionPool>,
        ssh: Option<Arc<SshServer>>,
    ) -> io::Result<()> {
        let sockets: Vec<_> =
            self.0.into_iter().map(tokio::net::TcpListener::from_std).collect::<Result<_, _>>()?;
        let mut admission = Admission::new(code);
        loop {
            let accepted = std::future::poll_fn(|context| {
                sockets
                    .iter()
                    .map(|socket| socket.poll_accept(context))
                    .find(Poll::is_ready)
                    .unwrap_or(Poll::Pending)
            });
            match accepted.await.and_then(|(socket, from)| Ok((Stream::new(socket)?, from.ip()))) {
                Ok((stream, from)) => {
                    let pool = Arc::clone(pool);
                    let ssh = ssh.clone();
                    let serve = |applicant| async move {
                        if let Err(error) = greet(stream, applicant, pool, ssh).await {
                            log::debug!("a connection from {from} has ended: {error}");
                        }
                    };
                    admission.add(from, |applicant| tokio::spawn(serve(applicant))).await;
                    // The connection gets its turn to speak before the next is taken.
                    tokio::task::yield_now().await;
                }
                Err(error) => {
                    log::warn!("cannot accept a connection: {error}");
                    sleep(ACCEPT_RETRY).await;
                }
            }
        }
    }
}

async fn greet(
    mut stream: Stream,
    mut applicant: Applicant,
    pool: Arc<ConnectionPool>,
    ssh: Option<Arc<SshServer>>,
) -> io::Result<()> {
    let line = timeout(TIMEOUT, read_line(&mut stream.reader)).await??;
    if !line.ends_with(b"\n") {
        return Err(ErrorKind::InvalidData.into());
    }
    if line.starts_with(b"SSH-") {
        match ssh {
            Some(ssh) => return ssh.serve(line, stream, applicant).await,
            None => pool.notify(NetworkEvent::SshIsOff),
        }
    }
    let bye = |reason| Frame::Bye { reason }.line();
    let refusal = match HelloHeader::read(&line) {
        None if line.starts_with(b"GET ") => ANSWER_TO_BROWSER.to_owned(),
        None => bye(CloseReason::Rules),
        Some(header) if !applicant.offer_code(&header.code).await => bye(CloseReason::Code),
        Some(header) if header.version != VERSION => {
            pool.notify(NetworkEvent::WrongVersion);
            bye(CloseReason::Version)
        }
        Some(_) => match Frame::read(&line) {
            Some(hello @ Frame::Hello(_)) => {
                let (peer, frames) = pool.open();
                log::info!("connection {} is from {}", peer.id.0, applicant.from);
                peer.receive(Some(hello));
                stream.serve(peer, frames).await;
                return Ok(());
            }
            _ => bye(CloseReason::Rules),
        },
    };
    applicant.refuse();
    sleep(REFUSAL_DELAY).await;
    stream.refuse(&refusal).await
}

/// A socket for each family of addresses that the machine has.
fn bind_all(port: u16) -> io::Result<Vec<TcpListener>> {
    let ipv4 = bind((Ipv4Addr::UNSPECIFIED, port).into(), false);
    let shared_port = match &ipv4 {
        Ok(socket) => socket.local_addr()?.port(),
        Err(_) => port,
    };
    let ipv6 = bind((Ipv6Addr::UNSPECIFIED, shared_port).into(), true);
    both_families(port, ipv4, ipv6)
}

/// One family will do, unless another program has the port in the other. A friend who used a name
/// for this machine might reach that program.
pub(super) fn both_families<T>(
    port: u16,
    ipv4: io::Result<T>,
    ipv6: io::Result<T>,
) -> io::Result<Vec<T>> {
    match (ipv4, ipv6) {
        (Ok(ipv4), Ok(ipv6)) => Ok(vec![ipv4, ipv6]),
        (Err(error), _) | (_, Err(error)) if port != 0 && error.kind() == ErrorKind::AddrInUse => {
            Err(error)
        }
        (ipv4, ipv6) => Ok(vec![ipv4.or(ipv6)?]),
    }
}

/// Systems differ in whether an IPv6 socket takes IPv4 too, so it can be told not to.
fn bind(address: SocketAddr, is_ipv6_only: bool) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if is_ipv6_only {
        socket.set_only_v6(true)?;
    }
    // On Windows this option would let the socket take a port that is in use.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}
