use std::fmt;
use std::ops::{Index, IndexMut};

/// A player's symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// A cross.
    X,
    /// A nought.
    O,
}

impl Mark {
    pub(crate) const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Reads a letter in either case, or a character that looks the same.
    pub(crate) const fn from_char(letter: char) -> Option<Self> {
        match letter {
            'X' | 'x' | 'Х' | 'х' => Some(Self::X),
            'O' | 'o' | '0' | 'О' | 'о' => Some(Self::O),
            _ => None,
        }
    }

    pub(crate) const fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

impl From<Mark> for char {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => 'X',
            Mark::O => 'O',
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}

/// One value for each mark, indexed by [`Mark`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ByMark<T>([T; 2]);

impl<T> ByMark<T> {
    pub(crate) const fn new(x: T, o: T) -> Self {
        Self([x, o])
    }

    #[inline]
    pub(crate) fn from_fn(mut value: impl FnMut(Mark) -> T) -> Self {
        Self([value(Mark::X), value(Mark::O)])
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        &self.0[mark as usize]
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        &mut self.0[mark as usize]
    }
}
