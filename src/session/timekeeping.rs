//! Runs the clocks of a match, and says when they next need the time.

use std::time::Duration;

use super::link::{Link, LinkStatus};
use super::matches::shown_seconds;
use super::requests::Act;
use super::{Event, IntentError, Output, Play};
use crate::rules::Mark;

/// An input that comes this much later than it was asked for shows that the process was stopped.
const LONGEST_DELAY: Duration = Duration::from_millis(300);
/// A clock that a silent link holds just short of a second must not wake the game without pause.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

#[derive(Debug, Default)]
pub(super) struct Timekeeper {
    /// The time of the last input.
    now: Duration,
    /// When the next input is needed. This is `None` while the clocks stand.
    wake: Option<Duration>,
}

impl Play {
    /// The side whose clock is running.
    pub(crate) fn running_clock(&self) -> Option<Mark> {
        self.timekeeper.wake.and(self.match_.on_the_clock())
    }

    pub(super) const fn next_wake(&self) -> Option<Duration> {
        self.timekeeper.wake
    }

    /// Counts the time since the last input against the side to move, and ends the round if it has none left.
    pub(super) fn run_clock(
        &mut self,
        now: Duration,
        output: &mut Output,
    ) -> Result<(), IntentError> {
        let mut elapsed = match self.timekeeper.wake {
            Some(wake) if now <= wake + LONGEST_DELAY => now.saturating_sub(self.timekeeper.now),
            _ => Duration::ZERO,
        };
        self.timekeeper.now = now;
        if let Some(link) = &mut self.link {
            elapsed = link.charge(now, elapsed, &self.match_);
        }
        let (Some(mark), Some(clock), Some(times)) =
            (self.running_clock(), self.config().clock, self.match_.time_left())
        else {
            return Ok(());
        };
        let (before, left) = (times[mark], times[mark].saturating_sub(elapsed));
        self.match_.spend(mark, elapsed);
        if left.is_zero() && self.link().is_none_or(Link::keeps_time) {
            return self.act(mark, Act::Flag);
        }
        if clock.is_urgent(left) && !clock.is_urgent(before) && self.config().is_here(mark) {
            output.events.push(Event::TimeIsShort(mark));
        }
        // However the game is closed, it opens with the times that it showed.
        if shown_seconds(left) != shown_seconds(before) {
            self.match_.mark_unsaved();
        }
        Ok(())
    }

    /// Starts or stops the clock, after an input has been handled.
    pub(super) fn schedule_clock(&mut self, now: Duration) {
        self.timekeeper = Timekeeper { now, wake: self.wait().map(|wait| now + wait) };
    }

    /// How long it is until the clock's face changes or a guest has to be told, if a clock is to run.
    fn wait(&self) -> Option<Duration> {
        if self.config().is_remote() && self.link_status() != Some(LinkStatus::Linked) {
            return None;
        }
        let left = self.match_.time_left()?[self.match_.on_the_clock()?];
        let wait = self.config().clock?.until_next_change(left);
        Some(match self.link() {
            Some(link) => link.until_due().map_or(wait, |due| due.min(wait)).max(SHORTEST_WAIT),
            None => wait,
        })
    }
}
