//! Terminal screens as an animated SVG. Lines and blocks are drawn as shapes, so that they join up
//! in any font.

use std::collections::BTreeMap;
use std::fmt::Write;

use vt100::{Cell, Color, Screen};

const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const BACKGROUND: &str = "#0f1117";

/// Each frame with its length in tenths of a second. Without animation, the first one shows.
pub fn animation(frames: &[(Screen, u32)]) -> String {
    let (rows, columns) = frames[0].0.size();
    let width = columns * WIDTH + 20;
    let height = rows * HEIGHT + 20;
    let total: u32 = frames.iter().map(|(_, tenths)| tenths).sum();
    let mut keyframes = String::new();
    let mut pictures = String::new();
    let mut elapsed = 0;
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
<title>A round of noughts and crosses, then ultimate and five in a row against the computer</title>
<style>path{{shape-rendering:crispEdges}}text{{font:16.61px "DejaVu Sans Mono",Menlo,Consolas,monospace}}.b{{font-weight:bold}}
@keyframes play{{{keyframes}}}#film{{animation:play {total}00ms step-end infinite}}</style>
<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>
<g id="film">
{pictures}</g></svg>
"#
    )
}

fn picture(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let mut backgrounds = Paths::new();
    let mut shapes = Paths::new();
    let mut text = String::new();
    for row in 0..rows {
        let cells: Vec<_> = (0..columns).map(|column| screen.cell(row, column).unwrap()).collect();
        let mut left = 0;
        for run in cells.chunk_by(|a, b| colours(a).1 == colours(b).1) {
            let width = run.len() as u16 * WIDTH;
            let (_, background) = colours(run[0]);
            if background != BACKGROUND {
                add(&mut backgrounds, background, [left, row * HEIGHT, width, HEIGHT]);
            }
            left += width;
        }
        let mut runs: BTreeMap<(String, bool), (u16, String)> = BTreeMap::new();
        for (column, cell) in (0..).zip(cells) {
            let symbol = cell.contents().chars().next().unwrap_or(' ');
            let (ink, _) = colours(cell);
            let drawn = rectangles(symbol);
            for &[x, y, width, height] in &drawn {
                add(
                    &mut shapes,
                    ink.clone(),
                    [column * WIDTH + x, row * HEIGHT + y, width, height],
                );
            }
            if symbol != ' ' && drawn.is_empty() {
                let (start, letters) =
                    runs.entry((ink, cell.bold())).or_insert((column, String::new()));
                let gap = usize::from(column - *start) - letters.chars().count();
                letters.extend(std::iter::repeat_n(' ', gap).chain([symbol]));
            }
        }
        for ((fill, bold), (start, letters)) in runs {
            let class = if bold { r#" class="b""# } else { "" };
            let x = start * WIDTH;
            let y = row * HEIGHT + 15;
            let length = letters.chars().count() * usize::from(WIDTH);
            let letters = letters.replace('&', "&amp;").replace('<', "&lt;").replace(' ', "\u{a0}");
            write!(text, r#"<text x="{x}" y="{y}" textLength="{length}" "#).unwrap();
            write!(text, r#"fill="{fill}"{class}>{letters}</text>"#).unwrap();
        }
    }
    backgrounds.into_iter().chain(shapes).map(path).chain([text]).collect()
}

/// The rectangles of each colour.
type Paths = BTreeMap<String, Vec<[u16; 4]>>;

/// A rectangle that goes on from a recent one is joined to it, which halves the file.
fn add(paths: &mut Paths, colour: String, [x, y, width, height]: [u16; 4]) {
    let rectangles = paths.entry(colour).or_default();
    let reaches = |run: &&mut [u16; 4]| {
        (run[1], run[3]) == (y, height) && (run[0]..=run[0] + run[2]).contains(&x)
    };
    match rectangles.iter_mut().rev().take(5).find(reaches) {
        Some(last) => last[2] = last[2].max(x + width - last[0]),
        None => rectangles.push([x, y, width, height]),
    }
}

fn path((fill, rectangles): (String, Vec<[u16; 4]>)) -> String {
    let outline = |[x, y, width, height]: [u16; 4]| format!("M{x} {y}h{width}v{height}h-{width}z");
    format!(
        r#"<path fill="{fill}" d="{}"/>"#,
        rectangles.into_iter().map(outline).collect::<String>()
    )
}

/// Left, top, width and height of each part of a block or a line; none for other characters.
fn rectangles(symbol: char) -> Vec<[u16; 4]> {
    let arms = [
        "┌└─╭╰├┬┴┼━┏┗┣┳┻╋┲┺╆╄╊┢┡╈╇╃╅┱┹╉",
        "┐┘─╮╯┤┬┴┼━┓┛┫┳┻╋┱┹╅╃╉┪┩╈╇╄╆┲┺╊",
        "└┘│╰╯├┤┴┼┃┗┛┣┫┻╋┺┹╄╃╅╆╉╊┢┡┪┩╈╇",
        "┌┐│╭╮├┤┬┼┃┏┓┣┫┳╋┲┱╆╅╃╄╉╊┢┡┪┩╈╇",
    ];
    let thick =
        if "┌┐└┘─│╭╮╰╯├┤┬┴┼".contains(symbol) { 1 } else { 2 };
    let x = WIDTH / 2;
    let y = HEIGHT / 2;
    let parts = [
        [x, y, WIDTH - x, thick],
        [0, y, x + thick, thick],
        [x, 0, thick, y + thick],
        [x, y, thick, HEIGHT - y],
    ];
    match symbol {
        '▁'..='█' => {
            let height = (symbol as u16 - '▀' as u16) * HEIGHT / 8;
            vec![[0, HEIGHT - height, WIDTH, height]]
        }
        '▉'..='▏' => vec![[0, 0, ('▐' as u16 - symbol as u16) * WIDTH / 8, HEIGHT]],
        '▀' => vec![[0, 0, WIDTH, y]],
        '▘' => vec![[0, 0, x, y]],
        '▝' => vec![[x, 0, x, y]],
        '▖' => vec![[0, y, x, y]],
        '▗' => vec![[x, y, x, y]],
        '▚' => vec![[0, 0, x, y], [x, y, x, y]],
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

/// Returns the colours of the text and of the background.
fn colours(cell: &Cell) -> (String, String) {
    let hex = |colour, default: &str| match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        Color::Idx(9) => "#ff7a68".to_owned(),
        Color::Idx(12) => "#60beff".to_owned(),
        _ => default.to_owned(),
    };
    let text = hex(cell.fgcolor(), if cell.dim() { "#80838c" } else { "#e2e4ea" });
    let background = hex(cell.bgcolor(), BACKGROUND);
    if cell.inverse() { (background, text) } else { (text, background) }
}
