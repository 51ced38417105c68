//! Runs a job on a thread of its own.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Answer, Job};

/// A reply comes no sooner than this, so that the player sees their own mark first.
const PAUSE: Duration = Duration::from_millis(300);

/// A job in progress. Dropping it stops the search.
pub(crate) struct Thinker {
    /// Never sent on: the thread watches for it to close.
    _wanted: Sender<()>,
}

impl Thinker {
    pub(crate) fn start(
        job: Job,
        seed: Option<u64>,
        deliver: impl Fn(Answer) + Send + 'static,
    ) -> io::Result<Self> {
        let (sender, wanted) = mpsc::channel();
        let start = Instant::now();
        thread::Builder::new().spawn(move || {
            let mut go_on = |_| wanted.try_recv() == Err(TryRecvError::Empty);
            job.run(seed, &mut go_on, &mut |answer| {
                let pause = if matches!(answer, Answer::Reply(_)) { PAUSE } else { Duration::ZERO };
                if wanted.recv_timeout(pause.saturating_sub(start.elapsed()))
                    == Err(RecvTimeoutError::Timeout)
                {
                    deliver(answer);
                }
            });
        })?;
        Ok(Self { _wanted: sender })
    }
}
