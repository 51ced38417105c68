//! Marks and stones at any size, as the block characters that fit them best.
//!
//! Lengths are in pixels. A pixel is one column wide and half a row high, which is about square.

use ratatui::layout::{Position, Size};

use crate::rules::Mark;

/// Which of a character's 8 by 8 samples are inked, with a byte for each row from the top.
type Samples = u64;

const LEFT_COLUMN: Samples = 0x0101_0101_0101_0101;
const UPPER_HALF: Samples = 0xffff_ffff;
const LEFT_HALF: Samples = 0x0f * LEFT_COLUMN;

/// With its colours swapped, each of these stands for its opposite too.
const BLOCKS: [(char, Samples); 20] = [
    (' ', 0),
    ('▄', !UPPER_HALF),
    ('▌', LEFT_HALF),
    ('▁', !0 << 56),
    ('▂', !0 << 48),
    ('▃', !0 << 40),
    ('▅', !0 << 24),
    ('▆', !0 << 16),
    ('▇', !0 << 8),
    ('▏', LEFT_COLUMN),
    ('▎', 0x03 * LEFT_COLUMN),
    ('▍', 0x07 * LEFT_COLUMN),
    ('▋', 0x1f * LEFT_COLUMN),
    ('▊', 0x3f * LEFT_COLUMN),
    ('▉', 0x7f * LEFT_COLUMN),
    ('▘', UPPER_HALF & LEFT_HALF),
    ('▝', UPPER_HALF & !LEFT_HALF),
    ('▖', !UPPER_HALF & LEFT_HALF),
    ('▗', !UPPER_HALF & !LEFT_HALF),
    ('▚', !(UPPER_HALF ^ LEFT_HALF)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thickness {
    Normal,
    /// This is for a mark that is not there yet, or is about to go.
    Thin,
}

#[derive(Clone, Copy, Debug)]
enum Outline {
    /// `reach` is from the centre to the end of an arm, and `spread` from an arm's middle to its side.
    Cross {
        reach: f32,
        spread: f32,
    },
    Ring {
        outer: f32,
        inner: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sprite {
    outline: Outline,
    centre: (f32, f32),
    /// Finer blocks would fray a line at 45 degrees, and make a small ring lumpy.
    has_whole_pixels: bool,
}

impl Sprite {
    /// A mark for a space of this size.
    pub(super) fn mark(mark: Mark, space: Size, weight: Thickness) -> Self {
        let side = space.width.min(2 * space.height + 1);
        let (width, height) = (f32::from(space.width), f32::from(space.height));
        // A cross is crisp only if its centre is a pixel's middle both ways, or a corner.
        let (lift, reach) = match space.width % 2 {
            1 => (0.5, f32::from(side * 3 / 8)),
            _ => (0.0, f32::from((side * 3 + 1) / 8) - 0.5),
        };
        let (spread, stroke) = match weight {
            Thickness::Normal => (((reach + 1.0) / 4.0).floor(), (0.3 * (reach + 1.0)).max(1.0)),
            Thickness::Thin => ((reach / 8.0).floor(), (0.14 * reach).max(0.8)),
        };
        let outline = match mark {
            Mark::X => Outline::Cross { reach, spread },
            Mark::O => Outline::Ring { outer: reach + 0.5, inner: reach + 0.5 - stroke },
        };
        Self {
            outline,
            centre: (width / 2.0, height - lift),
            has_whole_pixels: mark == Mark::X || reach < 3.0,
        }
    }

    /// A stone for a space of this size, a little apart from its neighbours.
    pub(super) fn stone(space: Size) -> Self {
        let (width, height) = (f32::from(space.width), f32::from(space.height));
        let outline = Outline::Ring { outer: (height - 0.3).min(width / 2.0), inner: 0.0 };
        Self { outline, centre: (width / 2.0, height), has_whole_pixels: false }
    }

    /// Returns the character for a place in the space, and whether its background is the inked part.
    pub(super) fn block(self, place: Position) -> (char, bool) {
        let is_inked = |index: &u8| {
            let x = f32::from(place.x) + (f32::from(index % 8) + 0.5) / 8.0;
            let y = 2.0 * (f32::from(place.y) + (f32::from(index / 8) + 0.5) / 8.0);
            self.contains(x, y)
        };
        let samples: Samples = (0..64).filter(is_inked).map(|index| 1 << index).sum();
        let errors = |block: Samples| (block ^ samples).count_ones();
        let best = BLOCKS.into_iter().min_by_key(|&(_, block)| errors(block).min(errors(!block)));
        best.map_or((' ', false), |(symbol, block)| (symbol, errors(!block) < errors(block)))
    }

    fn contains(self, x: f32, y: f32) -> bool {
        let (x, y) =
            if self.has_whole_pixels { (x.floor() + 0.5, y.floor() + 0.5) } else { (x, y) };
        let (x, y) = ((x - self.centre.0).abs(), (y - self.centre.1).abs());
        match self.outline {
            Outline::Cross { reach, spread } => {
                (x - y).abs() <= spread && x + y <= 2.0 * reach - spread
            }
            Outline::Ring { outer, inner } => {
                (inner * inner..outer * outer).contains(&(x * x + y * y))
            }
        }
    }
}
