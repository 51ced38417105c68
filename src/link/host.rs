//! The side that gives out the seat and puts the acts in order.

use std::collections::VecDeque;

use super::replica::{Act, Deed, Fate, Replica};
use super::{
    Code, Dispatch, Duty, End, Frame, Hello, Invitation, Link, News, Parting, Role, Socket, Status,
    Welcome,
};
use crate::board::Mark;
use crate::game::Game;
use crate::record::{Name, Names};
use crate::series::{Command, Series, Tally};

/// So many of the latest deeds are kept for a guest who has missed some.
const REMEMBERED: usize = 4096;

#[derive(Clone, Debug)]
pub(super) struct Host {
    pub(super) invitations: Vec<Invitation>,
    /// Who starts a new score.
    first: Mark,
    /// The token of the guest who was seated last.
    guest: Option<Code>,
    log: VecDeque<Deed>,
}

impl Link {
    pub(super) fn host(
        series: &Series,
        invitations: Vec<Invitation>,
        name: &Name,
        first: Option<Mark>,
    ) -> Self {
        let host = Host {
            invitations,
            first: first.unwrap_or(Mark::X),
            guest: None,
            log: VecDeque::new(),
        };
        let mut link = Self::begin(Role::Host(host), series, Status::Waiting);
        link.end.apply(Command::Rename(renamed(series, link.end.mark, name)));
        if let Some(first) = first.filter(|_| series.is_new()) {
            link.end.apply(Command::StartWith(first));
        }
        link.end.tell(News::Status(Status::Waiting));
        link
    }
}

impl Host {
    pub(super) fn admit(&mut self, end: &mut End, socket: Socket, hello: Hello, series: &Series) {
        let is_known = self.guest.as_ref() == Some(&hello.token);
        let may_sit = match (hello.resume, end.status) {
            (Some(_), Status::Parted(_)) => false,
            (Some(_), _) | (None, Status::Linked) => is_known,
            (None, _) => true,
        };
        if !may_sit {
            let refusal = [
                Dispatch::Send(socket, Frame::Bye { reason: Parting::Seat }),
                Dispatch::Close(socket),
            ];
            return end.duties.extend(refusal.map(Duty::Dispatch));
        }
        end.hang_up();
        (end.socket, self.guest) = (Some(socket), Some(hello.token));
        match hello.resume {
            None => self.seat(end, &hello.name, series),
            Some(seen) => {
                let missed =
                    end.shown.deeds().checked_sub(seen).and_then(|it| usize::try_from(it).ok());
                let Some(from) = missed.and_then(|it| self.log.len().checked_sub(it)) else {
                    return end.breach();
                };
                self.log.range(from..).for_each(|&deed| end.send(Frame::Act(deed)));
                end.send(Frame::Resumed);
            }
        }
        end.set_status(Status::Linked);
    }

    fn seat(&mut self, end: &mut End, name: &Name, series: &Series) {
        let (mut game, mut score, mark) = (series.game().clone(), series.score(), end.mark.other());
        if series.names()[mark] != *name {
            if !series.is_new() {
                (game, score) = (Game::new(series.setup().rules, self.first), Tally::default());
                end.apply(Command::ResetScore(self.first));
            }
            end.apply(Command::Rename(renamed(series, mark, name)));
        }
        self.log.clear();
        end.shown = Replica::new(game.clone());
        end.send(Frame::Welcome(Box::new(Welcome {
            mark,
            name: series.names()[end.mark].clone(),
            game,
            score,
        })));
    }

    pub(super) fn act(&mut self, end: &mut End, act: Act) {
        self.order(end, Deed { by: end.mark, seen: end.shown.deeds(), act });
    }

    pub(super) fn order(&mut self, end: &mut End, deed: Deed) {
        let mut next = end.shown.clone();
        if next.apply(deed) == Fate::Breach {
            return end.breach();
        }
        if self.log.len() == REMEMBERED {
            self.log.pop_front();
        }
        self.log.push_back(deed);
        end.send(Frame::Act(deed));
        end.show(next, deed.by, deed.act);
    }
}

fn renamed(series: &Series, mark: Mark, name: &Name) -> Names {
    let mut names = series.names().clone();
    names[mark] = name.shortened();
    names
}
