//! The games and boards that the match dialog offers first.

use strum::IntoEnumIterator;

use crate::rules::{Size, Variant, VariantRules};
use crate::text::{Msg, Text};

const USUAL_SIDES: [u8; 8] = [3, 4, 5, 6, 7, 9, 15, 19];

/// An entry in the list of games. That of gomoku also stands for renju and for classic with five in
/// a row, as players think of them as one game with a choice of rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preset(Variant);

impl Preset {
    pub(super) const FIVE_IN_A_ROW: Self = Self(Variant::Gomoku);

    /// The choices of rule for five in a row. Classic comes second.
    pub(super) fn rules_of_five() -> Vec<Variant> {
        let mut variants: Vec<_> =
            Variant::iter().filter(|&variant| is_always_five(variant)).collect();
        variants.insert(1, Variant::Classic);
        variants
    }

    pub(crate) fn all() -> Vec<Self> {
        let others = Variant::iter().filter(|&variant| !is_always_five(variant));
        others.map(Self).chain([Self::FIVE_IN_A_ROW]).collect()
    }

    pub(super) fn of(rules: VariantRules) -> Self {
        if rules.is_five_in_a_row() { Self::FIVE_IN_A_ROW } else { Self(rules.variant()) }
    }

    pub(super) fn rules(self) -> VariantRules {
        VariantRules::new(self.0, None, None).unwrap_or_default()
    }

    /// One of its variants on a board, if it can be played there.
    pub(super) fn on_board(self, variant: Variant, size: Size) -> Option<VariantRules> {
        let own = VariantRules::new(self.0, Some(size), None).ok()?;
        VariantRules::new(variant, Some(size), Some(own.win())).ok()
    }

    pub(super) fn usual_boards(self, variant: Variant) -> impl Iterator<Item = VariantRules> {
        USUAL_SIDES.into_iter().filter_map(move |side| self.on_board(variant, Size::square(side)))
    }

    /// Its name, and a line that says what it is.
    pub(crate) fn words(self, text: &Text) -> [String; 2] {
        if self == Self::FIVE_IN_A_ROW {
            return [Msg::GameFive, Msg::AboutFive].map(|message| text.say(message));
        }
        let [name, about, _] = text.variant(self.rules());
        [name, about]
    }
}

fn is_always_five(variant: Variant) -> bool {
    variant.definition().win == Some(5)
}
