//! What covers the board: a page to read, or the match dialog.

use std::mem;

use super::form::{ConnectStatus, Form, FormResponse, Opponent};
use super::{App, AppEffect, Control, Field, Mode};
use crate::engine::Level;
use crate::session::link::{ConnectError, ConnectRequest, ConnectTarget};
use crate::session::matches::{Ladder, Match, MatchConfig, Seat};
use crate::session::{Input, Intent, MatchChoice, StatisticsReport};
use crate::text::keys::{Action, Arrow, Key};
use crate::tui::pager::{Page, Pager};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Dialog {
    Page { page: Page, scroll: usize },
    Match(Box<Form>),
}

impl App {
    pub(super) fn show(&mut self, page: Page) {
        self.dialog = Some(Dialog::Page { page, scroll: 0 });
    }

    pub(super) fn show_form(&mut self) {
        let opponent = match self.current.session.link() {
            Some(link) if link.invitations().is_none() => Opponent::Join,
            _ if self.current_match().config().is_remote() => Opponent::Host,
            _ => Opponent::Local(self.current_match().config().opponent()),
        };
        let mut form = Form::new(self.current_match(), opponent);
        form.ssh = self.hosts_ssh() == Some(true);
        self.dialog = Some(Dialog::Match(Box::new(form)));
        self.read_statistics();
    }

    pub(super) fn show_statistics(&mut self) {
        self.show(Page::Statistics(None));
        self.read_statistics();
    }

    fn read_statistics(&mut self) {
        if !mem::replace(&mut self.is_reading_statistics, true) {
            self.effects.push(AppEffect::GatherStatistics);
        }
    }

    /// A page that was closed and opened meanwhile may have a later score, so it is asked for anew.
    pub(super) fn fill_statistics(&mut self, report: StatisticsReport) {
        (self.is_reading_statistics, self.ladder) = (false, Ladder::of(&report.statistics));
        if mem::take(&mut self.wants_computer) {
            self.play_against(Seat::Computer(
                self.ladder.next(self.rules()).unwrap_or(Level::Expert),
            ));
        }
        let current = self.current.current_match().summary();
        if let Some(Dialog::Page { page: Page::Statistics(shown), .. }) = &mut self.dialog {
            let counted =
                report.statistics.summaries().iter().find(|it| it.config == current.config);
            if counted == Some(&current).filter(|it| it.total().games() > 0) {
                *shown = Some(report);
            } else {
                self.show_statistics();
            }
        }
    }

    /// The match dialog stays open.
    pub(super) fn close_page(&mut self) {
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Page { .. }));
    }

    pub(in crate::tui) fn pager(&self, page: &Page) -> Pager {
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
                (form.focus, form.confirming) = (field, field == Field::Reset);
            }
            (Control::Adjust(field, by), Some(Dialog::Match(form))) => {
                (form.focus, form.connect_status) = (field, None);
                form.adjust(by);
            }
            (Control::Ply(ply), _) => {
                self.note = None;
                if let Mode::Review(review) = &mut self.mode {
                    review.go_to(ply);
                }
            }
            (Control::Round(index), _) => self.review_round(index),
            (Control::Preset(preset), Some(Dialog::Match(form))) => form.choose(preset),
            _ => self.close_page(),
        }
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
            Some(Action::Quit) => self.effects.push(AppEffect::Quit),
            _ => {}
        }
        Some(scroll)
    }

    /// Whether the dialog stays open.
    fn press_in_form(&mut self, form: &mut Form, key: Key) -> bool {
        match form.press(key) {
            FormResponse::Stay => return true,
            FormResponse::Cancel => {}
            FormResponse::Connect(request) if self.is_fulfilled(&request) => {}
            FormResponse::Connect(request) => {
                self.effects.push(AppEffect::Connect(request));
                return true;
            }
            FormResponse::Quit => self.effects.push(AppEffect::Quit),
            FormResponse::Chosen(choice) => self.choose_match(choice),
        }
        false
    }

    pub(super) fn change_opponent(&mut self) {
        match self.current_match().config().opponent() {
            Seat::Here => {
                (self.wants_computer, self.held) = (true, Some(Vec::new()));
                self.read_statistics();
            }
            Seat::Computer(level) => self.play_against(level.next().into()),
            Seat::Remote => {}
        }
    }

    fn play_against(&mut self, opponent: Seat) {
        let current = self.current_match().config();
        let config =
            MatchConfig::new(current.rules, opponent, current.player()).with_clock(current.clock);
        self.choose_match(MatchChoice::switching(self.current_match(), config));
    }

    fn choose_match(&mut self, choice: MatchChoice) {
        if choice.config == self.current_match().config() {
            return self.intend(Intent::Configure(choice));
        }
        self.intend(Intent::Leave);
        self.held.get_or_insert_default();
        self.effects.push(AppEffect::Open(choice));
    }

    pub(super) fn switch_to(&mut self, match_: Match, choice: MatchChoice) {
        self.handle(|app| &mut app.current, Input::Intent(Intent::Leave));
        self.replace_match(match_);
        self.intend(Intent::Configure(choice));
        self.release_held();
    }

    /// Whether the match dialog is still waiting for this plan to be carried out.
    pub(in crate::tui) fn awaits(&self, request: &ConnectRequest) -> bool {
        matches!(&self.dialog, Some(Dialog::Match(form)) if matches!(&form.connect_status, Some(ConnectStatus::Awaited(own)) if own == request))
    }

    /// Hosting the same match again would only send the friend away.
    fn is_fulfilled(&self, request: &ConnectRequest) -> bool {
        let ConnectTarget::Host {
            rules: Some(rules),
            mark: Some(mark),
            first: None,
            clock,
            ssh,
            ..
        } = request.target
        else {
            return false;
        };
        self.hosts_ssh() == Some(ssh)
            && self.current_match().config()
                == MatchConfig::new(rules, Seat::Remote, mark).with_clock(clock)
            && request.name.as_ref().is_none_or(|name| *name == self.current_match().names()[mark])
    }

    /// Returns `None` unless this side is hosting.
    fn hosts_ssh(&self) -> Option<bool> {
        Some(self.current.session.link()?.invitations()?.ssh.is_some())
    }

    pub(super) fn show_connect_error(&mut self, error: ConnectError) {
        if let Some(Dialog::Match(form)) = &mut self.dialog {
            form.connect_status = Some(ConnectStatus::Failed(error));
        }
    }
}
