use super::{Line, Mark};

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
    /// The winning mark, or `None` for a draw.
    pub const fn winner(&self) -> Option<Mark> {
        match self {
            Self::Win { mark, .. } => Some(*mark),
            Self::Draw => None,
        }
    }
}
