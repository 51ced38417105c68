use std::time::Duration;

use jiff::civil::Date;

/// Tells the time to code that does no I/O of its own.
pub(crate) trait TimeSource {
    /// This is asked only when a round ends, as finding the time zone reads files.
    fn today(&self) -> Option<Date>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}
