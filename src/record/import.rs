//! From a file's bytes to its games, in whichever format it has.

use super::draft::Draft;
use super::moves::MoveListError;
use super::{Name, Record, lists, playok, psq, sgf, text};
use crate::board::{Cell, Size};
use crate::variants::{Illegal, RulesetError, Variant};

/// In bytes.
pub(crate) const LARGEST: usize = 32 << 20;
/// A game takes far more memory than its shortest text, so their number is limited too.
const MOST_GAMES: usize = 500_000;
const FORMATS: &str = "SGF, Piskvork (.psq), PlayOK and lists of moves can be read";
/// What a record is played on unless it says, or is a list that fits 3x3.
pub(super) const USUAL_SIZE: Size = Size::square(15);

/// What the command line, or a record, says of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stated {
    pub(crate) variant: Option<Variant>,
    pub(crate) size: Option<Size>,
    pub(crate) win: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RecordError {
    #[error("the record is larger than {} MiB", LARGEST >> 20)]
    TooLarge,
    #[error("the record holds more than {MOST_GAMES} games")]
    TooManyGames,
    #[error("there is no game in it: {FORMATS}")]
    Empty,
    #[error("it is not text in a known format: {FORMATS}")]
    UnknownFormat,
    #[error("after move {0}, {1}")]
    Syntax(usize, String),
    #[error(transparent)]
    Moves(#[from] MoveListError),
    #[error(transparent)]
    Rules(#[from] RulesetError),
    #[error("it is played on {0}, but --board says {1}")]
    Size(Size, Size),
    #[error("move {0}, {1}, cannot be played: {2}")]
    Illegal(usize, Cell, Illegal),
    #[error("move {0} comes after five in a row, by a rule that is not played here: {rule}", rule = .1.as_str())]
    UnknownRule(usize, Name),
}

pub(crate) struct Imported {
    pub(crate) games: Vec<Result<Record, RecordError>>,
    /// The board that was taken for a list of moves that does not fit 3x3.
    pub(crate) assumed: Option<Size>,
}

/// Fails only if nothing in it can be read. `asked` overrides what a game says of its rules.
pub(crate) fn import(bytes: &[u8], asked: Stated) -> Result<Imported, RecordError> {
    if bytes.len() > LARGEST {
        return Err(RecordError::TooLarge);
    }
    let text = text::decode(bytes);
    let text = text::trim(&text);
    let finish = |draft: Result<Draft, RecordError>| draft?.finish(asked);
    let (preamble, trees) = sgf::split_preamble(text);
    let (games, assumed) = if psq::begins(text) {
        (collect(psq::read(text).map(finish))?, None)
    } else if playok::begins(text) {
        (collect(playok::read(text).map(finish))?, None)
    } else if preamble.contains(|it: char| it.is_control() && !it.is_whitespace()) {
        return Err(RecordError::UnknownFormat);
    } else if !trees.is_empty() {
        (collect(sgf::read(trees, asked).map(finish))?, None)
    } else {
        let (asked, assumed) = lists::with_board(text, asked);
        (collect(lists::read(text, asked))?, assumed)
    };
    Ok(Imported { games, assumed })
}

fn collect(
    games: impl Iterator<Item = Result<Record, RecordError>>,
) -> Result<Vec<Result<Record, RecordError>>, RecordError> {
    let games: Vec<_> = games.take(MOST_GAMES + 1).collect();
    match games.len() {
        0 => Err(RecordError::Empty),
        count if count > MOST_GAMES => Err(RecordError::TooManyGames),
        _ if games.iter().all(is_junk) => Err(RecordError::UnknownFormat),
        _ => Ok(games),
    }
}

/// Whether a game fails at its first word, and that word is not even a mistyped cell. A small
/// binary file need not hold a control character.
fn is_junk(game: &Result<Record, RecordError>) -> bool {
    let is_typo = |word: &str| {
        word.len() <= 4
            && word.bytes().all(|it| it.is_ascii_alphanumeric())
            && word.bytes().any(|it| it.is_ascii_digit())
    };
    matches!(game, Err(RecordError::Moves(MoveListError::NotACell(1, word))) if !is_typo(word))
}
