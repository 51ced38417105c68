//! What a picture is made of. Each figure knows how far any point is from its edge, which gives it smooth edges.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster_width};

pub(crate) type Rgb = [u8; 3];

const FONT_SIZES: [RasterHeight; 4] =
    [RasterHeight::Size32, RasterHeight::Size24, RasterHeight::Size20, RasterHeight::Size16];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PixelPoint {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl PixelPoint {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn moved(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// The point at this share of the way to another.
    pub(crate) const fn towards(self, other: Self, share: f32) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
}

impl Bounds {
    /// The rectangle with these opposite corners.
    pub(crate) const fn between(one: PixelPoint, other: PixelPoint) -> Self {
        Self {
            left: one.x.min(other.x),
            top: one.y.min(other.y),
            right: one.x.max(other.x),
            bottom: one.y.max(other.y),
        }
    }

    pub(crate) const fn around(centre: PixelPoint, reach: f32) -> Self {
        Self::between(centre, centre).grown(reach)
    }

    pub(crate) const fn grown(self, by: f32) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    pub(crate) const fn centre(self) -> PixelPoint {
        PixelPoint::new((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub(crate) const fn width(self) -> f32 {
        self.right - self.left
    }

    /// The distance from the edge of this rectangle with round corners. It is negative inside.
    fn distance(self, radius: f32, point: PixelPoint) -> f32 {
        let x = (self.left - point.x).max(point.x - self.right) + radius;
        let y = (self.top - point.y).max(point.y - self.bottom) + radius;
        length(x.max(0.0), y.max(0.0)) + x.max(y).min(0.0) - radius
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Outline {
    Solid {
        area: Bounds,
        radius: f32,
    },
    /// The line lies inside the area.
    Frame {
        area: Bounds,
        radius: f32,
        width: f32,
    },
    Stroke {
        from: PixelPoint,
        to: PixelPoint,
        width: f32,
    },
    /// What lies between a sloping line and the level `base`.
    Slope {
        from: PixelPoint,
        to: PixelPoint,
        base: f32,
    },
    /// Its top left corner is that of the figure's bounds.
    Letter {
        letter: char,
        height: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    pub(super) outline: Outline,
    pub(super) colour: Rgb,
    /// Nothing of it is drawn outside these.
    pub(super) bounds: Bounds,
}

impl Figure {
    /// A rectangle with round corners.
    pub(crate) const fn solid(area: Bounds, radius: f32, colour: Rgb) -> Self {
        Self { outline: Outline::Solid { area, radius }, colour, bounds: area.grown(1.0) }
    }

    pub(crate) const fn frame(area: Bounds, radius: f32, width: f32, colour: Rgb) -> Self {
        Self { outline: Outline::Frame { area, radius, width }, colour, bounds: area.grown(1.0) }
    }

    pub(crate) const fn disc(centre: PixelPoint, radius: f32, colour: Rgb) -> Self {
        Self::solid(Bounds::around(centre, radius), radius, colour)
    }

    pub(crate) const fn ring(centre: PixelPoint, radius: f32, width: f32, colour: Rgb) -> Self {
        Self::frame(Bounds::around(centre, radius), radius, width, colour)
    }

    /// A line with round ends.
    pub(crate) const fn stroke(from: PixelPoint, to: PixelPoint, width: f32, colour: Rgb) -> Self {
        let bounds = Bounds::between(from, to).grown(width / 2.0 + 1.0);
        Self { outline: Outline::Stroke { from, to, width }, colour, bounds }
    }

    /// `from` is to the left of `to`.
    pub(crate) const fn slope(from: PixelPoint, to: PixelPoint, base: f32, colour: Rgb) -> Self {
        let line = Bounds::between(from, to);
        let bounds = Bounds { top: line.top.min(base), bottom: line.bottom.max(base), ..line };
        Self { outline: Outline::Slope { from, to, base }, colour, bounds }
    }

    /// Sets ASCII text around a point, in the largest size whose rows are at most `height` apart.
    pub(crate) fn text(
        text: &str,
        centre: PixelPoint,
        height: f32,
        colour: Rgb,
    ) -> impl Iterator<Item = Self> {
        let size = font_size(height as usize);
        let width = get_raster_width(FontWeight::Regular, size) as f32;
        let height = size.val();
        let corner = centre.moved(-width * text.len() as f32 / 2.0, -(height as f32) / 2.0);
        text.chars().zip(0_u8..).map(move |(letter, index)| {
            let corner =
                PixelPoint::new(corner.x.round() + width * f32::from(index), corner.y.round());
            let bounds = Bounds::between(corner, corner.moved(width, height as f32));
            Self { outline: Outline::Letter { letter, height }, colour, bounds }
        })
    }

    /// Only the part within `clip`.
    pub(crate) const fn clipped(self, clip: Bounds) -> Self {
        let own = self.bounds;
        let bounds = Bounds {
            left: own.left.max(clip.left),
            top: own.top.max(clip.top),
            right: own.right.min(clip.right),
            bottom: own.bottom.min(clip.bottom),
        };
        Self { bounds, ..self }
    }
}

impl Outline {
    /// It is negative inside, and never more than the true distance. A letter has none.
    #[inline]
    pub(super) fn distance(&self, point: PixelPoint) -> f32 {
        match *self {
            Self::Solid { area, radius } => area.distance(radius, point),
            Self::Frame { area, radius, width } => {
                (area.distance(radius, point) + width / 2.0).abs() - width / 2.0
            }
            Self::Stroke { from, to, width } => {
                let across = to.x - from.x;
                let down = to.y - from.y;
                let along = (point.x - from.x) * across + (point.y - from.y) * down;
                let share = along / (across * across + down * down).max(f32::EPSILON);
                let nearest = from.towards(to, share.clamp(0.0, 1.0));
                length(point.x - nearest.x, point.y - nearest.y) - width / 2.0
            }
            Self::Slope { from, to, base } => {
                let gradient = (to.y - from.y) / (to.x - from.x).max(f32::EPSILON);
                let line = from.y + gradient * (point.x - from.x);
                (line.min(base) - point.y).max(point.y - line.max(base)) / length(1.0, gradient)
            }
            Self::Letter { .. } => f32::INFINITY,
        }
    }
}

pub(super) fn font_size(height: usize) -> RasterHeight {
    FONT_SIZES.into_iter().find(|size| size.val() <= height).unwrap_or(RasterHeight::Size16)
}

/// `hypot` would load the C maths library, which costs memory.
#[inline]
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
