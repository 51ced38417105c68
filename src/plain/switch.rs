//! Reads the words after `vs` and `game`, which change the match.

use strum::IntoEnumIterator;

use super::typed::simplified;
use crate::rules::{Size, Variant, VariantRules};
use crate::session::matches::{MatchConfig, Seat};
use crate::text::{Text, list, say};

/// Takes the opponents' names in English and in the player's language. An error says what they are.
pub(super) fn opponent(
    text: &Text,
    current: MatchConfig,
    words: &[String],
) -> Result<MatchConfig, String> {
    let typed = words.join(" ");
    let name = |seat| text.opponent(seat);
    let is_meant = |&seat: &Seat| typed == seat.name() || typed == simplified(&name(seat));
    let seat = Seat::local().find(is_meant);
    let seat = seat.ok_or_else(|| say!(text, VsWhat, names: list(Seat::local().map(name))))?;
    Ok(current.with_opponent(seat))
}

/// Reads a game's name, and then a board if one is given.
pub(super) fn game(
    text: &Text,
    current: MatchConfig,
    words: &[String],
) -> Result<MatchConfig, String> {
    let name = |variant| {
        let [name, ..] = text.variant(VariantRules::new(variant, None, None).unwrap_or_default());
        name.to_lowercase()
    };
    let usage = || say!(text, GameWhat, names: list(Variant::iter().map(name)));
    let (typed, board) = words.split_first().ok_or_else(usage)?;
    let is_meant = |&variant: &Variant| *typed == simplified(&name(variant));
    let variant = Variant::named(typed).or_else(|| Variant::iter().find(is_meant));
    let size = (!board.is_empty()).then(|| board.concat().parse::<Size>()).transpose();
    let rules = VariantRules::new(variant.ok_or_else(usage)?, size.map_err(|_| usage())?, None);
    let rules = rules.map_err(|_| say!(text, NoSuchBoard, board: board.concat()))?;
    Ok(current.with_rules(rules))
}
