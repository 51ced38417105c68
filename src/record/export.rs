//! Writes a record in a format that other programs read.

use strum::{Display, EnumString, VariantNames};

use super::{Record, lists, psq, sgf};
use crate::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Format {
    Sgf,
    Psq,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the psq format cannot hold {0}; --format sgf holds every game")]
pub(crate) struct ExportError(&'static str);

impl Format {
    /// What a reader will not learn of these rounds, which have one setup.
    pub(crate) fn omissions(self, records: &[Record]) -> Vec<String> {
        let Some(rules) = records.first().map(Record::rules) else { return Vec::new() };
        let mut omissions = Vec::new();
        if self == Self::Psq && !psq::is_playable(rules) {
            omissions.push(
                "Piskvork plays only five in a row, so it will not show these rounds as they were played"
                    .to_owned(),
            );
        }
        if self == Self::Moves && !records.iter().all(lists::implies_rules) {
            omissions.push(format!(
                "a list of moves holds no rules, so read it with --game {} --board {} --win {}",
                rules.variant().name(),
                rules.size(),
                rules.win()
            ));
        }
        if self != Self::Sgf && records.iter().any(|record| record.off_board_result().is_some()) {
            omissions.push(format!(
                "--format {self} cannot hold the result of a round that was resigned, agreed or lost on time"
            ));
        }
        omissions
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
