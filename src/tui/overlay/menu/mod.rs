//! The menu, from which the arrows and Enter reach every other screen.

mod progress;

use jiff::civil::Date;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};
use strum::{EnumIter, IntoEnumIterator};
use unicode_width::UnicodeWidthStr;

use crate::session::puzzles::PuzzleSource;
use crate::session::{Intent, Play, StatisticsReport};
use crate::text::{Msg, fit};
use crate::tui::action::Action;
use crate::tui::key::{Arrow, Key};
use crate::tui::keymap::{self, Keymap, bind};
use crate::tui::overlay::cycled;
use crate::tui::palette::Role;
use crate::tui::theme::Theme;
use crate::tui::view::dialog::{first_shown, framed};
use crate::tui::view::{Canvas, Context, Draw, centred};

/// The list and the progress beside it need this much room. In less there is only the list.
const WHOLE: Size = Size::new(76, 20);
const LIST_WIDTH: u16 = 26;

pub(crate) const KEYMAP: Keymap = Keymap::new(&[
    keymap::UP_DOWN,
    bind(&[(Key::Enter, Action::Mark)]).footer(&Msg::KeyOpen, 1),
    bind(&[(Key::Esc, Action::Close)]).footer(&Msg::KeyBack, 0),
]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
enum Item {
    Continue,
    NewMatch,
    Friend,
    Lessons,
    Puzzles,
    Daily,
    Review,
    Studies,
    Statistics,
    Settings,
    Help,
    Quit,
}

impl Item {
    const fn words(self) -> Msg {
        match self {
            Self::Continue => Msg::MenuContinue,
            Self::NewMatch => Msg::FormTitle,
            Self::Friend => Msg::MenuFriend,
            Self::Lessons => Msg::MenuLessons,
            Self::Puzzles => Msg::MenuPuzzles,
            Self::Daily => Msg::MenuDaily,
            Self::Review => Msg::ReviewButton,
            Self::Studies => Msg::StudiesTitle,
            Self::Statistics => Msg::StatsTitle,
            Self::Settings => Msg::SettingsTitle,
            Self::Help => Msg::HelpTitle,
            Self::Quit => Msg::MenuQuit,
        }
    }

    const fn action(self, today: Date) -> Action {
        match self {
            Self::Continue => Action::Close,
            Self::NewMatch => Action::ChooseMatch,
            Self::Friend => Action::PlayFriend,
            Self::Lessons => Action::Intend(Intent::OpenPuzzles(PuzzleSource::Lessons)),
            Self::Puzzles => Action::Intend(Intent::OpenPuzzles(PuzzleSource::SeededGames)),
            Self::Daily => Action::Intend(Intent::OpenPuzzles(PuzzleSource::Daily(today))),
            Self::Review => Action::Intend(Intent::OpenReview),
            Self::Studies => Action::Studies,
            Self::Statistics => Action::Statistics,
            Self::Settings => Action::Settings,
            Self::Help => Action::Help,
            Self::Quit => Action::Quit,
        }
    }

    const fn is_for_guests(self) -> bool {
        matches!(self, Self::Continue | Self::Review | Self::Settings | Self::Help | Self::Quit)
    }

    const fn starts_group(self) -> bool {
        matches!(self, Self::Lessons | Self::Review | Self::Settings)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Menu {
    chosen: Item,
    today: Date,
    is_for_guest: bool,
}

impl Menu {
    pub(crate) const fn new(today: Date, is_for_guest: bool) -> Self {
        Self { chosen: Item::Continue, today, is_for_guest }
    }

    fn items(&self) -> Vec<Item> {
        Item::iter().filter(|item| !self.is_for_guest || item.is_for_guests()).collect()
    }

    pub(crate) fn step(&mut self, arrow: Arrow) {
        self.chosen = cycled(&self.items(), self.chosen, arrow.step().1);
    }

    /// What the chosen item does.
    pub(crate) const fn action(&self) -> Action {
        self.chosen.action(self.today)
    }

    /// `cx` has the keys of the match, which stand beside the items as shortcuts.
    pub(crate) fn draw(
        &self,
        cx: &Context,
        play: &Play,
        report: Option<&StatisticsReport>,
        canvas: &mut Canvas,
    ) {
        let body = framed(&cx.with_keymap(KEYMAP), Msg::MenuTitle, canvas);
        if body.width < WHOLE.width || body.height < WHOLE.height {
            return self.draw_list(cx, report, centred(body, LIST_WIDTH, WHOLE.height), canvas);
        }
        let area = centred(body, WHOLE.width, WHOLE.height);
        self.draw_list(cx, report, Rect { width: LIST_WIDTH, ..area }, canvas);
        let beside =
            Rect { x: area.x + LIST_WIDTH + 2, width: area.width - LIST_WIDTH - 2, ..area };
        progress::draw(cx, play, report, self.today, beside, canvas);
    }

    fn draw_list(
        &self,
        cx: &Context,
        report: Option<&StatisticsReport>,
        area: Rect,
        canvas: &mut Canvas,
    ) {
        let theme = cx.theme;
        let items = self.items();
        let gaps = items.iter().filter(|item| item.starts_group()).count();
        let has_gaps = usize::from(area.height) >= items.len() + gaps;
        let place = items.iter().position(|&item| item == self.chosen).unwrap_or(0);
        let first = first_shown(place, items.len(), area.height);
        let mut rows = area.rows();
        for &item in &items[first..] {
            if has_gaps && item.starts_group() {
                rows.next();
            }
            let Some(row) = rows.next() else { break };
            let is_chosen = item == self.chosen;
            canvas.fill(
                row,
                if is_chosen { theme.chip(Role::Accent) } else { theme.ground(Role::Panel) },
            );
            let words =
                format!("{} {}", if is_chosen { ">" } else { " " }, cx.text.say(item.words()));
            let aside = self.aside(cx, item, report);
            let width = usize::from(row.width).saturating_sub(aside.width() + 1);
            let style = if is_chosen { Theme::PLAIN } else { theme.ink(Role::Muted) };
            let mut line = Line::raw(fit::pad(&words, width));
            line.push_span(Span::styled(aside, style));
            canvas.put_line(row, &line);
            canvas.add_control(row, item.action(self.today));
        }
        let is_hidden = [first > 0, first + usize::from(area.height) < items.len()];
        let edges = [(Arrow::Up, area.y), (Arrow::Down, area.bottom().saturating_sub(1))];
        for ((arrow, y), is_hidden) in edges.into_iter().zip(is_hidden) {
            if is_hidden {
                let place = Rect::new(area.right(), y, 3, 1);
                Line::styled(cx.theme.glyphs.arrow(arrow).to_string(), Theme::STRONG)
                    .draw(place.inner(Margin::new(1, 0)), canvas);
                canvas.add_control(place, Action::Move(arrow));
            }
        }
    }

    /// What stands at the right of an item: its key, or that today's puzzle is still to be solved.
    fn aside(&self, cx: &Context, item: Item, report: Option<&StatisticsReport>) -> String {
        let action = item.action(self.today);
        match KEYMAP.key(action).or_else(|| cx.keymap.key(action)) {
            Some(key) => key.name(cx.text),
            None if item == Item::Daily
                && report.is_some_and(|report| !report.puzzles.days.contains(&self.today)) =>
            {
                cx.text.say(Msg::MenuNew)
            }
            None => String::new(),
        }
    }
}
