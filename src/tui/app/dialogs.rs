//! What covers the board: a page to read, or the match dialog.

use std::mem;

use super::form::{Choice, Form, Response};
use super::{App, Effect};
use crate::series::{Series, Statistics};
use crate::tui::keys::{Action, Arrow, Key};
use crate::tui::pager::Pager;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Page {
    Help,
    Statistics(Statistics),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Dialog {
    Page { page: Page, scroll: usize },
    Match(Box<Form>),
}

impl App {
    pub(super) fn show(&mut self, page: Page) {
        self.dialog = Some(Dialog::Page { page, scroll: 0 });
    }

    /// The match dialog stays open.
    pub(super) fn close_page(&mut self) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Page { .. }));
    }

    pub(super) fn press_in_dialog(&mut self, key: Key) {
        self.dialog = match self.dialog.take() {
            Some(Dialog::Page { page, scroll }) => {
                self.press_on_page(&page, scroll, key).map(|scroll| Dialog::Page { page, scroll })
            }
            Some(Dialog::Match(mut form)) => {
                self.press_in_form(&mut form, key).then_some(Dialog::Match(form))
            }
            None => None,
        };
    }

    /// The new scroll position, or `None` to close.
    fn press_on_page(&mut self, page: &Page, scroll: usize, key: Key) -> Option<usize> {
        let furthest = Pager::new(page, &self.text, self.theme, self.window).furthest_scroll();
        match key.action() {
            Some(Action::Move(Arrow::Up)) => return Some(scroll.min(furthest).saturating_sub(1)),
            Some(Action::Move(Arrow::Down)) => return Some(furthest.min(scroll + 1)),
            Some(Action::Close | Action::Mark | Action::Help | Action::Statistics) => return None,
            Some(Action::Quit) => self.effects.push(Effect::Quit),
            _ => {}
        }
        Some(scroll)
    }

    /// Whether the dialog stays open.
    fn press_in_form(&mut self, form: &mut Form, key: Key) -> bool {
        match form.press(key) {
            Response::Stay => return true,
            Response::Cancel => {}
            Response::Quit => self.effects.push(Effect::Quit),
            Response::Chosen(choice) if choice.setup == self.series.setup() => self.adopt(&choice),
            Response::Chosen(choice) => self.effects.push(Effect::Open(choice)),
        }
        false
    }

    pub(super) fn switch_to(&mut self, series: Series, choice: &Choice) {
        let left = mem::replace(&mut self.series, series);
        self.effects.push(Effect::Park(Box::new(left)));
        self.cursor = self.series.game().board().size().centre();
        self.position_changed();
        self.adopt(choice);
    }

    fn adopt(&mut self, choice: &Choice) {
        choice.commands(&self.series).into_iter().for_each(|command| self.command(command));
    }
}
