//! The limits on silence and on floods, which hold however a guest comes.

use std::io::{self, ErrorKind};
use std::pin::pin;
use std::time::Duration;

use tokio::time::{Instant, sleep_until, timeout};

/// A side with nothing to say pings this often.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(3);
/// Closing with input unread can destroy the last message, so the other side gets this long to close.
pub(super) const LINGER: Duration = Duration::from_millis(250);
/// After this many seconds without progress, a connection is lost.
const IDLE_SECONDS: u32 = 10;
/// A flood is read at this pace, once it has used up a second's worth.
const PER_MESSAGE: Duration = Duration::from_millis(2);
const BURST: Duration = Duration::from_secs(1);

/// Gives up on `work` if it takes too long. The seconds are counted one by one, so that the time for
/// which this process was stopped is not held against the other side.
pub(super) async fn unless_idle<T>(work: impl Future<Output = T>) -> io::Result<T> {
    let mut work = pin!(work);
    for _ in 0..IDLE_SECONDS {
        if let Ok(done) = timeout(Duration::from_secs(1), &mut work).await {
            return Ok(done);
        }
    }
    Err(ErrorKind::TimedOut.into())
}

/// Slows a flood of messages, and never delays a person.
#[derive(Default)]
pub(super) struct RateLimiter {
    paid_until: Option<Instant>,
}

impl RateLimiter {
    /// Counts a message, and waits until it may be handled.
    pub(super) async fn wait(&mut self) {
        let now = Instant::now();
        let paid_until = self.paid_until.map_or(now, |until| until.max(now)) + PER_MESSAGE;
        self.paid_until = Some(paid_until);
        if paid_until > now + BURST {
            sleep_until(paid_until - BURST).await;
        }
    }
}
