//! Signals and job control.

use std::time::Duration;
use std::{io, thread};

use crossterm::style::Print;

use rustix::io::retry_on_intr;
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::TerminalEvent;
pub(super) use super::reader::InputReader;
use crate::runtime::spawn;

pub(super) const MODES_ON: Print<&str> = Print(super::MOUSE_ON);
pub(super) const MODES_OFF: Print<&str> = Print(super::MOUSE_OFF);

/// How long the main thread has to save and leave, before a signal takes effect regardless.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Signal(i32);

pub(super) fn watch(send: impl Fn(TerminalEvent) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGTSTP => send(TerminalEvent::Stop),
                SIGCONT => send(TerminalEvent::Continue),
                SIGWINCH => send(TerminalEvent::Resize),
                _ => {
                    send(TerminalEvent::End(Signal(signal)));
                    thread::sleep(GRACE);
                    crossterm::terminal::disable_raw_mode().ok();
                    end_as(Signal(signal));
                }
            }
        }
    })?;
    Ok(())
}

/// Columns and rows.
pub(super) fn size() -> io::Result<(u16, u16)> {
    let window = termios::tcgetwinsize(io::stdout())?;
    Ok((window.ws_col, window.ws_row))
}

pub(super) fn pixels() -> (u16, u16) {
    termios::tcgetwinsize(io::stdout()).map_or((0, 0), |size| (size.ws_xpixel, size.ws_ypixel))
}

/// Dies of the signal, so that the parent sees what happened.
pub(crate) fn end_as(signal: Signal) {
    emulate_default_handler(signal.0).ok();
}

/// Does what the terminal would on Ctrl-Z: signals the whole job, wrapper scripts included.
/// Returns whether it did.
pub(super) fn stop_job() -> bool {
    if termios::tcgetpgrp(io::stdin()) == Ok(process::getpgrp()) {
        process::kill_current_process_group(process::Signal::TSTP).is_ok()
    } else {
        raise(SIGTSTP).is_ok()
    }
}

pub(super) fn stop_self() {
    emulate_default_handler(SIGTSTP).ok();
}

/// A background job stops here until `fg`. Settings read before that would be the shell's own.
pub(super) fn await_foreground() {
    retry_on_intr(|| termios::tcdrain(io::stdin())).ok();
}

/// Drops what has not been read, so that the shell does not get it.
pub(super) fn discard_input() {
    termios::tcflush(io::stdin(), termios::QueueSelector::IFlush).ok();
}

/// Whether an error means that the terminal has closed.
pub(crate) fn is_hang_up(error: &io::Error) -> bool {
    error.raw_os_error() == Some(rustix::io::Errno::IO.raw_os_error())
}
