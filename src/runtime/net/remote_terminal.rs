//! An SSH guest's terminal, as a front end sees it.

#![cfg_attr(not(feature = "ssh"), expect(dead_code, reason = "only the SSH server makes one"))]

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use super::LocalConnector;
use crate::runtime::Environment;

/// Serves one guest, on a thread of its own. An error gives the guest's `ssh` status 1.
pub(crate) type GuestFrontEnd = fn(RemoteTerminal) -> io::Result<()>;

/// Columns and rows, as the guest claims them.
pub(crate) type WindowSize = (u32, u32);

pub(crate) struct RemoteTerminal {
    pub(crate) environment: Environment,
    /// This is `None` if the guest has no terminal, but only pipes.
    pub(crate) size: Option<WindowSize>,
    /// It disconnects at the end of the guest's input, or when the connection is lost.
    pub(crate) input: Receiver<RemoteInput>,
    pub(crate) output: RemoteOutput,
    pub(crate) connector: LocalConnector,
}

pub(crate) enum RemoteInput {
    Bytes(Vec<u8>, Instant),
    Resize(WindowSize),
}

/// Writing waits while the guest is behind, and fails once the connection has ended.
#[derive(Clone)]
pub(crate) struct RemoteOutput(pub(super) Arc<dyn Fn(Vec<u8>) -> io::Result<()> + Send + Sync>);

impl Write for RemoteOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const LONGEST_CHUNK: usize = 1 << 15;
        let chunk = &bytes[..bytes.len().min(LONGEST_CHUNK)];
        self.0(chunk.to_vec()).map(|()| chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
