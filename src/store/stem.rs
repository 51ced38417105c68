//! The name that a setup's files share, such as `3x3-k3-human` or `gomoku-15x15-k5-hard-x`.

use crate::board::Mark;
use crate::series::{Seat, Setup};
use crate::variants::{Ruleset, Variant};

pub(super) fn of(setup: Setup) -> String {
    let game = match setup.rules.variant() {
        Variant::Classic => String::new(),
        variant => format!("{}-", variant.name()),
    };
    let stem =
        format!("{game}{}-k{}-{}", setup.rules.size(), setup.rules.win(), setup.opponent().name());
    match setup.opponent() {
        Seat::Here => stem,
        _ => format!("{stem}-{}", setup.player()).to_lowercase(),
    }
}

pub(super) fn parse(text: &str) -> Option<Setup> {
    let parts: Vec<_> = text.split('-').collect();
    let variant = Variant::named(parts.first()?);
    let [size, win, players @ ..] = &parts[usize::from(variant.is_some())..] else { return None };
    let win = win.strip_prefix('k')?.parse().ok()?;
    let rules =
        Ruleset::new(variant.unwrap_or_default(), Some(size.parse().ok()?), Some(win)).ok()?;
    let setup = match *players {
        [opponent, mark] => {
            let opponent =
                Seat::local().chain([Seat::Remote]).find(|seat| seat.name() == opponent)?;
            Setup::new(rules, opponent, Mark::from_char(mark.parse().ok()?)?)
        }
        _ => Setup::new(rules, Seat::Here, Mark::X),
    };
    // Only one spelling is taken, so that two files never stand for one match.
    (of(setup) == text).then_some(setup)
}
