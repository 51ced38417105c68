//! Reads the games in a file, whichever format it has.

use encoding_rs::Encoding;

use super::draft::{Draft, StatedRules, USUAL_SIZE};
use super::encoding::{self, Decoded};
use super::error::{LARGEST, MOST_GAMES, RecordError};
use super::moves::MoveListError;
use super::{Record, boards, lists, playok, psq, sgf, text};
use crate::rules::{Diagram, Mark, Size};

const RENLIB_HEADER: &[u8] = b"\xffRenLib\xff";

pub(crate) struct Imported {
    pub(crate) games: Vec<Result<Record, RecordError>>,
    pub(crate) assumed: Assumptions,
}

/// What a file does not say, and the player should know was guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Assumptions {
    /// The board of a list of moves that does not fit 3x3.
    pub(crate) size: Option<Size>,
    /// The name of an encoding other than UTF-8.
    pub(crate) encoding: Option<&'static str>,
}

/// Fails only if nothing in it can be read. `asked` overrides what a game says of its rules.
pub(crate) fn import(bytes: &[u8], asked: StatedRules) -> Result<Imported, RecordError> {
    if bytes.len() > LARGEST {
        return Err(RecordError::TooLarge);
    }
    if bytes.starts_with(RENLIB_HEADER) {
        return Err(RecordError::RenLib);
    }
    let Decoded { text: whole, assumed: encoding } = encoding::decode(bytes);
    let text = text::trim(&whole);
    let finish = |draft: Result<Draft, RecordError>| draft?.finish(asked);
    let (preamble, trees) = sgf::split_preamble(text);
    let (games, size) = if psq::begins(text) {
        (collect(psq::read(text).map(finish))?, None)
    } else if playok::begins(text) {
        (collect(playok::read(text).map(finish))?, None)
    } else if preamble
        .contains(|character: char| character.is_control() && !character.is_whitespace())
    {
        return Err(RecordError::UnknownFormat);
    } else if let Some(moves) = lists::in_link(text) {
        // A link does not give its board.
        let size = asked.size.or(Some(USUAL_SIZE));
        (collect(lists::read(moves, StatedRules { size, ..asked }))?, None)
    } else if !trees.is_empty() {
        (collect(sgf::read(trees, asked).map(finish))?, None)
    } else if let Some(board) = marked_board(&whole, asked) {
        (vec![import_board(&board, asked)], None)
    } else {
        let (asked, assumed) = lists::with_board(text, asked);
        (collect(lists::read(text, asked))?, assumed)
    };
    Ok(Imported { games, assumed: Assumptions { size, encoding: encoding.map(Encoding::name) } })
}

/// A round that starts from a board. The side with fewer marks moves, or else X.
pub(crate) fn import_board(board: &Diagram, asked: StatedRules) -> Result<Record, RecordError> {
    let mut draft = Draft::default();
    let [x, o] = Mark::BOTH.map(|mark| board.cells_of(mark).count());
    draft.black = (o == x + 1).then_some(Mark::O);
    draft.stated.size = Some(board.size());
    for cell in board.size().cells() {
        draft.set_stone(cell, board.mark_at(cell));
    }
    draft.finish(asked)
}

/// Reads a text that is one board with some marks, as people post them.
pub(crate) fn marked_board(text: &str, asked: StatedRules) -> Option<Diagram> {
    const LONGEST: usize = 16 << 10;
    if text.len() > LONGEST {
        return None;
    }
    let board = boards::read(text, asked.size).ok()?;
    (board.free_count() < board.size().area()).then_some(board)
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
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && word.bytes().any(|byte| byte.is_ascii_digit())
            && word.bytes().any(|byte| byte.is_ascii_alphabetic())
    };
    matches!(game, Err(RecordError::Moves(MoveListError::NotACell(1, word))) if !is_typo(word))
}
