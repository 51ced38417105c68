//! Clocks in words and figures.

use std::time::Duration;

use crate::rules::Mark;
use crate::session::matches::{Clock, Match, shown_seconds};
use crate::text::{Text, list, say};

impl Text {
    pub(crate) fn clock(&self, clock: Clock) -> String {
        match clock {
            Clock::PerMove(seconds) => say!(self, ClockPerMove, seconds: seconds),
            Clock::PerRound { start, increment } => {
                let minutes = (f64::from(start) / 60.0).to_string();
                say!(self, ClockPerRound, minutes: minutes, seconds: increment)
            }
        }
    }

    /// What each side that is timed has left, in a match with a clock.
    pub(crate) fn time_left(&self, match_: &Match) -> Option<String> {
        let left = match_.time_left()?;
        let timed = Mark::BOTH.into_iter().filter(|&mark| match_.config().is_timed(mark));
        let times = list(timed.map(|mark| format!("{mark} {}", minutes_and_seconds(left[mark]))));
        Some(say!(self, TimeLeft, times: times))
    }
}

pub(crate) fn minutes_and_seconds(left: Duration) -> String {
    let seconds = shown_seconds(left);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
