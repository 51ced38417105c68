//! The dialog of settings. Each takes effect, and is remembered, as it is changed.

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::cycled;
use crate::runtime::{Setting, Settings, ThemeName};
use crate::text::{Language, Msg, fit};
use crate::tui::action::Action;
use crate::tui::key::{Arrow, Key};
use crate::tui::keymap::{self, Keymap, bind};
use crate::tui::palette::Role;
use crate::tui::text_row::TextRow;
use crate::tui::theme::Theme;
use crate::tui::view::dialog::framed;
use crate::tui::view::{Canvas, Context, centred};

const WIDTH: u16 = 38;
const LABEL_WIDTH: usize = 15;
const NOTE_ROWS: u16 = 2;

pub(crate) const KEYMAP: Keymap = Keymap::new(&[
    keymap::UP_DOWN,
    keymap::LEFT_RIGHT.footer(&Msg::KeyCycle, 2),
    keymap::VIM_KEYS,
    bind(&[(Key::Enter, Action::Mark), (Key::Char(' '), Action::Mark)]),
    bind(&[(Key::Esc, Action::Close)]).footer(&Msg::KeyBack, 0),
    keymap::QUIT,
]);

/// One row of the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Preference {
    Theme,
    Pictures,
    Language,
    Animation,
    Bell,
    Rows,
    Numbers,
}

impl Preference {
    pub(crate) fn neighbour(self, arrow: Arrow) -> Self {
        cycled(Self::VARIANTS, self, arrow.step().1)
    }

    /// Its next value, or the one before. It is `None` if the terminal allows no other.
    pub(crate) fn stepped(self, by: i8, cx: &Context, settings: &Settings) -> Option<Setting> {
        Some(match self {
            Self::Theme if !cx.theme.can_paint() => return None,
            Self::Theme => Setting::Theme(cycled(ThemeName::VARIANTS, cx.theme.name, by)),
            Self::Pictures => Setting::Pictures(!settings.has_pictures),
            Self::Language => Setting::Language(cycled(Language::ALL, cx.text.language, by).code),
            Self::Animation => Setting::Animation(!cx.theme.animated),
            Self::Bell => Setting::Bell(!settings.has_bell),
            Self::Rows => Setting::Flipped(!settings.is_flipped),
            Self::Numbers => Setting::Numbered(cycled(
                &[None, Some(true), Some(false)],
                settings.is_numbered,
                by,
            )),
        })
    }

    /// Its name, and what it is about.
    const fn words(self) -> [Msg; 2] {
        match self {
            Self::Theme => [Msg::SettingTheme, Msg::AboutTheme],
            Self::Pictures => [Msg::SettingPictures, Msg::AboutPictures],
            Self::Language => [Msg::SettingLanguage, Msg::AboutLanguage],
            Self::Animation => [Msg::SettingAnimation, Msg::AboutAnimation],
            Self::Bell => [Msg::SettingBell, Msg::AboutBell],
            Self::Rows => [Msg::SettingRows, Msg::AboutRows],
            Self::Numbers => [Msg::SettingNumbers, Msg::AboutNumbers],
        }
    }

    fn value(self, cx: &Context, settings: &Settings) -> String {
        let switch = |is_on| if is_on { Msg::FormOn } else { Msg::FormOff };
        cx.text.say(match self {
            Self::Theme if cx.theme.can_paint() => return cx.theme.name.to_string(),
            Self::Theme => return ThemeName::Terminal.to_string(),
            Self::Pictures => switch(settings.has_pictures),
            Self::Language => Msg::LanguageName,
            Self::Animation => switch(cx.theme.animated),
            Self::Bell => switch(settings.has_bell),
            Self::Rows if settings.is_flipped => Msg::RowsFromBottom,
            Self::Rows => Msg::RowsFromTop,
            Self::Numbers => settings.is_numbered.map_or(Msg::NumbersInReview, switch),
        })
    }
}

pub(crate) fn draw(cx: &Context, chosen: Preference, settings: &Settings, canvas: &mut Canvas) {
    let theme = cx.theme;
    let body = framed(&cx.with_keymap(KEYMAP), Msg::SettingsTitle, canvas);
    let count = Preference::VARIANTS.len() as u16;
    let pitch = if body.height >= 2 * count + NOTE_ROWS + 2 { 2 } else { 1 };
    let area = centred(body, WIDTH, pitch * count + 1 + NOTE_ROWS);
    let [left, right] = theme.glyphs.choice;
    for (row, &preference) in area.rows().step_by(pitch.into()).zip(Preference::VARIANTS) {
        let is_chosen = preference == chosen;
        let [name, _] = preference.words();
        let label = format!("{} {}", if is_chosen { ">" } else { " " }, cx.text.say(name));
        let width = usize::from(WIDTH) - LABEL_WIDTH - 4 - left.width();
        let next = Some(Action::Adjust(preference, 1));
        let mut line = TextRow::default();
        line.push(fit::pad(&label, LABEL_WIDTH), Theme::PLAIN, next);
        line.push(format!("{left} "), Theme::PLAIN, Some(Action::Adjust(preference, -1)));
        line.push(
            format!("{} {right} ", fit::pad(&preference.value(cx, settings), width)),
            Theme::PLAIN,
            next,
        );
        canvas.fill(
            row,
            if is_chosen { theme.chip(Role::Accent) } else { theme.ground(Role::Panel) },
        );
        canvas.put_rows(row, &[line]);
    }
    let [_, about] = chosen.words();
    let about = if chosen.stepped(1, cx, settings).is_some() { about } else { Msg::NoOtherTheme };
    let notes = Rect { y: area.y + pitch * count + 1, ..area }.intersection(area);
    for (row, line) in notes.rows().zip(fit::wrap(&cx.text.say(about), WIDTH.into())) {
        canvas.put_line(row, &Line::styled(line, theme.ink(Role::Muted)));
    }
}
