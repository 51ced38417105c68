//! The thread that writes saves, so that a slow disk never delays a key.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{io, thread};

use super::backlog::Backlog;
use crate::series::{Save, Setup};
use crate::session::Unsaved;
use crate::store::{Trouble, with_no_lock};

/// How soon a write that failed is tried again.
const RETRY: Duration = Duration::from_millis(500);
/// How long a stop waits for saves, which go on afterwards if they need longer.
const BEFORE_STOPPING: Duration = Duration::from_millis(300);

enum Task {
    Enter(Setup, Option<Trouble>),
    Save(Box<Save>),
    Flush(Sender<Vec<Unsaved>>),
}

/// A handle on the thread. The default one saves nothing.
#[derive(Clone, Default)]
pub(crate) struct Saver(Option<Sender<Task>>);

impl Saver {
    pub(super) fn start(backlog: Backlog) -> io::Result<Self> {
        // A write past the user's limit on file size should fail, and not kill the game.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
        let (sender, tasks) = mpsc::channel();
        thread::Builder::new().spawn(move || work(backlog, &tasks))?;
        Ok(Self(Some(sender)))
    }

    pub(super) fn enter(&self, setup: Setup, trouble: Option<Trouble>) {
        self.send(Task::Enter(setup, trouble));
    }

    /// Returns at once; the writing happens in the background.
    pub(crate) fn save(&self, save: Save) {
        self.send(Task::Save(Box::new(save)));
    }

    /// Waits until everything sent has been tried, and returns what failed.
    pub(crate) fn flush(&self) -> Vec<Unsaved> {
        self.ask_to_flush().recv().unwrap_or_default()
    }

    /// Runs `stop`, which suspends the process, with the saves written and the lock released.
    pub(crate) fn pause<T>(&self, stop: impl FnOnce() -> T) -> T {
        self.ask_to_flush().recv_timeout(BEFORE_STOPPING).ok();
        with_no_lock(stop)
    }

    fn ask_to_flush(&self) -> Receiver<Vec<Unsaved>> {
        let (sender, flushed) = mpsc::channel();
        self.send(Task::Flush(sender));
        flushed
    }

    fn send(&self, task: Task) {
        if let Some(sender) = &self.0 {
            // It fails only if the thread has panicked, which the panic hook reports.
            sender.send(task).ok();
        }
    }
}

fn work(mut backlog: Backlog, tasks: &Receiver<Task>) {
    loop {
        let patience = if backlog.is_waiting() { RETRY } else { Duration::MAX };
        let first = match tasks.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let mut waiting = Vec::new();
        for task in first.into_iter().chain(tasks.try_iter()) {
            match task {
                Task::Enter(setup, trouble) => backlog.enter(setup, trouble),
                Task::Save(save) => backlog.add(*save),
                Task::Flush(sender) => waiting.push(sender),
            }
        }
        backlog.write();
        waiting.into_iter().for_each(|sender| drop(sender.send(backlog.unsaved())));
    }
}
