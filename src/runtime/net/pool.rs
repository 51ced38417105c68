//! The connections to people who have the code. Each has a thread to read and one to write.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::limits::{HEARTBEAT, IDLE_TIMEOUT, RateLimiter};
use crate::runtime::line_reader::LONGEST_LINE;
use crate::runtime::spawn;
use crate::session::link::{CloseReason, ConnectionId, Frame, NetworkCommand, NetworkEvent};

/// Closing with input unread can destroy the last message, so the other side gets time to close.
const LINGER: Duration = Duration::from_millis(250);
/// A process that is ending waits this long for its connections to close.
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(1);
/// The guest's, and a few that are being refused or replaced.
const MOST_CONNECTIONS: usize = 8;

/// A stream, with whatever has been read from it and not yet used.
#[derive(Debug)]
pub(super) struct BufferedStream {
    pub(super) stream: TcpStream,
    pub(super) unread: Vec<u8>,
}

/// A guest's end of a connection within this process.
#[derive(Debug)]
pub(super) struct LocalConnection {
    pub(super) outgoing: Sender<Frame>,
    pub(super) incoming: Receiver<Frame>,
}

#[derive(Default)]
struct PoolState {
    writers: HashMap<ConnectionId, Sender<Frame>>,
    /// Connections whose threads have not ended.
    alive: usize,
    opened: u64,
    reconnects_stopped: bool,
    left: bool,
}

pub(crate) struct ConnectionPool {
    state: Mutex<PoolState>,
    changed: Condvar,
    pub(super) notify: Box<dyn Fn(NetworkEvent) + Send + Sync>,
}

impl ConnectionPool {
    /// The id of the first connection that is added.
    pub(super) const FIRST: ConnectionId = ConnectionId(0);

    pub(super) fn new(notify: Box<dyn Fn(NetworkEvent) + Send + Sync>) -> Self {
        Self { state: Mutex::default(), changed: Condvar::new(), notify }
    }

    /// Starts to serve a connection. If it is `announced`, the link is first told that it is open.
    pub(super) fn add(
        self: &Arc<Self>,
        BufferedStream { stream, unread }: BufferedStream,
        announced: bool,
    ) -> io::Result<ConnectionId> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(IDLE_TIMEOUT))?;
        stream.set_write_timeout(Some(IDLE_TIMEOUT))?;
        let (for_writing, (writer, frames), (reading, read_all)) =
            (stream.try_clone()?, mpsc::channel(), mpsc::channel::<()>());
        thread::Builder::new().spawn(move || write(for_writing, &frames, &read_all))?;
        self.serve(writer, move |pool, socket| {
            if announced {
                (pool.notify)(NetworkEvent::Opened(socket));
            }
            pool.read(socket, &mut BufReader::new(Cursor::new(unread).chain(stream)));
            drop(reading);
        })
    }

    /// Starts to serve a connection whose other end is in this process.
    pub(super) fn add_local(
        self: &Arc<Self>,
        outgoing: Sender<Frame>,
        incoming: impl IntoIterator<Item = Frame> + Send + 'static,
    ) -> io::Result<ConnectionId> {
        self.serve(outgoing, move |pool, socket| {
            incoming
                .into_iter()
                .for_each(|frame| (pool.notify)(NetworkEvent::Received(socket, frame)))
        })
    }

    /// The connection lasts for as long as `read` runs.
    fn serve(
        self: &Arc<Self>,
        writer: Sender<Frame>,
        read: impl FnOnce(&Self, ConnectionId) + Send + 'static,
    ) -> io::Result<ConnectionId> {
        let mut state = self.state();
        if state.left || state.alive >= MOST_CONNECTIONS {
            return Err(ErrorKind::ConnectionAborted.into());
        }
        let (socket, pool) = (ConnectionId(state.opened), self.clone());
        spawn(move || {
            // The writer is registered by the time that the lock is free.
            drop(pool.state());
            read(&pool, socket);
            pool.remove(socket);
        })?;
        state.writers.insert(socket, writer);
        (state.opened, state.alive) = (state.opened + 1, state.alive + 1);
        Ok(socket)
    }

    pub(crate) fn dispatch(&self, dispatch: NetworkCommand) {
        let mut state = self.state();
        match dispatch {
            NetworkCommand::Send(socket, frame) => {
                _ = state.writers.get(&socket).map(|it| it.send(frame))
            }
            NetworkCommand::Close(socket) => _ = state.writers.remove(&socket),
            NetworkCommand::StopReconnecting => state.reconnects_stopped = true,
        }
    }

    /// Says goodbye on every connection, and returns at once.
    pub(crate) fn leave(&self) {
        let mut state = self.state();
        (state.left, state.reconnects_stopped) = (true, true);
        state
            .writers
            .drain()
            .for_each(|(_, writer)| _ = writer.send(Frame::Bye { reason: CloseReason::Left }));
    }

    /// Leaves, and waits a moment for the goodbye to be sent, as the process is about to end.
    pub(crate) fn leave_and_wait(&self) {
        self.leave();
        drop(
            self.changed.wait_timeout_while(self.state(), GOODBYE_TIMEOUT, |state| state.alive > 0),
        );
    }

    /// Waits until there is no connection, and returns whether a new one is wanted.
    pub(super) fn needs_reconnect(&self) -> bool {
        let state = self.changed.wait_while(self.state(), |state| state.alive > 0);
        !state.unwrap_or_else(PoisonError::into_inner).reconnects_stopped
    }

    fn read(&self, socket: ConnectionId, input: &mut impl BufRead) {
        let mut limiter = RateLimiter::default();
        while let Ok(line) = read_line(input) {
            thread::sleep(limiter.delay());
            match Frame::read(&line).filter(|_| line.ends_with(b"\n")) {
                Some(Frame::Ping) => {}
                Some(frame) => (self.notify)(NetworkEvent::Received(socket, frame)),
                None => (self.notify)(NetworkEvent::Malformed(socket)),
            }
        }
    }

    fn remove(&self, socket: ConnectionId) {
        // The link must learn of this before it learns of the next connection.
        self.state().writers.remove(&socket);
        if !self.state().left {
            (self.notify)(NetworkEvent::Closed(socket));
        }
        self.state().alive -= 1;
        self.changed.notify_all();
    }

    fn state(&self) -> MutexGuard<'_, PoolState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A line with its line feed, or the start of one that is too long. One that is cut off is an error.
pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.ends_with(b"\n") || line.len() > LONGEST_LINE {
        Ok(line)
    } else {
        Err(ErrorKind::UnexpectedEof.into())
    }
}

/// `read_all` disconnects when the reading thread has ended.
fn write(mut stream: TcpStream, frames: &Receiver<Frame>, read_all: &Receiver<()>) {
    loop {
        let frame = match frames.recv_timeout(HEARTBEAT) {
            Err(RecvTimeoutError::Disconnected) => break,
            frame => frame.unwrap_or(Frame::Ping),
        };
        if stream.write_all(frame.line().as_bytes()).is_err() {
            break;
        }
    }
    stream.shutdown(Shutdown::Write).ok();
    read_all.recv_timeout(LINGER).ok();
    stream.shutdown(Shutdown::Both).ok();
}
