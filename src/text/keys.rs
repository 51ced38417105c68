//! The one table of keys. It feeds dispatch, the footer, the help screen and line mode.

use crate::session::{CycleStep, Request};
use crate::text::Msg;
use crate::text::keyboard::latin_key;
use Arrow::{Down, Left, Right, Up};
use Key::{Char, Ctrl};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Left,
    Up,
    Down,
    Right,
}

impl Arrow {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    /// Columns to the right and rows down.
    pub(crate) const fn step(self) -> (i8, i8) {
        match self {
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Arrow(Arrow),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    PageUp,
    PageDown,
    Home,
    End,
    Char(char),
    Ctrl(char),
    /// A key that the game has no name for, such as Delete.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Arrow),
    Mark,
    Digit(u32),
    /// Starts to take a cell's name.
    TypeCell,
    /// Scrolls up or down by a page.
    Scroll(Arrow),
    Restart,
    Undo,
    Redo,
    Resign,
    /// Offers a draw, or agrees to one.
    Draw,
    Match,
    Opponent(CycleStep),
    Hint,
    Coach,
    Review,
    /// Goes to the start or the end of a round.
    Jump(Arrow),
    Lessons,
    NextMistake,
    StepRefutation,
    Variation(CycleStep),
    DeleteVariation,
    /// Shows the whole of the comment on a move.
    Comment,
    Puzzles,
    /// Switches between new puzzles and those from the player's own rounds.
    OwnPuzzles,
    DailyPuzzle,
    Export,
    Edit,
    /// Gives the move to the other side, in the editor.
    ChangeTurn,
    Statistics,
    Theme,
    /// Puts row 1 at the bottom, or at the top again.
    Flip,
    Numbers,
    Help,
    Close,
    Quit,
    Suspend,
    Redraw,
}

/// The headings of the help screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Board,
    Round,
    Learning,
    Game,
}

impl Group {
    pub(crate) const ALL: [Self; 4] = [Self::Board, Self::Round, Self::Learning, Self::Game];

    pub(crate) const fn title(self) -> Msg {
        match self {
            Self::Board => Msg::GroupBoard,
            Self::Round => Msg::GroupRound,
            Self::Learning => Msg::GroupLearning,
            Self::Game => Msg::GroupGame,
        }
    }
}

/// A row of the help screen.
pub(crate) struct Binding {
    keys: &'static [(Key, Action)],
    pub(crate) help: Msg,
    /// A word for the footer, and its rank: in a narrow window the highest ranks go first.
    pub(crate) footer: Option<(Msg, u8)>,
}

const fn bind(keys: &'static [(Key, Action)], help: Msg, footer: Option<(Msg, u8)>) -> Binding {
    Binding { keys, help, footer }
}

const fn arrow(arrow: Arrow) -> (Key, Action) {
    (Key::Arrow(arrow), Action::Move(arrow))
}

const fn vim(letter: char, arrow: Arrow) -> (Key, Action) {
    (Key::Char(letter), Action::Move(arrow))
}

const fn digit(digit: u8) -> (Key, Action) {
    (Key::Char((b'0' + digit) as char), Action::Digit(digit as u32))
}

const fn help(rank: u8) -> Binding {
    bind(&[(Char('?'), Action::Help)], Msg::HelpHelp, Some((Msg::KeyHelp, rank)))
}

const fn quit(rank: u8) -> Binding {
    bind(
        &[(Char('q'), Action::Quit), (Ctrl('c'), Action::Quit)],
        Msg::HelpQuit,
        Some((Msg::KeyQuit, rank)),
    )
}

const ARROWS: Binding = bind(
    &[arrow(Left), arrow(Up), arrow(Down), arrow(Right)],
    Msg::HelpMove,
    Some((Msg::KeyMove, 9)),
);
const VIM_KEYS: Binding =
    bind(&[vim('h', Left), vim('j', Down), vim('k', Up), vim('l', Right)], Msg::HelpVim, None);
const MARK: Binding = bind(
    &[(Key::Enter, Action::Mark), (Char(' '), Action::Mark)],
    Msg::HelpMark,
    Some((Msg::KeyMark, 3)),
);
const DIGITS: Binding = bind(
    &[digit(1), digit(2), digit(3), digit(4), digit(5), digit(6), digit(7), digit(8), digit(9)],
    Msg::HelpDigits,
    None,
);
const LESSONS: Binding = bind(&[(Char('i'), Action::Lessons)], Msg::HelpLessons, None);
const EDIT: Binding = bind(&[(Char('b'), Action::Edit)], Msg::HelpEdit, None);
const TYPE_CELL: Binding = bind(&[(Char('/'), Action::TypeCell)], Msg::HelpTypeCell, None);
const FLIP: Binding = bind(&[(Char('f'), Action::Flip)], Msg::HelpFlip, None);
const NUMBERS: Binding = bind(&[(Char('#'), Action::Numbers)], Msg::HelpNumbers, None);
const THEME: Binding = bind(&[(Char('w'), Action::Theme)], Msg::HelpTheme, None);
const JOB_CONTROL: Binding =
    bind(&[(Ctrl('z'), Action::Suspend), (Ctrl('l'), Action::Redraw)], Msg::HelpSuspend, None);

pub(crate) const BINDINGS: &[Binding] = &[
    ARROWS,
    VIM_KEYS,
    MARK,
    DIGITS,
    TYPE_CELL,
    bind(&[(Char('r'), Action::Restart)], Msg::HelpRestart, Some((Msg::KeyRestart, 2))),
    bind(&[(Char('u'), Action::Undo)], Msg::HelpUndo, Some((Msg::KeyUndo, 7))),
    bind(&[(Char('y'), Action::Redo)], Msg::HelpRedo, None),
    bind(&[(Char('g'), Action::Resign)], Msg::HelpResign, Some((Msg::KeyResign, 4))),
    bind(&[(Char('d'), Action::Draw)], Msg::HelpDraw, Some((Msg::KeyDraw, 6))),
    bind(
        &[
            (Key::Tab, Action::Opponent(CycleStep::Next)),
            (Key::BackTab, Action::Opponent(CycleStep::Previous)),
        ],
        Msg::HelpOpponent,
        Some((Msg::KeyComputer, 5)),
    ),
    bind(&[(Char('n'), Action::Match)], Msg::HelpMatch, Some((Msg::KeyMatch, 8))),
    bind(&[(Char('t'), Action::Hint)], Msg::HelpHint, Some((Msg::KeyHint, 6))),
    bind(&[(Char('c'), Action::Coach)], Msg::HelpCoach, Some((Msg::KeyCoach, 4))),
    bind(&[(Char('v'), Action::Review)], Msg::HelpReview, Some((Msg::KeyReview, 11))),
    bind(&[(Char('p'), Action::Puzzles)], Msg::HelpPuzzles, Some((Msg::KeyPuzzles, 10))),
    LESSONS,
    EDIT,
    bind(
        &[(Key::PageUp, Action::Scroll(Up)), (Key::PageDown, Action::Scroll(Down))],
        Msg::HelpScroll,
        None,
    ),
    bind(&[(Char('s'), Action::Statistics)], Msg::HelpStats, None),
    FLIP,
    NUMBERS,
    THEME,
    help(0),
    bind(&[(Key::Esc, Action::Close)], Msg::HelpClose, None),
    quit(1),
    JOB_CONTROL,
];

/// The keys of the review.
pub(crate) const REVIEW_BINDINGS: &[Binding] = &[
    bind(
        &[arrow(Left), arrow(Up), arrow(Down), arrow(Right)],
        Msg::HelpStep,
        Some((Msg::KeyStep, 3)),
    ),
    VIM_KEYS,
    bind(&[(Key::Home, Action::Jump(Left)), (Key::End, Action::Jump(Right))], Msg::HelpJump, None),
    bind(
        &[(Key::PageUp, Action::Scroll(Up)), (Key::PageDown, Action::Scroll(Down))],
        Msg::HelpLeaf,
        None,
    ),
    bind(
        &[
            (Char(']'), Action::Variation(CycleStep::Next)),
            (Char('['), Action::Variation(CycleStep::Previous)),
        ],
        Msg::HelpVariation,
        Some((Msg::KeyVariation, 3)),
    ),
    bind(&[(Char('x'), Action::DeleteVariation)], Msg::HelpDeleteVariation, None),
    bind(&[(Key::Tab, Action::Comment)], Msg::HelpComment, None),
    bind(&[(Char('m'), Action::NextMistake)], Msg::HelpMistake, Some((Msg::KeyMistake, 2))),
    bind(&[(Char(' '), Action::StepRefutation)], Msg::HelpRefutation, None),
    bind(
        &[(Char('t'), Action::Coach), (Char('c'), Action::Coach)],
        Msg::HelpAdvice,
        Some((Msg::KeyAdvice, 7)),
    ),
    bind(&[(Key::Enter, Action::Mark)], Msg::HelpPractise, Some((Msg::KeyPractise, 4))),
    bind(&[(Char('e'), Action::Export)], Msg::HelpExport, Some((Msg::KeyExport, 6))),
    EDIT,
    bind(
        &[(Key::Esc, Action::Close), (Char('v'), Action::Close)],
        Msg::HelpBack,
        Some((Msg::KeyBack, 1)),
    ),
    FLIP,
    NUMBERS,
    THEME,
    help(5),
    quit(0),
    JOB_CONTROL,
];

pub(crate) const EDITOR_BINDINGS: &[Binding] = &[
    ARROWS,
    VIM_KEYS,
    bind(
        &[(Key::Enter, Action::Mark), (Char(' '), Action::Mark)],
        Msg::HelpCycle,
        Some((Msg::KeyCycle, 2)),
    ),
    DIGITS,
    TYPE_CELL,
    bind(&[(Key::Tab, Action::ChangeTurn)], Msg::HelpChangeTurn, Some((Msg::KeyChangeTurn, 3))),
    bind(&[(Char('r'), Action::Restart)], Msg::HelpClear, Some((Msg::KeyClear, 4))),
    bind(&[(Key::Esc, Action::Close)], Msg::HelpOpenBoard, Some((Msg::KeyReview, 1))),
    FLIP,
    NUMBERS,
    THEME,
    help(5),
    quit(0),
    JOB_CONTROL,
];

pub(crate) const PUZZLE_BINDINGS: &[Binding] = &[
    ARROWS,
    VIM_KEYS,
    MARK,
    DIGITS,
    TYPE_CELL,
    bind(&[(Char('r'), Action::Restart)], Msg::HelpNext, Some((Msg::KeyNext, 2))),
    bind(&[(Char('u'), Action::Undo)], Msg::HelpRetry, Some((Msg::KeyRetry, 9))),
    bind(&[(Char('t'), Action::Hint)], Msg::HelpHint, Some((Msg::KeyHint, 4))),
    bind(&[(Char('m'), Action::OwnPuzzles)], Msg::HelpMine, Some((Msg::KeyMine, 5))),
    bind(&[(Char('d'), Action::DailyPuzzle)], Msg::HelpDaily, Some((Msg::KeyDaily, 6))),
    LESSONS,
    bind(
        &[(Key::Esc, Action::Close), (Char('p'), Action::Close)],
        Msg::HelpBack,
        Some((Msg::KeyBack, 1)),
    ),
    FLIP,
    NUMBERS,
    THEME,
    help(7),
    quit(0),
    JOB_CONTROL,
];

/// The key that makes a request of a friend, and grants one.
pub(crate) fn letter_for(request: Request) -> char {
    let action = match request {
        Request::Undo => Action::Undo,
        Request::Restart => Action::Restart,
        Request::Draw => Action::Draw,
    };
    BINDINGS
        .iter()
        .find(|binding| binding.action() == action)
        .and_then(Binding::letter)
        .unwrap_or_default()
}

impl Action {
    pub(crate) const fn group(self) -> Group {
        match self {
            Self::Move(_)
            | Self::Mark
            | Self::Digit(_)
            | Self::TypeCell
            | Self::Flip
            | Self::Numbers
            | Self::Jump(_) => Group::Board,
            Self::Scroll(_)
            | Self::Restart
            | Self::Undo
            | Self::Redo
            | Self::Resign
            | Self::Draw
            | Self::Variation(_)
            | Self::DeleteVariation
            | Self::Comment
            | Self::ChangeTurn
            | Self::Export => Group::Round,
            Self::Hint
            | Self::Coach
            | Self::Review
            | Self::Edit
            | Self::Lessons
            | Self::NextMistake
            | Self::StepRefutation
            | Self::Puzzles
            | Self::OwnPuzzles
            | Self::DailyPuzzle => Group::Learning,
            Self::Match
            | Self::Opponent(_)
            | Self::Statistics
            | Self::Theme
            | Self::Help
            | Self::Close
            | Self::Quit
            | Self::Suspend
            | Self::Redraw => Group::Game,
        }
    }
}

impl Key {
    pub(crate) fn action(self) -> Option<Action> {
        self.action_in(BINDINGS)
    }

    /// Letters count in either case, and from the same keys of a Russian layout.
    pub(crate) fn action_in(self, bindings: &[Binding]) -> Option<Action> {
        let key = match self {
            Self::Char(typed) => Self::Char(latin_key(typed)),
            Self::Ctrl(typed) => Self::Ctrl(latin_key(typed)),
            other => other,
        };
        bindings
            .iter()
            .flat_map(|binding| binding.keys)
            .find(|(own, _)| *own == key)
            .map(|&(_, action)| action)
    }
}

impl Binding {
    pub(crate) const fn key(&self) -> Key {
        self.keys[0].0
    }

    /// What its first key does.
    pub(crate) const fn action(&self) -> Action {
        self.keys[0].1
    }

    pub(crate) const fn letter(&self) -> Option<char> {
        if let (Key::Char(letter), _) = self.keys[0] { Some(letter) } else { None }
    }

    /// All its keys, with `name` for those that are called by a word.
    pub(crate) fn label(&self, arrows: Option<&str>, name: &dyn Fn(Msg) -> String) -> String {
        let names = self.keys.iter().map(|&(key, _)| match key {
            Key::Char(' ') => name(Msg::NameSpace),
            Key::Char(letter) => letter.to_string(),
            Key::Ctrl(letter) => format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Key::BackTab => "Shift-Tab".to_owned(),
            Key::PageUp => "PgUp".to_owned(),
            Key::PageDown => "PgDn".to_owned(),
            named => format!("{named:?}"),
        });
        match self.keys {
            [(Key::Arrow(_), _), ..] => arrows.map_or_else(|| name(Msg::NameArrows), str::to_owned),
            [(_, Action::Digit(first)), .., (_, Action::Digit(last))] => format!("{first}-{last}"),
            _ => names.collect::<Vec<_>>().join(" "),
        }
    }
}
