//! Clocks in words and figures.

use std::time::Duration;

use crate::rules::{Clock, Mark, shown_seconds};
use crate::session::matches::Match;
use crate::text::{Text, list, say};

/// How a time is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimeStyle {
    Short,
    /// A screen reader would take `5:00` for a time of day.
    Words,
}

impl Text {
    pub(crate) fn clock(&self, clock: Clock, style: TimeStyle) -> String {
        match clock {
            Clock::PerMove(seconds) => {
                say!(self, ClockPerMove, time: self.seconds(seconds.into(), style))
            }
            Clock::PerRound { start, increment } => {
                say!(self, ClockPerRound, start: self.duration(start.into(), style), time: self.seconds(increment.into(), style))
            }
        }
    }

    /// What each side that is timed has left, in a match with a clock.
    pub(crate) fn time_left(&self, match_: &Match, style: TimeStyle) -> Option<String> {
        let left = match_.time_left()?;
        let time = |mark| match style {
            TimeStyle::Short => format!("{mark} {}", minutes_and_seconds(left[mark])),
            TimeStyle::Words => {
                format!("{mark} {}", self.duration(shown_seconds(left[mark]), style))
            }
        };
        let timed = Mark::BOTH.into_iter().filter(|&mark| match_.config().is_timed(mark));
        Some(say!(self, TimeLeft, times: list(timed.map(time))))
    }

    fn duration(&self, seconds: u64, style: TimeStyle) -> String {
        let minutes = match style {
            TimeStyle::Short => say!(self, MinutesShort, count: seconds / 60),
            TimeStyle::Words => say!(self, MinutesInWords, count: seconds / 60),
        };
        match (seconds / 60, seconds % 60) {
            (0, rest) => self.seconds(rest, style),
            (_, 0) => minutes,
            (_, rest) => format!("{minutes} {}", self.seconds(rest, style)),
        }
    }

    fn seconds(&self, count: u64, style: TimeStyle) -> String {
        match style {
            TimeStyle::Short => say!(self, SecondsShort, count: count),
            TimeStyle::Words => say!(self, SecondsInWords, count: count),
        }
    }
}

pub(crate) fn minutes_and_seconds(left: Duration) -> String {
    let seconds = shown_seconds(left);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
