//! Large marks.

use crate::board::Mark;

/// The rows of a mark for a cell of this size, which is more than one row high.
pub(super) fn rows(mark: Mark, width: u16, height: u16, ascii: bool) -> Vec<String> {
    let drawn: &[&str] = match (mark, ascii, height) {
        (_, _, 7..) => return plotted(mark, height - 2 - 2 * (height / 11), ascii),
        (Mark::X, true, 2) => &[r"\/", r"/\"],
        (Mark::O, true, 2) => &[".--.", "'--'"],
        (Mark::X, true, _) => &[r"\\ //", r" >X< ", r"// \\"],
        (Mark::O, true, _) => &[".---.", "|   |", "'---'"],
        (Mark::X, false, 2) => &["▀▄▄▀", "▄▀▀▄"],
        (Mark::O, false, 2) => &["▄▀▀▄", "▀▄▄▀"],
        (Mark::X, false, _) if width < 11 => &["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
        (Mark::O, false, _) if width < 11 => &["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
        (Mark::X, false, _) => &["▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄"],
        (Mark::O, false, _) => &["▄█▀▀▀█▄", "██   ██", "▀█▄▄▄█▀"],
    };
    drawn.iter().map(|&row| row.to_owned()).collect()
}

/// Plots a mark in half-height pixels, which are about square.
fn plotted(mark: Mark, rows: u16, ascii: bool) -> Vec<String> {
    let radius = f32::from(rows);
    let stroke = radius / 7.0 + 0.6;
    let inked = |column: u16, pixel_row: u16| {
        let (x, y) = (f32::from(column) - radius, f32::from(pixel_row) + 0.5 - radius);
        match mark {
            Mark::X => {
                (x.abs() - y.abs()).abs() < stroke * 1.2
                    && x.abs() + y.abs() < 2.0 * radius - stroke
            }
            Mark::O => (x.hypot(y) + stroke - radius - 0.3).abs() < stroke,
        }
    };
    let character = |column, row: u16| match (inked(column, 2 * row), inked(column, 2 * row + 1)) {
        (false, false) => ' ',
        (true, true) if ascii => mark.into(),
        (true, false) if ascii => '\'',
        (false, true) if ascii => '.',
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
    };
    (0..rows).map(|row| (0..=2 * rows).map(|column| character(column, row)).collect()).collect()
}
