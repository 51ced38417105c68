//! Takes connections from the listener, and holds a limited number of them for a limited time.

use std::hash::RandomState;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::server::Config;
use russh::{MethodKind, SshId};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::handler::{GuestHandler, Shared};
use super::{HostKey, transport};
use crate::runtime::net::GuestFrontEnd;
use crate::runtime::net::limits::{CodeChecker, HEARTBEAT, REFUSAL_DELAY, oldest_of_busiest};
use crate::runtime::net::listener::SshAcceptor;
use crate::runtime::net::pool::{BufferedStream, ConnectionPool};
use crate::runtime::threads::spawn_for_guest;

/// This leaves time to compare the fingerprint, which `ssh` asks about before it logs in.
const LOGIN_TIMEOUT: Duration = Duration::from_secs(60);
/// Each can make `russh` hold a packet of 256 KiB.
const MOST_NOT_LOGGED_IN: usize = 64;
const MOST_LOGGED_IN: usize = 8;

struct Client {
    from: IpAddr,
    is_logged_in: watch::Receiver<bool>,
    task: JoinHandle<()>,
}

impl HostKey {
    /// Starts the server. Once the acceptor is dropped, it ends.
    pub(in crate::runtime::net) fn serve(
        self,
        checker: Arc<CodeChecker>,
        pool: Arc<ConnectionPool>,
        front_end: GuestFrontEnd,
    ) -> io::Result<SshAcceptor> {
        let mut config = Config::default();
        config.server_id = SshId::Standard("SSH-2.0-noughts".into());
        config.keys = vec![self.key];
        // The user name is the code, so there is nothing else to try.
        config.methods = [MethodKind::None][..].into();
        (config.max_auth_attempts, config.auth_rejection_time) = (1, REFUSAL_DELAY);
        config.max_channels = 1;
        // `russh` would count the silence while a person checks the fingerprint, so `transport` does that.
        (config.keepalive_interval, config.keepalive_max, config.inactivity_timeout) =
            (Some(HEARTBEAT), 0, None);

        let logins = Arc::new(tokio::sync::Semaphore::new(MOST_LOGGED_IN));
        let shared =
            Arc::new(Shared { checker, pool, front_end, tokens: RandomState::new(), logins });
        let (sender, streams) = mpsc::channel(MOST_NOT_LOGGED_IN);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        spawn_for_guest(move || runtime.block_on(accept_all(streams, Arc::new(config), shared)))?;
        Ok(Box::new(move |stream| drop(sender.blocking_send(stream))))
    }
}

async fn accept_all(
    mut streams: mpsc::Receiver<BufferedStream>,
    config: Arc<Config>,
    shared: Arc<Shared>,
) {
    let mut clients: Vec<Client> = Vec::new();
    while let Some(stream) = streams.recv().await {
        let Ok(address) = stream.stream.peer_addr() else { continue };
        clients.retain(|it| !it.task.is_finished());
        make_room(&mut clients);
        let (login, is_logged_in) = watch::channel(false);
        let handler = GuestHandler::new(shared.clone(), login);
        let (config, watched) = (config.clone(), is_logged_in.clone());
        let task = tokio::spawn(async move {
            let too_late = async {
                sleep(LOGIN_TIMEOUT).await;
                !*watched.borrow()
            };
            tokio::select! {
                _ = transport::run(stream, config, handler, &watched) => {}
                true = too_late => {}
            }
        });
        clients.push(Client { from: address.ip(), is_logged_in, task });
    }
    // A guest's front end ends by itself, as its link has closed. It gets a moment to say so.
    sleep(HEARTBEAT).await;
}

fn make_room(clients: &mut Vec<Client>) {
    let waiting = clients.iter().enumerate().filter(|(_, it)| !*it.is_logged_in.borrow());
    let (places, addresses): (Vec<_>, Vec<_>) = waiting.map(|(place, it)| (place, it.from)).unzip();
    if let Some(index) =
        oldest_of_busiest(&addresses).filter(|_| addresses.len() >= MOST_NOT_LOGGED_IN)
    {
        clients.remove(places[index]).task.abort();
    }
}
