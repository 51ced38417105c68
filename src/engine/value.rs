/// A count of both sides' moves.
pub(crate) type Plies = u16;

/// What a move or a position is worth to the side to move, with best play by both.
///
/// `plies` counts both sides' moves to the end, the move itself included. With up to 16 free cells
/// it is exact (the quickest win, the slowest loss); with more it is an upper bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A proven win.
    Win {
        /// The moves that it takes.
        plies: u16,
    },
    /// A proven draw.
    Draw,
    /// A proven loss.
    Loss {
        /// The moves that it takes.
        plies: u16,
    },
    /// Nothing was proven.
    Unknown,
}

impl Value {
    /// Higher is better for the mover. A draw in hand ranks above the unknown.
    pub(crate) fn rank(self) -> (u8, i32) {
        match self {
            Self::Loss { plies } => (0, plies.into()),
            Self::Unknown => (1, 0),
            Self::Draw => (2, 0),
            Self::Win { plies } => (3, -i32::from(plies)),
        }
    }

    pub(crate) const fn plies(self) -> Option<u16> {
        match self {
            Self::Win { plies } | Self::Loss { plies } => Some(plies),
            Self::Draw | Self::Unknown => None,
        }
    }
}

/// How many of this many plies the side to move plays.
pub(crate) const fn own_moves(plies: u16) -> u16 {
    plies.div_ceil(2)
}
