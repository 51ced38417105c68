//! The state of the full screen, and how each message changes it. It does no I/O.

mod coach;
mod dialogs;
mod form;
mod message;
mod play;
mod preset;
mod puzzles;
mod review;
mod searches;

use std::collections::HashMap;
use std::mem;

use ratatui::layout::{Position, Size};

use super::arrangement::Arrangement;
use super::layout::Layout;
use super::pager::Page;
use super::scene::{Scene, WinAnimation};
use super::theme::Theme;
use crate::engine::Hint;
use crate::rules::{Cell, Round, VariantRules};
use crate::runtime::store::StoreError;
use crate::session::link::{Link, LinkEvent};
use crate::session::matches::{Change, IntentError, Ladder, Match, MatchConfig, TimeSource};
use crate::session::puzzles::PuzzleProgress;
use crate::session::{
    Event, Input, Intent, Output, PuzzleInput, PuzzleSource, SaveStatus, Session,
};
use crate::text::Text;
use crate::text::keyboard::DigitRow;
use crate::text::keys::{Action, Arrow, BINDINGS, Binding, Key, PUZZLE_BINDINGS, REVIEW_BINDINGS};
pub(super) use coach::Coach;
pub(super) use dialogs::Dialog;
pub(super) use form::{ConnectStatus, Field, Form, Opponent};
pub(super) use message::{AppEffect, Control, Message, SearchId};
use play::PlayScreen;
pub(super) use preset::Preset;
pub(super) use puzzles::PuzzleScreen;
pub(super) use review::Review;
pub(crate) use review::StartScreen;
use searches::Searches;

/// What the screen shows. The match goes on behind the others.
#[derive(Default)]
pub(super) enum Mode {
    #[default]
    Match,
    Review(Box<Review>),
    /// Play from the review's board, with the review to go back to.
    Practice(Box<Review>, Box<PlayScreen>),
    Puzzles(Box<PuzzleScreen>),
}

/// A remark under the board, until the next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Refused(IntentError),
    Hint(Hint),
    Restarted,
    CoachOn,
    DrawDeclined,
    Link(LinkEvent),
    NotOverSsh,
    NothingToReview,
    NoMistakes,
    Exported(Result<String, String>),
    /// This many games of a file could not be read.
    Unreadable(usize),
    /// The board that a list of moves was taken to be on.
    Assumed(crate::rules::Size),
}

pub(super) struct App {
    pub(super) text: Text,
    pub(super) theme: Theme,
    time: &'static dyn TimeSource,
    pub(super) window: Size,
    pub(super) digit_row: DigitRow,
    /// Such a player may use nothing of this machine but the match.
    pub(super) is_ssh_guest: bool,
    /// The match, whatever the mode.
    pub(super) current: PlayScreen,
    pub(super) mode: Mode,
    pub(super) dialog: Option<Dialog>,
    pub(super) note: Option<Note>,
    /// Stays until the next round or Esc, so that a quick key cannot hide it.
    pub(super) notice: Option<StoreError>,
    /// The matches that are not being saved, and why.
    failures: HashMap<MatchConfig, StoreError>,
    puzzles_failure: Option<StoreError>,
    /// This is as of the last puzzle that was tried in this run.
    puzzle_progress: Option<PuzzleProgress>,
    /// While another match is being loaded: the input that is meant for it.
    held: Option<Vec<Message>>,
    is_reading_statistics: bool,
    /// This is as of the last time that the statistics were read.
    pub(super) ladder: Ladder,
    /// Whether Tab is waiting for the ladder, to know which level comes first.
    wants_computer: bool,
    /// Whether the last key asked to resign, so that the same key again does it.
    pub(super) is_resigning: bool,
    searches: Searches,
    effects: Vec<AppEffect>,
}

impl App {
    /// The first message should be [`Message::Resize`].
    pub(super) fn new(
        session: Session,
        text: Text,
        theme: Theme,
        time: &'static dyn TimeSource,
    ) -> Self {
        Self {
            text,
            theme,
            time,
            window: Size::ZERO,
            digit_row: DigitRow::Unknown,
            is_ssh_guest: false,
            current: PlayScreen::new(session, false),
            mode: Mode::Match,
            dialog: None,
            note: None,
            notice: None,
            failures: HashMap::new(),
            puzzles_failure: None,
            puzzle_progress: None,
            held: None,
            is_reading_statistics: false,
            ladder: Ladder::default(),
            wants_computer: false,
            is_resigning: false,
            searches: Searches::default(),
            effects: Vec::new(),
        }
    }

    pub(super) fn update(&mut self, message: Message) -> Vec<AppEffect> {
        self.receive(message);
        self.start_wanted_search();
        mem::take(&mut self.effects)
    }

    /// Why the match on the screen, or progress at puzzles, is not being saved.
    pub(super) fn save_failure(&self) -> Option<&StoreError> {
        self.failures.get(&self.current.current_match().config()).or(self.puzzles_failure.as_ref())
    }

    fn receive(&mut self, message: Message) {
        if let Some(held) = self.held.as_mut().filter(|_| message.can_wait()) {
            return held.push(message);
        }
        match message {
            Message::Key(key) => self.press(key),
            Message::AltKey(key) => self.press_with_alt(key),
            Message::Click(position) => self.click(position),
            Message::Hover(position) => self.hover(position),
            Message::Control(control) => self.operate(control),
            Message::Wheel(arrow) if self.dialog.is_some() => {
                self.press_in_dialog(Key::Arrow(arrow))
            }
            Message::Wheel(arrow) => {
                self.press(Key::Arrow(if arrow == Arrow::Up { Arrow::Left } else { Arrow::Right }))
            }
            Message::Exported(file) => self.note = Some(Note::Exported(file)),
            Message::ScrollHistory(scroll) => self.play_mut().history_scroll = scroll,
            Message::Tick => {
                self.play_mut().animation = self.play().animation.advanced();
                self.handle(|app| &mut app.current, Input::Tick);
            }
            Message::Paste(text) => match &mut self.dialog {
                Some(Dialog::Match(form)) => form.paste(&text),
                None if !self.is_ssh_guest => self.open_pasted_board(&text),
                _ => {}
            },
            Message::Resize(window) => self.resize(window),
            Message::Answer(id, answer) => self.accept(id, answer),
            Message::Opened(match_, choice) => self.switch_to(*match_, choice),
            Message::Linked(connected, match_) => {
                (self.dialog, self.mode) = (None, Mode::Match);
                match_.into_iter().for_each(|match_| self.replace_match(*match_));
                self.handle(Self::play_mut, connected);
            }
            Message::Puzzles(session) => self.show_puzzles(*session),
            Message::ConnectFailed(error) => self.show_connect_error(error),
            Message::Network(event) => {
                self.handle(|app| &mut app.current, Input::Network(event));
                // A friend's request may have started a round, and puzzles are off during one.
                if self.puzzles().is_some() && !self.current.session.allows_help() {
                    self.set_mode(Mode::Match);
                }
            }
            Message::Statistics(report) => self.fill_statistics(report),
            Message::SaveStatus(SaveStatus::Notice(error)) => self.notice = Some(error),
            Message::SaveStatus(SaveStatus::Saving(config, failure)) => {
                self.failures.remove(&config);
                self.failures.extend(failure.map(|error| (config, error)));
            }
            Message::SaveStatus(SaveStatus::SavingPuzzles(failure)) => {
                self.puzzles_failure = failure
            }
        }
    }

    /// The keys that this player can use.
    pub(super) fn bindings(&self) -> Vec<&'static Binding> {
        self.key_table().iter().filter(|it| self.allows(it.action())).collect()
    }

    fn allows(&self, action: Action) -> bool {
        let uses_the_machine = match action {
            Action::Match
            | Action::Opponent
            | Action::Puzzles
            | Action::Statistics
            | Action::Export
            | Action::Suspend => true,
            // This starts practice, which is another match.
            Action::Mark => self.reviewing().is_some(),
            _ => false,
        };
        !(self.is_ssh_guest && uses_the_machine)
    }

    const fn key_table(&self) -> &'static [Binding] {
        match self.mode {
            Mode::Review(_) => REVIEW_BINDINGS,
            Mode::Puzzles(_) => PUZZLE_BINDINGS,
            Mode::Match | Mode::Practice(..) => BINDINGS,
        }
    }

    /// The review, while it is what the screen shows.
    pub(super) fn reviewing(&self) -> Option<&Review> {
        if let Mode::Review(review) = &self.mode { Some(review) } else { None }
    }

    /// The session that the keys play: the practice, or else the match.
    pub(super) fn play(&self) -> &PlayScreen {
        if let Mode::Practice(_, play) = &self.mode { play } else { &self.current }
    }

    fn play_mut(&mut self) -> &mut PlayScreen {
        if let Mode::Practice(_, play) = &mut self.mode { play } else { &mut self.current }
    }

    pub(super) fn current_match(&self) -> &Match {
        self.play().current_match()
    }

    /// The rules of the round on the screen.
    pub(super) fn rules(&self) -> VariantRules {
        self.round().position().rules()
    }

    /// The round on the screen, as far as it is on the board.
    pub(super) fn round(&self) -> &Round {
        match &self.mode {
            Mode::Review(review) => &review.shown,
            Mode::Puzzles(puzzles) => puzzles.round(),
            Mode::Match | Mode::Practice(..) => self.current_match().round(),
        }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        match &self.mode {
            Mode::Review(review) => review.scene(),
            Mode::Puzzles(puzzles) => puzzles.scene(),
            Mode::Match | Mode::Practice(..) => self.play().scene(),
        }
    }

    pub(super) fn is_animating(&self) -> bool {
        self.play().animation != WinAnimation::WHOLE
    }

    /// `None` if the window is too small.
    pub(super) fn layout(&self) -> Option<Layout> {
        Layout::new(self.rules(), self.theme.look(self.rules()), self.window)
    }

    /// tmux joins Esc and the next key into what Alt sends. Where Esc has something to close, it is
    /// taken as both keys; in a name it is more likely Option and an arrow, so nothing is lost.
    fn press_with_alt(&mut self, key: Key) {
        let closes = match (&self.dialog, key) {
            (Some(Dialog::Match(_)) | None, Key::Arrow(_)) => return self.press(key),
            (Some(Dialog::Match(form)), _) => !form.focus.takes_text(),
            (dialog, _) => {
                let has_request = self.current.session.link().and_then(Link::request).is_some()
                    || self.current.session.draw_offer().is_some();
                dialog.is_some()
                    || ((!matches!(self.mode, Mode::Match) || has_request)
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
        let exports =
            |it: &Action| *it == Action::Export && matches!(self.mode, Mode::Practice(..));
        let action =
            key.action_in(self.key_table()).or(key.action_in(REVIEW_BINDINGS).filter(exports));
        if self.dialog.is_some() && !matches!(key, Key::Ctrl(_)) {
            self.press_in_dialog(key);
        } else if let Some(action) = action {
            let always =
                matches!(action, Action::Quit | Action::Match | Action::Suspend | Action::Redraw)
                    || (action == Action::Close && !matches!(self.mode, Mode::Match));
            if always || self.layout().is_some() {
                self.act(action);
            }
        }
    }

    fn act(&mut self, action: Action) {
        if !matches!(action, Action::Suspend | Action::Redraw) {
            self.note = None;
        }
        self.is_resigning &= action == Action::Resign;
        let (size, cursor) =
            (self.rules().size(), self.puzzles().map_or(self.play().cursor, |it| it.cursor));
        match (action, &self.mode) {
            _ if !self.allows(action) => self.note = Some(Note::NotOverSsh),
            (Action::Quit, _) => self.effects.push(AppEffect::Quit),
            (Action::Suspend, _) => self.effects.push(AppEffect::Suspend),
            (Action::Redraw, _) => self.effects.push(AppEffect::Redraw),
            (Action::Help, _) => self.show(Page::Help),
            (_, Mode::Review(_)) => self.act_in_review(action),
            (Action::Move(arrow), _) => {
                self.move_cursor(size.step(cursor, arrow.step()).unwrap_or(cursor))
            }
            (Action::Mark, _) => self.mark(cursor),
            (Action::Digit(digit), _) => {
                let cell = Arrangement::of(self.rules()).digit_cell(size, cursor, digit);
                cell.into_iter().for_each(|cell| self.mark(cell));
            }
            (Action::Opponent, Mode::Match) => self.change_opponent(),
            (Action::Puzzles, Mode::Match) => self.open_puzzles(PuzzleSource::SeededGames),
            (_, Mode::Puzzles(_)) => self.act_in_puzzles(action),
            (_, Mode::Match) => self.act_in_play(action),
            (_, Mode::Practice(..)) => self.act_in_practice(action),
        }
    }

    fn act_in_play(&mut self, action: Action) {
        let is_confirmed = self.is_resigning;
        let play = self.play_mut();
        match action {
            Action::Restart => {
                let was_over = play.current_match().round().is_over();
                self.notice.take_if(|_| was_over);
                self.intend(Intent::Restart);
                self.note = self
                    .note
                    .take()
                    .or(self.current_match().can_undo_restart().then_some(Note::Restarted));
            }
            Action::Undo => self.intend(Intent::Undo),
            Action::Redo => self.intend(Intent::Redo),
            Action::Resign if play.current_match().round().is_over() || is_confirmed => {
                self.intend(Intent::Resign)
            }
            Action::Resign => self.is_resigning = true,
            Action::Draw => self.intend(Intent::Draw),
            Action::Hint => self.intend(Intent::Hint),
            Action::Coach if !play.session.allows_help() => {
                self.note = Some(Note::Refused(IntentError::Unfair))
            }
            Action::Coach => {
                play.coach = play.coach.is_none().then(|| Coach::new(play.current_match().round()));
                self.note = play.coach.is_some().then_some(Note::CoachOn);
            }
            Action::Close => {
                self.notice = None;
                self.intend(Intent::Decline);
            }
            Action::Review => self.open_review(),
            Action::Match => self.show_form(),
            Action::Statistics => self.show_statistics(),
            _ => {}
        }
    }

    fn cell_at(&self, position: Position) -> Option<Cell> {
        self.layout()?.board.cell_at(position)
    }

    fn hover(&mut self, position: Position) {
        let is_in_play = self.dialog.is_none() && self.reviewing().is_none();
        if let Some(cell) = self.cell_at(position).filter(|_| is_in_play) {
            self.move_cursor(cell);
        }
    }

    fn move_cursor(&mut self, cell: Cell) {
        match &mut self.mode {
            Mode::Puzzles(puzzles) => puzzles.cursor = cell,
            _ => self.play_mut().cursor = cell,
        }
    }

    fn release_held(&mut self) {
        self.held.take().into_iter().flatten().for_each(|message| self.receive(message));
    }

    fn click(&mut self, position: Position) {
        let Some(cell) = self.cell_at(position) else { return };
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
        self.move_cursor(cell);
        match self.mode {
            Mode::Puzzles(_) => self.handle_in_puzzles(PuzzleInput::Play(cell)),
            _ => self.intend(Intent::Play(cell)),
        }
    }

    fn intend(&mut self, intent: Intent) {
        self.is_resigning = false;
        self.handle(Self::play_mut, Input::Intent(intent));
    }

    /// Gives an input to the session of the play that `select` picks, and shows what comes of it.
    fn handle(&mut self, select: fn(&mut Self) -> &mut PlayScreen, input: Input) {
        let (time, is_animated) = (self.time, self.theme.animated);
        let Output { events, effects } = select(self).session.handle(input, time);
        self.effects.extend(effects.into_iter().map(AppEffect::Session));
        for event in events {
            select(self).show(&event, is_animated);
            match event {
                Event::Opened | Event::Changed(_) => {
                    self.note = None;
                    self.is_resigning &= matches!(event, Event::Changed(Change::Played(_)))
                        && !self.round().is_over();
                    self.drop_search();
                }
                Event::Refused(refusal) => self.note = Some(Note::Refused(refusal)),
                Event::Hint(hint) => self.note = Some(Note::Hint(hint)),
                Event::DrawDeclined => self.note = Some(Note::DrawDeclined),
                Event::LevelBeaten(_) | Event::DrawOffered(_) | Event::TimeIsShort(_) => {}
                Event::Bell => self.effects.push(AppEffect::Bell),
                // The match's own screen shows these for as long as they hold.
                Event::Link(
                    LinkEvent::Moved
                    | LinkEvent::Resigned
                    | LinkEvent::Status(_)
                    | LinkEvent::Requested(..),
                ) if matches!(self.mode, Mode::Match) => self.note = None,
                Event::Link(event) => self.note = Some(Note::Link(event)),
            }
        }
    }

    /// Makes another match the current one. The coach stays on.
    fn replace_match(&mut self, match_: Match) {
        let next = PlayScreen::new(Session::new(match_), self.current.coach.is_some());
        let left = mem::replace(&mut self.current, next);
        self.effects.push(AppEffect::Cache(Box::new(left.session.into_match())));
        self.note = None;
        self.drop_search();
    }
}
