//! The state of the full screen: a [`Session`], and the cursor, overlay and notes around it. A
//! [`Message`] goes in, and effects come out. It does no I/O.

mod buttons;
mod events;
mod input;
mod message;
mod notes;
mod overlays;

use std::collections::VecDeque;
use std::mem;

use ratatui::layout::Size;

use super::action::Action;
use super::board_state::BoardState;
use super::keymap::Keymap;
use super::layout::Layout;
use super::overlay::Overlay;
use super::scene::{Animation, Scene};
use super::screens::{self, Screen};
use super::theme::{BoardStyle, Theme};
use super::view::Context;
use crate::record::{Assumptions, Record};
use crate::rules::{Mark, Round, VariantRules};
use crate::runtime::Settings;
use crate::session::puzzles::PuzzleSession;
use crate::session::{Focus, Input, Intent, Mode, Session, StatisticsReport, TimeSource};
use crate::text::Text;
use crate::text::keyboard::DigitRow;
pub(crate) use message::{AppEffect, Message};
pub(crate) use notes::{Note, SaveNotices};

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
        assumed: Assumptions,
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
    /// This serves every other screen, so that the match's cursor stays where it was.
    other_board: BoardState,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) note: Option<Note>,
    pub(crate) saves: SaveNotices,
    /// What the saved files add up to. It is read only for an overlay that shows it, and is `None` until then.
    pub(crate) report: Option<StatisticsReport>,
    /// Input that waits for the match or the puzzles that it is meant for.
    held: VecDeque<Message>,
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
            overlay: None,
            note: None,
            saves: SaveNotices::default(),
            report: None,
            held: VecDeque::new(),
            focus: Focus::default(),
            effects: Vec::new(),
        }
    }

    /// Its effects come out with those of the next message.
    pub(crate) fn open(&mut self, start: StartScreen) {
        match start {
            StartScreen::Board => {
                let match_ = self.session.current().current_match();
                self.match_board.is_resumed = !match_.is_new() && !match_.config().is_remote();
                self.offer_lessons();
            }
            StartScreen::Puzzles(puzzles) => self.handle(Input::Puzzles(puzzles)),
            StartScreen::Review => self.intend(Intent::OpenReview),
            StartScreen::Records { records, unreadable, assumed } => {
                self.handle(Input::Records { records, has_match: false });
                if unreadable > 0 || assumed != Assumptions::default() {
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
        let quits = matches!(message, Message::Key(key) if self.keymap().action(*key) == Some(Action::Quit));
        self.session.is_loading() && message.can_wait() && !(quits && self.held.is_empty())
    }

    fn receive(&mut self, message: Message) {
        let was_connecting = self.is_connecting();
        match message {
            Message::Key(key) => self.press(key),
            Message::AltKey(key) => self.press_with_alt(key),
            Message::Click(position) => self.click(position),
            Message::Hover(position) => self.hover(position),
            Message::Action(action) => self.act(action),
            Message::Wheel(arrow) => self.act(Action::Move(arrow)),
            Message::ScrollHistory(scroll) => {
                self.withdraw();
                self.board_mut().history_scroll = scroll;
            }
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
        self.is_at_match() && !self.has_dialog() && self.layout().is_some()
    }

    fn resize(&mut self, window: Size) {
        self.window = window;
        if self.layout().is_none() {
            self.close_page();
        }
    }

    pub(crate) fn screen(&self) -> &dyn Screen {
        screens::current(&self.session)
    }

    pub(crate) fn keymap(&self) -> Keymap {
        Keymap::new(self.screen().bindings()).for_guest(self.is_ssh_guest)
    }

    /// The side with the black stones, if the board is in view and shows stones.
    fn black(&self) -> Option<Mark> {
        let has_stones = self.theme.look(self.rules()) == BoardStyle::Stones && !self.has_dialog();
        has_stones.then(|| self.round().black())
    }

    /// The words for what is in view.
    pub(crate) fn words(&self) -> Text {
        self.text.with_stones(self.black())
    }

    pub(crate) fn context<'a>(&self, text: &'a Text) -> Context<'a> {
        Context {
            text,
            theme: self.theme,
            keymap: self.keymap(),
            window: self.window,
            is_flipped: self.settings.is_flipped,
            character: self.character,
            black: self.black(),
        }
    }

    const fn is_at_match(&self) -> bool {
        matches!(self.session.mode(), Mode::Match)
    }

    /// The round on the screen, as far as it is on the board.
    pub(crate) fn round(&self) -> &Round {
        self.session.round()
    }

    pub(crate) fn rules(&self) -> VariantRules {
        self.round().position().rules()
    }

    pub(crate) const fn board(&self) -> &BoardState {
        if self.is_at_match() { &self.match_board } else { &self.other_board }
    }

    const fn board_mut(&mut self) -> &mut BoardState {
        if self.is_at_match() { &mut self.match_board } else { &mut self.other_board }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let mut scene = self.screen().scene(self.board());
        // Until the player says, marks have numbers only where a screen asks, and only beside a mark or in a picture.
        let has_room =
            |layout: Layout| layout.picture.is_some() || layout.board.has_room_beside_marks();
        scene.numbered = self
            .settings
            .is_numbered
            .unwrap_or_else(|| scene.numbered && self.layout().is_some_and(has_room));
        if let Some(Note::Hint(hint)) = &self.note {
            scene.named = [vec![hint.cell], hint.reason.cells()].concat();
        }
        scene
    }

    pub(crate) fn is_animating(&self) -> bool {
        self.board().animation != Animation::WHOLE
    }

    pub(crate) fn has_picture(&self) -> bool {
        self.layout().is_some_and(|layout| layout.picture.is_some())
    }

    /// `None` if the window is too small.
    pub(crate) fn layout(&self) -> Option<Layout> {
        let layout =
            Layout::new(self.rules(), self.theme.look(self.rules()), self.window, self.character)?;
        Some(if self.settings.is_flipped { layout.flipped() } else { layout })
    }
}
