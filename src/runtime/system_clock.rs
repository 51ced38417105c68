use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use jiff::civil::Date;

use crate::session::matches::TimeSource;

/// While a clock runs, a front end gives its session the time this often.
pub(crate) const TICK: Duration = Duration::from_millis(100);
/// A longer gap between two readings means that the process was stopped, and counts only this much.
const LONGEST_GAP: Duration = Duration::from_millis(300);

pub(crate) struct SystemClock;

impl TimeSource for SystemClock {
    fn today(&self) -> Option<Date> {
        Some(jiff::ZonedDateTime::now().date())
    }

    fn now(&self) -> Duration {
        static LATEST: Mutex<Option<(Instant, Duration)>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let instant = Instant::now();
        let now =
            latest.map_or(Duration::ZERO, |(then, time)| time + (instant - then).min(LONGEST_GAP));
        *latest = Some((instant, now));
        now
    }
}
