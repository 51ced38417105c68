//! The threads that read a Unix terminal. One blocks in `read`, which unlike `poll` works on every
//! system's terminals and sees a hang-up; the other keeps the decoder's time.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, read, retry_on_intr};

use super::decoder::Decoder;
use super::{ROUND_TRIP, TerminalEvent, UserInput};
use crate::runtime::spawn;

/// A mouse that is in use gets longer, to allow for a slow link.
const SLOW_ROUND_TRIP: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct InputReader {
    last_mouse: Arc<Mutex<Option<Instant>>>,
}

impl InputReader {
    pub(super) fn start(send: impl Fn(TerminalEvent) + Send + 'static) -> io::Result<Self> {
        let (sender, reads) = mpsc::channel();
        spawn(move || {
            let mut buffer = [0; 1024];
            loop {
                let read = match read_blocking(&mut buffer) {
                    Ok(0) => Err(Errno::IO),
                    read => read.map(|length| (buffer[..length].to_vec(), Instant::now())),
                };
                let failed = read.is_err();
                if sender.send(read).is_err() || failed {
                    return;
                }
            }
        })?;
        let reader = Self::default();
        let last_mouse = Arc::clone(&reader.last_mouse);
        spawn(move || {
            decode(&reads, &|request| {
                if matches!(
                    request,
                    TerminalEvent::Input(
                        UserInput::Click(_)
                            | UserInput::Hover(_)
                            | UserInput::Wheel(_)
                            | UserInput::OtherMouse
                    )
                ) {
                    *last_mouse.lock().unwrap_or_else(PoisonError::into_inner) =
                        Some(Instant::now());
                }
                send(request);
            });
        })?;
        Ok(reader)
    }

    /// Waits for the mouse's last reports, which the shell would otherwise print. Asking the terminal
    /// to confirm would be quicker, but the shell would print a late answer too.
    pub(super) fn settle(&self) {
        let start = Instant::now();
        thread::sleep(ROUND_TRIP);
        while start.elapsed() < LONGEST_WAIT {
            let last = *self.last_mouse.lock().unwrap_or_else(PoisonError::into_inner);
            match last.and_then(|last| SLOW_ROUND_TRIP.checked_sub(last.elapsed())) {
                Some(left) => thread::sleep(left),
                None => return,
            }
        }
    }
}

/// Another program may have left the terminal non-blocking.
fn read_blocking(buffer: &mut [u8]) -> Result<usize, Errno> {
    let input = io::stdin();
    loop {
        match retry_on_intr(|| read(&input, &mut *buffer)) {
            Err(Errno::AGAIN) => {
                retry_on_intr(|| poll(&mut [PollFd::new(&input, PollFlags::IN)], None))?
            }
            read => return read,
        };
    }
}

fn decode(reads: &Receiver<Result<(Vec<u8>, Instant), Errno>>, send: &dyn Fn(TerminalEvent)) {
    let mut decoder = Decoder::default();
    loop {
        let wait =
            decoder.deadline().map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let (bytes, time) = match reads.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(Ok(read)) => read,
            Ok(Err(error)) => return send(TerminalEvent::Failed(error.into())),
            Err(RecvTimeoutError::Timeout) => (Vec::new(), Instant::now()),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        for input in decoder.feed(&bytes, time) {
            send(TerminalEvent::Input(input));
        }
    }
}
