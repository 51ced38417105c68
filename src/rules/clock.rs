//! How much time the players have.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::{ByMark, Mark};

/// What each side has left on its clock.
pub(crate) type TimeLeft = ByMark<Duration>;

/// Its times are in seconds. It displays as it is typed: `3+2` in minutes and seconds, or `5s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Clock {
    PerMove(u16),
    PerRound { start: u16, increment: u16 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClockError {
    #[error(
        "a clock is minutes each and seconds added a move, as in 3+2, or seconds for each move, as in 5s"
    )]
    Form,
    #[error("each time must be a whole number of seconds, and at most 18 hours")]
    Range,
    #[error("a clock must leave time for a move")]
    Zero,
}

impl Clock {
    pub(crate) const USUAL: [Self; 7] = [
        Self::PerMove(3),
        Self::PerMove(10),
        Self::PerMove(30),
        Self::PerRound { start: 60, increment: 0 },
        Self::PerRound { start: 180, increment: 2 },
        Self::PerRound { start: 300, increment: 3 },
        Self::PerRound { start: 600, increment: 5 },
    ];
    const LONGEST: f64 = 18.0 * 3600.0;
    const URGENT: Duration = Duration::from_secs(10);

    /// What a side has when a round begins.
    pub(crate) const fn start(self) -> Duration {
        let (Self::PerMove(seconds) | Self::PerRound { start: seconds, .. }) = self;
        Duration::from_secs(seconds as u64)
    }

    /// What a side has after a move that it made with so much left.
    pub(crate) fn after_move(self, left: Duration) -> Duration {
        match self {
            Self::PerMove(_) => self.start(),
            Self::PerRound { increment, .. } => left + Duration::from_secs(increment.into()),
        }
    }

    /// Whether so little is left that the player should be warned.
    pub(crate) fn is_urgent(self, left: Duration) -> bool {
        left <= self.urgent_from()
    }

    fn urgent_from(self) -> Duration {
        Self::URGENT.min(self.start() / 2)
    }

    /// How long a face that shows `left` stays as it is. An urgent one shows tenths of a second.
    pub(crate) fn until_next_change(self, left: Duration) -> Duration {
        let until_multiple_of = |step: Duration| match left.as_nanos() % step.as_nanos() {
            0 => step,
            rest => Duration::from_nanos(rest as u64),
        };
        if self.is_urgent(left) {
            until_multiple_of(Duration::from_millis(100))
        } else {
            until_multiple_of(Duration::from_secs(1)).min(left - self.urgent_from())
        }
    }
}

/// The times as saved files and the link have them: X's milliseconds, and then O's.
pub(crate) fn to_millis(left: TimeLeft) -> [u32; 2] {
    Mark::BOTH.map(|mark| left[mark].as_millis().try_into().unwrap_or(u32::MAX))
}

pub(crate) fn from_millis([x, o]: [u32; 2]) -> TimeLeft {
    ByMark::new(Duration::from_millis(x.into()), Duration::from_millis(o.into()))
}

/// A clock shows a second until all of it has gone.
pub(crate) const fn shown_seconds(left: Duration) -> u64 {
    left.as_secs() + (left.subsec_nanos() > 0) as u64
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::PerMove(seconds) => write!(f, "{seconds}s"),
            Self::PerRound { start, increment } => {
                write!(f, "{}+{increment}", f64::from(start) / 60.0)
            }
        }
    }
}

impl FromStr for Clock {
    type Err = ClockError;

    fn from_str(text: &str) -> Result<Self, ClockError> {
        let seconds = |number: &str, unit: f64| {
            let number = number.trim().replace(',', ".");
            if !number.chars().all(|character| character.is_ascii_digit() || character == '.') {
                return Err(ClockError::Form);
            }
            let seconds = unit * number.parse::<f64>().map_err(|_| ClockError::Form)?;
            let is_whole = (seconds - seconds.round()).abs() < 1e-6;
            if is_whole && seconds <= Self::LONGEST {
                Ok(seconds.round() as u16)
            } else {
                Err(ClockError::Range)
            }
        };
        let clock = match (text.split_once('+'), text.trim().strip_suffix(['s', 'S'])) {
            (Some((minutes, added)), _) => {
                Self::PerRound { start: seconds(minutes, 60.0)?, increment: seconds(added, 1.0)? }
            }
            (None, Some(each)) => Self::PerMove(seconds(each, 1.0)?),
            (None, None) => return Err(ClockError::Form),
        };
        if clock.start().is_zero() { Err(ClockError::Zero) } else { Ok(clock) }
    }
}
