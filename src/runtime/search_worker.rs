//! The one thread that searches. It works on the newest job only.

use std::cell::RefCell;
use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::{entropy, spawn};
use crate::session::{Answer, Job, Search};

struct SearchRequest {
    job: Search,
    given: Instant,
    deliver: Box<dyn Fn(Answer) + Send>,
}

/// Dropping it stops any search. A game that needs none never starts the thread.
pub(crate) struct SearchWorker {
    seed: Option<u64>,
    /// A reply comes no sooner than this, so that the player sees their own mark first.
    reply_pause: Duration,
    /// `None` is the order to stop.
    requests: Option<Sender<Option<SearchRequest>>>,
}

impl SearchWorker {
    pub(crate) const fn new(seed: Option<u64>, reply_pause: Duration) -> Self {
        Self { seed, reply_pause, requests: None }
    }

    /// Stops any search, and starts this one.
    pub(crate) fn start(
        &mut self,
        job: Search,
        deliver: impl Fn(Answer) + Send + 'static,
    ) -> io::Result<()> {
        if self.requests.is_none() {
            let (sender, requests) = mpsc::channel();
            let seed = self.seed;
            let reply_pause = self.reply_pause;
            spawn(move || work(&requests, seed, reply_pause))?;
            self.requests = Some(sender);
        }
        self.send(Some(SearchRequest { job, given: Instant::now(), deliver: Box::new(deliver) }));
        Ok(())
    }

    pub(crate) fn stop(&self) {
        self.send(None);
    }

    fn send(&self, request: Option<SearchRequest>) {
        if let Some(requests) = &self.requests {
            // It fails only if the thread has panicked, which the panic hook reports.
            requests.send(request).ok();
        }
    }
}

fn work(requests: &Receiver<Option<SearchRequest>>, seed: Option<u64>, reply_pause: Duration) {
    let mut next = None;
    while let Some(first) = next.take().or_else(|| requests.recv().ok()) {
        let Some(SearchRequest { job, given, deliver }) =
            requests.try_iter().last().unwrap_or(first)
        else {
            continue;
        };
        let interruption = RefCell::new(None);
        let is_wanted_after = |pause: Duration| {
            let mut interruption = interruption.borrow_mut();
            if interruption.is_none() {
                *interruption = match requests.recv_timeout(pause) {
                    Err(RecvTimeoutError::Timeout) => None,
                    request => Some(request.unwrap_or(None)),
                };
            }
            interruption.is_none()
        };
        job.run(
            seed.unwrap_or_else(entropy),
            &mut |_| is_wanted_after(Duration::ZERO),
            &mut |answer| {
                let pause = if answer.is_move() { reply_pause } else { Duration::ZERO };
                if is_wanted_after(pause.saturating_sub(given.elapsed())) {
                    deliver(answer);
                }
            },
        );
        next = interruption.into_inner();
    }
}
