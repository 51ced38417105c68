//! A board that paints its own background, and so looks the same on a light and a dark terminal.

pub(super) mod nested;
mod painter;

pub(super) mod stones;
pub(super) mod tiles;

pub(super) use painter::Painter;
