//! How the two sides are shown away from the board. On wood they are their stones, and X and O step back.

use ratatui::style::Style;

use crate::rules::Mark;
use crate::tui::app::App;
use crate::tui::palette::{Role, Stone, Wood};
use crate::tui::theme::BoardStyle;

impl App {
    /// A side's stone, where the board shows stones.
    pub(crate) fn stone(&self, mark: Mark) -> Option<Stone> {
        let has_stones = self.theme.look(self.rules()) == BoardStyle::Stones;
        has_stones.then(|| Stone::of(mark, self.round().black()))
    }

    /// The colour of words about a side.
    pub(crate) fn side_role(&self, mark: Mark) -> Role {
        if self.stone(mark).is_some() { Role::Accent } else { Role::Mark(mark) }
    }

    pub(crate) fn letter_style(&self, mark: Mark) -> Style {
        if self.stone(mark).is_some() { self.theme.ink(Role::Muted) } else { self.theme.mark(mark) }
    }

    /// The style of a shape in a side's colour, such as a dot or a bar.
    pub(crate) fn shape_style(&self, mark: Mark) -> Style {
        match self.stone(mark) {
            Some(stone) => {
                self.theme.ink(stone.role()).patch(self.theme.ground(Role::Wood(Wood::Board)))
            }
            None => self.theme.ink(Role::Mark(mark)),
        }
    }
}
