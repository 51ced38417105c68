//! The one thread that searches. It works on the newest job only.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::entropy;
use crate::session::{Answer, Job};

/// A reply comes no sooner than this, so that the player sees their own mark first.
const PAUSE: Duration = Duration::from_millis(300);

struct Order {
    job: Job,
    given: Instant,
    deliver: Box<dyn Fn(Answer) + Send>,
}

/// Dropping it stops any search. A game that needs none never starts the thread.
pub(crate) struct Thinker {
    seed: Option<u64>,
    /// `None` is the order to stop.
    orders: Option<Sender<Option<Order>>>,
}

impl Thinker {
    pub(crate) const fn new(seed: Option<u64>) -> Self {
        Self { seed, orders: None }
    }

    /// Stops any search, and starts this one.
    pub(crate) fn start(
        &mut self,
        job: Job,
        deliver: impl Fn(Answer) + Send + 'static,
    ) -> io::Result<()> {
        if self.orders.is_none() {
            let ((sender, orders), seed) = (mpsc::channel(), self.seed);
            thread::Builder::new().spawn(move || work(&orders, seed))?;
            self.orders = Some(sender);
        }
        self.send(Some(Order { job, given: Instant::now(), deliver: Box::new(deliver) }));
        Ok(())
    }

    pub(crate) fn stop(&self) {
        self.send(None);
    }

    fn send(&self, order: Option<Order>) {
        if let Some(orders) = &self.orders {
            orders.send(order).ok();
        }
    }
}

fn work(orders: &Receiver<Option<Order>>, seed: Option<u64>) {
    let mut next = None;
    while let Some(first) = next.take().or_else(|| orders.recv().ok()) {
        let Some(Order { job, given, deliver }) = orders.try_iter().last().unwrap_or(first) else {
            continue;
        };
        let interruption = RefCell::new(None);
        let is_wanted_after = |pause: Duration| {
            let mut interruption = interruption.borrow_mut();
            if interruption.is_none() {
                *interruption = match orders.recv_timeout(pause) {
                    Err(RecvTimeoutError::Timeout) => None,
                    order => Some(order.unwrap_or(None)),
                };
            }
            interruption.is_none()
        };
        job.run(
            seed.unwrap_or_else(entropy),
            &mut |_| is_wanted_after(Duration::ZERO),
            &mut |answer| {
                let pause = if matches!(answer, Answer::Reply(_)) { PAUSE } else { Duration::ZERO };
                if is_wanted_after(pause.saturating_sub(given.elapsed())) {
                    deliver(answer);
                }
            },
        );
        next = interruption.into_inner();
    }
}
