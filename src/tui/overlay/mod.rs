//! What lies over a screen, and has the next key.

pub(crate) mod form;
mod help;
pub(crate) mod page;
pub(crate) mod typed_cell;

use crate::session::Intent;
use form::Form;
use page::OpenPage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Overlay {
    Page(OpenPage),
    /// The match dialog.
    Form(Box<Form>),
    /// What has been typed of a cell's name.
    TypedCell(String),
    /// The card asks whether the player means this intent.
    Question(Intent),
}

impl Overlay {
    /// Whether it covers the board.
    pub(crate) const fn is_dialog(&self) -> bool {
        matches!(self, Self::Page(_) | Self::Form(_))
    }
}
