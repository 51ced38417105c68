//! The score, the result of a finished round, and the move history.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Draw, put_centred};
use super::history::History;
use super::{art, titled};
use crate::rules::Mark;
use crate::session::Mode;
use crate::text::keys::Key;
use crate::text::{Msg, fit, say};
use crate::tui::app::{App, Control};
use crate::tui::palette::{Stone, WOOD};
use crate::tui::scene::WinAnimation;
use crate::tui::theme::{BoardStyle, Theme};

/// A panel lower than this saves two rows by leaving its boxes open at the bottom.
pub(super) const ROOMY: u16 = 12;
/// The result gets no room that these need.
const NEWEST_MOVES: usize = 9;

/// One of the boxes in a panel of this area.
pub(super) fn panel_box(app: &App, panel: Rect, title: &str) -> Block<'static> {
    let borders = if panel.height >= ROOMY { Borders::ALL } else { Borders::ALL - Borders::BOTTOM };
    titled(app.theme, title).borders(borders)
}

pub(super) fn draw(app: &App, area: Rect, canvas: &mut Canvas) {
    let roomy = area.height >= ROOMY;
    let block = |title| panel_box(app, area, &app.text.say(title));
    let below = |above: Rect| Rect {
        y: above.bottom(),
        height: area.bottom().saturating_sub(above.bottom()),
        ..area
    };
    // Practice has no score.
    if let Mode::Practice(..) = app.mode() {
        return History::of(app).draw(block(Msg::Moves), area, canvas);
    }
    let score = Rect { height: 4 + u16::from(roomy), ..area };
    draw_score(app, block(Msg::Score).inner(score), canvas);
    block(Msg::Score).draw(score, canvas);

    let (history, moves) = (History::of(app), block(Msg::Moves));
    let mut rest = below(score);
    if let Some(result) = app.round().result() {
        let card = |zoom: u16| (zoom, Rect { height: 3 + 2 * zoom, ..rest });
        let needed = NEWEST_MOVES.min(app.round().cells().len());
        let fits = |&(zoom, card): &(u16, Rect)| {
            let figures: usize = figures(app, zoom).iter().map(|rows| rows[0].width()).sum();
            card.bottom() + 2 <= area.bottom()
                && history.capacity(moves.inner(below(card))) >= needed
                && figures + usize::from(8 + 4 * zoom) <= area.width.into()
        };
        if let Some((zoom, card)) = [2, 1].map(card).into_iter().find(fits) {
            draw_result(app, result.winner, zoom, card, canvas);
            canvas.add_control(card, Control::Key(Key::Char('r')));
            rest = below(card);
        }
    }
    history.draw(moves, rest, canvas);
}

fn draw_score(app: &App, area: Rect, canvas: &mut Canvas) {
    let (score, round, theme) = (app.current_match().score(), app.round(), app.theme);
    let row = |label: Vec<Span<'static>>, names: &[String], count: u64, to_move: bool| {
        let (style, mut line, count) = (label[0].style, Line::from(label), count.to_string());
        let room = usize::from(area.width).saturating_sub(line.width() + count.len());
        let pointer = if to_move { theme.glyphs.pointers[1] } else { "" };
        // There is always room for the pointer, so that a name does not change with the turn.
        let longest = room.saturating_sub(4);
        let name = names.iter().find(|it| it.width() <= longest).or(names.last());
        let name = fit::start(name.map_or("", String::as_str), longest, theme.glyphs.ellipsis);
        let words = fit::pad(format!(" {name} {pointer}").trim_end(), room);
        line.extend([
            Span::styled(words, if to_move { style } else { Theme::PLAIN }),
            Span::styled(count, Theme::STRONG),
        ]);
        line
    };
    let player = |mark: Mark| {
        let stone =
            (theme.look(app.rules()) == BoardStyle::Stones).then(|| Stone::of(mark, round.black()));
        let mut label = vec![Span::styled(mark.letter(), theme.mark(mark)), Span::raw(" ")];
        label.extend(stone.map(|it| Span::styled(" ● ", theme.painted(it.paint(), WOOD))));
        let to_move = !round.is_over() && round.position().turn() == mark;
        row(label, &names(app, mark, stone), score.wins[mark], to_move)
    };
    let draws = row(vec![Span::raw(app.text.say(Msg::Draws))], &[], score.draws, false);
    Paragraph::new(vec![player(Mark::X), player(Mark::O), draws]).draw(area, canvas);
}

/// The ways to name a side in the score, the fullest first.
fn names(app: &App, mark: Mark, stone: Option<Stone>) -> Vec<String> {
    let (text, match_) = (&app.text, app.current_match());
    let mut names = vec![text.player(match_, mark)];
    // The level says more than the start of "Computer" would.
    let level =
        if match_.names()[mark].is_empty() { match_.config().seat(mark).level() } else { None };
    names.extend(level.map(|it| text.level(it)));
    let side = text.say(match (stone, mark) {
        (Some(stone), _) => stone.name(),
        (None, Mark::X) => Msg::Crosses,
        (None, Mark::O) => Msg::Noughts,
    });
    if names[0].is_empty() {
        return vec![side];
    }
    if stone.is_none() {
        return names;
    }
    let with_stone = names.iter().map(|it| format!("{it}, {}", side.to_lowercase()));
    with_stone.chain(names.clone()).collect()
}

/// Each side's wins in large figures. The winner's goes up as the stroke ends.
fn figures(app: &App, zoom: u16) -> [Vec<String>; 2] {
    let winner = app.round().winner();
    Mark::BOTH.map(|mark| {
        let pending = winner == Some(mark) && app.board().animation != WinAnimation::WHOLE;
        art::number(
            app.current_match().score().wins[mark].saturating_sub(pending.into()),
            zoom,
            app.theme.glyphs.ascii,
        )
    })
}

fn draw_result(app: &App, winner: Option<Mark>, zoom: u16, area: Rect, canvas: &mut Canvas) {
    let (theme, text) = (app.theme, &app.text);
    let style = theme.card(winner);
    let room = usize::from(area.width) - 4;
    let title = winner.map_or_else(
        || text.say(Msg::Draw),
        |mark| {
            let (name, level) = (
                &app.current_match().names()[mark],
                app.current_match().config().seat(mark).level(),
            );
            // A name of the game's own gives way to a shorter one, and is never cut.
            let shorter = match level {
                Some(level) if name.is_empty() => {
                    vec![text.say(Msg::TheComputer), text.level(level)]
                }
                _ => Vec::new(),
            };
            let names = [text.player(app.current_match(), mark)].into_iter().chain(shorter);
            let titles: Vec<_> =
                names.filter(|it| !it.is_empty()).map(|it| say!(text, Winner, name: it)).collect();
            let cut = if !name.is_empty() { titles.first() } else { None };
            titles
                .iter()
                .find(|it| it.width() <= room)
                .or(cut)
                .cloned()
                .unwrap_or_else(|| say!(text, Winner, name: mark))
        },
    );
    let title = format!(" {} ", fit::start(&title, room, theme.glyphs.ellipsis));
    let block = Block::bordered().border_set(theme.glyphs.heavy).style(style);
    let inner = block.inner(area);
    block.title(Line::styled(title, style.reversed()).centered()).draw(area, canvas);
    let gap = 2 + 2 * zoom;
    let middle = inner.x + inner.width / 2;
    let [x, o] = figures(app, zoom);
    let [x_width, o_width] = [&x, &o].map(|rows| rows[0].width() as u16);
    let left = (middle - gap / 2)
        .saturating_sub(x_width)
        .clamp(inner.x + 2, inner.right() - x_width - gap - o_width - 2);
    let column = |x, width| Rect { x, width, ..inner };
    put_centred(canvas, column(left - 2, 1), &["X"], theme.card(Some(Mark::X)));
    put_centred(canvas, column(left, x_width), &x, theme.card(Some(Mark::X)));
    put_centred(
        canvas,
        column(left + x_width, gap),
        &[theme.glyphs.heavy.horizontal_top.repeat(2)],
        theme.card(None),
    );
    put_centred(canvas, column(left + x_width + gap, o_width), &o, theme.card(Some(Mark::O)));
    put_centred(
        canvas,
        column(left + x_width + gap + o_width + 1, 1),
        &["O"],
        theme.card(Some(Mark::O)),
    );
}
