//! Swap2, the opening that decides the first stones and who has black.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Mark, ParseCellError};

/// The opener places this many stones, and the other side may add up to the second number.
const STONES: [usize; 2] = [3, 5];

/// How a round begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Opening {
    #[default]
    Free,
    Swap2,
}

impl Opening {
    pub(crate) const ALL: [Self; 2] = [Self::Free, Self::Swap2];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opening| opening.name().eq_ignore_ascii_case(name))
    }

    /// Its name where it is worth saying, as files and messages have it.
    pub(crate) fn unless_free(self) -> Option<&'static str> {
        (self != Self::Free).then_some(self.name())
    }
}

/// What a side chooses in swap2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pick {
    Black,
    White,
    /// It places two more stones, and leaves the choice to the opener.
    More,
}

impl Pick {
    pub(crate) const ALL: [Self; 3] = [Self::Black, Self::White, Self::More];

    const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
            Self::More => "more",
        }
    }
}

/// One thing that a side does in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Stone(Cell),
    Pick(Pick),
}

impl Step {
    pub(crate) const fn cell(self) -> Option<Cell> {
        if let Self::Stone(cell) = self { Some(cell) } else { None }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(cell) => cell.fmt(f),
            Self::Pick(pick) => f.write_str(pick.name()),
        }
    }
}

impl FromStr for Step {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let pick = || Pick::ALL.into_iter().find(|pick| pick.name() == text).map(Self::Pick);
        text.parse().map(Self::Stone).or_else(|error| pick().ok_or(error))
    }
}

/// What has to be done next, while the colours are not settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// This side has so many stones still to place, whatever their colours.
    Place {
        by: Mark,
        left: usize,
    },
    Choose {
        by: Mark,
        picks: &'static [Pick],
    },
}

impl Stage {
    pub(crate) const fn by(self) -> Mark {
        let (Self::Place { by, .. } | Self::Choose { by, .. }) = self;
        by
    }
}

/// The choices of one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Swap2 {
    pub(super) opener: Mark,
    pub(super) picks: Vec<Pick>,
}

impl Swap2 {
    /// `stones` is how many are on the board.
    pub(super) fn stage(&self, stones: usize) -> Option<Stage> {
        let (placer, needed, picks) = match self.picks[..] {
            [] => (self.opener, STONES[0], &Pick::ALL[..]),
            [Pick::More] => (self.opener.other(), STONES[1], &Pick::ALL[..2]),
            _ => return None,
        };
        Some(match needed.saturating_sub(stones) {
            0 => Stage::Choose { by: placer.other(), picks },
            left => Stage::Place { by: placer, left },
        })
    }

    /// Until a colour is chosen, the opener is taken to have black.
    pub(super) fn black(&self) -> Mark {
        match self.picks[..] {
            [Pick::Black] | [Pick::More, Pick::White] => self.opener.other(),
            _ => self.opener,
        }
    }

    /// Each pick with who made it, and the number of stones that were then on the board.
    pub(super) fn made(&self) -> impl DoubleEndedIterator<Item = (usize, Mark, Pick)> {
        let choosers = [self.opener.other(), self.opener];
        self.picks
            .iter()
            .enumerate()
            .map(move |(index, &pick)| (STONES[index], choosers[index], pick))
    }

    /// Who placed the stone with this index, if that was part of the opening.
    pub(super) fn placer(&self, index: usize) -> Option<Mark> {
        if index < STONES[0] {
            Some(self.opener)
        } else {
            (index < STONES[1] && self.picks.first() == Some(&Pick::More))
                .then_some(self.opener.other())
        }
    }
}
