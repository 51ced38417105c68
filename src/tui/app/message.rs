//! What goes into the app, and what comes out.

use ratatui::layout::{Position, Size};

use super::form::Choice;
use crate::runtime::{Answer, Job};
use crate::series::{Save, Series, Statistics};
use crate::store::Trouble;
use crate::tui::keys::Key;

/// Names one search, so that an answer about a position that has gone is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) struct Ticket(pub(super) u64);

#[derive(Debug)]
pub(in crate::tui) enum Message {
    Key(Key),
    Click(Position),
    Paste(String),
    Resize(Size),
    Answer(Ticket, Answer),
    /// The match that [`Effect::Open`] asked for.
    Opened(Box<Series>, Choice),
    Statistics(Statistics),
    Trouble(Trouble),
}

#[derive(Debug)]
pub(in crate::tui) enum Effect {
    Save(Box<Save>),
    /// Stops any search, and starts this one.
    Search(Ticket, Box<Job>),
    StopSearch,
    Open(Choice),
    Park(Box<Series>),
    GatherStatistics,
    Suspend,
    Redraw,
    Quit,
}
