use super::Name;

/// What a file says of a game, beyond its moves and its players.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Source {
    /// The result as the file gives it, which the board need not show. In `1-0`, X's score is first.
    pub(crate) claim: Option<Name>,
    /// The name of a rule that this program does not play. Such a game gets no verdicts.
    pub(crate) unknown_rule: Option<Name>,
    pub(crate) omission: Option<Omission>,
    /// Whether the file has comments or variations, which are not read.
    pub(crate) has_commentary: bool,
    /// Whether its encoding was guessed, and another would give other moves.
    pub(crate) is_ambiguous: bool,
}

/// The end of a game that was left out, because it cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Omission {
    IllegalMove,
    Passes,
    /// Play went on after a pass.
    AfterPass,
}

impl Source {
    /// The source of a round that was played here.
    pub(super) const NONE: &Self = &Self {
        claim: None,
        unknown_rule: None,
        omission: None,
        has_commentary: false,
        is_ambiguous: false,
    };
}
