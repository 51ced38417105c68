//! Runs the clocks of a session's match.

use super::{Effect, Event, Session};
use crate::rules::RoundResult;
use crate::session::link::{Link, LinkStatus};
use crate::session::matches::{Command, IntentError, TimeSource, shown_seconds};

impl Session {
    /// Whether a clock is running, so that the session needs an input at every tick.
    pub(crate) fn needs_ticks(&self) -> bool {
        let is_paused =
            self.match_.config().is_remote() && self.link_status() != Some(LinkStatus::Linked);
        self.match_.on_the_clock().is_some() && !is_paused
    }

    /// Counts the time since the last input against the side to move, and ends the round if it has none left.
    pub(super) fn run_clock(&mut self, time: &dyn TimeSource) -> Result<(), IntentError> {
        let Some((clock, before)) = self.match_.config().clock.zip(self.match_.time_left()) else {
            return Ok(());
        };
        let now = time.now();
        let elapsed = now.saturating_sub(self.last_input.replace(now).unwrap_or(now));
        let elapsed =
            self.link.as_mut().map_or(elapsed, |it| it.charge(now, elapsed, &self.match_));
        let Some(mark) = self.match_.on_the_clock().filter(|_| self.needs_ticks()) else {
            return Ok(());
        };
        self.match_.spend(mark, elapsed);
        let (before, left) = (before[mark], before[mark].saturating_sub(elapsed));
        if left.is_zero() && self.link.as_ref().is_none_or(Link::keeps_time) {
            self.command(Command::End(RoundResult::out_of_time(mark)), time)?;
            return self.follow_link(false, time);
        }
        if clock.is_urgent(left) && !clock.is_urgent(before) && self.match_.config().is_here(mark) {
            self.output.events.push(Event::TimeIsShort(mark));
        }
        // However the game is closed, it opens with the times that it showed.
        if shown_seconds(left) != shown_seconds(before) {
            self.output.effects.push(Effect::Save(Box::new(self.match_.save(Vec::new()))));
        }
        Ok(())
    }
}
