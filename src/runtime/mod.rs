//! Does the I/O that a session asks for: saving, loading, searching and the network.

mod entropy;
mod export;
mod launch;
pub(crate) mod line_reader;
mod net;
mod puzzles;
mod repository;
mod saver;
mod search_worker;
pub(crate) mod store;
mod system_clock;
mod threads;
mod write_queue;

use std::io;

use crate::session::link::NetworkEvent;
use crate::session::{Effect, Input, Intent, SaveStatus, Session};
pub(crate) use entropy::entropy;
pub(crate) use export::write_new_file;
pub(crate) use launch::LaunchOptions;
use net::NetworkHandle;
pub(crate) use net::{
    Connection, GuestFrontEnd, LocalConnector, RateLimiter, RemoteInput, RemoteOutput,
    RemoteTerminal,
};
pub(crate) use puzzles::open_puzzles;
pub(crate) use repository::{LoadedMatch, MatchRepository, Storage};
pub(crate) use search_worker::SearchWorker;
pub(crate) use system_clock::{SystemClock, TICK};
pub(crate) use threads::spawn;
#[cfg(all(test, unix))]
pub(crate) use threads::spawn_for_guest;

/// Carries out a session's effects.
pub(crate) struct Runtime {
    pub(crate) repository: MatchRepository,
    network: Option<NetworkHandle>,
    guest_front_end: Option<GuestFrontEnd>,
}

impl Runtime {
    /// Opens the match that the command line asks for. `notify` is called from another thread.
    pub(crate) fn start(
        launch: &LaunchOptions,
        notify: impl FnMut(SaveStatus) + Send + 'static,
    ) -> io::Result<(Self, Session)> {
        let mut runtime = Self::without_match(launch, notify)?;
        let repository = &mut runtime.repository;
        let opened = repository
            .fetch(launch.config.or_else(|| repository.last_local_config()).unwrap_or_default())(
        );
        let mut session = Session::new(repository.enter(opened));
        let configure = Input::Intent(Intent::Configure(launch.choice(session.current_match())));
        session
            .handle(configure, &SystemClock)
            .effects
            .into_iter()
            .for_each(|it| runtime.perform(it));
        Ok((runtime, session))
    }

    /// Starts a runtime that leaves every match alone.
    pub(crate) fn without_match(
        launch: &LaunchOptions,
        notify: impl FnMut(SaveStatus) + Send + 'static,
    ) -> io::Result<Self> {
        Ok(Self {
            repository: MatchRepository::new(launch.storage.clone(), notify)?,
            network: None,
            guest_front_end: launch.guest_front_end,
        })
    }

    /// Returns at once, as other threads do the work.
    pub(crate) fn perform(&mut self, effect: Effect) {
        match (effect, &self.network) {
            (Effect::Save(save), _) => self.repository.saver.save(*save),
            (Effect::SaveAttempt(attempt), _) => self.repository.saver.save_attempt(attempt),
            (Effect::Network(command), Some(network)) => network.pool.dispatch(command),
            (Effect::Network(_), None) | (Effect::Disconnect, _) => self.network = None,
        }
    }

    /// Returns the input that starts the session's link. `notify` is called from other threads.
    pub(crate) fn connect(
        &mut self,
        connection: Connection,
        notify: impl Fn(NetworkEvent) + Send + Sync + 'static,
    ) -> io::Result<Input> {
        let (handshake, network) = connection.begin(notify, self.guest_front_end)?;
        self.network = Some(network);
        Ok(Input::Connected(Box::new(handshake)))
    }

    /// Gives a function that says goodbye to any friend, for just before the process ends.
    pub(crate) fn goodbye(&self) -> impl Fn() + Send + use<> {
        let pool = self.network.as_ref().map(|network| network.pool.clone());
        move || pool.iter().for_each(|it| it.leave_and_wait())
    }
}
