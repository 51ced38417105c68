//! The SSH server, on `russh`. Each guest's game gets a thread of its own.

mod handler;
mod host_key;
mod relay;
mod server;

#[cfg(all(test, unix))]
mod tests;

pub(super) use host_key::HostKey;
pub(super) use server::SshServer;
