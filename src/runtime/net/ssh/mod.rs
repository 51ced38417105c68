//! The SSH server, on `russh`. It has one thread for all its connections, and one more for each guest.

mod handler;
mod host_key;
mod server;
mod transport;

#[cfg(all(test, unix))]
mod tests;

pub(super) use host_key::HostKey;
