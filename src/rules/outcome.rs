use super::{Cell, Diagram, Line, Mark, Rules};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// One win, however many lines the last move completed.
    Win {
        /// The winner.
        mark: Mark,
        /// Each completed line, at its full length.
        lines: Vec<Line>,
    },
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// A win for `mark`, if there are any `lines`.
    pub(crate) fn win(mark: Mark, lines: Vec<Line>) -> Option<Self> {
        (!lines.is_empty()).then_some(Self::Win { mark, lines })
    }

    /// The classic rule: a run through `cell` of the winning length or more.
    pub(crate) fn by_line(diagram: &Diagram, rules: Rules, cell: Cell, mark: Mark) -> Option<Self> {
        Self::win(mark, diagram.runs(cell, mark, |length| length >= rules.win()))
    }

    /// The winning mark, or `None` for a draw.
    pub const fn winner(&self) -> Option<Mark> {
        match self {
            Self::Win { mark, .. } => Some(*mark),
            Self::Draw => None,
        }
    }
}
