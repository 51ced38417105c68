//! The state of the full screen, and how each message changes it. It does no I/O.

mod choice;
mod coach;
mod dialogs;
mod form;
mod friend;
mod message;
mod preset;
mod review;
mod searches;

use std::collections::HashMap;
use std::mem;

use ratatui::layout::{Position, Size};

use super::arrangement::Arrangement;
use super::layout::Layout;
use super::pager::Page;
use super::scene::{Reveal, Scene};
use super::theme::Theme;
use crate::board::Cell;
use crate::engine::Hint;
use crate::i18n::Text;
use crate::i18n::keyboard::DigitRow;
use crate::keys::{Action, Arrow, BINDINGS, Binding, Key, REVIEW_BINDINGS};
use crate::link::{Link, News};
use crate::runtime::Bulletin;
use crate::series::{Command, Refusal, Seat, Series, Setup};
use crate::store::Trouble;
pub(super) use choice::Choice;
pub(super) use coach::Coach;
pub(super) use dialogs::Dialog;
pub(super) use form::{Attempt, Field, Form, Opponent};
pub(super) use message::{Control, Effect, Message, Ticket};
pub(super) use preset::Preset;
pub(crate) use review::Opening;
pub(super) use review::Review;
use searches::Searches;

/// A remark under the board, until the next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Refused(Refusal),
    Hint(Hint),
    Restarted,
    CoachOn,
    News(News),
    NothingToReview,
    NoMistakes,
    Exported(Result<String, String>),
    /// So many games of a file could not be read.
    Unreadable(usize),
    /// The board that a list of moves was taken to be on.
    Assumed(crate::board::Size),
}

pub(super) struct App {
    pub(super) text: Text,
    pub(super) theme: Theme,
    pub(super) window: Size,
    pub(super) digit_row: DigitRow,
    pub(super) series: Series,
    pub(super) cursor: Cell,
    pub(super) coach: Option<Coach>,
    pub(super) dialog: Option<Dialog>,
    pub(super) link: Option<Link>,
    review: Option<Review>,
    pub(super) note: Option<Note>,
    /// How many of the newest moves are scrolled out of view.
    pub(super) history_scroll: usize,
    pub(super) reveal: Reveal,
    /// Stays until the next round or Esc, so that a quick key cannot hide it.
    pub(super) notice: Option<Trouble>,
    /// The matches that are not being saved, and why.
    failures: HashMap<Setup, Trouble>,
    /// While another match is being loaded: the input that is meant for it.
    held: Option<Vec<Message>>,
    gathering: bool,
    searches: Searches,
    effects: Vec<Effect>,
}

impl App {
    /// The first message should be [`Message::Resize`].
    pub(super) fn new(series: Series, text: Text, theme: Theme) -> Self {
        Self {
            text,
            theme,
            window: Size::ZERO,
            digit_row: DigitRow::Unknown,
            cursor: Arrangement::of(series.setup().rules)
                .place_cursor(series.game().position(), series.setup().rules.size().centre()),
            series,
            coach: None,
            dialog: None,
            link: None,
            review: None,
            note: None,
            history_scroll: 0,
            reveal: Reveal::WHOLE,
            notice: None,
            failures: HashMap::new(),
            held: None,
            gathering: false,
            searches: Searches::default(),
            effects: Vec::new(),
        }
    }

    pub(super) fn update(&mut self, message: Message) -> Vec<Effect> {
        self.receive(message);
        self.start_wanted_search();
        mem::take(&mut self.effects)
    }

    /// Why the match on the screen is not being saved.
    pub(super) fn save_failure(&self) -> Option<&Trouble> {
        self.failures.get(&self.real_match().setup())
    }

    fn receive(&mut self, message: Message) {
        if let Some(held) = self.held.as_mut().filter(|_| message.can_wait()) {
            return held.push(message);
        }
        match message {
            Message::Key(key) => self.press(key),
            Message::AltKey(key) => self.press_with_alt(key),
            Message::Click(position) => self.click(position),
            Message::Control(control) => self.operate(control),
            Message::Wheel(arrow) if self.dialog.is_some() => {
                self.press_in_dialog(Key::Arrow(arrow))
            }
            Message::Wheel(arrow) => {
                self.press(Key::Arrow(if arrow == Arrow::Up { Arrow::Left } else { Arrow::Right }))
            }
            Message::Exported(file) => self.note = Some(Note::Exported(file)),
            Message::ScrollHistory(scroll) => self.history_scroll = scroll,
            Message::Tick => self.reveal = self.reveal.advanced(),
            Message::Paste(text) => {
                if let Some(Dialog::Match(form)) = &mut self.dialog {
                    form.paste(&text);
                }
            }
            Message::Resize(window) => self.resize(window),
            Message::Answer(ticket, answer) => self.accept(ticket, answer),
            Message::Opened(series, choice) => self.switch_to(*series, &choice),
            Message::Linked(link, series) => self.take_link(*link, series.map(|it| *it)),
            Message::Setback(setback) => self.show_setback(setback),
            Message::Traffic(traffic) => self.hear(traffic),
            Message::Statistics(gathered) => self.fill_statistics(gathered),
            Message::Bulletin(Bulletin::Notice(trouble)) => self.notice = Some(trouble),
            Message::Bulletin(Bulletin::Saving(setup, failure)) => {
                self.failures.remove(&setup);
                self.failures.extend(failure.map(|trouble| (setup, trouble)));
            }
        }
    }

    pub(super) fn bindings(&self) -> &'static [Binding] {
        if self.reviewing().is_some() { REVIEW_BINDINGS } else { BINDINGS }
    }

    /// Those of the round on the screen.
    pub(super) fn rules(&self) -> crate::variants::Ruleset {
        self.reviewing().map_or(self.series.setup().rules, |review| review.record().rules())
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        if let Some(review) = self.reviewing() {
            return review.scene();
        }
        let game = self.series.game();
        Scene {
            game,
            cursor: Some(self.cursor),
            invites_move: self.series.seat_to_move() == Some(Seat::Here),
            annotations: self.coach.as_ref().map(Coach::annotations).unwrap_or_default(),
            reveal: self.reveal,
            numbered: false,
        }
    }

    /// Whether it wants a [`Message::Tick`].
    pub(super) fn is_animating(&self) -> bool {
        self.reveal != Reveal::WHOLE
    }

    /// `None` if the window is too small.
    pub(super) fn layout(&self) -> Option<Layout> {
        Layout::new(self.rules(), self.window)
    }

    /// tmux joins Esc and the next key into what Alt sends. Where Esc has something to close, it is
    /// taken as both keys; in a name it is more likely Option and an arrow, so nothing is lost.
    fn press_with_alt(&mut self, key: Key) {
        let closes = match (&self.dialog, key) {
            (Some(Dialog::Match(_)) | None, Key::Arrow(_)) => return self.press(key),
            (Some(Dialog::Match(form)), _) => !form.focus.takes_text(),
            (dialog, _) => {
                let has_proposal = self.link.as_ref().and_then(Link::proposal).is_some();
                dialog.is_some()
                    || ((self.review.is_some() || has_proposal)
                        && key.action() != Some(Action::Quit))
            }
        };
        if closes {
            self.press(Key::Esc);
            self.press(key);
        }
    }

    fn press(&mut self, key: Key) {
        let key = match key {
            Key::Char(typed) if self.dialog.is_none() => Key::Char(self.digit_row.read(typed)),
            other => other,
        };
        let action = key.action_in(self.bindings());
        if self.dialog.is_some() && !matches!(key, Key::Ctrl(_)) {
            self.press_in_dialog(key);
        } else if let Some(action) = action {
            let always =
                matches!(action, Action::Quit | Action::Match | Action::Suspend | Action::Redraw)
                    || self.review.is_some() && matches!(action, Action::Close);
            if always || self.layout().is_some() {
                self.act(action);
            }
        }
    }

    fn act(&mut self, action: Action) {
        let size = self.series.game().position().size();
        if !matches!(action, Action::Suspend | Action::Redraw) {
            self.note = None;
        }
        match action {
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Redraw => self.effects.push(Effect::Redraw),
            _ if self.reviewing().is_some() => self.act_in_review(action),
            _ if self.is_practising() && self.act_in_practice(action) => {}
            Action::Hint | Action::Coach if self.series.forbids_help() => {
                self.note = Some(Note::Refused(Refusal::Unfair))
            }
            Action::Review => self.open_review(),
            Action::Move(arrow) => {
                self.cursor = size.step(self.cursor, arrow.step()).unwrap_or(self.cursor)
            }
            Action::Mark => self.mark(self.cursor),
            Action::Scroll(_) | Action::Jump(_) | Action::NextMistake | Action::Export => {}
            Action::Digit(digit) => Arrangement::of(self.rules())
                .digit_cell(size, self.cursor, digit)
                .into_iter()
                .for_each(|cell| self.mark(cell)),
            Action::Restart => self.restart(),
            Action::Undo => self.intend(Command::Undo),
            Action::Redo => self.intend(Command::Redo),
            Action::Match => self.show_form(),
            Action::Hint => self.ask_for_hint(),
            Action::Coach => {
                self.coach = self.coach.is_none().then(|| Coach::new(self.series.game()));
                self.note = self.coach.is_some().then_some(Note::CoachOn);
            }
            Action::Statistics => self.show_statistics(),
            Action::Help => self.show(Page::Help),
            Action::Close => {
                self.notice = None;
                self.decline();
            }
        }
    }

    fn click(&mut self, position: Position) {
        let Some(cell) = self.layout().and_then(|layout| layout.board.cell_at(position)) else {
            return;
        };
        match self
            .reviewing()
            .map(|review| review.record().moves().iter().position(|&it| it == cell))
        {
            None => self.mark(cell),
            Some(index) => {
                index.into_iter().for_each(|index| self.operate(Control::Ply(index + 1)))
            }
        }
    }

    fn resize(&mut self, window: Size) {
        self.window = window;
        if self.layout().is_none() {
            self.close_page();
        }
    }

    fn mark(&mut self, cell: Cell) {
        self.cursor = cell;
        self.intend(Command::Play(cell));
    }

    fn restart(&mut self) {
        if self.series.game().is_over() {
            self.notice = None;
        }
        if self.series.setup().is_remote() {
            return self.intend(Command::Restart);
        }
        self.command(Command::Restart);
        self.cursor = self.series.setup().rules.size().centre();
        self.note = self.series.can_undo_restart().then_some(Note::Restarted);
    }

    fn command(&mut self, command: Command) {
        let is_move = matches!(command, Command::Play(_) | Command::Reply(_) | Command::Follow(_));
        match self.series.apply(command) {
            Ok(save) => {
                self.effects.extend((!self.is_practising()).then(|| Effect::Save(Box::new(save))));
                self.position_changed();
                let won = self.series.game().outcome().is_some_and(|it| it.winner().is_some());
                if is_move && won && self.theme.animated {
                    self.reveal = Reveal::START;
                }
            }
            Err(refusal) => self.note = Some(Note::Refused(refusal)),
        }
    }

    /// For another round than the one that was on the board.
    fn recentre(&mut self) {
        self.cursor = self.series.setup().rules.size().centre();
        self.position_changed();
    }

    fn position_changed(&mut self) {
        (self.note, self.history_scroll, self.reveal) = (None, 0, Reveal::WHOLE);
        self.cursor = Arrangement::of(self.series.setup().rules)
            .place_cursor(self.series.game().position(), self.cursor);
        self.drop_search();
        if let Some(coach) = &mut self.coach {
            coach.follow(self.series.game());
        }
    }
}
