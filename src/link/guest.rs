//! The side that joins. It shows its own acts at once, and corrects that when the host's order comes.

use std::collections::VecDeque;

use super::replica::{Act, Deed, Fate, Replica};
use super::{End, Frame, Hello, Link, News, Role, Socket, Status, Welcome};
use crate::record::Names;
use crate::series::{Command, Series};

#[derive(Clone, Debug)]
pub(super) struct Guest {
    hello: Hello,
    /// After the deeds that the host has ordered.
    confirmed: Replica,
    /// Its own deeds that the host has not yet sent back, oldest first.
    pending: VecDeque<Deed>,
}

impl Link {
    pub(super) fn guest(series: &Series, socket: Socket, hello: Hello, welcome: Welcome) -> Self {
        let Welcome { mark, name, game, score } = welcome;
        let names = Names::from_fn(|it| if it == mark { hello.name.clone() } else { name.clone() });
        let shown = Replica::new(game.clone());
        let guest = Guest { hello, confirmed: shown.clone(), pending: VecDeque::new() };
        let mut link = Self::begin(Role::Guest(Box::new(guest)), series, Status::Linked);
        (link.end.socket, link.end.shown) = (Some(socket), shown);
        for command in
            [Command::Rename(names), Command::Follow(Box::new(game)), Command::AdoptScore(score)]
        {
            link.end.apply(command);
        }
        link
    }
}

impl Guest {
    pub(super) fn call(&self, end: &mut End, socket: Socket) {
        end.socket = Some(socket);
        match end.status {
            Status::Parted(_) => end.hang_up(),
            _ => end.send(Frame::Hello(Hello {
                resume: Some(self.confirmed.deeds()),
                ..self.hello.clone()
            })),
        }
    }

    /// The host has sent all that it has, so what is still pending never arrived.
    pub(super) fn resume(&self, end: &mut End) {
        self.pending.iter().for_each(|&deed| end.send(Frame::Act(deed)));
        end.set_status(Status::Linked);
    }

    /// Whether it must hear from the host before it can tell what another act would mean.
    pub(super) fn must_wait(&self, end: &End) -> bool {
        self.is_unsure() || end.shown.is_stale(end.mark, self.confirmed.deeds())
    }

    pub(super) fn act(&mut self, end: &mut End, act: Act) {
        let deed = Deed { by: end.mark, seen: self.confirmed.deeds(), act };
        self.pending.push_back(deed);
        end.send(Frame::Act(deed));
        end.show(self.foreseen(), deed.by, act);
    }

    pub(super) fn confirm(&mut self, end: &mut End, deed: Deed) {
        let is_own = deed.by == end.mark;
        if is_own && self.pending.pop_front() != Some(deed) {
            return end.breach();
        }
        let fate = self.confirmed.apply(deed);
        if fate == Fate::Breach {
            return end.breach();
        }
        end.show(self.foreseen(), deed.by, deed.act);
        if is_own && fate == Fate::Void && matches!(deed.act, Act::Move { .. }) {
            end.tell(News::Overtaken);
        }
    }

    fn foreseen(&self) -> Replica {
        let mut replica = self.confirmed.clone();
        let sure = self.pending.len() - usize::from(self.is_unsure());
        self.pending.range(..sure).for_each(|&deed| _ = replica.apply(deed));
        replica
    }

    /// Whether its latest deed would end the round, and may yet cross with a request's being granted.
    /// That waits for the host, so that no round is counted which the host never finished.
    fn is_unsure(&self) -> bool {
        let Some(last) = self.pending.back().filter(|it| matches!(it.act, Act::Move { .. })) else {
            return false;
        };
        let mut replica = self.confirmed.clone();
        let may_cross =
            self.pending.len() > 1 || replica.proposal().is_some_and(|(by, _)| by == last.by);
        let fate =
            self.pending.iter().map(|&deed| replica.apply(deed)).fold(Fate::Void, |_, fate| fate);
        may_cross && fate == Fate::Done && replica.game().is_over()
    }
}
