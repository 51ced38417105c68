//! Stands in for the SSH server in a build without it.

use std::io;
use std::sync::Arc;

use super::GuestFrontEnd;
use super::limits::CodeChecker;
use super::listener::SshAcceptor;
use super::pool::ConnectionPool;
use crate::runtime::store::Store;
use crate::session::link::{ConnectError, Fingerprint};

#[derive(Debug)]
pub(super) enum HostKey {}

impl HostKey {
    pub(super) const fn load(_: Option<&Store>) -> Result<Self, ConnectError> {
        Err(ConnectError::NoSsh)
    }

    pub(super) const fn fingerprint(&self) -> Fingerprint {
        match *self {}
    }

    pub(super) fn serve(
        self,
        _: Arc<CodeChecker>,
        _: Arc<ConnectionPool>,
        _: GuestFrontEnd,
    ) -> io::Result<SshAcceptor> {
        match self {}
    }
}
