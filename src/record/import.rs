//! From a file's bytes to its games, in whichever format it has.

use jiff::civil::Date;

use super::moves::{MoveList, MoveListError};
use super::{Name, Names, Record, lists, playok, psq, sgf, text};
use crate::board::{Cell, Mark, Outcome, Size};
use crate::game::{Game, Stopped};
use crate::variants::{Illegal, Ruleset, RulesetError, Variant};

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

/// A game as a reader found it, before its moves are tried.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) stated: Stated,
    pub(super) moves: MoveList,
    pub(super) names: Names,
    pub(super) date: Option<Date>,
    pub(super) claim: Option<Name>,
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
        (collect(sgf::read(trees).map(finish))?, None)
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

impl Draft {
    pub(super) fn syntax(&self, what: impl Into<String>) -> RecordError {
        RecordError::Syntax(self.moves.cells.len(), what.into())
    }

    pub(super) fn finish(self, asked: Stated) -> Result<Record, RecordError> {
        let own = self.stated;
        if let Some((own, asked)) = own.size.zip(asked.size).filter(|(own, asked)| own != asked) {
            return Err(RecordError::Size(own, asked));
        }
        let variant = asked.variant.or(own.variant);
        let one_board = variant
            .and_then(|it| Ruleset::new(it, None, None).ok())
            .is_some_and(Ruleset::has_one_board);
        let size = own.size.or(asked.size).or((!one_board).then_some(USUAL_SIZE));
        let (first, cells) = (self.moves.first.unwrap_or(Mark::X), &self.moves.cells);
        let mut game = Game::replay(
            Ruleset::new(variant.unwrap_or_default(), size, asked.win.or(own.win))?,
            first,
            cells,
        );
        if variant.is_none() && game.as_ref().is_err_and(plays_past_an_overline) {
            game = Ruleset::new(Variant::Gomoku, size, None)
                .map_or(game, |rules| Game::replay(rules, first, cells));
        }
        let game = game.map_err(|Stopped { game, cause }| {
            let played = game.cells().len();
            RecordError::Illegal(played + 1, cells[played], cause)
        })?;
        Ok(Record { claim: self.claim, ..Record::new(&game, &self.names, self.date) })
    }
}

fn plays_past_an_overline(stopped: &Stopped) -> bool {
    let Some(Outcome::Win { lines, .. }) = stopped.game.outcome() else { return false };
    stopped.game.position().rules().win() == 5 && lines.iter().all(|line| line.cells().count() > 5)
}
