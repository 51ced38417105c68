//! The state of the full screen: a [`Session`], and the cursor, dialogs and notes around it. A
//! [`Message`] goes in, and effects come out. It does no I/O.

mod board_state;
mod dialogs;
mod events;
mod form;
mod input;
mod message;
mod preset;
mod typed_cell;

use std::collections::{BTreeMap, VecDeque};
use std::mem;

use ratatui::layout::Size;

use super::layout::Layout;
use super::scene::{Animation, Scene};
use super::theme::Theme;
use crate::engine::Hint;
use crate::record::{Assumed, Record};
use crate::rules::{Mark, Pick, Round, VariantRules};
use crate::runtime::Settings;
use crate::session::link::LinkEvent;
use crate::session::matches::Match;
use crate::session::puzzles::{PuzzleEvent, PuzzleSession};
use crate::session::{
    Focus, Input, Intent, IntentError, Mode, Play, SaveTarget, Session, StoreError, TimeSource,
};
use crate::text::Text;
use crate::text::keyboard::DigitRow;
use crate::text::keys::{Action, Arrow, Key};
use board_state::BoardState;
pub(crate) use dialogs::Dialog;
pub(crate) use form::{Choice, ConnectStatus, Field, Form, Opponent};
pub(crate) use message::{AppEffect, Control, Message};
pub(crate) use preset::Preset;

/// What the full screen starts with.
pub(crate) enum StartScreen {
    Board,
    Puzzles(Box<PuzzleSession>),
    /// The review of the match's own rounds.
    Review,
    /// The review of a file, with no match behind it. `records` is not empty.
    Records {
        records: Vec<Record>,
        unreadable: usize,
        assumed: Assumed,
    },
}

/// A remark on the card, until the next action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Refused(IntentError),
    Hint(Hint),
    Restarted,
    MatchKept,
    Picked(Mark, Pick),
    ThemeChanged,
    NoOtherTheme,
    CoachOn,
    DrawDeclined,
    Link(LinkEvent),
    NotOverSsh,
    NoMistakes,
    LinesUnwritten,
    /// It asks whether to delete the variation on the screen.
    AskToDelete,
    /// This was typed, and is no cell of the board.
    NoSuchCell(String),
    Exported(Result<String, String>),
    /// How many games of a file could not be read, and what was guessed about the rest.
    Imported {
        unreadable: usize,
        assumed: Assumed,
    },
}

pub(crate) struct App {
    pub(crate) session: Session,
    time: &'static dyn TimeSource,
    pub(crate) text: Text,
    pub(crate) theme: Theme,
    pub(crate) settings: Settings,
    pub(crate) window: Size,
    /// The size of a character in pixels, if the terminal can show pictures.
    pub(crate) character: Option<Size>,
    pub(crate) digit_row: DigitRow,
    /// Such a player may use nothing of this machine but the match.
    pub(crate) is_ssh_guest: bool,
    match_board: BoardState,
    /// This serves the practice or the puzzle, so that the match's cursor stays where it was.
    other_board: BoardState,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) note: Option<Note>,
    /// It stays until the next round or Esc, so that a quick key cannot hide it.
    pub(crate) notice: Option<StoreError>,
    /// The latest event in the puzzles, which the card tells of.
    pub(crate) puzzle_event: Option<PuzzleEvent>,
    /// What is not being saved, and why.
    failures: BTreeMap<SaveTarget, StoreError>,
    /// Input that waits for the match or the puzzles that it is meant for.
    held: VecDeque<Message>,
    /// Whether the last key asked to resign, so that the same key again does it.
    pub(crate) is_resigning: bool,
    /// What has been typed of a cell's name, while one is being taken.
    pub(crate) typed_cell: Option<String>,
    /// What the session was last told is in view.
    focus: Focus,
    effects: Vec<AppEffect>,
}

impl App {
    /// The first message should be [`Message::Resize`].
    pub(crate) fn new(
        session: Session,
        text: Text,
        theme: Theme,
        time: &'static dyn TimeSource,
    ) -> Self {
        Self {
            match_board: BoardState::new(session.round()),
            other_board: BoardState::new(session.round()),
            session,
            time,
            text,
            theme,
            settings: Settings::default(),
            window: Size::ZERO,
            character: None,
            digit_row: DigitRow::Unknown,
            is_ssh_guest: false,
            dialog: None,
            note: None,
            notice: None,
            puzzle_event: None,
            failures: BTreeMap::new(),
            held: VecDeque::new(),
            is_resigning: false,
            typed_cell: None,
            focus: Focus::default(),
            effects: Vec::new(),
        }
    }

    /// Its effects come out with those of the next message.
    pub(crate) fn open(&mut self, start: StartScreen) {
        match start {
            StartScreen::Board => self.offer_lessons(),
            StartScreen::Puzzles(puzzles) => self.handle(Input::Puzzles(puzzles)),
            StartScreen::Review => self.intend(Intent::OpenReview),
            StartScreen::Records { records, unreadable, assumed } => {
                self.handle(Input::Records { records, has_match: false });
                if unreadable > 0 || assumed != Assumed::default() {
                    self.note = Some(Note::Imported { unreadable, assumed });
                }
            }
        }
    }

    pub(crate) fn update(&mut self, message: Message) -> Vec<AppEffect> {
        if self.must_hold(&message) {
            self.held.push_back(message);
        } else {
            self.receive(message);
        }
        while !self.session.is_loading()
            && let Some(message) = self.held.pop_front()
        {
            self.receive(message);
        }
        mem::take(&mut self.effects)
    }

    /// Quitting waits only for keys that came before it.
    fn must_hold(&self, message: &Message) -> bool {
        let quits = matches!(message, Message::Key(key) if key.action() == Some(Action::Quit));
        self.session.is_loading() && message.can_wait() && !(quits && self.held.is_empty())
    }

    fn receive(&mut self, message: Message) {
        let was_connecting = self.is_connecting();
        if matches!(message, Message::Control(_) | Message::ScrollHistory(_) | Message::Paste(_)) {
            self.withdraw_unless(None);
        }
        match message {
            Message::Key(key) => self.press(key),
            Message::AltKey(key) => self.press_with_alt(key),
            Message::Click(position) => self.click(position),
            Message::Hover(position) => self.hover(position),
            Message::Control(control) => self.operate(control),
            Message::Wheel(arrow) if self.dialog.is_some() => self.press(Key::Arrow(arrow)),
            Message::Wheel(Arrow::Up) => self.press(Key::Arrow(Arrow::Left)),
            Message::Wheel(_) => self.press(Key::Arrow(Arrow::Right)),
            Message::ScrollHistory(scroll) => self.board_mut().history_scroll = scroll,
            Message::Frame => self.board_mut().animation = self.board().animation.advanced(),
            Message::Paste(text) => self.paste(&text),
            Message::Resize(window) => self.resize(window),
            Message::Session(input) => self.handle(input),
        }
        if was_connecting && !self.is_connecting() {
            self.handle(Input::CancelConnect);
        }
        let focus = self.focus();
        if mem::replace(&mut self.focus, focus) != focus {
            self.handle(Input::Focus(focus));
        }
    }

    fn focus(&self) -> Focus {
        Focus {
            shows_match: self.shows_match(),
            cursor: Some(self.board().cursor),
            game: self.form().map(|form| form.rules),
        }
    }

    /// Whether the match is on the screen, with nothing over it.
    pub(crate) fn shows_match(&self) -> bool {
        matches!(self.mode(), Mode::Match) && self.dialog.is_none() && self.layout().is_some()
    }

    fn resize(&mut self, window: Size) {
        self.window = window;
        if self.layout().is_none() {
            self.close_page();
        }
    }

    /// The first of the match on the screen, the puzzles and the settings that is not being saved, and why.
    pub(crate) fn save_failure(&self) -> Option<(SaveTarget, &StoreError)> {
        let config = self.session.current().config();
        [SaveTarget::Match(config), SaveTarget::Puzzles, SaveTarget::Settings]
            .into_iter()
            .find_map(|target| Some((target, self.failures.get(&target)?)))
    }

    pub(crate) const fn mode(&self) -> &Mode {
        self.session.mode()
    }

    /// What the keys play: the practice, or else the match.
    pub(crate) fn play(&self) -> &Play {
        self.session.play()
    }

    pub(crate) fn current_match(&self) -> &Match {
        self.play().current_match()
    }

    /// The round on the screen, as far as it is on the board.
    pub(crate) fn round(&self) -> &Round {
        self.session.round()
    }

    pub(crate) fn rules(&self) -> VariantRules {
        self.round().position().rules()
    }

    pub(crate) const fn board(&self) -> &BoardState {
        if let Mode::Match = self.mode() { &self.match_board } else { &self.other_board }
    }

    const fn board_mut(&mut self) -> &mut BoardState {
        if let Mode::Match = self.mode() { &mut self.match_board } else { &mut self.other_board }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let BoardState { cursor, animation, .. } = *self.board();
        let mut scene = match self.mode() {
            Mode::Review(review) => Scene::of_review(review),
            Mode::Editor(editor) => Scene::of_editor(editor, cursor),
            Mode::Puzzles(puzzles) => Scene::of_puzzles(puzzles, cursor, animation),
            Mode::Match | Mode::Practice(..) => Scene::of_play(self.play(), cursor, animation),
        };
        scene.numbered = self.is_numbered();
        match (
            &self.note,
            self.puzzle_event,
            self.session.puzzles().and_then(|it| it.active.as_ref()?.hint_reason.as_ref()),
        ) {
            (Some(Note::Hint(Hint { reason, .. })), ..)
            | (_, Some(PuzzleEvent::Hint(_)), Some(reason)) => scene.outline = reason.outline(),
            _ => {}
        }
        scene
    }

    /// Until the player says, marks have numbers only in the review, and only beside a mark or in a picture.
    fn is_numbered(&self) -> bool {
        let has_room = |it: Layout| it.picture.is_some() || it.board.has_room_beside_marks();
        self.settings.is_numbered.unwrap_or_else(|| {
            self.session.review().is_some() && self.layout().is_some_and(has_room)
        })
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.board().animation != Animation::WHOLE
    }

    pub(crate) fn has_picture(&self) -> bool {
        self.layout().is_some_and(|it| it.picture.is_some())
    }

    /// `None` if the window is too small.
    pub(crate) fn layout(&self) -> Option<Layout> {
        let layout =
            Layout::new(self.rules(), self.theme.look(self.rules()), self.window, self.character)?;
        Some(if self.settings.is_flipped { layout.flipped() } else { layout })
    }
}
