//! What a client may ask for: to log in with the code, and one terminal session that runs the game.
//! `russh` refuses whatever has no method here, such as forwarding.

use std::hash::RandomState;
use std::io::ErrorKind;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender, TrySendError};
use std::time::{Duration, Instant};

use russh::server::{Auth, ChannelOpenHandle, Handle, Handler, Msg, Session};
use russh::{Channel, ChannelId, ChannelWriteHalf, Disconnect, Error, MethodKind, Pty};
use tokio::sync::mpsc::{Receiver, channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

use crate::runtime::Environment;
use crate::runtime::net::limits::{CodeChecker, IDLE_TIMEOUT};
use crate::runtime::net::pool::ConnectionPool;
use crate::runtime::net::remote_terminal::{LocalConnector, WindowSize};
use crate::runtime::net::{GuestFrontEnd, RemoteInput, RemoteOutput, RemoteTerminal};
use crate::runtime::threads::spawn_for_guest;

/// This many chunks wait in each direction, and then their sender does.
const BACKLOG: usize = 16;
const BACKLOG_RETRY: Duration = Duration::from_millis(2);

/// What all of a server's connections have in common.
pub(super) struct Shared {
    pub(super) checker: Arc<CodeChecker>,
    pub(super) pool: Arc<ConnectionPool>,
    pub(super) front_end: GuestFrontEnd,
    pub(super) tokens: RandomState,
    pub(super) logins: Arc<Semaphore>,
}

enum Output {
    Bytes(Vec<u8>),
    Exit(u32),
}

enum Stage {
    NoChannel,
    Requesting(ChannelWriteHalf<Msg>),
    /// The sender goes at the end of the guest's input.
    Playing(Option<SyncSender<RemoteInput>>),
}

pub(super) struct GuestHandler {
    shared: Arc<Shared>,
    /// This is dropped before the stage, so that a lost connection is not taken for an end of input.
    alive: Option<mpsc::Sender<()>>,
    stage: Stage,
    login: watch::Sender<bool>,
    permit: Option<OwnedSemaphorePermit>,
    environment: Environment,
    size: Option<WindowSize>,
}

impl GuestHandler {
    pub(super) fn new(shared: Arc<Shared>, login: watch::Sender<bool>) -> Self {
        let environment = Environment::default();
        Self {
            shared,
            alive: None,
            stage: Stage::NoChannel,
            login,
            permit: None,
            environment,
            size: None,
        }
    }

    fn start_game(&mut self, writer: ChannelWriteHalf<Msg>, session: Handle) -> Result<(), Error> {
        let Shared { checker, pool, front_end, tokens, .. } = &*self.shared;
        let ((keys, input), (output, queued), (alive, ended)) =
            (mpsc::sync_channel(BACKLOG), channel(BACKLOG), mpsc::channel());
        let (exit, front_end) = (output.clone(), *front_end);
        let write = move |bytes| {
            output.blocking_send(Output::Bytes(bytes)).map_err(|_| ErrorKind::BrokenPipe.into())
        };
        let terminal = RemoteTerminal {
            environment: self.environment.clone(),
            size: self.size,
            input,
            output: RemoteOutput(Arc::new(write)),
            connector: LocalConnector {
                pool: pool.clone(),
                code: checker.code.clone(),
                tokens: tokens.clone(),
                ended,
            },
        };
        (self.alive, self.stage) = (Some(alive), Stage::Playing(Some(keys)));
        tokio::spawn(send_output(queued, writer, session, self.login.subscribe()));
        spawn_for_guest(move || {
            let has_worked =
                matches!(catch_unwind(AssertUnwindSafe(|| front_end(terminal))), Ok(Ok(())));
            exit.blocking_send(Output::Exit((!has_worked).into())).ok();
        })?;
        Ok(())
    }

    async fn pass_on(&mut self, mut input: RemoteInput) -> Result<(), Error> {
        while let Stage::Playing(Some(keys)) = &self.stage
            && let Err(TrySendError::Full(unsent)) = keys.try_send(input)
        {
            input = unsent;
            sleep(BACKLOG_RETRY).await;
        }
        Ok(())
    }
}

/// A guest who stops reading is disconnected. `login` closes when the connection has ended.
async fn send_output(
    mut queued: Receiver<Output>,
    writer: ChannelWriteHalf<Msg>,
    session: Handle,
    mut login: watch::Receiver<bool>,
) {
    let send_all = async {
        while let Some(output) = queued.recv().await {
            match output {
                Output::Bytes(bytes) => {
                    timeout(IDLE_TIMEOUT, writer.data_bytes(bytes)).await.ok()?.ok()?
                }
                Output::Exit(status) => {
                    writer.exit_status(status).await.ok()?;
                    writer.eof().await.ok()?;
                    return writer.close().await.ok();
                }
            }
        }
        None
    };
    tokio::select! {
        sent = send_all => if sent.is_none() {
            session.disconnect(Disconnect::ByApplication, String::new(), String::new()).await.ok();
        },
        _ = async { while login.changed().await.is_ok() {} } => {}
    }
}

impl Handler for GuestHandler {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Error> {
        let Shared { checker, logins, .. } = &*self.shared;
        // The checker would wait by blocking, which would hold up the seated guest.
        while !checker.pause().is_zero() {
            sleep(checker.pause()).await;
        }
        self.permit =
            checker.admits(user).then(|| logins.clone().try_acquire_owned().ok()).flatten();
        self.login.send_replace(self.permit.is_some());
        Ok(match self.permit {
            Some(_) => Auth::Accept,
            // Given no methods at all, OpenSSH would ask for a password.
            None => Auth::Reject {
                proceed_with_methods: Some([MethodKind::None][..].into()),
                partial_success: false,
            },
        })
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let Stage::NoChannel = self.stage {
            self.stage = Stage::Requesting(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.environment.set("TERM", term);
        self.size = Some((columns, rows));
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.environment.set(name, value);
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Error> {
        match std::mem::replace(&mut self.stage, Stage::Playing(None)) {
            Stage::Requesting(writer) => {
                session.channel_success(channel)?;
                self.start_game(writer, session.handle())
            }
            stage => {
                self.stage = stage;
                session.channel_failure(channel)
            }
        }
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(channel)
    }

    async fn data(&mut self, _: ChannelId, bytes: &[u8], _: &mut Session) -> Result<(), Error> {
        self.pass_on(RemoteInput::Bytes(bytes.to_vec(), Instant::now())).await
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        self.size = self.size.and(Some((columns, rows)));
        self.pass_on(RemoteInput::Resize((columns, rows))).await
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        if let Stage::Playing(keys) = &mut self.stage {
            *keys = None;
        }
        Ok(())
    }

    /// The one channel is all that a connection is for.
    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Error> {
        (self.alive, self.stage) = (None, Stage::Playing(None));
        Ok(())
    }
}
