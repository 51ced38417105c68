//! Starts a front end from the options for playing, hosting or joining.

use std::io::{self, BufReader, IsTerminal, Write};

use super::args::{CommonArgs, HostArgs, JoinArgs, PlayArgs, RulesArgs};
use super::environment::Appearance;
use super::error::CliError;
use crate::board::Mark;
use crate::i18n::Text;
use crate::link::{ConnectRequest, ConnectTarget};
use crate::plain::{self, PlainOptions};
use crate::runtime::{Connection, LaunchOptions, Storage};
use crate::series::{Seat, Setup};
use crate::tui::{self, StartScreen};
use crate::variants::Ruleset;
use crate::wording::grid::IndexBase;

/// What every way of playing is shown with.
pub(super) struct Launcher<'a> {
    pub(super) text: Text,
    pub(super) appearance: Appearance,
    pub(super) out: &'a mut dyn Write,
}

impl Launcher<'_> {
    pub(super) fn play(self, args: PlayArgs) -> Result<(), CliError> {
        let rules = rules(&args.rules)?;
        let chosen = args.vs.is_some() || args.player.is_some() || rules.is_some();
        let setup = chosen.then(|| {
            Setup::new(
                rules.unwrap_or_default(),
                args.vs.unwrap_or(Seat::Here),
                args.player.unwrap_or(Mark::X),
            )
        });
        self.launch(
            LaunchOptions {
                setup,
                first: args.first,
                names: args.names,
                ..LaunchOptions::default()
            },
            &args.common,
            None,
        )
    }

    pub(super) fn host(self, args: HostArgs) -> Result<(), CliError> {
        let target = ConnectTarget::Host {
            rules: rules(&args.rules)?,
            mark: args.player,
            first: args.first,
            listen: args.listen,
        };
        self.launch(
            LaunchOptions::default(),
            &args.common,
            Some(ConnectRequest { target, name: args.name }),
        )
    }

    pub(super) fn join(self, args: JoinArgs) -> Result<(), CliError> {
        let typed = args.invitation.join(" ");
        let invitation = typed.parse().map_err(|error| CliError::usage(format_args!("invalid invitation '{typed}': {error}; it must be ADDRESS:PORT/CODE, as the host shows it")))?;
        self.launch(
            LaunchOptions::default(),
            &args.common,
            Some(ConnectRequest { target: ConnectTarget::Join(invitation), name: args.name }),
        )
    }

    fn launch(
        self,
        launch: LaunchOptions,
        args: &CommonArgs,
        request: Option<ConnectRequest>,
    ) -> Result<(), CliError> {
        let Self { text, appearance, out } = self;
        let typed_by_hand = io::stdin().is_terminal();
        let storage =
            if typed_by_hand && !args.no_save { Storage::located() } else { Storage::Off };
        let connection =
            request.map(|request| Connection::open(request, storage.store())).transpose();
        let connection =
            connection.map_err(|error| io::Error::other(text.connect_error(&error)))?;
        let setup = connection.as_ref().map(|connection| connection.setup).or(launch.setup);
        let launch = LaunchOptions { setup, seed: args.seed, storage, bell: args.bell, ..launch };
        let screen = appearance
            .capabilities(!args.no_animation)
            .filter(|_| !(args.plain || args.zero_based || args.brief));
        let options = PlainOptions {
            base: if args.zero_based { IndexBase::Zero } else { IndexBase::One },
            brief: args.brief,
        };
        Ok(match (screen, connection) {
            (Some(screen), connection) => {
                tui::play(&launch, text, screen, StartScreen::Board, connection)
            }
            (None, Some(connection)) => plain::play_with_friend(
                &launch,
                connection,
                &text,
                options,
                BufReader::new(io::stdin()),
                out,
            ),
            (None, None) => plain::play(&launch, &text, options, io::stdin().lock(), out),
        }?)
    }
}

/// `None` if nothing is said of them.
fn rules(args: &RulesArgs) -> Result<Option<Ruleset>, CliError> {
    let rules = Ruleset::new(args.game.unwrap_or_default(), args.board, args.win)
        .map_err(CliError::usage)?;
    Ok((*args != RulesArgs::default()).then_some(rules))
}
