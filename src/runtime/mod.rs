//! Does the I/O that a session asks for: saving, loading, searching and the network.

mod backlog;
mod entropy;
mod export;
mod launch;
mod library;
mod net;
mod saver;
mod thinker;

use std::io;

use jiff::civil::Date;

use crate::link::Traffic;
use crate::series::TimeSource;
use crate::session::{Bulletin, Effect, Input, Intent, Session};
pub(crate) use entropy::entropy;
pub(crate) use export::write_new_file;
pub(crate) use launch::Launch;
pub(crate) use library::{Keeping, Library, Opened};
pub(crate) use net::Meeting;
use net::Wire;
pub(crate) use thinker::Thinker;

pub(crate) struct SystemTime;

impl TimeSource for SystemTime {
    fn today(&self) -> Option<Date> {
        Some(jiff::ZonedDateTime::now().date())
    }
}

/// Carries out a session's effects.
pub(crate) struct Runtime {
    pub(crate) library: Library,
    wire: Option<Wire>,
}

impl Runtime {
    /// Opens the match that the command line asks for. `tell` is called from another thread.
    pub(crate) fn start(
        launch: &Launch,
        tell: impl FnMut(Bulletin) + Send + 'static,
    ) -> io::Result<(Self, Session)> {
        let mut library = Library::new(launch.keeping.clone(), tell)?;
        let opened = library
            .fetch(launch.setup.or_else(|| library.last_local_setup()).unwrap_or_default())(
        );
        let mut session = Session::new(library.enter(opened));
        let mut runtime = Self { library, wire: None };
        let configure = Input::Intent(Intent::Configure(launch.choice(session.series())));
        session
            .handle(configure, &SystemTime)
            .effects
            .into_iter()
            .for_each(|it| runtime.perform(it));
        Ok((runtime, session))
    }

    /// Returns at once, as other threads do the work.
    pub(crate) fn perform(&mut self, effect: Effect) {
        match (effect, &self.wire) {
            (Effect::Save(save), _) => self.library.saver.save(*save),
            (Effect::Network(dispatch), Some(wire)) => wire.switchboard.dispatch(dispatch),
            (Effect::Network(_), None) | (Effect::Disconnect, _) => self.wire = None,
        }
    }

    /// Returns the input that starts the session's link. `tell` is called from other threads.
    pub(crate) fn connect(
        &mut self,
        meeting: Meeting,
        tell: impl Fn(Traffic) + Send + Sync + 'static,
    ) -> io::Result<Input> {
        let (handshake, wire) = meeting.begin(tell)?;
        self.wire = Some(wire);
        Ok(Input::Connected(Box::new(handshake)))
    }

    /// Gives a function that says goodbye to any friend, for just before the process ends.
    pub(crate) fn goodbye(&self) -> impl Fn() + Send + use<> {
        let switchboard = self.wire.as_ref().map(|wire| wire.switchboard.clone());
        move || switchboard.iter().for_each(|it| it.leave_for_good())
    }
}
