//! Any round, with what is to be shown on its board.

use crate::engine::Value;
use crate::rules::{Cell, Direction, Mark, Round, SmallBoard};

/// How much of the show that ends a round has been drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct WinAnimation(u8);

impl WinAnimation {
    pub(super) const START: Self = Self(1);
    pub(super) const WHOLE: Self = Self(8);

    pub(super) fn advanced(self) -> Self {
        Self(Self::WHOLE.0.min(self.0 + 1))
    }

    /// Returns how many of `count` things are drawn by now.
    pub(super) fn of(self, count: usize) -> usize {
        (count * usize::from(self.0)).div_ceil(Self::WHOLE.0.into())
    }
}

/// A suggestion's place among the coach's guesses, from 0. `None` is a move that has only not been
/// proven to lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SuggestionRank(pub(super) Option<usize>);

impl SuggestionRank {
    pub(super) const BEST: Self = Self(Some(0));

    /// Capital letters, as in books on go, cannot be taken for a cell's digit or a move's number.
    pub(super) fn sign(self) -> char {
        self.0.and_then(|place| ('A'..='E').nth(place)).unwrap_or('*')
    }
}

/// What is written in a free cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Annotation {
    Proven(Value),
    /// A move to try, or one that should have been played.
    Suggestion(SuggestionRank),
    /// Its place in the line that punishes a mistake, from 1, and whose move that is.
    Step(usize, Mark),
    Foul,
}

impl Annotation {
    /// Numbers a line of play whose first move is by `turn`.
    pub(super) fn steps(line: &[Cell], turn: Mark) -> impl Iterator<Item = (Cell, Self)> {
        let step =
            move |number| Self::Step(number, if number % 2 == 1 { turn } else { turn.other() });
        line.iter().copied().zip((1..).map(step))
    }
}

pub(super) struct Scene<'a> {
    pub(super) round: &'a Round,
    pub(super) cursor: Option<Cell>,
    /// Whether the side to move is at this keyboard.
    pub(super) is_players_turn: bool,
    pub(super) annotations: Vec<(Cell, Annotation)>,
    pub(super) animation: WinAnimation,
    /// Whether marks show the numbers of their moves, where there is room.
    pub(super) numbered: bool,
}

impl Scene<'_> {
    pub(super) fn annotation(&self, cell: Cell) -> Option<Annotation> {
        let given = self.annotations.iter().find(|&&(own, _)| own == cell).map(|&(_, it)| it);
        given.or_else(|| self.round.position().foul_at(cell).map(|_| Annotation::Foul))
    }

    /// The direction of a winning line that has been struck through as far as this cell.
    pub(super) fn strike_at(&self, cell: Cell) -> Option<Direction> {
        let reaches = |line: &&crate::Line| {
            line.cells().take(self.animation.of(line.cells().count())).any(|it| it == cell)
        };
        self.round.completed_lines().iter().find(reaches).map(|line| line.direction())
    }

    pub(super) fn is_playable(&self, board: SmallBoard) -> bool {
        board.cells().any(|cell| self.round.position().check(cell).is_ok())
    }

    /// Where the cell under the cursor would send the opponent, unless it would leave them the choice.
    pub(super) fn destination(&self) -> Option<SmallBoard> {
        self.round.position().continued(self.cursor.filter(|_| self.is_players_turn)?)?.target()
    }

    /// Whether somebody has won, by lines that run elsewhere.
    pub(super) fn is_dimmed(&self, cell: Cell) -> bool {
        let lines = self.round.completed_lines();
        !lines.is_empty() && !lines.iter().any(|it| it.contains(cell))
    }
}
