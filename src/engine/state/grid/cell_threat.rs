//! What marking a free cell would threaten, from its shapes in all four directions.

use std::sync::LazyLock;

use strum::IntoEnumIterator;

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
pub(crate) struct Shapes(u16);

impl Shapes {
    pub(crate) const DEAD: Self = Self(0);

    /// The directions that have an open three.
    pub(crate) fn open_threes(self) -> usize {
        let is_open_three =
            |code| code == Shape::OpenThree as u16 || code == Shape::WideThree as u16;
        (0..4).filter(|direction| is_open_three(self.0 >> (4 * direction) & 0xf)).count()
    }

    pub(super) const fn with(self, direction: usize, shape: Shape) -> Self {
        let shift = 4 * direction;
        Self(self.0 & !(0xf << shift) | (shape as u16) << shift)
    }
}

/// Something for every combination of shapes.
pub(crate) struct ShapesTable<T>(Box<[T; 1 << 16]>);

impl<T: Copy + Default> ShapesTable<T> {
    pub(crate) fn new(of: impl Fn([Shape; 4]) -> T) -> Self {
        let mut table = Box::new([T::default(); 1 << 16]);
        for a in Shape::iter() {
            for b in Shape::iter() {
                for c in Shape::iter() {
                    for d in Shape::iter() {
                        let shapes = Shapes::DEAD.with(0, a).with(1, b).with(2, c).with(3, d);
                        table[usize::from(shapes.0)] = of([a, b, c, d]);
                    }
                }
            }
        }
        Self(table)
    }

    pub(crate) fn get(&self, shapes: Shapes) -> T {
        self.0[usize::from(shapes.0)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(2))]
pub(crate) struct CellThreat {
    pub(crate) threat: Threat,
    /// Whether it makes at least a three in two directions, so that a four here leads to another.
    pub(crate) follows_up: bool,
}

impl CellThreat {
    fn of(shapes: [Shape; 4]) -> Self {
        let [a, b, c, d] = shapes;
        let count = |from, to| {
            let one = |shape| usize::from(from <= shape && shape <= to);
            one(a) + one(b) + one(c) + one(d)
        };
        let fours = count(Shape::Four, Shape::Four) + 2 * count(Shape::OpenFour, Shape::OpenFour);
        let threat = match (fours, count(Shape::OpenThree, Shape::WideThree)) {
            _ if count(Shape::Five, Shape::Five) > 0 => Threat::Win,
            (2.., _) => Threat::Fork,
            (1, 1..) => Threat::FourThree,
            (1, 0) => Threat::Four,
            (0, 2..) => Threat::DoubleThree,
            (0, 1) => Threat::OpenThree,
            (0, 0) if count(Shape::Three, Shape::Three) > 0 => Threat::Three,
            (0, 0) => Threat::None,
        };
        Self { threat, follows_up: count(Shape::Three, Shape::Five) >= 2 }
    }

    pub(super) fn table() -> &'static ShapesTable<Self> {
        static TABLE: LazyLock<ShapesTable<CellThreat>> =
            LazyLock::new(|| ShapesTable::new(CellThreat::of));
        &TABLE
    }
}
