//! Starts threads. A panic on one that serves an SSH guest must not end the host's game.

use std::sync::Once;
use std::thread::JoinHandle;
use std::{io, panic, thread};

const GUEST: &str = "guest";

/// Starts a thread, which serves a guest if the current one does.
pub(crate) fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    if serves_guest() {
        spawn_for_guest(work)
    } else {
        start(thread::Builder::new(), Box::new(work))
    }
}

/// A panic on this thread goes to the log, as printing it would wreck the host's screen. Its message
/// is left out, as that could hold what the guest sent, such as the code.
pub(crate) fn spawn_for_guest(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match panic.location() {
            Some(place) if serves_guest() => {
                log::error!("a thread that serves a guest panicked at {place}")
            }
            _ => report(panic),
        }));
    });
    start(thread::Builder::new().name(GUEST.to_owned()), Box::new(work))
}

/// The work is boxed so that the code to start a thread is compiled only once.
fn start(builder: thread::Builder, work: Box<dyn FnOnce() + Send>) -> io::Result<JoinHandle<()>> {
    builder.spawn(work)
}

fn serves_guest() -> bool {
    thread::current().name() == Some(GUEST)
}
