//! Swap2 in words.

use crate::rules::{Mark, Pick, Round, Stage};
use crate::text::{Msg, Text, say};

impl Text {
    /// Who has to do what, and then what comes next.
    pub(crate) fn stage(&self, round: &Round, stage: Stage) -> [String; 2] {
        let next_stone = say!(self, OpeningNextStone, stone: self.side_name(round, round.position().turn()).to_lowercase());
        match stage {
            Stage::Place { by, .. } if by == round.starter() => {
                [say!(self, OpeningPlace, mark: self.person(by)), next_stone]
            }
            Stage::Place { by, .. } => {
                [say!(self, OpeningPlaceMore, mark: self.person(by)), next_stone]
            }
            Stage::Choose { by, .. } => {
                [say!(self, OpeningChoose, mark: self.person(by)), self.say(Msg::OpeningWhiteMoves)]
            }
        }
    }

    pub(crate) fn pick(&self, pick: Pick) -> String {
        self.say(match pick {
            Pick::Black => Msg::Black,
            Pick::White => Msg::White,
            Pick::More => Msg::OpeningMore,
        })
    }

    pub(crate) fn picked(&self, mark: Mark, pick: Pick) -> String {
        match pick {
            Pick::More => say!(self, OpeningTookMore, mark: self.person(mark)),
            _ => {
                say!(self, OpeningTook, mark: self.person(mark), stone: self.pick(pick).to_lowercase())
            }
        }
    }
}
