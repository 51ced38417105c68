//! Play between two terminals, as a state machine with no sockets, threads or clocks.
//!
//! The host puts both sides' acts in one order, and each side plays them through its own
//! [`Replica`]. `docs/protocol.md` describes the messages.

mod connect;
mod field;
mod frame;
mod guest;
mod host;
mod invitation;
mod replica;
mod timing;

#[cfg(test)]
mod tests;

use std::mem;
use std::time::Duration;

use crate::rules::{ByMark, EndReason, Mark, RoundResult};
use crate::session::matches::{Command, Id, IntentError, Match};
pub(crate) use connect::{ConnectError, ConnectRequest, ConnectTarget, Handshake};
pub(crate) use frame::{CloseReason, Frame, Hello, HelloHeader, Revision, VERSION, Welcome};
use guest::Guest;
use host::Host;
pub(crate) use invitation::{Code, Fingerprint, Invitation, Invitations};
pub(crate) use replica::Request;
use replica::{Act, Agreement, Operation, Replica};
use timing::Timing;

/// Names one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ConnectionId(pub(crate) u64);

/// What the network tells the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NetworkEvent {
    /// The guest has reached the host again.
    Opened(ConnectionId),
    /// The host receives only from those who have given the code.
    Received(ConnectionId, Frame),
    /// A line that is no message.
    Malformed(ConnectionId),
    Closed(ConnectionId),
    /// Someone with the code has another version of the protocol.
    WrongVersion,
}

/// What the link wants done, in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkEffect {
    Network(NetworkCommand),
    Apply(Command),
    Notify(LinkEvent),
}

impl LinkEffect {
    /// Whether it seats a guest, so that the match may have new names and a new score.
    pub(crate) const fn is_welcome(&self) -> bool {
        matches!(self, Self::Network(NetworkCommand::Send(_, Frame::Welcome(_))))
    }
}

/// What the link tells the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NetworkCommand {
    Send(ConnectionId, Frame),
    /// Closes the connection once what has been sent is written.
    Close(ConnectionId),
    StopReconnecting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkEvent {
    Status(LinkStatus),
    /// The friend has made a move.
    Moved,
    Resigned,
    Requested(Mark, Request),
    /// The friend has said no.
    Declined,
    /// A move that was made here crossed with a change, and was not played.
    MoveVoided,
    WrongVersion,
    /// Someone was turned away, as their program does not know this game or its clock.
    GuestTooOld,
}

impl LinkEvent {
    /// Whether the player of this mark is now wanted at the keyboard.
    pub(crate) fn needs_player(self, mark: Mark) -> bool {
        matches!(self, Self::Moved | Self::Resigned)
            || matches!(self, Self::Requested(by, _) if by != mark)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkStatus {
    /// Nobody has joined yet.
    Waiting,
    Linked,
    /// The guest will try again.
    Lost,
    /// A host still takes a new guest.
    Closed(CloseReason),
}

#[derive(Clone, Debug)]
enum RoleState {
    Host(Host),
    Guest(Box<Guest>),
}

#[derive(Clone, Debug)]
pub(crate) struct Link {
    role: RoleState,
    endpoint: Endpoint,
}

/// What both roles have.
#[derive(Clone, Debug)]
struct Endpoint {
    mark: Mark,
    status: LinkStatus,
    socket: Option<ConnectionId>,
    /// It goes with the match's round, which for a guest may be ahead of the host.
    agreement: Agreement,
    /// This is the other side's.
    revision: Revision,
    timing: Timing,
    effects: Vec<LinkEffect>,
}

impl Link {
    /// `match_` has the setup that the handshake is for.
    pub(crate) fn new(handshake: Handshake, match_: &Match) -> Self {
        let mut endpoint = Endpoint {
            mark: match_.config().player(),
            status: LinkStatus::Waiting,
            socket: None,
            agreement: Agreement::new(Id(0)),
            revision: Revision::default(),
            timing: Timing::default(),
            effects: Vec::new(),
        };
        let role = match handshake {
            Handshake::Host { invitations, name, first, ids_from } => {
                endpoint.agreement.next_id = ids_from;
                RoleState::Host(Host::start(&mut endpoint, match_, invitations, &name, first))
            }
            Handshake::Guest { socket, hello, welcome, ids_from } => {
                (endpoint.socket, endpoint.status, endpoint.agreement.next_id) =
                    (Some(socket), LinkStatus::Linked, ids_from);
                RoleState::Guest(Box::new(Guest::start(&mut endpoint, match_, hello, *welcome)))
            }
        };
        Self { role, endpoint }
    }

    pub(crate) const fn status(&self) -> LinkStatus {
        self.endpoint.status
    }

    /// The request that awaits an answer, and who made it.
    pub(crate) fn request(&self) -> Option<(Mark, Request)> {
        self.endpoint.agreement.request.filter(|_| self.status() == LinkStatus::Linked)
    }

    /// A guest has none.
    pub(crate) fn invitations(&self) -> Option<&Invitations> {
        match &self.role {
            RoleState::Host(host) => Some(&host.invitations),
            RoleState::Guest(_) => None,
        }
    }

    /// Takes the effects since the last call. The match must have had their commands before the link
    /// is next used.
    pub(crate) fn effects(&mut self) -> Vec<LinkEffect> {
        mem::take(&mut self.endpoint.effects)
    }

    pub(crate) fn handle_event(&mut self, event: NetworkEvent, match_: &Match) {
        let endpoint = &mut self.endpoint;
        if matches!(event, NetworkEvent::Received(socket, _) if endpoint.socket == Some(socket)) {
            endpoint.timing.hear();
        }
        match (event, &mut self.role) {
            (NetworkEvent::WrongVersion, _) => endpoint.notify(LinkEvent::WrongVersion),
            (NetworkEvent::Opened(socket), RoleState::Guest(guest)) => {
                guest.reconnect(endpoint, socket)
            }
            (NetworkEvent::Received(socket, Frame::Hello(hello)), RoleState::Host(host))
                if endpoint.socket != Some(socket) =>
            {
                host.admit(endpoint, socket, hello, match_)
            }
            (
                NetworkEvent::Opened(socket)
                | NetworkEvent::Received(socket, _)
                | NetworkEvent::Malformed(socket)
                | NetworkEvent::Closed(socket),
                _,
            ) if endpoint.socket != Some(socket) => {}
            (NetworkEvent::Closed(_), _) => {
                endpoint.socket = None;
                endpoint.set_status(LinkStatus::Lost);
            }
            (NetworkEvent::Received(_, Frame::Ping), _) => {}
            (NetworkEvent::Received(_, Frame::Echo { at }), RoleState::Host(_)) => {
                endpoint.timing.hear_echo(at)
            }
            (NetworkEvent::Received(_, Frame::Time { left, at }), RoleState::Guest(guest)) => {
                let left =
                    ByMark::from_fn(|mark| Duration::from_millis(left[mark as usize].into()));
                guest.follow_time(endpoint, left, at, match_)
            }
            (NetworkEvent::Received(_, Frame::Bye { reason }), _) => endpoint.close(reason),
            (NetworkEvent::Received(_, Frame::Act(operation)), RoleState::Host(host))
                if operation.by != endpoint.mark && operation.act != Act::Flag =>
            {
                host.order(endpoint, operation, match_)
            }
            (NetworkEvent::Received(_, Frame::Act(operation)), RoleState::Guest(guest)) => {
                guest.confirm(endpoint, operation, match_)
            }
            (NetworkEvent::Received(_, Frame::Resumed), RoleState::Guest(guest))
                if endpoint.status == LinkStatus::Lost =>
            {
                guest.resume(endpoint)
            }
            _ => endpoint.reject_violation(),
        }
    }

    /// Returns how much of the `elapsed` time counts against the side whose clock runs.
    pub(crate) fn charge(&mut self, now: Duration, elapsed: Duration, match_: &Match) -> Duration {
        match match_.on_the_clock().filter(|_| self.status() == LinkStatus::Linked) {
            Some(mark) => {
                let is_guests_turn = self.keeps_time() && mark != self.endpoint.mark;
                self.endpoint.timing.charge(now, elapsed, is_guests_turn)
            }
            None => {
                self.endpoint.timing.rest(now);
                Duration::ZERO
            }
        }
    }

    /// Only the host can say that a side is out of time.
    pub(crate) const fn keeps_time(&self) -> bool {
        matches!(self.role, RoleState::Host(_))
    }

    /// Sends a guest the clocks, if that is due.
    pub(crate) fn tell_time(&mut self, match_: &Match) {
        if self.keeps_time() && self.status() == LinkStatus::Linked {
            host::tell_time(&mut self.endpoint, match_);
        }
    }

    /// A command from this keyboard. Undo, restart and a draw ask the friend, or agree if the friend asked.
    pub(crate) fn intend(&mut self, command: &Command, match_: &Match) -> Result<(), IntentError> {
        let request = match *command {
            Command::Play(cell) => return self.act(Act::Move { cell }, match_),
            Command::End(RoundResult { reason: EndReason::Resignation, .. }) => {
                return self.act(Act::Resign, match_);
            }
            Command::End(RoundResult { reason: EndReason::OutOfTime, .. }) => {
                return self.act(Act::Flag, match_);
            }
            Command::End(RoundResult::AGREED) => Request::Draw,
            Command::Undo => Request::Undo,
            Command::Restart => Request::Restart,
            _ => return Err(IntentError::NothingToRedo),
        };
        match self.request() {
            Some((by, asked)) if asked == request && by == self.endpoint.mark => Ok(()),
            Some((_, asked)) if asked == request => self.act(Act::Agree { to: request }, match_),
            _ => self.act(Act::Ask { to: request }, match_),
        }
    }

    /// Says no to the friend's request, or withdraws one's own.
    pub(crate) fn decline(&mut self, match_: &Match) {
        if self.request().is_some() {
            self.act(Act::Decline, match_).ok();
        }
    }

    fn act(&mut self, act: Act, match_: &Match) -> Result<(), IntentError> {
        if self.status() != LinkStatus::Linked {
            return Err(IntentError::NoLink);
        }
        if self.endpoint.revision.is_original() && !act.is_original() {
            return Err(IntentError::FriendTooOld);
        }
        self.endpoint.replica(match_).check(self.endpoint.mark, act)?;
        match &mut self.role {
            RoleState::Host(host) => host.act(&mut self.endpoint, act, match_),
            RoleState::Guest(guest) if guest.must_wait(&self.endpoint) => {
                return Err(IntentError::FriendsTurn);
            }
            RoleState::Guest(guest) => guest.act(&mut self.endpoint, act, match_),
        }
        Ok(())
    }
}

impl Endpoint {
    fn replica(&self, match_: &Match) -> Replica {
        Replica { shared: match_.shared_round(self.agreement.next_id), agreement: self.agreement }
    }

    fn notify(&mut self, event: LinkEvent) {
        self.effects.push(LinkEffect::Notify(event));
    }

    fn apply(&mut self, command: Command) {
        self.effects.push(LinkEffect::Apply(command));
    }

    fn send(&mut self, frame: Frame) {
        self.effects.extend(
            self.socket.map(|socket| LinkEffect::Network(NetworkCommand::Send(socket, frame))),
        );
    }

    fn hang_up(&mut self) {
        self.effects.extend(
            self.socket.take().map(|socket| LinkEffect::Network(NetworkCommand::Close(socket))),
        );
    }

    fn set_status(&mut self, status: LinkStatus) {
        if mem::replace(&mut self.status, status) != status {
            self.notify(LinkEvent::Status(status));
        }
    }

    fn close(&mut self, reason: CloseReason) {
        self.effects.push(LinkEffect::Network(NetworkCommand::StopReconnecting));
        self.hang_up();
        self.set_status(LinkStatus::Closed(reason));
    }

    fn reject_violation(&mut self) {
        self.send(Frame::Bye { reason: CloseReason::Rules });
        self.close(CloseReason::Rules);
    }

    /// Brings the match to `next`, which follows from an act of this mark's.
    fn show(&mut self, next: Replica, Operation { by, act, .. }: Operation, match_: &Match) {
        let (before, request) = (self.replica(match_), next.agreement.request);
        let (old, new) = (&before.shared.round, &next.shared.round);
        let differs = next.shared.id != before.shared.id
            || (old.cells(), old.off_board_result()) != (new.cells(), new.off_board_result());
        self.agreement = next.agreement;
        if differs {
            self.timing.start_turn();
            self.apply(Command::Follow(Box::new(next.shared)));
        }
        match (act, before.agreement.request, request) {
            (_, old, Some((asker, asked))) if old != request => {
                self.notify(LinkEvent::Requested(asker, asked))
            }
            _ if by == self.mark => {}
            (Act::Move { .. }, ..) if differs => self.notify(LinkEvent::Moved),
            (Act::Resign, ..) if differs => self.notify(LinkEvent::Resigned),
            (Act::Decline, Some((asker, _)), None) if asker == self.mark => {
                self.notify(LinkEvent::Declined)
            }
            _ => {}
        }
    }
}
