//! The large marks of an outlined board.

use ratatui::layout::Size;

use super::sprite::Sprite;
use crate::rules::Mark;

/// The rows of a mark for a space that is more than one row high.
pub(super) fn mark(mark: Mark, Size { width, height }: Size, ascii: bool) -> Vec<String> {
    // Small marks in ASCII are clearer as strokes than as pixels.
    let has_pixels = height >= 7 || (!ascii && height >= 3);
    let side = if height < 5 { 2 * height - 1 } else { (2 * height).min(width) * 3 / 4 };
    if has_pixels && let Some(sprite) = Sprite::mark(mark, side) {
        return in_characters(
            sprite,
            if ascii { [mark.into(), '\'', '.'] } else { ['█', '▀', '▄'] },
        );
    }
    let drawn: &[&str] = match (mark, ascii, height) {
        (Mark::X, true, 2) if width < 6 => &[r"\ /", r"/ \"],
        (Mark::O, true, 2) if width < 6 => &[".-.", "'-'"],
        (Mark::X, true, 2) => &[r"\/", r"/\"],
        (Mark::O, true, 2) => &[".--.", "'--'"],
        (Mark::X, true, _) => &[r"\\ //", r" >X< ", r"// \\"],
        (Mark::O, true, _) => &[".---.", "|   |", "'---'"],
        (Mark::X, false, _) if width < 6 => &["▀▄▀", "▀ ▀"],
        (Mark::O, false, _) if width < 6 => &["█▀█", "▀▀▀"],
        (Mark::X, false, _) => &["▀▄▄▀", "▄▀▀▄"],
        (Mark::O, false, _) => &["▄▀▀▄", "▀▄▄▀"],
    };
    drawn.iter().map(|&row| row.to_owned()).collect()
}

/// The characters are for both pixels of a place, the upper one and the lower one.
fn in_characters(sprite: Sprite, [both, upper, lower]: [char; 3]) -> Vec<String> {
    // A spare half row goes on top, as text is centred a little high.
    let is_inked = |x, y: u16| y > 0 && sprite.is_inked(x, y - 1);
    let character = |x, row: u16| match (is_inked(x, 2 * row), is_inked(x, 2 * row + 1)) {
        (false, false) => ' ',
        (true, true) => both,
        (true, false) => upper,
        (false, true) => lower,
    };
    let row = |row| (0..sprite.width).map(|x| character(x, row)).collect();
    (0..sprite.height.div_ceil(2)).map(row).collect()
}
