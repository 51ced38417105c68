//! Writes a record in a format that other programs read.

use super::{Record, lists, psq, sgf};
use crate::rules::{Rules, VariantRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    Psq,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the psq format cannot hold {0}; --format sgf holds every game")]
pub(crate) struct ExportError(&'static str);

impl Format {
    pub(crate) const ALL: [Self; 3] = [Self::Sgf, Self::Psq, Self::Moves];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Moves => "moves",
        }
    }

    /// Why the format's own program would not play a round as it was played, if it would not.
    pub(crate) fn warning(self, rules: VariantRules) -> Option<&'static str> {
        (self == Self::Psq && !psq::is_playable(rules))
            .then_some("Piskvork plays only five in a row, so it will not show these rounds as they were played; --format sgf holds every game")
    }

    /// Ends with a line feed.
    pub(crate) fn write(self, record: &Record) -> Result<String, ExportError> {
        let rules = record.rules();
        match self {
            Self::Sgf => Ok(sgf::write(record)),
            Self::Moves => Ok(lists::write(record)),
            Self::Psq if rules.maker_maker().is_none() => Err(ExportError(rules.variant().name())),
            Self::Psq
                if rules.basic() != Rules::standard(rules.size()) && !psq::is_playable(rules) =>
            {
                Err(ExportError("this length of line"))
            }

            Self::Psq => Ok(psq::write(record)),
        }
    }
}
