//! The output to this process's own terminal. Once there are pictures, a thread writes it, so that a
//! slow terminal holds up neither the clock nor the keys.

use std::cell::OnceCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, SyncSender};

use super::TerminalEvent;
use crate::runtime::spawn;

/// Past this many frames the game waits for the terminal, so that one that never reads costs little memory.
const LONGEST_QUEUE: usize = 4096;

enum OutputTask {
    Write(Vec<u8>),
    /// Asks for [`TerminalEvent::Delivered`].
    Confirm,
    /// Dropping the sender tells that all before it has been written.
    Drain(mpsc::Sender<()>),
}

/// Its clones write to the same place, in order.
#[derive(Clone, Default)]
pub(crate) struct LocalOutput {
    tasks: Rc<OnceCell<SyncSender<OutputTask>>>,
}

impl LocalOutput {
    /// Hands all later output to the thread, which calls `send`.
    pub(super) fn write_in_background(
        &self,
        send: impl Fn(TerminalEvent) + Send + 'static,
    ) -> io::Result<()> {
        let (sender, tasks) = mpsc::sync_channel(LONGEST_QUEUE);
        if self.tasks.set(sender).is_ok() {
            spawn(move || {
                if let Err(error) = work(&tasks, &send) {
                    send(TerminalEvent::Failed(error));
                }
            })?;
        }
        Ok(())
    }

    /// Returns whether [`TerminalEvent::Delivered`] will come.
    pub(super) fn confirm_delivery(&self) -> bool {
        self.queue(OutputTask::Confirm)
    }

    /// Waits until all that is queued has been written.
    pub(super) fn drain(&self) {
        let (sender, drained) = mpsc::channel();
        self.queue(OutputTask::Drain(sender));
        drained.recv().ok();
    }

    /// Returns false if there is no thread, or it has failed and said so.
    fn queue(&self, task: OutputTask) -> bool {
        self.tasks.get().is_some_and(|tasks| tasks.send(task).is_ok())
    }
}

impl Write for LocalOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.tasks.get().is_none() {
            return io::stdout().write(bytes);
        }
        self.queue(OutputTask::Write(bytes.to_vec()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.tasks.get().is_none() { io::stdout().flush() } else { Ok(()) }
    }
}

fn work(tasks: &Receiver<OutputTask>, send: &dyn Fn(TerminalEvent)) -> io::Result<()> {
    for task in tasks {
        match task {
            OutputTask::Write(bytes) => {
                let mut out = io::stdout().lock();
                out.write_all(&bytes)?;
                out.flush()?;
            }
            OutputTask::Confirm => send(TerminalEvent::Delivered),
            OutputTask::Drain(sender) => drop(sender),
        }
    }
    Ok(())
}
