use crate::rules::ByMark;

/// A player's label, with nothing in it that could steer a terminal. Empty if there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name(String);

pub(crate) type Names = ByMark<Name>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a name has at most {} characters", Name::LONGEST)]
pub(crate) struct NameTooLongError;

impl Name {
    pub(crate) const LONGEST: usize = 4096;
    const LONGEST_IN_A_RECORD: usize = 200;

    pub(crate) fn new(text: &str) -> Result<Self, NameTooLongError> {
        if text.chars().nth(Self::LONGEST).is_some() {
            return Err(NameTooLongError);
        }
        let printable: String = text.chars().filter(|&character| is_printable(character)).collect();
        Ok(Self(printable.trim().to_owned()))
    }

    /// Cuts it to what records and the link carry, so that a line has room for two.
    pub(crate) fn shortened(&self) -> Self {
        Self(
            self.0
                .chars()
                .take(Self::LONGEST_IN_A_RECORD)
                .collect::<String>()
                .trim_end()
                .to_owned(),
        )
    }

    /// Whether the two differ in letter case at most.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.as_str().to_lowercase() == other.as_str().to_lowercase()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Control characters, line separators and the marks that reorder text are not printable.
pub(crate) fn is_printable(character: char) -> bool {
    let steers = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    !character.is_control() && !steers
}
