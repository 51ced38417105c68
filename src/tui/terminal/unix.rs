//! Signals, job control and hang-ups.

use std::io;
use std::thread;
use std::time::Duration;

use crossterm::style::Print;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::Request;

/// Clicks only. crossterm's own command would also report every movement of the mouse.
pub(super) const CLICKS_ON: Print<&str> = Print("\x1b[?1000h\x1b[?1006h");
pub(super) const CLICKS_OFF: Print<&str> = Print("\x1b[?1006l\x1b[?1000l");

/// How long the main thread has to save and leave, before a signal takes effect regardless.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Signal(i32);

/// Passes on signals, and treats a terminal that closes without one as a hang-up.
pub(in crate::tui) fn watch(send: impl Fn(Request) + Clone + Send + 'static) -> io::Result<()> {
    let end = |send: &dyn Fn(Request), signal| {
        send(Request::End(signal));
        thread::sleep(GRACE);
        crossterm::terminal::disable_raw_mode().ok();
        end_as(signal);
    };
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT])?;
    let also_send = send.clone();
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGTSTP => send(Request::Stop),
                SIGCONT => send(Request::Continue),
                _ => end(&send, Signal(signal)),
            }
        }
    })?;
    // Left alone, crossterm would read the closed terminal for ever at full speed.
    thread::Builder::new().spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        if retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().contains(PollFlags::HUP)
        {
            end(&also_send, Signal(SIGHUP));
        }
    })?;
    Ok(())
}

/// Dies of the signal, so that the parent sees what happened.
pub(in crate::tui) fn end_as(signal: Signal) {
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

/// Drops mouse reports that are on their way, which the shell would otherwise print.
pub(super) fn discard_input() {
    termios::tcflush(io::stdin(), termios::QueueSelector::IFlush).ok();
}

/// Whether an error means that the terminal has closed.
pub(in crate::tui) fn is_hang_up(error: &io::Error) -> bool {
    error.raw_os_error() == Some(rustix::io::Errno::IO.raw_os_error())
}
