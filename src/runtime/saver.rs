//! The thread that writes saves, so that a slow disk never delays a key.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::{io, iter};

use crate::series::{Save, Setup};
use crate::store::{Store, Trouble};

pub(super) enum Task {
    Save(Box<Save>),
    /// This is the match to go on with next time.
    Remember(Setup),
}

/// Dropping it waits until everything sent has been written.
pub(super) struct Saver(Option<(Sender<Task>, JoinHandle<()>)>);

impl Saver {
    pub(super) fn start(
        store: Store,
        report: impl FnMut(Trouble) + Send + 'static,
    ) -> io::Result<Self> {
        // A write past the user's limit on file size should fail, and not kill the game.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
        let (sender, tasks) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || work(&store, &tasks, report))?;
        Ok(Self(Some((sender, thread))))
    }

    pub(super) fn send(&self, task: Task) {
        if let Some((sender, _)) = &self.0 {
            // It fails only if the thread has panicked, which the panic hook reports.
            sender.send(task).ok();
        }
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

fn work(store: &Store, tasks: &Receiver<Task>, mut report: impl FnMut(Trouble)) {
    let mut backlog = Backlog::default();
    while let Ok(first) = tasks.recv() {
        iter::once(first).chain(tasks.try_iter()).for_each(|task| backlog.add(task));
        backlog.write(store).into_iter().for_each(&mut report);
    }
    backlog.write(store).into_iter().for_each(report);
}

/// What is still to be written. A write that fails stays here and is tried again with the next.
#[derive(Default)]
struct Backlog {
    saves: Vec<Save>,
    last: Option<Setup>,
}

impl Backlog {
    fn add(&mut self, task: Task) {
        match task {
            Task::Remember(setup) => self.last = Some(setup),
            Task::Save(save) => {
                self.last = Some(save.setup);
                match self.saves.iter_mut().find(|waiting| waiting.setup == save.setup) {
                    Some(waiting) => {
                        waiting.progress = save.progress;
                        waiting.entries.extend(save.entries);
                    }
                    None => self.saves.push(*save),
                }
            }
        }
    }

    fn write(&mut self, store: &Store) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        let mut failed = |written: Result<Option<Trouble>, Trouble>| {
            let failed = written.is_err();
            troubles.extend(written.unwrap_or_else(Some));
            failed
        };
        self.last = self.last.filter(|&setup| failed(store.remember(setup)));
        self.saves.retain(|save| failed(store.save(save)));
        troubles
    }
}
