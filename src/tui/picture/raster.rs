//! Turns figures into pixels.

use std::ops::Range;

use noto_sans_mono_bitmap::{FontWeight, get_raster};

use super::figure::{Figure, Outline, PixelPoint, Rgb, font_size};
use super::{Patch, Picture};

/// An edge has this many shades, which keeps a picture within sixel's 256 colours.
const SHADES: u16 = 5;

/// The pixels of a patch, row by row. Each is the same whichever patch it is drawn in.
pub(super) fn render(picture: &Picture, patch: Patch) -> Vec<Rgb> {
    let mut pixels = vec![picture.background; patch.width * patch.height];
    for figure in &picture.figures {
        let columns = covered(figure.bounds.left, figure.bounds.right, patch.x, patch.width);
        if columns.is_empty() {
            continue;
        }
        for y in covered(figure.bounds.top, figure.bounds.bottom, patch.y, patch.height) {
            let start = (y - patch.y) * patch.width + columns.start - patch.x;
            let row = &mut pixels[start..start + columns.len()];
            match figure.outline {
                Outline::Letter { letter, height } => {
                    draw_letter(figure, letter, height, (columns.start, y), row)
                }
                _ => draw_outline(figure, (columns.start, y), row),
            }
        }
    }
    pixels
}

/// Those of `length` pixels from `start` whose centres lie between two edges.
fn covered(low: f32, high: f32, start: usize, length: usize) -> Range<usize> {
    ((low + 0.5) as usize).max(start)..((high + 0.5) as usize).min(start + length)
}

fn draw_outline(figure: &Figure, (left, y): (usize, usize), row: &mut [Rgb]) {
    let mut index = 0;
    while index < row.len() {
        let distance =
            figure.outline.distance(PixelPoint::new((left + index) as f32 + 0.5, y as f32 + 0.5));
        // No edge is nearer than that, so a run of pixels is wholly inside or outside.
        let run = (distance.abs() as usize).clamp(1, row.len() - index);
        if distance <= -0.5 {
            row[index..index + run].fill(figure.colour);
        } else if distance < 0.5 {
            blend(&mut row[index], figure.colour, 0.5 - distance);
        }
        index += run;
    }
}

fn draw_letter(
    figure: &Figure,
    letter: char,
    height: usize,
    (left, y): (usize, usize),
    row: &mut [Rgb],
) {
    let Some(raster) = get_raster(letter, FontWeight::Regular, font_size(height)) else { return };
    let y = (y as f32 - figure.bounds.top) as usize;
    for (x, pixel) in ((left as f32 - figure.bounds.left) as usize..).zip(row) {
        // The font is thin for its size, so it is inked a little more.
        blend(pixel, figure.colour, f32::from(raster.pixel(x, y).unwrap_or(0)) / 200.0);
    }
}

fn blend(pixel: &mut Rgb, colour: Rgb, share: f32) {
    let shade = ((share * f32::from(SHADES) + 0.5) as u16).min(SHADES);
    for channel in 0..3 {
        let mixed =
            u16::from(colour[channel]) * shade + u16::from(pixel[channel]) * (SHADES - shade);
        pixel[channel] = (mixed / SHADES) as u8;
    }
}
