//! Large marks and numbers.

use ratatui::layout::Size;

use crate::rules::Mark;

/// The rows of a mark for a space that is more than one row high.
pub(super) fn mark(mark: Mark, Size { width, height }: Size, ascii: bool) -> Vec<String> {
    let drawn: &[&str] = match (mark, ascii, height) {
        (_, _, 7..) => return plotted(mark, height - 2 - 2 * (height / 11), ascii),
        (Mark::X, true, 2) if width < 6 => &[r"\ /", r"/ \"],
        (Mark::O, true, 2) if width < 6 => &[".-.", "'-'"],
        (Mark::X, true, 2) => &[r"\/", r"/\"],
        (Mark::O, true, 2) => &[".--.", "'--'"],
        (Mark::X, true, _) => &[r"\\ //", r" >X< ", r"// \\"],
        (Mark::O, true, _) => &[".---.", "|   |", "'---'"],
        (Mark::X, false, 2) if width < 6 => &["▀▄▀", "▀ ▀"],
        (Mark::O, false, 2) if width < 6 => &["█▀█", "▀▀▀"],
        (Mark::X, false, 2) => &["▀▄▄▀", "▄▀▀▄"],
        (Mark::O, false, 2) => &["▄▀▀▄", "▀▄▄▀"],
        (Mark::X, false, _) if width < 9 => &["▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"],
        (Mark::O, false, _) if width < 9 => &["▄▀▀▀▄", "█   █", " ▀▀▀ "],
        (Mark::X, false, _) if width < 11 => &["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
        (Mark::O, false, _) if width < 11 => &["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
        (Mark::X, false, _) => &["▀█▄ ▄█▀", "  ███  ", "▄█▀ ▀█▄"],
        (Mark::O, false, _) => &["▄█▀▀▀█▄", "██   ██", "▀█▄▄▄█▀"],
    };
    drawn.iter().map(|&row| row.to_owned()).collect()
}

/// A mark in thin lines, which cannot be taken for one that has been played.
pub(super) const fn sketch(mark: Mark, height: u16, ascii: bool) -> &'static [&'static str] {
    match (mark, ascii, height) {
        (Mark::X, true, _) | (Mark::X, _, ..=2) => &["x"],
        (Mark::O, true, _) | (Mark::O, _, ..=2) => &["o"],
        (Mark::X, _, ..=6) => &["╲ ╱", " ╳ ", "╱ ╲"],
        (Mark::O, _, ..=6) => &["╭───╮", "│   │", "╰───╯"],
        (Mark::X, ..) => &["╲   ╱", " ╲ ╱ ", "  ╳  ", " ╱ ╲ ", "╱   ╲"],
        (Mark::O, ..) => &["╭───────╮", "│       │", "│       │", "│       │", "╰───────╯"],
    }
}

/// A mark that fills this many rows.
pub(super) fn plotted(mark: Mark, rows: u16, ascii: bool) -> Vec<String> {
    let radius = f32::from(rows);
    let stroke = radius / 6.0 + 0.3;
    let inked = |column: u16, pixel_row: u16| {
        let (x, y) = (f32::from(column) - radius, f32::from(pixel_row) + 0.5 - radius);
        match mark {
            Mark::X => {
                (x.abs() - y.abs()).abs() < stroke * 1.2
                    && x.abs() + y.abs() < 2.0 * radius - stroke
            }
            // `hypot` would load the C maths library, which is a twentieth of the game's memory.
            Mark::O => ((x * x + y * y).sqrt() + stroke - radius - 0.3).abs() < stroke,
        }
    };
    pixels(Size::new(2 * rows + 1, rows), ascii.then_some(mark.into()), inked)
}

/// A number in figures of three by five pixels, each pixel `zoom` wide and high.
pub(super) fn number(number: u64, zoom: u16, ascii: bool) -> Vec<String> {
    // An octal digit for each row, from the top.
    const FIGURES: [u16; 10] =
        [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
    let digits = number.to_string().into_bytes();
    let inked = |column: u16, pixel_row: u16| {
        let (x, y) = (column / zoom, pixel_row / zoom);
        let figure = FIGURES[usize::from(digits[usize::from(x / 4)] - b'0')];
        x % 4 < 3 && y < 5 && figure >> (14 - 3 * y - x % 4) & 1 != 0
    };
    let size = Size::new((4 * digits.len() as u16 - 1) * zoom, (5 * zoom).div_ceil(2));
    pixels(size, ascii.then_some('#'), inked)
}

/// Draws in half-height pixels, which are about square. `ascii` is the character for two of them.
fn pixels(size: Size, ascii: Option<char>, inked: impl Fn(u16, u16) -> bool) -> Vec<String> {
    let [both, upper, lower] = ascii.map_or(['█', '▀', '▄'], |both| [both, '\'', '.']);
    let character = |column, row: u16| match (inked(column, 2 * row), inked(column, 2 * row + 1)) {
        (false, false) => ' ',
        (true, true) => both,
        (true, false) => upper,
        (false, true) => lower,
    };
    (0..size.height)
        .map(|row| (0..size.width).map(|column| character(column, row)).collect())
        .collect()
}
