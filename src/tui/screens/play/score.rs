//! The score, with a dot for each of the last rounds.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::rules::Mark;
use crate::session::Play;
use crate::session::matches::{LadderProgress, Match, RUN};
use crate::text::{Msg, fit, say};
use crate::tui::palette::{Role, Wood};
use crate::tui::theme::Theme;
use crate::tui::view::{Canvas, Context, Draw, Panel, Section, figures};

const MOST_DOTS: usize = 8;
/// From this size of window on, the wins are large figures, once there is a score and while two digits hold it.
const LARGE_WINDOW: Size = Size::new(120, 40);
const LARGEST_FIGURE: u64 = 99;
const LARGE_ROWS: u16 = figures::HEIGHT + 4;

pub(super) fn draw(cx: &Context, play: &Play, panel: &mut Panel, canvas: &mut Canvas) {
    let match_ = play.current_match();
    let score = match_.score();
    let title = cx.text.say(Msg::Score);
    let progress = if panel.is_roomy { play.ladder_progress() } else { None };
    let is_large = cx.window.width >= LARGE_WINDOW.width
        && cx.window.height >= LARGE_WINDOW.height
        && score.games() > 0
        && Mark::BOTH.iter().all(|&mark| score.wins[mark] <= LARGEST_FIGURE);
    let rows = if is_large { LARGE_ROWS } else { 3 };
    let section = panel.section(&title, rows + u16::from(progress.is_some()), canvas);
    if let Some(progress) = progress
        && let Some(row) = section.text.rows().nth(rows.into())
    {
        let line = way_to_beat(cx, progress);
        if is_large { line.centered().draw(row, canvas) } else { canvas.put_line(row, &line) }
    }
    let room = usize::from(section.title.width).saturating_sub(title.width() + 2);
    section.put_aside(&dots(cx, match_, room), canvas);
    if is_large {
        draw_figures(cx, match_, section.text, canvas);
    } else {
        draw_rows(cx, match_, &section, canvas);
    }
}

/// Each side's wins stand over its name, and the draws come under both.
fn draw_figures(cx: &Context, match_: &Match, area: Rect, canvas: &mut Canvas) {
    let theme = cx.theme;
    let score = match_.score();
    let row = |index| Rect { y: area.y + index, height: 1, ..area };
    let half = area.width / 2 - 1;
    for (mark, x) in [(Mark::X, area.x), (Mark::O, area.right() - half)] {
        let role = if cx.black.is_some() { Role::Text } else { Role::Mark(mark) };
        let place = Rect::new(x, area.y + 1, half, figures::HEIGHT);
        figures::draw(theme, &score.wins[mark].to_string(), role, place, canvas);
        let round = match_.round();
        let to_move = !round.is_over() && round.actor() == mark;
        let line = player(cx, match_, mark, to_move, half.into());
        line.centered().draw(Rect { x, width: half, ..row(figures::HEIGHT + 2) }, canvas);
    }
    Line::from(Span::styled(theme.glyphs.grid.horizontal.repeat(2), theme.ink(Role::Faint)))
        .centered()
        .draw(row(1 + figures::HEIGHT / 2), canvas);
    let draws = format!("{} {}", cx.text.say(Msg::Draws), score.draws);
    Line::styled(draws, theme.ink(Role::Muted)).centered().draw(row(figures::HEIGHT + 3), canvas);
}

fn draw_rows(cx: &Context, match_: &Match, section: &Section, canvas: &mut Canvas) {
    let theme = cx.theme;
    let round = match_.round();
    let score = match_.score();
    // A badge starts with a space, which goes in the padding.
    let area = Rect { x: section.text.x - 1, width: section.text.width + 1, ..section.text };
    let width = usize::from(area.width);
    let rows = section.body.rows().zip(area.rows());
    for ((row, text), side) in rows.zip([Some(Mark::X), Some(Mark::O), None]) {
        let count = side.map_or(score.draws, |mark| score.wins[mark]).to_string();
        let to_move = side.filter(|&mark| !round.is_over() && round.actor() == mark);
        if let Some(mark) = to_move {
            let ground = if cx.stone(mark).is_some() { Role::Raised } else { Role::Tint(mark) };
            canvas.fill(row, theme.ground(ground));
            canvas.fill(Rect { width: 1, ..row }, theme.ground(cx.side_role(mark)));
        }
        let mut line = match side {
            Some(mark) => {
                player(cx, match_, mark, to_move.is_some(), width.saturating_sub(count.len() + 1))
            }
            None => Line::from(Span::styled(
                format!(" {}", cx.text.say(Msg::Draws)),
                theme.ink(Role::Muted),
            )),
        };
        line.push_span(Span::styled(
            format!("{count:>0$}", width.saturating_sub(line.width())),
            Theme::STRONG,
        ));
        canvas.put_line(text, &line);
    }
}

pub(crate) fn way_to_beat(
    cx: &Context,
    LadderProgress { level, rounds, .. }: LadderProgress,
) -> Line<'static> {
    let theme = cx.theme;
    let [done, to_do] = cx.theme.glyphs.rounds;
    let words = say!(cx.text, LadderWay, level: cx.text.level(level));
    Line::from(vec![
        Span::styled(done.repeat(rounds), theme.ink(Role::Accent)),
        Span::styled(format!("{} {words}", to_do.repeat(RUN - rounds)), theme.ink(Role::Muted)),
    ])
}

fn player(cx: &Context, match_: &Match, mark: Mark, to_move: bool, room: usize) -> Line<'static> {
    let theme = cx.theme;
    let mut line = Line::from(cx.badge(mark));
    // A theme that cannot light the row points at it. The room is kept, so that a name does not change with the turn.
    let pointer =
        if theme.is_painted() { String::new() } else { format!(" {}", theme.glyphs.pointers[1]) };
    let room = room.saturating_sub(line.width() + 1 + pointer.width());
    let name = fit::start(&name(cx, match_, mark, room), room, theme.glyphs.ellipsis);
    line.push_span(format!(" {name}{}", if to_move { &pointer } else { "" }));
    line
}

fn name(cx: &Context, match_: &Match, mark: Mark, room: usize) -> String {
    let text = cx.text;
    let name = text.player(match_, mark);
    match match_.config().seat(mark).level() {
        _ if name.is_empty() && cx.black.is_some() => text.person(mark),
        _ if name.is_empty() => text.side_name(match_.round(), mark),
        // The level says more than the start of "Computer" would.
        Some(level) if name.width() > room && match_.names()[mark].is_empty() => text.level(level),
        _ => name,
    }
}

/// The newest round is on the right. Each is its winner's letter or stone, as a colour alone would not do.
fn dots(cx: &Context, match_: &Match, room: usize) -> Line<'static> {
    let theme = cx.theme;
    let on_wood = cx.black.is_some();
    let ground = theme.ground(Role::Wood(Wood::Board));
    let gap = if on_wood { Span::styled(" ", ground) } else { Span::raw(" ") };
    let [won, _] = theme.glyphs.rounds;
    let drawn = "=";
    let mut spans = Vec::new();
    for winner in match_.latest_rounds().map(|round| round.winner).take(MOST_DOTS.min(room / 2)) {
        let dot = match winner {
            Some(mark) if !on_wood => {
                Span::styled(mark.letter().to_lowercase(), cx.shape_style(mark))
            }
            Some(mark) => Span::styled(won, cx.shape_style(mark)),
            None if on_wood => Span::styled(drawn, ground.patch(theme.ink(Role::Wood(Wood::Text)))),
            None => Span::styled(drawn, theme.ink(Role::Muted)),
        };
        spans.extend([dot, gap.clone()]);
    }
    if on_wood && !spans.is_empty() {
        spans.insert(0, gap);
    }
    spans.into_iter().rev().collect()
}
