//! Each game in words: its name, its rules, and what a diagram does not show of its state.

use crate::board::Mark;
use crate::i18n::{Msg, Text, list, say};
use crate::variants::SmallBoard;
use crate::variants::{Position, Ruleset, Variant};

/// The moves left are told from here down.
const LIMIT_NEARS: usize = 20;

impl Text {
    /// Its name, a line that says what it is, and its rules.
    pub(crate) fn variant(&self, rules: Ruleset) -> [String; 3] {
        let win = rules.win().into();
        match rules.variant() {
            Variant::Classic => [Msg::GameClassic, Msg::AboutClassic, Msg::HowClassic { win }],
            Variant::Vanishing => [Msg::GameVanishing, Msg::AboutVanishing, Msg::HowVanishing],
            Variant::Misere => [Msg::GameMisere, Msg::AboutMisere, Msg::HowMisere { win }],
            Variant::Ultimate => [Msg::GameUltimate, Msg::AboutUltimate, Msg::HowUltimate],
            Variant::Gomoku => [Msg::GameGomoku, Msg::AboutGomoku, Msg::HowGomoku],
        }
        .map(|message| self.say(message))
    }

    /// The game, with whatever of its board and its line was open to choice.
    pub(crate) fn rules(&self, rules: Ruleset) -> String {
        let board = say!(self, Rules, size: rules.size(), win: rules.win());
        if rules.variant() == Variant::Classic {
            return board;
        }
        let [name, ..] = self.variant(rules);
        match rules.rulebook().win {
            None => format!("{name} {board}"),
            Some(_) if rules.has_one_board() => name,
            Some(_) => format!("{name} {}", rules.size()),
        }
    }

    /// What the player to move needs to know beyond the marks.
    pub(crate) fn circumstances(&self, position: &Position) -> Vec<String> {
        let fading =
            position.fading().map(|cell| say!(self, Fading, mark: position.turn(), cell: cell));
        let left = position.moves_left().filter(|&left| left <= LIMIT_NEARS);
        let target = position.rules().rulebook().nested.then(|| match position.target() {
            Some(board) => say!(self, PlayIn, boards: board.to_string()),
            None => self.say(Msg::PlayAnywhere),
        });
        [fading, left.map(|moves| say!(self, MovesLeft, moves: moves)), target]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The same with what the screen shows by drawing, for a board in plain text.
    pub(crate) fn circumstances_in_full(&self, position: &Position) -> Vec<String> {
        let mut lines = Vec::new();
        let nested = position.rules().rulebook().nested;
        for mark in Mark::BOTH.into_iter().filter(|_| nested) {
            let won =
                list(SmallBoard::all().filter(|it| it.winner(position.diagram()) == Some(mark)));
            lines.extend((!won.is_empty()).then(|| say!(self, BoardsWon, mark: mark, boards: won)));
        }
        if position.outcome().is_none() {
            lines.extend(self.circumstances(position));
            let open = || match position.target() {
                Some(_) => list(position.legal_moves()),
                None => list(SmallBoard::all_open(position.diagram())),
            };
            lines.extend(nested.then(|| say!(self, OpenCells, cells: open())));
        }
        lines
    }
}
