//! Terminal screens as an animated SVG. Lines and blocks are drawn as shapes, so that they join up
//! in any font.

use std::collections::BTreeMap;
use std::fmt::Write;

use vt100::{Cell, Color, Screen};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const BACKGROUND: &str = "#1b1d24";

/// Each frame with its length in tenths of a second. Without animation, the first one shows.
pub fn animation(frames: &[(Screen, u32)]) -> String {
    let (rows, columns) = frames[0].0.size();
    let (width, height) = (columns * WIDTH + 20, rows * HEIGHT + 20);
    let total: u32 = frames.iter().map(|(_, tenths)| tenths).sum();
    let (mut keyframes, mut pictures, mut elapsed) = (String::new(), String::new(), 0);
    for (index, (screen, tenths)) in frames.iter().enumerate() {
        let top = index * usize::from(height);
        write!(
            keyframes,
            "{:.2}%{{transform:translateY(-{top}px)}}",
            f64::from(100 * elapsed) / f64::from(total)
        )
        .unwrap();
        writeln!(pictures, r#"<g transform="translate(10 {})">{}</g>"#, top + 10, picture(screen))
            .unwrap();
        elapsed += tenths;
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>A round of noughts and crosses with the coach, then ultimate and five in a row against the computer</title>
<style>text{{font:16.61px "DejaVu Sans Mono",Menlo,Consolas,monospace}}.b{{font-weight:bold}}
@keyframes play{{{keyframes}}}#film{{animation:play {total}00ms step-end infinite}}</style>
<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>
<g id="film">
{pictures}</g></svg>
"#
    )
}

fn picture(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let mut shapes: BTreeMap<&str, String> = BTreeMap::new();
    let mut text = String::new();
    for row in 0..rows {
        let mut runs: BTreeMap<(&str, bool), (u16, String)> = BTreeMap::new();
        for column in 0..columns {
            let (cell, x, y) = (screen.cell(row, column).unwrap(), column * WIDTH, row * HEIGHT);
            let symbol = cell.contents().chars().next().unwrap_or(' ');
            let drawn = rectangles(if cell.inverse() { '█' } else { symbol });
            for [left, top, width, height] in &drawn {
                write!(
                    shapes.entry(colour(cell)).or_default(),
                    "M{} {}h{width}v{height}h-{width}z",
                    x + left,
                    y + top
                )
                .unwrap();
            }
            if symbol != ' ' && (drawn.is_empty() || cell.inverse()) {
                let fill = if cell.inverse() { BACKGROUND } else { colour(cell) };
                let (start, letters) =
                    runs.entry((fill, cell.bold())).or_insert((column, String::new()));
                let gap = usize::from(column - *start) - letters.chars().count();
                letters.extend(std::iter::repeat_n(' ', gap).chain([symbol]));
            }
        }
        for ((fill, bold), (start, letters)) in runs {
            let class = if bold { r#" class="b""# } else { "" };
            let (x, y, length) =
                (start * WIDTH, row * HEIGHT + 15, letters.chars().count() * usize::from(WIDTH));
            let letters = letters.replace('&', "&amp;").replace('<', "&lt;").replace(' ', "\u{a0}");
            write!(text, r#"<text x="{x}" y="{y}" textLength="{length}" "#).unwrap();
            write!(text, r#"fill="{fill}"{class}>{letters}</text>"#).unwrap();
        }
    }
    shapes
        .into_iter()
        .map(|(fill, path)| format!(r#"<path fill="{fill}" d="{path}"/>"#))
        .chain([text])
        .collect()
}

/// Left, top, width and height of each part of a block or a line; none for other characters.
fn rectangles(symbol: char) -> Vec<[u16; 4]> {
    let arms = [
        "─╭╰├┬┴┼━┏┗┣┳┻╋┲┺╆╄╊┢┡╈╇╃╅┱┹╉",
        "─╮╯┤┬┴┼━┓┛┫┳┻╋┱┹╅╃╉┪┩╈╇╄╆┲┺╊",
        "│╰╯├┤┴┼┃┗┛┣┫┻╋┺┹╄╃╅╆╉╊┢┡┪┩╈╇",
        "│╭╮├┤┬┼┃┏┓┣┫┳╋┲┱╆╅╃╄╉╊┢┡┪┩╈╇",
    ];
    let thick = if "─│╭╮╰╯├┤┬┴┼".contains(symbol) { 1 } else { 2 };
    let (x, y) = (WIDTH / 2, HEIGHT / 2);
    let parts = [
        [x, y, WIDTH - x, thick],
        [0, y, x + thick, thick],
        [x, 0, thick, y + thick],
        [x, y, thick, HEIGHT - y],
    ];
    match symbol {
        '█' => vec![[0, 0, WIDTH, HEIGHT]],
        '▌' => vec![[0, 0, x, HEIGHT]],
        '▐' => vec![[x, 0, x, HEIGHT]],
        '▀' => vec![[0, 0, WIDTH, y]],
        '▄' => vec![[0, y, WIDTH, y]],
        '─' | '━' => vec![[0, y, WIDTH, thick]],
        '│' | '┃' => vec![[x, 0, thick, HEIGHT]],
        _ => arms
            .into_iter()
            .zip(parts)
            .filter(|(having, _)| having.contains(symbol))
            .map(|(_, part)| part)
            .collect(),
    }
}

fn colour(cell: &Cell) -> &'static str {
    let [normal, dim] = match cell.fgcolor() {
        Color::Idx(9) => ["#ff7a7a", "#8d4b4f"],
        Color::Idx(12) => ["#72b4ff", "#466891"],
        _ => ["#e2e4ea", "#80838c"],
    };
    if cell.dim() { dim } else { normal }
}
