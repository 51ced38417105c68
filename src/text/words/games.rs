//! Each game in words: its name, its rules, and what a diagram does not show of its state.

use super::board::board_words;
use crate::rules::{Cell, Foul, Mark, Position, SmallBoard, Variant, VariantRules};
use crate::text::{Msg, Text, list, say};

/// The moves left are told from here down.
const LIMIT_NEARS: usize = 20;

impl Text {
    /// Its name, a line that says what it is, and its rules.
    pub(crate) fn variant(&self, rules: VariantRules) -> [String; 3] {
        ["name", "about", "rules"].map(|part| self.say_of_game(rules, part))
    }

    /// What sets a game of five in a row apart from the others, in a word or three.
    pub(crate) fn rule_of_five(&self, rules: VariantRules) -> String {
        self.say_of_game(rules, "five")
    }

    /// The game, with whatever of its board and its line was open to choice.
    pub(crate) fn rules(&self, rules: VariantRules) -> String {
        let board = say!(self, Rules, size: rules.size(), win: rules.win());
        if rules.variant() == Variant::Classic {
            return board;
        }
        let [name, ..] = self.variant(rules);
        match rules.definition().win {
            None => format!("{name} {board}"),
            Some(_) if rules.has_one_board() => name,
            Some(_) => format!("{name} {}", rules.size()),
        }
    }

    /// What the player to move needs to know beyond the marks.
    pub(crate) fn state_notes(&self, position: &Position) -> Vec<String> {
        let fading =
            position.fading().map(|cell| say!(self, Fading, mark: position.turn(), cell: cell));
        let left = position.moves_left().filter(|&left| left <= LIMIT_NEARS);
        let target = board_words(position.rules()).target(self, position);
        [fading, left.map(|moves| say!(self, MovesLeft, moves: moves)), target]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The same with the cells that may be played, where the screen shows those by drawing.
    pub(crate) fn turn_notes(&self, position: &Position) -> Vec<String> {
        if position.outcome().is_some() {
            return Vec::new();
        }
        let open = board_words(position.rules()).open_cells(self, position);
        let fouls =
            list(position.fouls().map(|(cell, foul)| format!("{cell} ({})", self.foul(foul))));
        let fouls = (!fouls.is_empty())
            .then(|| say!(self, ForbiddenCells, mark: position.turn(), cells: fouls));
        self.state_notes(position).into_iter().chain(open).chain(fouls).collect()
    }

    /// Lists the small boards that each side has won, in a game that has them.
    pub(crate) fn boards_won(&self, position: &Position) -> Vec<String> {
        let words = board_words(position.rules());
        Mark::BOTH.iter().filter_map(|&mark| words.parts_won(self, position, mark)).collect()
    }

    /// Lists a side's small boards, if its mark in this cell was the one that won the latest.
    pub(crate) fn board_just_won(&self, position: &Position, cell: Cell) -> Option<String> {
        let board = SmallBoard::holding(cell);
        let diagram = position.diagram();
        let mark = position.mark_at(cell)?;
        let won = board_words(position.rules()).parts_won(self, position, mark)?;
        let last = position.moves().iter().rfind(|&&cell| SmallBoard::holding(cell) == board);
        (last == Some(&cell) && board.winner(diagram).is_some()).then_some(won)
    }

    pub(crate) fn foul(&self, foul: Foul) -> String {
        self.say(match foul {
            Foul::Overline => Msg::FoulOverline,
            Foul::DoubleFour => Msg::FoulDoubleFour,
            Foul::DoubleThree => Msg::FoulDoubleThree,
        })
    }

    /// Says what a move would mean for the opponent, in a game where that is not plain to see.
    pub(crate) fn preview(&self, position: &Position, cell: Cell) -> Option<String> {
        board_words(position.rules()).preview(self, position, cell)
    }
}
