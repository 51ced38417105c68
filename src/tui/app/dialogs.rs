//! What covers the board: a page to read, or the match dialog.

use super::form::{ConnectStatus, Form, FormResponse, Opponent};
use super::{App, AppEffect, Control, Field};

use crate::session::link::{ConnectError, ConnectRequest, ConnectTarget};
use crate::session::matches::{MatchConfig, Seat};
use crate::session::review::ReviewIntent;
use crate::session::{Input, Intent, StatisticsReport};
use crate::text::keys::{Action, Arrow, Key};
use crate::tui::pager::{Page, Pager};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Page { page: Page, scroll: usize },
    Match(Box<Form>),
}

impl App {
    pub(super) fn show_page(&mut self, page: Page) {
        self.dialog = Some(Dialog::Page { page, scroll: 0 });
    }

    pub(super) fn show_form(&mut self) {
        self.typed_cell = None;
        let opponent = match self.session.current().link() {
            Some(link) if link.invitations().is_none() => Opponent::Join,
            _ if self.current_match().config().is_remote() => Opponent::Host,
            _ => Opponent::Local(self.current_match().config().opponent()),
        };
        let mut form = Form::new(self.current_match(), opponent);
        form.ssh = self.hosts_ssh() == Some(true);
        self.dialog = Some(Dialog::Match(Box::new(form)));
    }

    pub(super) fn show_statistics(&mut self) {
        self.show_page(Page::Statistics(None));
        self.intend(Intent::Statistics);
    }

    pub(super) fn fill_statistics(&mut self, report: StatisticsReport) {
        if let Some(Dialog::Page { page: Page::Statistics(shown), .. }) = &mut self.dialog {
            *shown = Some(report);
        }
    }

    pub(super) fn form(&self) -> Option<&Form> {
        if let Some(Dialog::Match(form)) = &self.dialog { Some(form) } else { None }
    }

    pub(super) fn form_mut(&mut self) -> Option<&mut Form> {
        if let Some(Dialog::Match(form)) = &mut self.dialog { Some(form) } else { None }
    }

    /// The match dialog stays open.
    pub(super) fn close_page(&mut self) {
        if let Some(Dialog::Page { .. }) = self.dialog {
            self.dialog = None;
        }
    }

    pub(crate) fn pager(&self, page: &Page) -> Pager {
        Pager::new(page, (self.rules(), &self.bindings()), &self.text, self.theme, self.window)
    }

    pub(super) fn operate(&mut self, control: Control) {
        match (control, &mut self.dialog) {
            (Control::Key(key), _) => self.press(key),
            (Control::Shortcut(key), _) => {
                self.close_page();
                self.press(key);
            }
            (Control::Field(field), Some(Dialog::Match(form))) => {
                form.focus = field;
                form.confirming = field == Field::Reset;
            }
            (Control::Adjust(field, by), Some(Dialog::Match(form))) => {
                form.focus = field;
                form.connect_status = None;
                form.adjust(by);
            }
            (Control::Ply(ply), _) => {
                self.note = None;
                self.intend(Intent::Review(ReviewIntent::ShowPly(ply)));
            }
            (Control::Variation(choice), _) => {
                self.note = None;
                self.intend(Intent::Review(ReviewIntent::ShowVariation(choice)));
            }
            (Control::Round(index), _) => {
                self.intend(Intent::Review(ReviewIntent::ShowRound(index)))
            }
            (Control::Choose(field, choice), Some(Dialog::Match(form))) => {
                form.focus = field;
                form.connect_status = None;
                form.choose(choice);
            }
            _ => self.close_page(),
        }
    }

    pub(super) fn press_in_dialog(&mut self, key: Key) {
        match self.dialog.take() {
            Some(Dialog::Page { page, scroll }) => {
                if let Some(scroll) = self.press_on_page(&page, scroll, key) {
                    self.dialog = Some(Dialog::Page { page, scroll });
                }
            }
            Some(Dialog::Match(form)) => self.press_in_form(form, key),
            None => {}
        }
    }

    /// The new scroll position, or `None` to close.
    fn press_on_page(&mut self, page: &Page, scroll: usize, key: Key) -> Option<usize> {
        let furthest = self.pager(page).furthest_scroll();
        let rows = self.pager(page).rows;
        match key.action() {
            Some(Action::Move(Arrow::Up)) => return Some(scroll.min(furthest).saturating_sub(1)),
            Some(Action::Move(Arrow::Down)) => return Some(furthest.min(scroll + 1)),
            Some(Action::Scroll(Arrow::Up)) => {
                return Some(scroll.min(furthest).saturating_sub(rows));
            }
            Some(Action::Scroll(_)) => return Some(furthest.min(scroll + rows)),
            Some(Action::Close | Action::Mark | Action::Help | Action::Statistics) => return None,
            _ if key == Key::Tab && matches!(page, Page::Comment(_)) => return None,
            Some(Action::Quit) => self.effects.push(AppEffect::Quit),
            _ => {}
        }
        Some(scroll)
    }

    fn press_in_form(&mut self, mut form: Box<Form>, key: Key) {
        match form.press(key) {
            FormResponse::Stay => self.dialog = Some(Dialog::Match(form)),
            FormResponse::Cancel => {}
            FormResponse::Connect(request) if self.is_fulfilled(&request) => {}
            FormResponse::Connect(request) => {
                self.dialog = Some(Dialog::Match(form));
                self.handle(Input::Connect(request));
            }
            FormResponse::Quit => self.effects.push(AppEffect::Quit),
            FormResponse::Chosen(choice) => self.handle(Input::ChangeMatch(choice)),
        }
    }

    /// Whether the match dialog is waiting to host or to join.
    pub(super) fn is_connecting(&self) -> bool {
        self.form().is_some_and(|form| form.connect_status == Some(ConnectStatus::Awaited))
    }

    /// Hosting the same match again would only send the friend away.
    fn is_fulfilled(&self, request: &ConnectRequest) -> bool {
        let ConnectTarget::Host {
            rules: Some(rules),
            mark: Some(mark),
            first: None,
            clock,
            opening: Some(opening),
            ssh,
            ..
        } = request.target
        else {
            return false;
        };
        self.hosts_ssh() == Some(ssh)
            && self.current_match().config()
                == MatchConfig::new(rules, Seat::Remote, mark)
                    .with_clock(clock)
                    .with_opening(opening)
            && request.name.as_ref().is_none_or(|name| *name == self.current_match().names()[mark])
    }

    /// Returns `None` unless this side is hosting.
    fn hosts_ssh(&self) -> Option<bool> {
        Some(self.session.current().link()?.invitations()?.ssh.is_some())
    }

    pub(super) fn show_connect_error(&mut self, error: ConnectError) {
        if let Some(Dialog::Match(form)) = &mut self.dialog {
            form.connect_status = Some(ConnectStatus::Failed(error));
        }
    }
}
