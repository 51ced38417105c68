//! The limits on floods and on guesses, which hold however a guest comes.

use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::session::link::Code;

/// A side with nothing to say pings this often.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(3);
/// After this long without a byte, a connection is lost.
pub(super) const IDLE_TIMEOUT: Duration = Duration::from_secs(10);
/// A wrong guess is answered this much later.
pub(super) const REFUSAL_DELAY: Duration = Duration::from_millis(500);
/// After a wrong guess no code is checked for this long, however many connections there are.
const GUESS_PAUSE: Duration = Duration::from_millis(5);
/// A flood is read at this pace, once it has used up a second's worth.
const PER_MESSAGE: Duration = Duration::from_millis(2);
const BURST: Duration = Duration::from_secs(1);

/// Slows a flood of messages, and never delays a person.
#[derive(Default)]
pub(crate) struct RateLimiter {
    paid_until: Option<Instant>,
}

impl RateLimiter {
    /// Counts a message, and returns how long to wait before handling it.
    pub(crate) fn delay(&mut self) -> Duration {
        let now = Instant::now();
        let paid_until = self.paid_until.map_or(now, |it| it.max(now)) + PER_MESSAGE;
        self.paid_until = Some(paid_until);
        paid_until.saturating_duration_since(now + BURST)
    }
}

#[derive(Debug)]
pub(super) struct CodeChecker {
    pub(super) code: Code,
    paused_until: Mutex<Instant>,
}

impl CodeChecker {
    pub(super) fn new(code: Code) -> Self {
        Self { code, paused_until: Mutex::new(Instant::now()) }
    }

    /// Waits out the pause after any wrong guess, and then checks this one.
    pub(super) fn admits(&self, guess: &str) -> bool {
        thread::sleep(self.pause());
        let is_right = self.code.admits(guess);
        if !is_right {
            let mut paused_until = self.paused_until();
            *paused_until = Instant::now().max(*paused_until) + GUESS_PAUSE;
        }
        is_right
    }

    /// How long [`Self::admits`] would wait.
    pub(super) fn pause(&self) -> Duration {
        self.paused_until().saturating_duration_since(Instant::now())
    }

    fn paused_until(&self) -> MutexGuard<'_, Instant> {
        self.paused_until.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The index of the first connection from the address that has the most.
pub(super) fn oldest_of_busiest(addresses: &[IpAddr]) -> Option<usize> {
    let count = |address| addresses.iter().filter(|&&it| it == address).count();
    (0..addresses.len()).rev().max_by_key(|&index| count(addresses[index]))
}
