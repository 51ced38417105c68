//! The thread that writes saves, so that a slow disk never delays a key.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::spawn;
use super::write_queue::WriteQueue;
use super::{Setting, Storage};
use crate::rules::Cell;
use crate::runtime::store::with_no_lock;
use crate::session::matches::{MatchConfig, Save};
use crate::session::puzzles::ProgressUpdate;
use crate::session::{SaveStatus, StoreError, UnsavedMatch};

/// How soon a write that failed is tried again.
const RETRY: Duration = Duration::from_millis(500);
/// How long a stop waits for saves, which go on afterwards if they need longer.
const BEFORE_STOPPING: Duration = Duration::from_millis(300);

enum SaverTask {
    Enter(MatchConfig, Option<StoreError>),
    Save(Box<Save>),
    Progress(ProgressUpdate),
    Setting(Setting),
    Hold(MatchConfig, bool),
    Claim(MatchConfig, Vec<Cell>, Box<dyn FnOnce(bool) + Send>),
    Flush(Sender<Vec<UnsavedMatch>>),
}

/// A handle on the thread. Where nothing is to be saved, there is no thread.
#[derive(Clone)]
pub(crate) struct Saver(Option<Sender<SaverTask>>);

impl Saver {
    /// `notify` is called from the thread.
    pub(super) fn start(
        storage: &Storage,
        notify: impl FnMut(SaveStatus) + Send + 'static,
    ) -> io::Result<Self> {
        if !storage.is_on() {
            return Ok(Self(None));
        }
        let write_queue = WriteQueue::new(storage.store().cloned(), Box::new(notify));
        // A write past the user's limit on file size should fail, and not kill the game.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
        let (sender, tasks) = mpsc::channel();
        spawn(move || work(write_queue, &tasks))?;
        Ok(Self(Some(sender)))
    }

    pub(super) fn enter(&self, config: MatchConfig, error: Option<StoreError>) {
        self.send(SaverTask::Enter(config, error));
    }

    /// Returns at once; the writing happens in the background.
    pub(crate) fn save(&self, save: Save) {
        self.send(SaverTask::Save(Box::new(save)));
    }

    pub(super) fn save_progress(&self, update: ProgressUpdate) {
        self.send(SaverTask::Progress(update));
    }

    pub(crate) fn save_setting(&self, setting: Setting) {
        self.send(SaverTask::Setting(setting));
    }

    pub(super) fn hold(&self, config: MatchConfig, holds: bool) {
        self.send(SaverTask::Hold(config, holds));
    }

    /// A window that saves nothing shares no round with another.
    pub(super) fn claim(
        &self,
        config: MatchConfig,
        moves: Vec<Cell>,
        answer: impl FnOnce(bool) + Send + 'static,
    ) {
        if self.0.is_some() {
            self.send(SaverTask::Claim(config, moves, Box::new(answer)));
        } else {
            answer(true);
        }
    }

    /// Waits until everything sent has been tried, and returns what failed.
    pub(crate) fn flush(&self) -> Vec<UnsavedMatch> {
        self.ask_to_flush().recv().unwrap_or_default()
    }

    /// Runs `stop`, which suspends the process, with the saves written and the lock released.
    pub(crate) fn pause<T>(&self, stop: impl FnOnce() -> T) -> T {
        // Saves that take longer go on after the stop.
        self.ask_to_flush().recv_timeout(BEFORE_STOPPING).ok();
        with_no_lock(stop)
    }

    fn ask_to_flush(&self) -> Receiver<Vec<UnsavedMatch>> {
        let (sender, flushed) = mpsc::channel();
        self.send(SaverTask::Flush(sender));
        flushed
    }

    fn send(&self, task: SaverTask) {
        if let Some(sender) = &self.0 {
            // It fails only if the thread has panicked, which the panic hook reports.
            sender.send(task).ok();
        }
    }
}

fn work(mut write_queue: WriteQueue, tasks: &Receiver<SaverTask>) {
    loop {
        let timeout = if write_queue.is_waiting() { RETRY } else { Duration::MAX };
        let first = match tasks.recv_timeout(timeout) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let mut waiting = Vec::new();
        for task in first.into_iter().chain(tasks.try_iter()) {
            match task {
                SaverTask::Enter(config, error) => write_queue.enter(config, error),
                SaverTask::Save(save) => write_queue.add(*save),
                SaverTask::Progress(update) => write_queue.add_progress(update),
                SaverTask::Setting(setting) => write_queue.add_setting(setting),
                SaverTask::Hold(config, holds) => write_queue.hold(config, holds),
                SaverTask::Claim(config, moves, answer) => {
                    answer(write_queue.claim(config, &moves))
                }
                SaverTask::Flush(sender) => waiting.push(sender),
            }
        }
        write_queue.write();
        for sender in waiting {
            // Whoever asked may have stopped waiting.
            sender.send(write_queue.unsaved()).ok();
        }
    }
}
