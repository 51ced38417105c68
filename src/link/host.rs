//! The side that gives out the seat and puts the acts in order.

use std::collections::VecDeque;

use super::replica::{Act, Agreement, Deed, Fate};
use super::{
    Code, Dispatch, Duty, End, Frame, Hello, Invitation, News, Parting, Socket, Status, Welcome,
};
use crate::board::Mark;
use crate::game::Game;
use crate::record::{Name, Names};
use crate::series::{Command, Role, Series, SharedRound, Tally};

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

impl Host {
    /// `first` starts the match if it has no moves yet.
    pub(super) fn start(
        end: &mut End,
        series: &Series,
        invitations: Vec<Invitation>,
        name: &Name,
        first: Option<Mark>,
    ) -> Self {
        let spare_id = end.agreement.take_id();
        let mut round = series.shared_round(spare_id);
        if let Some(first) = first.filter(|_| series.is_new()) {
            (round.id, round.game) = (spare_id, Game::new(series.setup().rules, first));
        } else if series.role() == Some(Role::Guest) && !round.game.is_over() {
            // The other host may still finish its own copy.
            round.id = spare_id;
        }
        end.apply(Command::SetRole(Role::Host));
        end.apply(Command::Rename(renamed(series, end.mark, name)));
        end.apply(Command::Follow(Box::new(round)));
        end.tell(News::Status(Status::Waiting));
        Self { invitations, first: first.unwrap_or(Mark::X), guest: None, log: VecDeque::new() }
    }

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
        (end.socket, self.guest) = (Some(socket), Some(hello.token.clone()));
        match hello.resume {
            None => self.seat(end, &hello, series),
            Some(seen) => {
                let missed =
                    end.agreement.deeds.checked_sub(seen).and_then(|it| usize::try_from(it).ok());
                let Some(from) = missed.and_then(|it| self.log.len().checked_sub(it)) else {
                    return end.breach();
                };
                self.log.range(from..).for_each(|&deed| end.send(Frame::Act(deed)));
                end.send(Frame::Resumed);
            }
        }
        end.set_status(Status::Linked);
    }

    fn seat(&mut self, end: &mut End, hello: &Hello, series: &Series) {
        let (mut round, mark) = (end.replica(series).round, end.mark.other());
        let host = series.names()[end.mark].clone();
        let guest = hello.name_beside(&host);
        if series.names()[mark] != guest {
            if !series.is_new() {
                let game = Game::new(series.setup().rules, self.first);
                round = SharedRound {
                    id: end.agreement.take_id(),
                    game,
                    score_before: Tally::default(),
                };
                end.apply(Command::ResetScore(self.first));
                end.apply(Command::Follow(Box::new(round.clone())));
            }
            end.apply(Command::Rename(renamed(series, mark, &guest)));
        }
        self.log.clear();
        end.agreement = Agreement::new(end.agreement.next_id);
        let (score, ids) = (round.score(), Some([round.id, end.agreement.next_id]));
        end.send(Frame::Welcome(Box::new(Welcome {
            mark,
            name: host,
            game: round.game,
            score,
            ids,
        })));
    }

    pub(super) fn act(&mut self, end: &mut End, act: Act, series: &Series) {
        self.order(end, Deed { by: end.mark, seen: end.agreement.deeds, act }, series);
    }

    pub(super) fn order(&mut self, end: &mut End, deed: Deed, series: &Series) {
        let mut next = end.replica(series);
        if next.apply(deed) == Fate::Breach {
            return end.breach();
        }
        if self.log.len() == REMEMBERED {
            self.log.pop_front();
        }
        self.log.push_back(deed);
        end.send(Frame::Act(deed));
        end.show(next, deed, series);
    }
}

fn renamed(series: &Series, mark: Mark, name: &Name) -> Names {
    let mut names = series.names().clone();
    names[mark] = name.shortened();
    names
}
