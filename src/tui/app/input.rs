//! What keys and the mouse do in each mode, while no dialog is open.

use ratatui::layout::Position;

use super::form::cycled;
use super::{App, AppEffect, Note};
use crate::record::{StatedRules, import_board, marked_board};
use crate::rules::{Cell, Pick, Stage};
use crate::runtime::{Setting, ThemeName};
use crate::session::editor::EditorIntent;
use crate::session::matches::Seat;
use crate::session::play::MatchIntent;
use crate::session::practice::PracticeIntent;
use crate::session::puzzles::{PuzzleIntent, PuzzleSource};
use crate::session::review::ReviewIntent;
use crate::session::{Input, Intent, Mode};
use crate::text::keys::{
    Action, Arrow, BINDINGS, Binding, EDITOR_BINDINGS, Key, PUZZLE_BINDINGS, REVIEW_BINDINGS,
};
use crate::tui::arrangement::Arrangement;
use crate::tui::pager::Page;

/// The rounds that a page key passes over in the review.
const ROUNDS_PER_PAGE: isize = 10;

impl App {
    /// The keys that this player can use.
    pub(crate) fn bindings(&self) -> Vec<&'static Binding> {
        self.key_table().iter().filter(|it| self.allows(it.action())).collect()
    }

    fn allows(&self, action: Action) -> bool {
        let uses_the_machine = match action {
            Action::Match
            | Action::Opponent(_)
            | Action::Puzzles
            | Action::Lessons
            | Action::Statistics
            | Action::Export
            | Action::Suspend => true,
            // This starts practice, which is another match.
            Action::Mark => self.session.review().is_some(),
            _ => false,
        };
        !(self.is_ssh_guest && uses_the_machine)
    }

    const fn key_table(&self) -> &'static [Binding] {
        match self.mode() {
            Mode::Review(_) => REVIEW_BINDINGS,
            Mode::Puzzles(_) => PUZZLE_BINDINGS,
            Mode::Editor(_) => EDITOR_BINDINGS,
            Mode::Match | Mode::Practice(..) => BINDINGS,
        }
    }

    /// Practice has the keys of a match, and the review's for exporting.
    fn action_of(&self, key: Key) -> Option<Action> {
        match (self.mode(), key.action_in(REVIEW_BINDINGS)) {
            (Mode::Practice(..), Some(Action::Export)) => Some(Action::Export),
            _ => key.action_in(self.key_table()),
        }
    }

    /// tmux joins Esc and the next key into what Alt sends. Where Esc has something to close, it is
    /// taken as both keys; in a name it is more likely Option and an arrow, so nothing is lost.
    pub(super) fn press_with_alt(&mut self, key: Key) {
        if matches!(key, Key::Arrow(_)) && (self.dialog.is_none() || self.form().is_some()) {
            return self.press(key);
        }
        let closes = if let Some(form) = self.form() {
            !form.focus.takes_text()
        } else {
            let can_go_back = !matches!(self.mode(), Mode::Match)
                || self.typed_cell.is_some()
                || self.play().request().is_some()
                || self.play().new_guest().is_some();
            self.dialog.is_some() || (can_go_back && key.action() != Some(Action::Quit))
        };
        if closes {
            self.press(Key::Esc);
            self.press(key);
        } else {
            self.withdraw_unless(None);
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        if !matches!(key, Key::Ctrl(_))
            && self.layout().is_some()
            && let Some(typed) = self.typed_cell.take()
        {
            return self.type_cell(typed, key);
        }
        let key = match key {
            Key::Ctrl(_) => key,
            _ if self.dialog.is_some() => return self.press_in_dialog(key),
            Key::Char(typed) => Key::Char(self.digit_row.read(typed)),
            _ => key,
        };
        if self.note == Some(Note::AskToDelete) && self.answer_deletion(key) {
            return;
        }
        self.withdraw_unless(self.action_of(key));
        let Some(action) = self.action_of(key) else { return };
        let works_in_any_window = match action {
            Action::Quit | Action::Match | Action::Suspend | Action::Redraw => true,
            Action::Close => !matches!(self.mode(), Mode::Match),
            _ => false,
        };
        if works_in_any_window || self.layout().is_some() {
            self.act(action);
        }
    }

    /// Any key but a yes keeps the variation. Returns whether the key was only an answer.
    fn answer_deletion(&mut self, key: Key) -> bool {
        self.note = None;
        let agrees = matches!(self.action_of(key), Some(Action::DeleteVariation | Action::Mark))
            || key.action() == Some(Action::Redo);
        if agrees {
            self.intend(Intent::Review(ReviewIntent::DeleteVariation));
        }
        agrees || key == Key::Esc
    }

    /// A round is ended by the same key twice, with nothing between. So a cell's name, such as `d4`, cannot do it.
    pub(super) fn withdraw_unless(&mut self, action: Option<Action>) {
        self.is_resigning &= action == Some(Action::Resign);
        let play = self.play();
        if action != Some(Action::Draw)
            && play.request().is_some()
            && play.config().opponent() == Seat::Here
        {
            self.intend_in_play(MatchIntent::Decline);
        }
    }

    fn act(&mut self, action: Action) {
        if !matches!(action, Action::Suspend | Action::Redraw) {
            self.note = None;
        }

        let (size, cursor) = (self.rules().size(), self.board().cursor);
        match (action, self.mode()) {
            _ if !self.allows(action) => self.note = Some(Note::NotOverSsh),
            (Action::Quit, _) => self.effects.push(AppEffect::Quit),
            (Action::Suspend, _) => self.effects.push(AppEffect::Suspend),
            (Action::Redraw, _) => self.effects.push(AppEffect::Redraw),
            (Action::Mark | Action::Close, Mode::Match) if self.play().new_guest().is_some() => {
                self.intend_in_play(MatchIntent::Admit(action == Action::Mark))
            }
            (Action::Help, _) => self.show_page(Page::Help),
            (Action::Theme, _) => self.next_theme(),
            (Action::Flip, _) => self.remember(Setting::Flipped(!self.settings.is_flipped)),
            (Action::Numbers, _) => self.remember(Setting::Numbered(!self.is_numbered())),
            (Action::Export, Mode::Practice(_)) => {
                self.intend(Intent::Practice(PracticeIntent::Export))
            }
            (Action::Edit, _) => self.intend(Intent::OpenEditor),
            (Action::ChangeTurn, _) => self.intend(Intent::Editor(EditorIntent::ChangeTurn)),
            (Action::Close | Action::Review, Mode::Practice(_)) => {
                self.intend(Intent::Practice(PracticeIntent::Leave))
            }
            (Action::Close, Mode::Editor(_)) => self.intend(Intent::Editor(EditorIntent::Finish)),
            (Action::Close, Mode::Puzzles(_)) => self.intend(Intent::Puzzles(PuzzleIntent::Leave)),
            (Action::DeleteVariation, Mode::Review(review)) if !review.tree.is_on_main_line() => {
                self.note = Some(Note::AskToDelete);
            }
            (Action::Comment, Mode::Review(review)) => {
                let comment = review.tree.comment(review.ply());
                if !comment.text.is_empty() {
                    self.show_page(Page::Comment(comment));
                }
            }
            (_, Mode::Review(_)) => self.act_in_review(action),
            (Action::Move(arrow), _) => {
                let (right, down) = arrow.step();
                let step = (right, if self.settings.is_flipped { -down } else { down });
                self.board_mut().cursor = size.step(cursor, step).unwrap_or(cursor);
            }
            (Action::Mark, _) => self.mark(cursor),
            (Action::TypeCell, _) => self.typed_cell = Some(String::new()),
            (Action::Digit(digit @ 1..=3), _)
                if matches!(self.round().stage(), Some(Stage::Choose { .. })) =>
            {
                self.intend_in_play(MatchIntent::Pick(Pick::ALL[digit as usize - 1]));
            }
            (Action::Digit(digit), _) => {
                if let Some(cell) = Arrangement::of(self.rules()).digit_cell(size, cursor, digit) {
                    self.mark(cell);
                }
            }
            (Action::Opponent(step), Mode::Match) => self.intend(Intent::StepOpponent(step)),
            (Action::Match, Mode::Practice(..)) => {
                self.intend(Intent::Practice(PracticeIntent::SwitchOpponent))
            }
            (Action::Restart, Mode::Practice(..)) => {
                self.intend(Intent::Practice(PracticeIntent::StartAgain))
            }
            (Action::Restart, Mode::Editor(_)) => self.intend(Intent::Editor(EditorIntent::Clear)),
            (Action::Match, Mode::Match) => self.show_form(),
            (Action::Puzzles, Mode::Match) => {
                self.intend(Intent::OpenPuzzles(PuzzleSource::SeededGames))
            }
            (Action::Lessons, Mode::Match) => {
                self.intend(Intent::OpenPuzzles(PuzzleSource::Lessons))
            }
            (_, Mode::Puzzles(_)) => self.intend(Intent::Puzzles(match action {
                Action::Restart => PuzzleIntent::Next,
                Action::Undo => PuzzleIntent::Retry,
                Action::Hint => PuzzleIntent::Hint,
                Action::OwnPuzzles => PuzzleIntent::ToggleOwnRounds,
                Action::Lessons => PuzzleIntent::ToggleLessons,
                Action::DailyPuzzle => PuzzleIntent::Daily,
                _ => return,
            })),
            _ => self.act_in_play(action),
        }
    }

    fn act_in_play(&mut self, action: Action) {
        match action {
            Action::Restart => self.restart(),
            Action::Undo => self.intend_in_play(MatchIntent::Undo),
            Action::Redo => self.intend_in_play(MatchIntent::Redo),
            Action::Resign if self.is_resigning || self.round().is_over() => {
                self.intend_in_play(MatchIntent::Resign)
            }
            Action::Resign => self.is_resigning = true,
            Action::Draw => self.intend_in_play(MatchIntent::Draw),
            Action::Hint => self.intend_in_play(MatchIntent::Hint),
            Action::Coach => {
                self.intend_in_play(MatchIntent::ToggleCoach);
                if self.play().coach().is_some() {
                    self.note = Some(Note::CoachOn);
                }
            }
            Action::Close => {
                self.notice = None;
                self.intend_in_play(MatchIntent::Decline);
            }
            Action::Review => self.intend(Intent::OpenReview),
            Action::Statistics => self.show_statistics(),
            _ => {}
        }
    }

    fn next_theme(&mut self) {
        if !self.theme.can_paint() {
            self.note = Some(Note::NoOtherTheme);
            return;
        }
        self.theme.name = cycled(&ThemeName::ALL, self.theme.name, 1);
        self.note = Some(Note::ThemeChanged);
        self.remember(Setting::Theme(self.theme.name));
    }

    fn remember(&mut self, setting: Setting) {
        self.settings.apply(setting);
        self.effects.push(AppEffect::Remember(setting));
    }

    fn restart(&mut self) {
        let is_match = matches!(self.mode(), Mode::Match);
        if is_match && self.round().is_over() {
            self.notice = None;
        }
        self.intend_in_play(MatchIntent::Restart);
        if is_match && self.note.is_none() && self.current_match().can_undo_restart() {
            self.note = Some(Note::Restarted);
        }
    }

    fn act_in_review(&mut self, action: Action) {
        self.intend(Intent::Review(match action {
            Action::Move(Arrow::Left) => ReviewIntent::SkipMoves(-1),
            Action::Move(Arrow::Right) => ReviewIntent::SkipMoves(1),
            Action::Jump(Arrow::Left) => ReviewIntent::ShowPly(0),
            Action::Jump(_) => ReviewIntent::ShowPly(usize::MAX),
            Action::Move(Arrow::Up) => ReviewIntent::SkipRounds(-1),
            Action::Move(Arrow::Down) => ReviewIntent::SkipRounds(1),
            Action::Scroll(Arrow::Up) => ReviewIntent::SkipRounds(-ROUNDS_PER_PAGE),
            Action::Scroll(_) => ReviewIntent::SkipRounds(ROUNDS_PER_PAGE),
            Action::Coach => ReviewIntent::ToggleAdvice,
            Action::NextMistake => ReviewIntent::NextMistake,
            Action::Variation(step) => ReviewIntent::StepVariation(step),
            Action::DeleteVariation => ReviewIntent::DeleteVariation,
            Action::StepRefutation => ReviewIntent::StepRefutation,
            Action::Mark => ReviewIntent::Practise,
            Action::Export => ReviewIntent::Export,
            Action::Close => ReviewIntent::Leave,
            _ => return,
        }));
    }

    fn intend_in_play(&mut self, intent: MatchIntent) {
        self.intend(match self.mode() {
            Mode::Practice(_) => Intent::Practice(PracticeIntent::Play(intent)),
            _ => Intent::Match(intent),
        });
    }

    pub(super) fn mark(&mut self, cell: Cell) {
        self.note = None;
        self.typed_cell = None;
        self.board_mut().cursor = cell;
        match self.mode() {
            Mode::Editor(_) => self.intend(Intent::Editor(EditorIntent::Cycle(cell))),
            Mode::Puzzles(_) => self.intend(Intent::Puzzles(PuzzleIntent::Mark(cell))),
            _ => self.intend_in_play(MatchIntent::Mark(cell)),
        }
    }

    fn cell_at(&self, position: Position) -> Option<Cell> {
        self.layout()?.cell_at(position)
    }

    pub(super) fn hover(&mut self, position: Position) {
        if self.dialog.is_none()
            && let Some(cell) = self.cell_at(position)
        {
            self.board_mut().cursor = cell;
        }
    }

    pub(super) fn click(&mut self, position: Position) {
        self.withdraw_unless(None);
        let Some(cell) = self.cell_at(position) else { return };
        let Some(review) = self.session.review() else { return self.mark(cell) };
        if let Some(index) = review.record().moves().iter().position(|&it| it == cell) {
            self.note = None;
            self.intend(Intent::Review(ReviewIntent::ShowPly(index + 1)));
        }
    }

    /// Outside the match dialog, a pasted board opens in the review, and any other text is ignored.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(form) = self.form_mut() {
            return form.paste(text);
        }
        if self.typed_cell.is_some() {
            for character in text.trim().chars().take(8) {
                self.press(Key::Char(character));
            }
            return;
        }
        if self.dialog.is_some() || self.is_ssh_guest || matches!(self.mode(), Mode::Editor(_)) {
            return;
        }
        let Some(board) = marked_board(text, StatedRules::default()) else { return };
        // The board is taken to be of the game on the screen, if it can be.
        let own = self.rules().into();
        if let Ok(record) =
            import_board(&board, own).or_else(|_| import_board(&board, StatedRules::default()))
        {
            let has_match = self.session.review().is_none_or(|it| it.has_match);
            self.handle(Input::Records { records: vec![record], has_match });
        }
    }
}
