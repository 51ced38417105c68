//! What a free cell is worth to a player, from its shapes in all four directions.

use std::sync::LazyLock;

use super::shape::Shape;

/// The strongest thing that marking a cell would do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    #[default]
    None,
    Three,
    OpenThree,
    DoubleThree,
    Four,
    FourThree,
    /// Two ways to win on the next turn.
    Fork,
    Win,
}

impl Threat {
    pub(super) const COUNT: usize = Self::Win as usize + 1;
}

/// A shape for each direction, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Shapes(u16);

impl Shapes {
    pub(super) const fn with(self, direction: usize, shape: Shape) -> Self {
        let shift = 4 * direction;
        Self(self.0 & !(0xf << shift) | (shape as u16) << shift)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct Worth {
    pub(crate) threat: Threat,
    /// Whether it makes at least a three in two directions, so that a four here leads to another.
    pub(crate) follows_up: bool,
    /// The cell's share in the evaluation of a position.
    pub(crate) value: i16,
}

impl Worth {
    fn of(shapes: [Shape; 4]) -> Self {
        let count = |from, to| shapes.iter().filter(|shape| (from..=to).contains(*shape)).count();
        let fours = count(Shape::Four, Shape::Four) + 2 * count(Shape::OpenFour, Shape::OpenFour);
        let threat = match (fours, count(Shape::OpenThree, Shape::WideThree)) {
            _ if shapes.contains(&Shape::Five) => Threat::Win,
            (2.., _) => Threat::Fork,
            (1, 1..) => Threat::FourThree,
            (1, 0) => Threat::Four,
            (0, 2..) => Threat::DoubleThree,
            (0, 1) => Threat::OpenThree,
            (0, 0) if shapes.contains(&Shape::Three) => Threat::Three,
            (0, 0) => Threat::None,
        };
        // Shapes that cross are worth more than their sum: one mark grows them both.
        let mut value = 0;
        let mut crossed = 0;
        for (alone, crossing) in shapes.map(points) {
            value += alone + crossed * crossing / 32;
            crossed += crossing;
        }
        Self { threat, follows_up: count(Shape::Three, Shape::Five) >= 2, value: value as i16 }
    }
}

/// A shape's value alone, and its factor where it crosses another. Tuned by self-play.
const fn points(shape: Shape) -> (i32, i32) {
    match shape {
        Shape::Dead => (0, 0),
        Shape::One | Shape::OpenOne => (0, 1),
        Shape::Two => (1, 6),
        Shape::OpenTwo => (4, 18),
        Shape::WideTwo => (6, 24),
        Shape::Three => (9, 22),
        Shape::OpenThree => (48, 64),
        Shape::WideThree => (88, 40),
        Shape::Four => (84, 116),
        Shape::OpenFour | Shape::Five => (226, 72),
    }
}

#[derive(Clone, Copy)]
pub(super) struct WorthTable(&'static [Worth]);

impl WorthTable {
    pub(super) fn new() -> Self {
        static TABLE: LazyLock<Vec<Worth>> = LazyLock::new(|| {
            let shape = |code: usize| Shape::ALL.get(code & 0xf).copied().unwrap_or_default();
            (0..1 << 16).map(|code| Worth::of([0, 4, 8, 12].map(|at| shape(code >> at)))).collect()
        });
        Self(&TABLE)
    }

    pub(super) const fn get(self, shapes: Shapes) -> Worth {
        self.0[shapes.0 as usize]
    }
}
