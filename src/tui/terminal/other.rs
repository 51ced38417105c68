//! Systems without signals or job control.

use std::io;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};

use super::Request;

pub(super) const CLICKS_ON: EnableMouseCapture = EnableMouseCapture;
pub(super) const CLICKS_OFF: DisableMouseCapture = DisableMouseCapture;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Signal {}

pub(in crate::tui) fn watch(_: impl Fn(Request)) -> io::Result<()> {
    Ok(())
}

pub(in crate::tui) const fn end_as(signal: Signal) {
    match signal {}
}

pub(super) const fn stop_job() -> bool {
    false
}

pub(super) const fn stop_self() {}

pub(super) const fn await_foreground() {}

pub(super) const fn discard_input() {}

pub(in crate::tui) const fn is_hang_up(_: &io::Error) -> bool {
    false
}
