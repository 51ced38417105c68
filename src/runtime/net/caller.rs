//! The guest's calls to the host: the first, and one after each lost connection.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::switchboard::{Connection, Switchboard, read_line};
use crate::link::{Frame, Greeting, Hello, Invitation, Parting, Setback, Socket, VERSION, Welcome};

/// For each of the host's addresses.
const CONNECTING: Duration = Duration::from_secs(4);
/// For the host's answer to a first call.
const ANSWERING: Duration = Duration::from_secs(8);
const BETWEEN_CALLS: Duration = Duration::from_millis(300);
/// A host that is crowded by strangers may hang up without a word.
const TRIES: usize = 5;

pub(super) fn join(
    invitation: &Invitation,
    hello: &Hello,
) -> Result<(Connection, Box<Welcome>), Setback> {
    join_by(|| connect(invitation), ANSWERING, invitation, hello)
}

fn join_by(
    connect: impl Fn() -> Result<TcpStream, Setback>,
    patience: Duration,
    invitation: &Invitation,
    hello: &Hello,
) -> Result<(Connection, Box<Welcome>), Setback> {
    for _ in 0..TRIES {
        let stream = connect()?;
        // The host may seat this guest, so the time spent on reaching it must not count.
        let deadline = Instant::now() + patience;
        let mut input = BufReader::new(Hurried { stream, deadline });
        let sent = input.get_mut().stream.write_all(Frame::Hello(hello.clone()).line().as_bytes());
        let answer = sent.and_then(|()| {
            loop {
                let line = read_line(&mut input)?;
                if Frame::read(&line) != Some(Frame::Ping) {
                    break Ok(line);
                }
            }
        });
        match answer.map(|line| (Frame::read(&line), Greeting::read(&line))) {
            Ok((Some(Frame::Welcome(welcome)), _)) => {
                let unread = input.buffer().to_vec();
                return Ok((Connection { stream: input.into_inner().stream, unread }, welcome));
            }
            Ok((Some(Frame::Bye { reason }), _)) => return Err(Setback::Refused(reason)),
            Ok((_, Some(greeting))) if greeting.version != VERSION => {
                return Err(Setback::Refused(Parting::Version));
            }
            Ok((_, Some(_))) => return Err(Setback::Refused(Parting::Rules)),
            Ok(_) => return Err(Setback::NotAHost(invitation.address())),
            Err(_) if Instant::now() >= deadline => break,
            Err(_) => thread::sleep(BETWEEN_CALLS),
        }
    }
    Err(Setback::Nobody(invitation.address()))
}

/// Serves the first connection, whose socket it returns, and calls again whenever one is lost.
pub(super) fn stay_connected(
    switchboard: Arc<Switchboard>,
    invitation: Invitation,
    first: Connection,
) -> io::Result<Socket> {
    let socket = switchboard.plug(first, false)?;
    thread::Builder::new().spawn(move || {
        let is_needed_after_a_pause = || {
            thread::sleep(BETWEEN_CALLS);
            switchboard.needs_call()
        };
        while switchboard.needs_call() && is_needed_after_a_pause() {
            if let Ok(stream) = connect(&invitation) {
                switchboard.plug(Connection { stream, unread: Vec::new() }, true).ok();
            }
        }
    })?;
    Ok(socket)
}

fn connect(invitation: &Invitation) -> Result<TcpStream, Setback> {
    let addresses = (invitation.host.as_str(), invitation.port).to_socket_addrs();
    let mut addresses = addresses.map_err(|_| Setback::UnknownHost(invitation.host.clone()))?;
    // A call to a free port of this machine can be answered by itself.
    let is_another = |stream: &TcpStream| stream.local_addr().ok() != stream.peer_addr().ok();
    addresses
        .find_map(|it| TcpStream::connect_timeout(&it, CONNECTING).ok().filter(is_another))
        .ok_or_else(|| Setback::Nobody(invitation.address()))
}

/// A stream with one deadline for all its reads, so that a trickle cannot hold it.
struct Hurried {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Hurried {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left =
            self.deadline.checked_duration_since(Instant::now()).ok_or(ErrorKind::TimedOut)?;
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}

#[cfg(test)]
#[test]
fn a_slow_connection_leaves_the_host_all_its_time_to_answer() {
    const PATIENCE: Duration = Duration::from_millis(400);
    let host = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let invitation = Invitation::new(host.local_addr().unwrap(), "A".parse().unwrap());
    let (code, name) = (invitation.code.clone(), crate::record::Name::default());
    let hello = Hello {
        version: VERSION,
        token: code.clone(),
        code,
        name,
        hosted_as_name: false,
        resume: None,
    };
    let accepted = std::cell::OnceCell::new();
    let slowly = || {
        thread::sleep(PATIENCE);
        let stream = connect(&invitation)?;
        let mut answer: &TcpStream = accepted.get_or_init(|| host.accept().unwrap().0);
        answer.write_all(Frame::Bye { reason: Parting::Seat }.line().as_bytes()).unwrap();
        Ok(stream)
    };
    let joined = join_by(slowly, PATIENCE, &invitation, &hello);
    assert_eq!(joined.err(), Some(Setback::Refused(Parting::Seat)));
}
