//! The games and boards that the match dialog offers first.

use strum::IntoEnumIterator;

use crate::rules::{Mark, Round, Size, Variant, VariantRules};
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

    /// A few moves that show what the game is.
    pub(super) fn sample(self) -> Round {
        let moves = match self.0 {
            Variant::Classic => "a1 b1 b2 a2 c3",
            Variant::Vanishing => "a1 b1 b2 c3 c2 a2",
            Variant::Misere => "a1 a2 b1 b3 c1",
            Variant::Ultimate => {
                "f2 h4 f1 g1 c3 h8 f4 g3 a9 a7 c1 g2 a4 c2 h6 f8 g4 a1 b3 f7 a3 c9 h7 d1 e4 e1 d2 a5 c6 g8 b5 f5 g5 b8 d4 e7 e2 h9 d7 f9 i8 i6 g7 i7"
            }
            Variant::Gomoku | Variant::Renju => "h7 g7 g8 f8 h9 i8 h8",
        };
        let cells: Vec<_> = moves.split(' ').filter_map(|name| name.parse().ok()).collect();
        // A test keeps every sample legal.
        Round::replay(self.rules(), Mark::X, &cells)
            .unwrap_or_else(|_| Round::new(self.rules(), Mark::X))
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

#[cfg(test)]
mod tests {
    use super::Preset;

    #[test]
    fn every_sample_can_be_played() {
        assert!(Preset::all().into_iter().all(|preset| preset.sample().cells().len() >= 5));
    }
}
