//! A round in three rows of text: all of a small board, or the part of a large one around its last move.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Canvas, Context};
use crate::rules::{Cell, Round, SmallBoard};
use crate::tui::palette::{Role, Stone, Wood};
use crate::tui::scene::Scene;
use crate::tui::theme::BoardStyle;

pub(crate) const HEIGHT: u16 = 3;
/// A board of 3x3 fits in the first, and any other game needs the second.
pub(crate) const NARROW: u16 = 6;
pub(crate) const WIDE: u16 = 9;

pub(crate) fn draw(cx: &Context, round: &Round, area: Rect, canvas: &mut Canvas) {
    let rules = round.position().rules();
    let on_wood = cx.theme.look(rules) == BoardStyle::Stones;
    canvas.fill(area, cx.theme.ground(if on_wood { Role::Wood(Wood::Board) } else { Role::Tile }));
    if rules.has_small_boards() {
        draw_small_boards(cx, round, area, canvas);
    } else {
        canvas.within(area, |canvas| draw_cells(cx, round, on_wood, area, canvas));
    }
}

fn draw_cells(cx: &Context, round: &Round, on_wood: bool, area: Rect, canvas: &mut Canvas) {
    let size = round.position().size();
    let pitch = if size.width() == 3 && area.width >= WIDE { 3 } else { 2 };
    let columns = (area.width + 1) / pitch;
    let last = round.cells().last().copied().unwrap_or(size.centre());
    let start = |middle: u8, shown: u16, length: u8| {
        u16::from(middle).saturating_sub(shown / 2).min(u16::from(length).saturating_sub(shown))
    };
    let left = start(last.column(), columns, size.width());
    let top = start(last.row(), HEIGHT, size.height());
    let shown = Rect::new(left, top, columns, HEIGHT);
    let scene = Scene::new(round);
    for cell in
        size.cells().filter(|cell| shown.contains((cell.column().into(), cell.row().into()).into()))
    {
        let x = area.x + (u16::from(cell.column()) - left) * pitch;
        let y = screen_row(cx, area, u16::from(cell.row()) - top);
        let (symbol, style) = if on_wood { point(cx, round, cell) } else { tile(cx, &scene, cell) };
        let is_struck = scene.losing_lines().iter().any(|line| line.contains(cell));
        let side = if is_struck { cx.theme.glyphs.grid.horizontal } else { " " };
        canvas.set_string(
            x,
            y,
            if pitch == 3 { format!("{side}{symbol}{side}") } else { format!("{symbol}{side}") },
            style,
        );
    }
}

fn tile(cx: &Context, scene: &Scene, cell: Cell) -> (String, Style) {
    let theme = cx.theme;
    let position = scene.round.position();
    let Some(mark) = position.mark_at(cell) else {
        return (theme.glyphs.dot.to_owned(), theme.ink(Role::Faint));
    };
    match scene.strike_at(cell) {
        Some(_) if scene.losing_lines().is_empty() => {
            (mark.to_string(), theme.chip(Role::Mark(mark)))
        }
        Some(_) => (mark.to_string(), theme.ink(Role::Muted)),
        None if position.fading() == Some(cell) && !scene.round.is_over() => {
            (mark.letter().to_lowercase(), theme.ink(Role::FadedMark(mark)))
        }
        None => (mark.to_string(), theme.mark(mark)),
    }
}

fn point(cx: &Context, round: &Round, cell: Cell) -> (String, Style) {
    match round.position().mark_at(cell) {
        Some(mark) => ("●".to_owned(), cx.theme.ink(Stone::of(mark, round.black()).role())),
        None => (cx.theme.glyphs.dot.to_owned(), cx.theme.ink(Role::Wood(Wood::Line))),
    }
}

/// A small board is its winner's letter, or else its middle row.
fn draw_small_boards(cx: &Context, round: &Round, area: Rect, canvas: &mut Canvas) {
    let theme = cx.theme;
    let position = round.position();
    for (place, board) in (0..).zip(SmallBoard::all()) {
        let x = area.x + 3 * (place % 3);
        let y = screen_row(cx, area, place / 3);
        if let Some(winner) = board.winner(position.diagram()) {
            canvas.set_string(x, y, format!(" {winner} "), theme.chip(Role::Mark(winner)));
            continue;
        }
        let symbol = |place| match position.mark_at(board.cell(place)) {
            Some(mark) => mark.letter().to_lowercase(),
            None => theme.glyphs.dot.to_owned(),
        };
        let ground = if place % 2 == 0 { Role::Tile } else { Role::CursorTile };
        canvas.set_string(
            x,
            y,
            (3..6).map(symbol).collect::<String>(),
            theme.ink(Role::Muted).patch(theme.ground(ground)),
        );
    }
}

const fn screen_row(cx: &Context, area: Rect, row: u16) -> u16 {
    area.y + if cx.is_flipped { HEIGHT - 1 - row } else { row }
}
