//! The side that joins. It shows its own acts at once, and corrects that when the host's order comes.

use std::collections::VecDeque;

use super::replica::{Act, Deed, Fate, Replica};
use super::{End, Frame, Hello, News, Socket, Status, Welcome};
use crate::record::Names;
use crate::series::{Command, Role, Series, SharedRound};

#[derive(Clone, Debug)]
pub(super) struct Guest {
    hello: Hello,
    /// After the deeds that the host has ordered.
    confirmed: Replica,
    /// Its own deeds that the host has not yet sent back, oldest first.
    pending: VecDeque<Deed>,
}

impl Guest {
    pub(super) fn start(end: &mut End, series: &Series, hello: Hello, welcome: Welcome) -> Self {
        let Welcome { mark, name, game, score, ids } = welcome;
        let id = series
            .recognise(ids.map(|[id, _]| id), &game, &name)
            .unwrap_or_else(|| end.agreement.take_id());
        end.agreement.next_id = ids.map_or(end.agreement.next_id, |[_, next]| next);
        let round = SharedRound { id, score_before: score.without(&game), game };
        let names =
            Names::from_fn(|it| if it == mark { hello.name_beside(&name) } else { name.clone() });
        end.apply(Command::SetRole(Role::Guest));
        end.apply(Command::Rename(names));
        end.apply(Command::Follow(Box::new(round.clone())));
        Self {
            hello,
            confirmed: Replica { round, agreement: end.agreement },
            pending: VecDeque::new(),
        }
    }

    pub(super) fn call(&self, end: &mut End, socket: Socket) {
        end.socket = Some(socket);
        match end.status {
            Status::Parted(_) => end.hang_up(),
            _ => end.send(Frame::Hello(Hello {
                resume: Some(self.confirmed.agreement.deeds),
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
        self.is_unsure() || end.agreement.is_stale(end.mark, self.confirmed.agreement.deeds)
    }

    pub(super) fn act(&mut self, end: &mut End, act: Act, series: &Series) {
        let deed = Deed { by: end.mark, seen: self.confirmed.agreement.deeds, act };
        self.pending.push_back(deed);
        end.send(Frame::Act(deed));
        end.show(self.foreseen(), deed, series);
    }

    pub(super) fn confirm(&mut self, end: &mut End, deed: Deed, series: &Series) {
        let is_own = deed.by == end.mark;
        if is_own && self.pending.pop_front() != Some(deed) {
            return end.breach();
        }
        let fate = self.confirmed.apply(deed);
        if fate == Fate::Breach {
            return end.breach();
        }
        end.show(self.foreseen(), deed, series);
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
        let may_cross = self.pending.len() > 1
            || replica.agreement.proposal.is_some_and(|(by, _)| by == last.by);
        let fate =
            self.pending.iter().map(|&deed| replica.apply(deed)).fold(Fate::Void, |_, fate| fate);
        may_cross && fate == Fate::Done && replica.round.game.is_over()
    }
}
