//! Runs a match for any front end: whose seat moves, the computer's reply, the friend's requests,
//! fair play and what to save. It does no I/O.
//!
//! An [`Input`] and the time go in. [`Event`]s come out for the front end to show, and [`Effect`]s
//! for the runtime to carry out. Whenever [`Session::job`] has a search, its answer is the next input.

mod choice;
mod job;
pub(crate) mod link;
pub(crate) mod matches;
mod message;
pub(crate) mod puzzles;
mod report;
mod timekeeping;

#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::record::{Names, Record};
use crate::rules::{Mark, PlayError, Round, RoundResult};
use crate::session::link::{Link, LinkEffect, LinkEvent, LinkStatus};
use crate::session::matches::{
    Command, CommandOutput, IntentError, Match, MatchConfig, Seat, TimeSource,
};
pub(crate) use choice::MatchChoice;
pub(crate) use job::{Answer, Job};
pub(crate) use message::{Effect, Event, Input, Intent, Output};
pub(crate) use puzzles::{
    ActivePuzzle, PuzzleEvent, PuzzleInput, PuzzleOptions, PuzzleQueue, PuzzleSession,
    PuzzleSource, PuzzleState,
};
pub(crate) use report::{SaveStatus, StatisticsReport, UnsavedMatch};

#[derive(Debug)]
pub(crate) struct Session {
    match_: Match,
    link: Option<Link>,
    /// Practice is never saved.
    is_saved: bool,
    wants_hint: bool,
    /// The side that has offered a draw. A friend's link keeps its own offers.
    draw_offer: Option<Mark>,
    /// The time of the last input, in a match with a clock.
    last_input: Option<Duration>,
    output: Output,
}

impl Session {
    pub(crate) fn new(match_: Match) -> Self {
        Self {
            match_,
            link: None,
            is_saved: true,
            wants_hint: false,
            draw_offer: None,
            last_input: None,
            output: Output::default(),
        }
    }

    /// A match of its own that goes on from any round, to be thrown away.
    pub(crate) fn practice(config: MatchConfig, round: Round, names: Names) -> Self {
        Self { is_saved: false, ..Self::new(Match::starting_from(config, round, names)) }
    }

    pub(crate) const fn current_match(&self) -> &Match {
        &self.match_
    }

    pub(crate) fn into_match(self) -> Match {
        self.match_
    }

    pub(crate) const fn link(&self) -> Option<&Link> {
        self.link.as_ref()
    }

    pub(crate) fn link_status(&self) -> Option<LinkStatus> {
        self.link().map(Link::status)
    }

    /// Hints, the coach and review of the round on the board would be unfair to a friend, or under a clock.
    pub(crate) fn allows_help(&self) -> bool {
        let config = self.match_.config();
        !(config.is_remote() || config.clock.is_some()) || self.match_.round().is_over()
    }

    pub(crate) const fn draw_offer(&self) -> Option<Mark> {
        self.draw_offer
    }

    /// The finished rounds, and after them the one in play if it has moves and help is allowed.
    pub(crate) fn reviewable(&self) -> Vec<Record> {
        let in_play = Some(self.match_.round())
            .filter(|round| !round.is_over() && !round.cells().is_empty() && self.allows_help());
        let record = |round| Record::new(round, self.match_.names(), None);
        self.match_.records().chain(in_play.map(record)).collect()
    }

    /// The search that it is waiting for: the computer's reply or its answer to an offer, or else a hint.
    pub(crate) fn job(&self) -> Option<Job> {
        let round = self.match_.round();
        match self.match_.computer_to_move() {
            Some(level) => {
                Some(Job::Reply { level, number: self.match_.round_number(), round: round.clone() })
            }
            None if self.draw_offer.is_some() && self.match_.config().opponent() != Seat::Here => {
                Some(Job::ConsiderDraw(round.position().clone()))
            }
            None => self.wants_hint.then(|| Job::Hint(round.position().clone())),
        }
    }

    pub(crate) fn handle(&mut self, input: Input, time: &dyn TimeSource) -> Output {
        let is_new_link = matches!(input, Input::Connected(_));
        let handled = self.run_clock(time).and_then(|()| self.receive(input, time));
        let followed = handled.and_then(|()| self.follow_link(is_new_link, time));
        self.output.events.extend(followed.err().map(Event::Refused));
        self.link.iter_mut().for_each(|link| link.tell_time(&self.match_));
        self.follow_link(false, time).ok();
        std::mem::take(&mut self.output)
    }

    fn receive(&mut self, input: Input, time: &dyn TimeSource) -> Result<(), IntentError> {
        match input {
            Input::Intent(intent) => self.intend(intent, time),
            Input::Answer(Answer::AgreesToDraw(agrees)) if self.draw_offer.take().is_some() => {
                if agrees {
                    return self.apply(Command::End(RoundResult::AGREED), time);
                }
                self.output.events.push(Event::DrawDeclined);
                Ok(())
            }
            Input::Answer(Answer::Reply(cell)) => self.apply(Command::Reply(cell), time),
            Input::Answer(Answer::Hint(hint)) if self.wants_hint => {
                self.wants_hint = false;
                self.output.events.push(Event::Hint(hint));
                Ok(())
            }
            Input::Answer(_) | Input::Tick => Ok(()),
            Input::Connected(handshake) => {
                self.link = Some(Link::new(*handshake, &self.match_));
                Ok(())
            }
            Input::Network(event) => {
                self.link
                    .iter_mut()
                    .zip([event])
                    .for_each(|(link, it)| link.handle_event(it, &self.match_));
                Ok(())
            }
        }
    }

    fn intend(&mut self, intent: Intent, time: &dyn TimeSource) -> Result<(), IntentError> {
        match intent {
            Intent::Play(cell) => return self.command(Command::Play(cell), time),
            Intent::Restart => return self.command(Command::Restart, time),
            Intent::Undo | Intent::Redo if self.match_.config().clock.is_some() => {
                return Err(IntentError::UndoUnderClock);
            }
            Intent::Undo => return self.command(Command::Undo, time),
            Intent::Redo => return self.command(Command::Redo, time),
            Intent::Resign => {
                return self.command(Command::End(RoundResult::resigned(self.acting_side())), time);
            }
            Intent::Draw => return self.offer_draw(time),
            Intent::Decline => {
                self.draw_offer = None;
                self.link.iter_mut().for_each(|link| link.decline(&self.match_));
            }
            Intent::Hint if !self.allows_help() => return Err(IntentError::Unfair),
            Intent::Hint if self.match_.round().is_over() => {
                return Err(IntentError::Move(PlayError::Over));
            }
            Intent::Hint if self.match_.computer_to_move().is_some() => {
                return Err(IntentError::OutOfTurn);
            }
            Intent::Hint => self.wants_hint = true,
            Intent::Configure(choice) => {
                return choice
                    .commands(&self.match_)
                    .into_iter()
                    .try_for_each(|it| self.apply(it, time));
            }
            Intent::Leave => {
                self.output.effects.extend(self.link.take().map(|_| Effect::Disconnect))
            }
        }
        Ok(())
    }

    /// The side that resigns or offers. Of two at this keyboard, it is the one to move.
    pub(crate) fn acting_side(&self) -> Mark {
        let config = self.match_.config();
        if config.opponent() == Seat::Here {
            self.match_.round().position().turn()
        } else {
            config.player()
        }
    }

    fn offer_draw(&mut self, time: &dyn TimeSource) -> Result<(), IntentError> {
        match (self.match_.config().opponent(), self.draw_offer) {
            (Seat::Remote, _) | (Seat::Here, Some(_)) => {
                self.command(Command::End(RoundResult::AGREED), time)
            }
            _ if self.match_.round().is_over() => Err(IntentError::Move(PlayError::Over)),
            _ if self.match_.computer_to_move().is_some() => Err(IntentError::OutOfTurn),
            _ => {
                self.draw_offer = Some(self.acting_side());
                self.output.events.push(Event::DrawOffered(self.acting_side()));
                Ok(())
            }
        }
    }

    /// With a friend, a command takes effect only by way of the link.
    fn command(&mut self, command: Command, time: &dyn TimeSource) -> Result<(), IntentError> {
        if self.match_.config().is_remote() {
            self.link.as_mut().ok_or(IntentError::NoLink)?.intend(&command, &self.match_)
        } else {
            self.apply(command, time)
        }
    }

    fn apply(&mut self, command: Command, time: &dyn TimeSource) -> Result<(), IntentError> {
        let CommandOutput { changes, save } = self.match_.apply(command, time)?;
        (self.wants_hint, self.draw_offer) = (false, None);
        self.output.events.extend(changes.into_iter().map(Event::Changed));
        self.output.events.extend(self.match_.level_just_beaten().map(Event::LevelBeaten));
        self.output.effects.extend(self.is_saved.then(|| Effect::Save(Box::new(save))));
        Ok(())
    }

    /// Does what the link has asked for.
    fn follow_link(&mut self, is_new_link: bool, time: &dyn TimeSource) -> Result<(), IntentError> {
        let effects = self.link.as_mut().map(Link::effects).unwrap_or_default();
        let opens = is_new_link || effects.iter().any(LinkEffect::is_welcome);
        for effect in effects {
            match effect {
                LinkEffect::Network(command) => self.output.effects.push(Effect::Network(command)),
                LinkEffect::Apply(command) => self.apply(command, time)?,
                LinkEffect::Notify(event) => self.tell(event),
            }
        }
        if opens {
            self.output.events.retain(|event| !matches!(event, Event::Changed(_)));
            self.output.events.push(Event::Opened);
        }
        Ok(())
    }

    fn tell(&mut self, event: LinkEvent) {
        let needs_player = event.needs_player(self.match_.config().player());
        self.output.events.extend(needs_player.then_some(Event::Bell));
        self.output.events.push(Event::Link(event));
    }
}
