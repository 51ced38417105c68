use std::sync::LazyLock;
use std::time::{Duration, Instant};

use jiff::civil::Date;

use crate::session::TimeSource;

pub(crate) struct SystemClock;

impl SystemClock {
    /// How long to wait for an input, if the session wants to be woken at this time.
    pub(crate) fn until(wake: Option<Duration>) -> Duration {
        wake.map_or(Duration::MAX, |wake| wake.saturating_sub(Self.now()))
    }
}

impl TimeSource for SystemClock {
    fn today(&self) -> Option<Date> {
        Some(jiff::ZonedDateTime::now().date())
    }

    fn now(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}
