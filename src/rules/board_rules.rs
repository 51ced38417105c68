use std::ops::RangeInclusive;

use super::{Direction, Line, RulesError, Size};

/// A board's size and how many marks in a line win. The default is 3x3, three in a row.
///
/// ```
/// use noughts::Rules;
///
/// let gomoku = Rules::standard("15x15".parse()?);
/// assert_eq!(gomoku.win(), 5);
/// assert!(Rules::new("4x4".parse()?, 5).is_err());
/// # Ok::<(), noughts::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    size: Size,
    win: u8,
}

impl Rules {
    /// The game on this board in which `win` marks in a line win.
    ///
    /// # Errors
    ///
    /// Fails unless `win` is from 3 to the longer side.
    pub fn new(size: Size, win: u8) -> Result<Self, RulesError> {
        if Self::wins(size).contains(&win) {
            Ok(Self { size, win })
        } else {
            Err(RulesError::Win { size })
        }
    }

    /// The usual game for a size, by its shorter side: three in a row for 3, four for 4 to 6,
    /// five from 7.
    pub fn standard(size: Size) -> Self {
        let win = match size.width().min(size.height()) {
            ..=3 => 3,
            4..=6 => 4,
            7.. => 5,
        };
        Self { size, win }
    }

    /// Uses the usual winning length if none is given.
    pub(crate) fn chosen(size: Size, win: Option<u8>) -> Result<Self, RulesError> {
        win.map_or(Ok(Self::standard(size)), |win| Self::new(size, win))
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// This many marks in a line, or more, win.
    pub const fn win(self) -> u8 {
        self.win
    }

    pub(crate) fn wins(size: Size) -> RangeInclusive<u8> {
        3..=size.longer_side()
    }

    /// Every line of exactly the winning length.
    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        let reach = self.win as i8 - 1;
        self.size.cells().flat_map(move |start| {
            Direction::ALL.into_iter().filter_map(move |direction| {
                self.size.step(start, direction.times(reach))?;
                Some(Line { start, direction, length: self.win })
            })
        })
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::standard(Size::CLASSIC)
    }
}
