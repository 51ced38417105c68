//! What the unit tests share.

#[path = "../../tests/support/seeded.rs"]
mod seeded;

use std::time::Duration;

use proptest::prelude::*;
use proptest::strategy::ValueTree;

use crate::engine::Level;
use crate::record::{Name, Names};
use crate::rules::{ByMark, Cell, Mark, Position, Round, RoundResult, Step, Variant, VariantRules};
use crate::session::matches::{Id, Ledger, Match, MatchConfig, Save};

use crate::session::matches::MatchError;
use crate::session::play::MatchAnswer;
use crate::session::{Answer, TimeSource};
pub(crate) use seeded::seeded;

pub(crate) const X_WINS: &str = "a1 a2 b1 b2 c1";
pub(crate) const DRAW: &str = "a1 b1 c1 b2 a2 a3 b3 c2 c3";

/// It knows no date, and stands at this time.
pub(crate) struct FixedTime(pub(crate) Duration);

pub(crate) const NO_TIME: FixedTime = FixedTime(Duration::ZERO);

impl TimeSource for FixedTime {
    fn today(&self) -> Option<jiff::civil::Date> {
        None
    }

    fn now(&self) -> Duration {
        self.0
    }
}

/// One way to change a match, so that tests can list and draw them.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    Play(Cell),
    Restart,
    StartWith(Mark),
    Undo,
    Redo,
    End(RoundResult),
    Rename(Names),
    ResetScore(Mark),
}

impl Match {
    pub(crate) fn run(&mut self, command: Command) -> Result<Save, MatchError> {
        match command {
            Command::Play(cell) => self.take(Step::Stone(cell))?,
            Command::Restart => self.restart(),
            Command::StartWith(first) => self.start_with(first),
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::End(result) => self.end(result)?,
            Command::Rename(names) => self.rename(names),
            Command::ResetScore(first) => self.reset_score(first),
        }
        Ok(self.take_update(&NO_TIME).unwrap().save)
    }
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// The computer's move.
pub(crate) fn reply(name: &str) -> Answer {
    Answer::Match(MatchAnswer::Reply(Step::Stone(cell(name))))
}

/// A game, a size, a winning length: each may be left out, as in `misere 4x3`, `15` or `ultimate`.
pub(crate) fn rules(words: &str) -> VariantRules {
    let mut words = words.split(' ').peekable();
    let variant = words.next_if(|word| Variant::named(word).is_some()).and_then(Variant::named);
    let size = words.next().map(|size| size.parse().unwrap());
    VariantRules::new(
        variant.unwrap_or_default(),
        size,
        words.next().map(|win| win.parse().unwrap()),
    )
    .unwrap()
}

pub(crate) fn played(game: &str, moves: &str) -> Position {
    let mut position = Position::new(rules(game), Mark::X);
    for name in moves.split_whitespace() {
        position.play(cell(name)).unwrap();
    }
    position
}

pub(crate) fn rules_with(size: &str, win: u8) -> VariantRules {
    VariantRules::new(Variant::Classic, size.parse().ok(), Some(win)).unwrap()
}

pub(crate) fn position(diagram: &str) -> Position {
    Position::from(&diagram.parse::<crate::Board>().unwrap())
}

pub(crate) fn round(size: &str, moves: &str) -> Round {
    let mut round = Round::new(rules(size), Mark::X);
    for name in moves.split_whitespace() {
        round.play(cell(name)).unwrap();
    }
    round
}

pub(crate) fn new_match(size: &str, level: Option<Level>) -> Match {
    Match::resume(MatchConfig::new(rules(size), level, Mark::X), None, Ledger::default(), Id(0))
}

/// Plays for whoever is to move, person or computer.
pub(crate) fn play(match_: &mut Match, moves: &str) -> Vec<Save> {
    moves.split_whitespace().map(|name| match_.run(Command::Play(cell(name))).unwrap()).collect()
}

/// Wins for X, wins for O, and draws.
pub(crate) fn score(match_: &Match) -> [u64; 3] {
    let score = match_.score();
    [score.wins[Mark::X], score.wins[Mark::O], score.draws]
}

/// Any command on 3x3, with enough moves among them to finish rounds.
pub(crate) fn any_command() -> impl Strategy<Value = Command> {
    let cell = || (0..3_u8, 0..3_u8).prop_map(|(column, row)| Cell::new(column, row).unwrap());
    let mark = || prop_oneof![Just(Mark::X), Just(Mark::O)];
    let name = || any::<String>().prop_map(|name| Name::new(&name).unwrap());
    prop_oneof![
        60 => cell().prop_map(Command::Play),
        3 => Just(Command::Restart),
        4 => Just(Command::Undo),
        3 => Just(Command::Redo),
        1 => mark().prop_map(|mark| Command::End(RoundResult::resigned(mark))),
        1 => Just(Command::End(RoundResult::AGREED)),
        1 => mark().prop_map(Command::StartWith),
        1 => mark().prop_map(Command::ResetScore),
        1 => (name(), name()).prop_map(|(x, o)| Command::Rename(ByMark::new(x, o))),
    ]
}

/// The same values on every run, for a test that also checks what they add up to.
pub(crate) fn samples<S: Strategy>(strategy: S, count: u32) -> impl Iterator<Item = S::Value> {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(count));
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}
