//! Which key does what. A screen's bindings feed its dispatch, its footer, its help and the keys that
//! its messages name.

use strum::VariantArray;

use super::action::Action;
use super::key::Arrow::{Down, Left, Right, Up};
use super::key::Key::{Char, Ctrl};
use super::key::{Arrow, Key};
use crate::session::Intent;
use crate::text::{Msg, Text};

/// The headings of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Group {
    Board,
    Round,
    Learning,
    Game,
}

impl Group {
    pub(crate) const fn title(self) -> Msg {
        match self {
            Self::Board => Msg::GroupBoard,
            Self::Round => Msg::GroupRound,
            Self::Learning => Msg::GroupLearning,
            Self::Game => Msg::GroupGame,
        }
    }
}

/// Keys that belong together, and are one row of the help.
#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub(crate) keys: &'static [(Key, Action)],
    pub(crate) help: Option<(Group, &'static Msg)>,
    /// A word for the footer, and its rank: in a narrow window the highest ranks go first.
    pub(crate) footer: Option<(&'static Msg, u8)>,
    /// Whether it uses more of this machine than the match, which an SSH guest may not.
    is_local: bool,
}

pub(crate) const fn bind(keys: &'static [(Key, Action)]) -> Binding {
    Binding { keys, help: None, footer: None, is_local: false }
}

impl Binding {
    pub(crate) const fn help(self, group: Group, words: &'static Msg) -> Self {
        Self { help: Some((group, words)), ..self }
    }

    pub(crate) const fn footer(self, word: &'static Msg, rank: u8) -> Self {
        Self { footer: Some((word, rank)), ..self }
    }

    pub(crate) const fn local(self) -> Self {
        Self { is_local: true, ..self }
    }

    pub(crate) const fn key(&self) -> Key {
        self.keys[0].0
    }

    /// What its first key does.
    pub(crate) const fn action(&self) -> Action {
        self.keys[0].1
    }

    /// All its keys. `arrows` are their glyphs, if the terminal has any.
    pub(crate) fn label(&self, arrows: Option<&str>, text: &Text) -> String {
        match self.keys {
            [(Key::Arrow(_), _), ..] => {
                arrows.map_or_else(|| text.say(Msg::NameArrows), str::to_owned)
            }
            [(_, Action::Digit(first)), .., (_, Action::Digit(last))] => format!("{first}-{last}"),
            keys => keys.iter().map(|(key, _)| key.name(text)).collect::<Vec<_>>().join(" "),
        }
    }
}

/// A table of bindings, as one player may use it.
#[derive(Clone, Copy)]
pub(crate) struct Keymap {
    bindings: &'static [Binding],
    is_for_guest: bool,
}

impl Keymap {
    pub(crate) const fn new(bindings: &'static [Binding]) -> Self {
        Self { bindings, is_for_guest: false }
    }

    pub(crate) const fn for_guest(self, is_for_guest: bool) -> Self {
        Self { is_for_guest, ..self }
    }

    /// The bindings that this player can use.
    pub(crate) fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        self.bindings.iter().filter(move |binding| !(self.is_for_guest && binding.is_local))
    }

    pub(crate) fn action(self, key: Key) -> Option<Action> {
        let key = key.normalised();
        self.pairs().find(|&(own, _)| own == key).map(|(_, action)| action)
    }

    pub(crate) fn key(self, action: Action) -> Option<Key> {
        self.pairs().find(|&(_, own)| own == action).map(|(key, _)| key)
    }

    /// The name of the first key for an action, which must have one.
    pub(crate) fn key_name(self, action: Action, text: &Text) -> String {
        let key = self.key(action);
        debug_assert!(key.is_some(), "{action:?} has no key here");
        key.map(|key| key.name(text)).unwrap_or_default()
    }

    pub(crate) fn allows(self, action: Action) -> bool {
        let has_action = |binding: &Binding| binding.keys.iter().any(|&(_, own)| own == action);
        // Redrawing shares its row with suspending.
        let is_harmless = !self.is_for_guest || action == Action::Redraw;
        is_harmless || !self.bindings.iter().any(|binding| binding.is_local && has_action(binding))
    }

    fn pairs(self) -> impl Iterator<Item = (Key, Action)> {
        self.bindings.iter().flat_map(|binding| binding.keys).copied()
    }
}

const fn arrow(arrow: Arrow) -> (Key, Action) {
    (Key::Arrow(arrow), Action::Move(arrow))
}

const fn vim(letter: char, arrow: Arrow) -> (Key, Action) {
    (Char(letter), Action::Move(arrow))
}

const fn digit(digit: u8) -> (Key, Action) {
    (Char((b'0' + digit) as char), Action::Digit(digit as u32))
}

pub(crate) const ARROWS: Binding = bind(&[arrow(Left), arrow(Up), arrow(Down), arrow(Right)])
    .help(Group::Board, &Msg::HelpMove)
    .footer(&Msg::KeyMove, 9);
pub(crate) const LEFT_RIGHT: Binding =
    bind(&[arrow(Left), arrow(Right)]).footer(&Msg::KeyChoose, 3);
pub(crate) const UP_DOWN: Binding = bind(&[arrow(Up), arrow(Down)]).footer(&Msg::KeyChoose, 3);
pub(crate) const VIM_KEYS: Binding =
    bind(&[vim('h', Left), vim('j', Down), vim('k', Up), vim('l', Right)])
        .help(Group::Board, &Msg::HelpVim);
pub(crate) const MARK: Binding = bind(&[(Key::Enter, Action::Mark), (Char(' '), Action::Mark)])
    .help(Group::Board, &Msg::HelpMark)
    .footer(&Msg::KeyMark, 3);
pub(crate) const DIGITS: Binding = bind(&[
    digit(1),
    digit(2),
    digit(3),
    digit(4),
    digit(5),
    digit(6),
    digit(7),
    digit(8),
    digit(9),
])
.help(Group::Board, &Msg::HelpDigits);
pub(crate) const TYPE_CELL: Binding =
    bind(&[(Char('/'), Action::TypeCell)]).help(Group::Board, &Msg::HelpTypeCell);
pub(crate) const PAGE_KEYS: Binding =
    bind(&[(Key::PageUp, Action::Scroll(Up)), (Key::PageDown, Action::Scroll(Down))]);
pub(crate) const EDIT: Binding =
    bind(&[(Char('b'), Action::Intend(Intent::OpenEditor))]).help(Group::Learning, &Msg::HelpEdit);
pub(crate) const STATISTICS: Binding =
    bind(&[(Char('s'), Action::Statistics)]).help(Group::Game, &Msg::HelpStats).local();
pub(crate) const FLIP: Binding =
    bind(&[(Char('f'), Action::Flip)]).help(Group::Board, &Msg::HelpFlip);
pub(crate) const NUMBERS: Binding =
    bind(&[(Char('#'), Action::Numbers)]).help(Group::Board, &Msg::HelpNumbers);
pub(crate) const THEME: Binding =
    bind(&[(Char('w'), Action::Theme)]).help(Group::Game, &Msg::HelpTheme);
pub(crate) const HELP: Binding =
    bind(&[(Char('?'), Action::Help)]).help(Group::Game, &Msg::HelpHelp);
pub(crate) const QUIT: Binding =
    bind(&[(Char('q'), Action::Quit), (Ctrl('c'), Action::Quit)]).help(Group::Game, &Msg::HelpQuit);
pub(crate) const JOB_CONTROL: Binding =
    bind(&[(Ctrl('z'), Action::Suspend), (Ctrl('l'), Action::Redraw)])
        .help(Group::Game, &Msg::HelpSuspend)
        .local();
