//! The buttons that take the arrows and Enter while the board takes no move.

use std::time::Duration;

use super::App;
use crate::tui::key::Arrow;
use crate::tui::view::Button;

/// Enter has to rest this long before it presses a button, so that a held or hammered key skips no result.
const REST: Duration = Duration::from_millis(500);

impl App {
    pub(super) fn buttons(&self) -> Vec<Button> {
        self.screen().buttons(&self.context(&self.text))
    }

    pub(super) fn lock_buttons(&mut self) {
        self.board_mut().locked_until = self.time.now() + REST;
    }

    pub(super) fn choose_button(&mut self, arrow: Arrow) {
        let last = self.buttons().len().saturating_sub(1);
        let (right, _) = arrow.step();
        let board = self.board_mut();
        board.chosen = board.chosen.saturating_add_signed(right.into()).min(last);
    }

    pub(super) fn press_button(&mut self) {
        if self.time.now() < self.board().locked_until {
            self.lock_buttons();
        } else if let Some(button) = self.buttons().get(self.board().chosen) {
            self.act_on_screen(button.action);
        }
    }
}
