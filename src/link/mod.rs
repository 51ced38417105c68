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

#[cfg(test)]
mod tests;

use std::mem;

use crate::board::Mark;
use crate::series::{Command, Id, Refusal, Series};
pub(crate) use connect::{Errand, Handshake, Plan, Setback};
pub(crate) use frame::{Frame, Greeting, Hello, Parting, VERSION, Welcome};
use guest::Guest;
use host::Host;
pub(crate) use invitation::{Code, Invitation};
pub(crate) use replica::Proposal;
use replica::{Act, Agreement, Deed, Replica};

/// Names one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Socket(pub(crate) u64);

/// What the network tells the link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Traffic {
    /// The guest has reached the host again.
    Opened(Socket),
    /// The host hears only from those who have given the code.
    Heard(Socket, Frame),
    /// A line that is no message.
    Garbled(Socket),
    Closed(Socket),
    /// Someone with the code speaks another version.
    Foreigner,
}

/// What the link wants done, in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    Dispatch(Dispatch),
    Apply(Command),
    Tell(News),
}

impl Duty {
    /// Whether it seats a guest, so that the match may have new names and a new score.
    pub(crate) const fn is_welcome(&self) -> bool {
        matches!(self, Self::Dispatch(Dispatch::Send(_, Frame::Welcome(_))))
    }
}

/// What the link tells the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dispatch {
    Send(Socket, Frame),
    /// After what has been sent.
    Close(Socket),
    StopCalling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    Status(Status),
    /// The friend has made a move.
    Moved,
    Proposed(Mark, Proposal),
    /// The friend has said no.
    Declined,
    /// A move that was made here crossed with a change, and was not played.
    Overtaken,
    Foreigner,
}

impl News {
    /// Whether the player of this mark is now wanted at the keyboard.
    pub(crate) fn calls_on(self, mark: Mark) -> bool {
        self == Self::Moved || matches!(self, Self::Proposed(by, _) if by != mark)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// Nobody has joined yet.
    Waiting,
    Linked,
    /// The guest will try again.
    Lost,
    /// A host still takes a new guest.
    Parted(Parting),
}

#[derive(Clone, Debug)]
enum Side {
    Host(Host),
    Guest(Box<Guest>),
}

#[derive(Clone, Debug)]
pub(crate) struct Link {
    side: Side,
    end: End,
}

/// What both roles have.
#[derive(Clone, Debug)]
struct End {
    mark: Mark,
    status: Status,
    socket: Option<Socket>,
    /// It goes with the match's round, which for a guest may be ahead of the host.
    agreement: Agreement,
    duties: Vec<Duty>,
}

impl Link {
    /// `series` has the setup that the handshake is for.
    pub(crate) fn new(handshake: Handshake, series: &Series) -> Self {
        let mut end = End {
            mark: series.setup().player(),
            status: Status::Waiting,
            socket: None,
            agreement: Agreement::new(Id(0)),
            duties: Vec::new(),
        };
        let side = match handshake {
            Handshake::Host { invitations, name, first, ids_from } => {
                end.agreement.next_id = ids_from;
                Side::Host(Host::start(&mut end, series, invitations, &name, first))
            }
            Handshake::Guest { socket, hello, welcome, ids_from } => {
                (end.socket, end.status, end.agreement.next_id) =
                    (Some(socket), Status::Linked, ids_from);
                Side::Guest(Box::new(Guest::start(&mut end, series, hello, welcome)))
            }
        };
        Self { side, end }
    }

    pub(crate) const fn status(&self) -> Status {
        self.end.status
    }

    /// The request that awaits an answer, and who made it.
    pub(crate) fn proposal(&self) -> Option<(Mark, Proposal)> {
        self.end.agreement.proposal.filter(|_| self.status() == Status::Linked)
    }

    /// A host's, the likeliest first; a guest has none.
    pub(crate) fn invitations(&self) -> &[Invitation] {
        match &self.side {
            Side::Host(host) => &host.invitations,
            Side::Guest(_) => &[],
        }
    }

    /// What is to be done since the last call. `series` must have had every command before the
    /// link next hears anything.
    pub(crate) fn duties(&mut self) -> Vec<Duty> {
        mem::take(&mut self.end.duties)
    }

    pub(crate) fn hear(&mut self, traffic: Traffic, series: &Series) {
        let end = &mut self.end;
        match (traffic, &mut self.side) {
            (Traffic::Foreigner, _) => end.tell(News::Foreigner),
            (Traffic::Opened(socket), Side::Guest(guest)) => guest.call(end, socket),
            (Traffic::Heard(socket, Frame::Hello(hello)), Side::Host(host))
                if end.socket != Some(socket) =>
            {
                host.admit(end, socket, hello, series)
            }
            (
                Traffic::Opened(socket)
                | Traffic::Heard(socket, _)
                | Traffic::Garbled(socket)
                | Traffic::Closed(socket),
                _,
            ) if end.socket != Some(socket) => {}
            (Traffic::Closed(_), _) => {
                end.socket = None;
                end.set_status(Status::Lost);
            }
            (Traffic::Heard(_, Frame::Ping), _) => {}
            (Traffic::Heard(_, Frame::Bye { reason }), _) => end.part(reason),
            (Traffic::Heard(_, Frame::Act(deed)), Side::Host(host)) if deed.by != end.mark => {
                host.order(end, deed, series)
            }
            (Traffic::Heard(_, Frame::Act(deed)), Side::Guest(guest)) => {
                guest.confirm(end, deed, series)
            }
            (Traffic::Heard(_, Frame::Resumed), Side::Guest(guest))
                if end.status == Status::Lost =>
            {
                guest.resume(end)
            }
            _ => end.breach(),
        }
    }

    /// A command from this keyboard. Undo and restart ask the friend, or agree if the friend asked.
    pub(crate) fn intend(&mut self, command: &Command, series: &Series) -> Result<(), Refusal> {
        let proposal = match *command {
            Command::Play(cell) => return self.act(Act::Move { cell }, series),
            Command::Undo => Proposal::Undo,
            Command::Restart => Proposal::Restart,
            _ => return Err(Refusal::NothingToRedo),
        };
        match self.proposal() {
            Some((by, asked)) if asked == proposal && by == self.end.mark => Ok(()),
            Some((_, asked)) if asked == proposal => self.act(Act::Agree { to: proposal }, series),
            _ => self.act(Act::Ask { to: proposal }, series),
        }
    }

    /// Says no to the friend's request, or withdraws one's own.
    pub(crate) fn decline(&mut self, series: &Series) {
        if self.proposal().is_some() {
            self.act(Act::Decline, series).ok();
        }
    }

    fn act(&mut self, act: Act, series: &Series) -> Result<(), Refusal> {
        if self.status() != Status::Linked {
            return Err(Refusal::NoLink);
        }
        self.end.replica(series).check(self.end.mark, act)?;
        match &mut self.side {
            Side::Host(host) => host.act(&mut self.end, act, series),
            Side::Guest(guest) if guest.must_wait(&self.end) => return Err(Refusal::FriendsTurn),
            Side::Guest(guest) => guest.act(&mut self.end, act, series),
        }
        Ok(())
    }
}

impl End {
    fn replica(&self, series: &Series) -> Replica {
        Replica { round: series.shared_round(self.agreement.next_id), agreement: self.agreement }
    }

    fn tell(&mut self, news: News) {
        self.duties.push(Duty::Tell(news));
    }

    fn apply(&mut self, command: Command) {
        self.duties.push(Duty::Apply(command));
    }

    fn send(&mut self, frame: Frame) {
        self.duties.extend(self.socket.map(|socket| Duty::Dispatch(Dispatch::Send(socket, frame))));
    }

    fn hang_up(&mut self) {
        self.duties
            .extend(self.socket.take().map(|socket| Duty::Dispatch(Dispatch::Close(socket))));
    }

    fn set_status(&mut self, status: Status) {
        if mem::replace(&mut self.status, status) != status {
            self.tell(News::Status(status));
        }
    }

    fn part(&mut self, parting: Parting) {
        self.duties.push(Duty::Dispatch(Dispatch::StopCalling));
        self.hang_up();
        self.set_status(Status::Parted(parting));
    }

    fn breach(&mut self) {
        self.send(Frame::Bye { reason: Parting::Rules });
        self.part(Parting::Rules);
    }

    /// Brings the match to `next`, which follows from an act of this mark's.
    fn show(&mut self, next: Replica, Deed { by, act, .. }: Deed, series: &Series) {
        let (before, proposal) = (self.replica(series), next.agreement.proposal);
        let differs = next.round.id != before.round.id
            || next.round.game.cells() != before.round.game.cells();
        self.agreement = next.agreement;
        if differs {
            self.apply(Command::Follow(Box::new(next.round)));
        }
        match (act, before.agreement.proposal, proposal) {
            (_, old, Some((asker, asked))) if old != proposal => {
                self.tell(News::Proposed(asker, asked))
            }
            _ if by == self.mark => {}
            (Act::Move { .. }, ..) if differs => self.tell(News::Moved),
            (Act::Decline, Some((asker, _)), None) if asker == self.mark => {
                self.tell(News::Declined)
            }
            _ => {}
        }
    }
}
