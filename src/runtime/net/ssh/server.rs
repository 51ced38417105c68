//! Carries each connection's bytes to and from `russh`, which has no limits of its own on floods
//! and silence.

use std::hash::RandomState;
use std::io::{self, Cursor, ErrorKind};
use std::sync::Arc;
use std::time::Duration;

use russh::server::{Config, start_stream};
use russh::{MethodKind, SshId, kex};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, copy, duplex, split};
use tokio::sync::watch;
use tokio::time::sleep;

use super::HostKey;
use super::handler::GuestHandler;
use crate::runtime::line_reader::LONGEST_LINE;
use crate::runtime::net::GuestFrontEnd;
use crate::runtime::net::admission::{Applicant, REFUSAL_DELAY, Stage};
use crate::runtime::net::limits::{RateLimiter, unless_idle};
use crate::runtime::net::local::LastGuest;
use crate::runtime::net::pool::ConnectionPool;
use crate::runtime::net::stream::Stream;
use crate::session::link::Code;

/// This leaves time to compare the fingerprint, which `ssh` asks about before it logs in.
const LOGIN_TIMEOUT: Duration = Duration::from_secs(60);
/// This many bytes wait in each direction.
const BUFFER: usize = 1 << 14;

pub(in crate::runtime::net) struct SshServer {
    config: Arc<Config>,
    pub(super) code: Code,
    pub(super) pool: Arc<ConnectionPool>,
    pub(super) front_end: GuestFrontEnd,
    pub(super) tokens: RandomState,
    pub(super) last_guest: LastGuest,
}

impl SshServer {
    pub(in crate::runtime::net) fn new(
        key: HostKey,
        code: Code,
        pool: Arc<ConnectionPool>,
        front_end: GuestFrontEnd,
    ) -> Self {
        let mut config = Config::default();
        config.server_id = SshId::Standard("SSH-2.0-noughts".into());
        config.keys = vec![key.key];
        // Some clients on phones have no other key exchange.
        config.preferred.kex.to_mut().push(kex::ECDH_SHA2_NISTP256);
        // The user name is the code, and it alone decides, whichever way a client insists on.
        config.methods = [
            MethodKind::None,
            MethodKind::PublicKey,
            MethodKind::Password,
            MethodKind::KeyboardInteractive,
        ][..]
            .into();
        config.max_auth_attempts = 1;
        config.auth_rejection_time = REFUSAL_DELAY;
        config.max_channels = 1;
        // `russh` would ping before the login, which RFC 4252 forbids in section 6, and would count the
        // silence while a person checks the fingerprint.
        config.keepalive_interval = None;
        config.inactivity_timeout = None;
        Self {
            config: Arc::new(config),
            code,
            pool,
            front_end,
            tokens: RandomState::new(),
            last_guest: LastGuest::default(),
        }
    }

    /// Returns when the connection has ended, for whatever reason.
    pub(in crate::runtime::net) async fn serve(
        self: Arc<Self>,
        first_line: Vec<u8>,
        Stream { reader, mut writer }: Stream,
        applicant: Applicant,
    ) -> io::Result<()> {
        applicant.stage.send_replace(Stage::LoggingIn);
        let stage = applicant.stage.subscribe();
        let (_is_open, connection) = watch::channel(());
        let (is_linked, link) = watch::channel(());
        let config = Arc::clone(&self.config);
        let handler = GuestHandler::new(self, applicant, connection, link);
        let (outer, inner) = duplex(BUFFER);
        let (mut from_server, to_server) = split(outer);
        let protocol = async {
            if let Err(error) = async { start_stream(config, inner, handler).await?.1.await }.await
            {
                log::debug!("an SSH connection has failed: {error}");
            }
        };
        let receive = receive(Cursor::new(first_line).chain(reader), to_server, &stage, is_linked);
        let is_too_late = async {
            sleep(LOGIN_TIMEOUT).await;
            *stage.borrow() != Stage::Admitted
        };
        tokio::select! {
            received = receive => received,
            ((), sent) = async { tokio::join!(protocol, copy(&mut from_server, &mut writer)) } => sent.map(drop),
            true = is_too_late => Err(ErrorKind::TimedOut.into()),
        }
    }
}

/// Silence first ends the link alone, so that the game can restore the guest's terminal. They get as
/// long again to take that in.
async fn receive(
    mut from: impl AsyncRead + Unpin,
    mut to: impl AsyncWrite + Unpin,
    stage: &watch::Receiver<Stage>,
    is_linked: watch::Sender<()>,
) -> io::Result<()> {
    let mut limiter = RateLimiter::default();
    let mut buffer = [0; LONGEST_LINE];
    let mut is_linked = Some(is_linked);
    loop {
        let length = match unless_idle(from.read(&mut buffer)).await {
            Ok(Ok(0)) => return Ok(()),
            Ok(length) => length?,
            Err(_) if *stage.borrow() != Stage::Admitted => continue,
            Err(silence) => {
                is_linked.take().ok_or(silence)?;
                continue;
            }
        };
        limiter.wait().await;
        // What is still to be sent matters more than input that the server no longer wants.
        unless_idle(to.write_all(&buffer[..length])).await?.ok();
    }
}
