//! The games of the match dialog, side by side, each with a picture.

use ratatui::layout::{Margin, Rect};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::{Choice, Field, Form, FormAction, Preset};
use crate::session::StatisticsReport;
use crate::tui::action::Action;
use crate::tui::palette::Role;
use crate::tui::theme::Theme;
use crate::tui::view::{Canvas, Context, Draw, centred, thumbnail};

const CARD_WIDTH: u16 = 15;
/// A card has a frame around its picture, its name and its stars.
const CARD_HEIGHT: u16 = thumbnail::HEIGHT + 4;
/// Under the cards comes the chosen game's rule, between two blank rows.
pub(super) const HEIGHT: u16 = CARD_HEIGHT + 3;

pub(super) fn draw(
    cx: &Context,
    form: &Form,
    report: Option<&StatisticsReport>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let theme = cx.theme;
    let presets = Preset::all();
    let pitch = CARD_WIDTH + 1;
    let left = centred(area, pitch * presets.len() as u16 - 1, 1).x;
    for (x, preset) in (left..).step_by(pitch.into()).zip(presets) {
        let card = Rect::new(x, area.y, CARD_WIDTH, CARD_HEIGHT);
        let inner = card.inner(Margin::new(1, 1));
        let name_row = Rect { y: inner.y + thumbnail::HEIGHT, height: 1, ..card };
        let [name, about] = preset.words(cx.text);
        canvas.fill(card, theme.ground(Role::Panel));
        let mut rules = preset.rules();
        if preset == form.preset {
            let role = if form.focus == Field::Game { Role::Accent } else { Role::Muted };
            let set =
                if theme.is_painted() { border::QUADRANT_OUTSIDE } else { theme.glyphs.heavy };
            Block::bordered().border_set(set).border_style(theme.ink(role)).draw(card, canvas);
            canvas.fill(name_row, theme.chip(role));
            Line::styled(about, Theme::STRONG)
                .centered()
                .draw(Rect { y: card.bottom() + 1, height: 1, ..area }, canvas);
            rules = form.rules;
        }
        let picture = Rect { y: inner.y, ..centred(inner, thumbnail::WIDE, thumbnail::HEIGHT) };
        thumbnail::draw(cx, &preset.sample(), picture, canvas);
        Line::from(Span::styled(name, Theme::STRONG)).centered().draw(name_row, canvas);
        let ladder = report.and_then(|report| report.statistics.ladders().get(&rules));
        cx.stars(ladder).centered().draw(Rect { y: name_row.y + 1, ..name_row }, canvas);
        canvas
            .add_control(card, Action::Form(FormAction::Choose(Field::Game, Choice::Game(preset))));
    }
}
