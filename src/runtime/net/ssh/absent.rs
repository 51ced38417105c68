//! Stands in for the SSH server in a build without it.

use std::io;
use std::sync::Arc;

use super::GuestFrontEnd;
use super::admission::Applicant;
use super::pool::ConnectionPool;
use super::stream::Stream;
use crate::runtime::store::Store;
use crate::session::link::{Code, ConnectError, Fingerprint};

#[derive(Debug)]
pub(super) enum HostKey {}

pub(super) struct SshServer(HostKey);

impl HostKey {
    pub(super) const fn load(_: Option<&Store>) -> Result<Self, ConnectError> {
        Err(ConnectError::NoSsh)
    }

    pub(super) const fn fingerprint(&self) -> Fingerprint {
        match *self {}
    }
}

impl SshServer {
    pub(super) fn new(key: HostKey, _: Code, _: Arc<ConnectionPool>, _: GuestFrontEnd) -> Self {
        Self(key)
    }

    pub(super) async fn serve(
        self: Arc<Self>,
        _: Vec<u8>,
        _: Stream,
        _: Applicant,
    ) -> io::Result<()> {
        match self.0 {}
    }
}
