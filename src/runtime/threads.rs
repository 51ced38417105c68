//! Threads that serve an SSH guest. A panic on one must not end the host's game.

use std::sync::Once;
use std::{io, panic, thread};

const GUEST: &str = "guest";

/// Starts a thread, which serves a guest if the current one does.
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    if serves_guest() {
        spawn_for_guest(work)
    } else {
        thread::Builder::new().spawn(work).map(drop)
    }
}

/// A panic on this thread is not reported: its message could hold what the guest sent.
pub(crate) fn spawn_for_guest(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !serves_guest() {
                report(panic);
            }
        }));
    });
    thread::Builder::new().name(GUEST.to_owned()).spawn(work).map(drop)
}

fn serves_guest() -> bool {
    thread::current().name() == Some(GUEST)
}
