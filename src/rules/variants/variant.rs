use super::{Rulebook, classic, gomoku, misere, renju, ultimate, vanishing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Variant {
    #[default]
    Classic,
    Vanishing,
    Misere,
    Ultimate,
    Gomoku,
    Renju,
}

impl Variant {
    pub(crate) const ALL: [Self; 6] =
        [Self::Classic, Self::Vanishing, Self::Misere, Self::Ultimate, Self::Gomoku, Self::Renju];

    pub(crate) const fn rulebook(self) -> &'static Rulebook {
        match self {
            Self::Classic => &classic::RULEBOOK,
            Self::Vanishing => &vanishing::RULEBOOK,
            Self::Misere => &misere::RULEBOOK,
            Self::Ultimate => &ultimate::RULEBOOK,
            Self::Gomoku => &gomoku::RULEBOOK,
            Self::Renju => &renju::RULEBOOK,
        }
    }

    /// Its name in flags, JSON and file names.
    pub(crate) const fn name(self) -> &'static str {
        self.rulebook().name
    }

    /// Takes any letter case, and "misère" with or without its accent.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace('è', "e").replace('\u{300}', "");
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }
}
