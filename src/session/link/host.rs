//! The side that gives out the seat and puts the acts in order.

use std::collections::VecDeque;

use super::replica::{Act, Agreement, ApplyResult, Operation};
use super::{
    CloseReason, Code, ConnectionId, Endpoint, Frame, Hello, Invitations, LinkEffect, LinkEvent,
    LinkStatus, NetworkCommand, Revision, Welcome,
};
use crate::record::{Name, Names};
use crate::rules::{Game, Mark};
use crate::session::matches::{Command, Role, Series, SharedRound, Tally};

/// This many of the latest operations are kept for a guest who has missed some.
const LOG_LENGTH: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Host {
    pub(super) invitations: Invitations,
    /// Who starts a new score.
    first: Mark,
    /// The token of the guest who was seated last.
    guest: Option<Code>,
    log: VecDeque<Operation>,
}

impl Host {
    /// `first` starts the match if it has no moves yet.
    pub(super) fn start(
        endpoint: &mut Endpoint,
        series: &Series,
        invitations: Invitations,
        name: &Name,
        first: Option<Mark>,
    ) -> Self {
        let spare_id = endpoint.agreement.take_id();
        let mut round = series.shared_round(spare_id);
        if let Some(first) = first.filter(|_| series.is_new()) {
            (round.id, round.game) = (spare_id, Game::new(series.setup().rules, first));
        } else if series.role() == Some(Role::Guest) && !round.game.is_over() {
            // The other host may still finish its own copy.
            round.id = spare_id;
        }
        endpoint.apply(Command::SetRole(Role::Host));
        endpoint.apply(Command::Rename(renamed(series, endpoint.mark, name)));
        endpoint.apply(Command::Follow(Box::new(round)));
        endpoint.notify(LinkEvent::Status(LinkStatus::Waiting));
        Self { invitations, first: first.unwrap_or(Mark::X), guest: None, log: VecDeque::new() }
    }

    pub(super) fn admit(
        &mut self,
        endpoint: &mut Endpoint,
        socket: ConnectionId,
        hello: Hello,
        series: &Series,
    ) {
        let is_known = self.guest.as_ref() == Some(&hello.token);
        let may_sit = match (hello.resume, endpoint.status) {
            (Some(_), LinkStatus::Closed(_)) => false,
            (Some(_), _) | (None, LinkStatus::Linked) => is_known,
            (None, _) => true,
        };
        let setup = series.setup();
        let is_too_old =
            hello.revision.is_original() && (setup.clock.is_some() || setup.rules.has_fouls());
        if !may_sit || is_too_old {
            let reason = if may_sit { CloseReason::Version } else { CloseReason::Seat };
            let refusal = [
                NetworkCommand::Send(socket, Frame::Bye { reason }),
                NetworkCommand::Close(socket),
            ];
            endpoint.effects.extend(refusal.map(LinkEffect::Network));
            return endpoint
                .effects
                .extend(may_sit.then_some(LinkEffect::Notify(LinkEvent::GuestTooOld)));
        }
        endpoint.revision = hello.revision;
        endpoint.timing.forget_told();
        endpoint.hang_up();
        (endpoint.socket, self.guest) = (Some(socket), Some(hello.token.clone()));
        match hello.resume {
            None => self.seat(endpoint, &hello, series),
            Some(seen) => {
                let missed = endpoint
                    .agreement
                    .operations
                    .checked_sub(seen)
                    .and_then(|it| usize::try_from(it).ok());
                let Some(from) = missed.and_then(|it| self.log.len().checked_sub(it)) else {
                    return endpoint.reject_violation();
                };
                self.log.range(from..).for_each(|&operation| endpoint.send(Frame::Act(operation)));
                endpoint.send(Frame::Resumed);
            }
        }
        endpoint.set_status(LinkStatus::Linked);
    }

    fn seat(&mut self, endpoint: &mut Endpoint, hello: &Hello, series: &Series) {
        let (mut round, mark) = (endpoint.replica(series).round, endpoint.mark.other());
        let host = series.names()[endpoint.mark].clone();
        let guest = hello.name_beside(&host);
        if series.names()[mark] != guest {
            if !series.is_new() {
                let game = Game::new(series.setup().rules, self.first);
                round = SharedRound {
                    id: endpoint.agreement.take_id(),
                    game,
                    score_before: Tally::default(),
                };
                endpoint.apply(Command::ResetScore(self.first));
                endpoint.apply(Command::Follow(Box::new(round.clone())));
            }
            endpoint.apply(Command::Rename(renamed(series, mark, &guest)));
        }
        // An older guest would take such a round to be still in play.
        if hello.revision.is_original() && round.game.ending().is_some() {
            round = SharedRound {
                id: endpoint.agreement.take_id(),
                game: round.game.restarted(),
                score_before: round.score(),
            };
            endpoint.apply(Command::Follow(Box::new(round.clone())));
        }
        self.log.clear();
        endpoint.agreement = Agreement::new(endpoint.agreement.next_id);
        let (score, ids) = (round.score(), Some([round.id, endpoint.agreement.next_id]));
        endpoint.send(Frame::Welcome(Box::new(Welcome {
            mark,
            name: host,
            game: round.game,
            score,
            ids,
            clock: series.setup().clock,
            revision: Revision::LATEST,
        })));
    }

    pub(super) fn act(&mut self, endpoint: &mut Endpoint, act: Act, series: &Series) {
        self.order(
            endpoint,
            Operation { by: endpoint.mark, seen: endpoint.agreement.operations, act },
            series,
        );
    }

    pub(super) fn order(&mut self, endpoint: &mut Endpoint, operation: Operation, series: &Series) {
        let mut next = endpoint.replica(series);
        if next.apply(operation) == ApplyResult::Violation {
            return endpoint.reject_violation();
        }
        if self.log.len() == LOG_LENGTH {
            self.log.pop_front();
        }
        self.log.push_back(operation);
        endpoint.send(Frame::Act(operation));
        endpoint.show(next, operation, series);
    }
}

pub(super) fn tell_time(endpoint: &mut Endpoint, series: &Series) {
    let (operations, is_running) = (endpoint.agreement.operations, series.on_the_clock().is_some());
    if let Some(mut left) = series.time_left()
        && let Some(at) = endpoint.timing.take_due(operations, is_running)
    {
        let guest = endpoint.mark.other();
        left[guest] = left[guest].saturating_sub(endpoint.timing.allowed());
        let left = Mark::BOTH.map(|mark| left[mark].as_millis().try_into().unwrap_or(u32::MAX));
        endpoint.send(Frame::Time { left, at });
    }
}

fn renamed(series: &Series, mark: Mark, name: &Name) -> Names {
    let mut names = series.names().clone();
    names[mark] = name.shortened();
    names
}
