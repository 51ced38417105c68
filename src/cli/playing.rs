//! From the options for playing, hosting or joining to a front end.

use std::io::{self, BufReader, IsTerminal, Write};

use super::args::{HostArgs, JoinArgs, PlayArgs, RulesArgs, SessionArgs};
use super::environment::capabilities;
use super::failure::Failure;
use crate::board::Mark;
use crate::i18n::Text;
use crate::link::{Errand, Plan};
use crate::plain::{self, Manner};
use crate::runtime::{Keeping, Launch, Meeting};
use crate::series::{Seat, Setup};
use crate::tui::{self, Glyphs, Opening};
use crate::variants::Ruleset;
use crate::wording::grid::Origin;

/// What every way of playing is shown with.
pub(super) struct Stage<'a> {
    pub(super) text: Text,
    pub(super) glyphs: &'static Glyphs,
    pub(super) out: &'a mut dyn Write,
}

impl Stage<'_> {
    pub(super) fn play(self, args: PlayArgs) -> Result<(), Failure> {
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
            Launch { setup, first: args.first, names: args.names, ..Launch::default() },
            &args.session,
            None,
        )
    }

    pub(super) fn host(self, args: HostArgs) -> Result<(), Failure> {
        let errand = Errand::Host {
            rules: rules(&args.rules)?,
            mark: args.player,
            first: args.first,
            listen: args.listen,
        };
        self.launch(Launch::default(), &args.session, Some(Plan { errand, name: args.name }))
    }

    pub(super) fn join(self, args: JoinArgs) -> Result<(), Failure> {
        let typed = args.invitation.join(" ");
        let invitation = typed.parse().map_err(|error| Failure::usage(format_args!("invalid invitation '{typed}': {error}; it must be ADDRESS:PORT/CODE, as the host shows it")))?;
        self.launch(
            Launch::default(),
            &args.session,
            Some(Plan { errand: Errand::Join(invitation), name: args.name }),
        )
    }

    fn launch(self, launch: Launch, args: &SessionArgs, plan: Option<Plan>) -> Result<(), Failure> {
        let Self { text, glyphs, out } = self;
        let typed_by_hand = io::stdin().is_terminal();
        let keeping =
            if typed_by_hand && !args.no_save { Keeping::located() } else { Keeping::Off };
        let meeting = plan.map(|plan| Meeting::open(plan, keeping.store())).transpose();
        let meeting = meeting.map_err(|setback| io::Error::other(text.setback(&setback)))?;
        let setup = meeting.as_ref().map(|meeting| meeting.setup).or(launch.setup);
        let launch = Launch { setup, seed: args.seed, keeping, bell: args.bell, ..launch };
        let screen = capabilities(glyphs, !args.no_animation)
            .filter(|_| !(args.plain || args.zero_based || args.brief));
        let manner = Manner {
            origin: if args.zero_based { Origin::Zero } else { Origin::One },
            brief: args.brief,
        };
        Ok(match (screen, meeting) {
            (Some(screen), meeting) => tui::play(&launch, text, screen, Opening::Board, meeting),
            (None, Some(meeting)) => plain::play_with_friend(
                &launch,
                meeting,
                &text,
                manner,
                BufReader::new(io::stdin()),
                out,
            ),
            (None, None) => plain::play(&launch, &text, manner, io::stdin().lock(), out),
        }?)
    }
}

/// `None` if nothing is said of them.
fn rules(args: &RulesArgs) -> Result<Option<Ruleset>, Failure> {
    let rules = Ruleset::new(args.game.unwrap_or_default(), args.board, args.win)
        .map_err(Failure::usage)?;
    Ok((*args != RulesArgs::default()).then_some(rules))
}
