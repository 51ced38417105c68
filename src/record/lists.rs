//! Plain lists of moves: one game however it is laid out, or one game to a line.

use super::draft::{Draft, StatedRules, USUAL_SIZE};
use super::error::RecordError;
use super::moves::{MoveList, MoveListError};
use super::{Record, text};
use crate::rules::{Mark, Size, Variant, VariantRules};

/// A line with no more moves than this is a turn, and never a game of its own.
const TURN: usize = 2;

/// The moves in a link to the Gomoku Calculator, if the text is one.
pub(super) fn in_link(text: &str) -> Option<&str> {
    let (site, moves) = text.split_once("/#/")?;
    let host = site.rsplit("//").next()?;
    matches!(host, "gomocalc.com" | "www.gomocalc.com").then_some(moves)
}

/// A list does not give its board, so this adds one. The second value is that board, if the moves
/// do not fit the game's usual one.
pub(super) fn with_board(text: &str, asked: StatedRules) -> (StatedRules, Option<Size>) {
    let rules =
        VariantRules::new(asked.variant.unwrap_or_default(), None, None).unwrap_or_default();
    let usual = rules.size();
    let mut cells = lists(text).flatten().flat_map(|list| list.cells);
    let is_open = asked.size.is_none() && !rules.has_one_board() && usual == Size::CLASSIC;
    let assumed = (is_open && cells.any(|cell| !usual.contains(cell))).then_some(USUAL_SIZE);
    (StatedRules { size: asked.size.or(assumed).or(Some(usual)), ..asked }, assumed)
}

pub(super) fn read(
    text: &str,
    asked: StatedRules,
) -> impl Iterator<Item = Result<Record, RecordError>> {
    let round = move |moves: Result<MoveList, MoveListError>| {
        Draft { moves: moves?, ..Draft::default() }.finish(asked)
    };
    let mut previous = MoveList::default();
    let parts = text::split_games(text, move |line| {
        let list: MoveList = line.parse().unwrap_or_default();
        let before = std::mem::replace(&mut previous, list);
        starts_game(&previous, before, |moves| {
            round(Ok(moves)).is_ok_and(|record| record.round().is_over())
        })
    });
    parts.flat_map(move |part| {
        let whole = round(part.parse());
        // Unfinished games, one to a line, show only by making no sense as one game.
        let are_games = whole.is_err()
            && lists(part).flatten().any(|list| list.cells.len() > TURN)
            && lists(part).flatten().all(|list| list.first_number.is_none_or(|number| number == 1));
        let is_blank = whole.as_ref().is_ok_and(|record| record.moves().is_empty());
        let separate = are_games.then(|| lists(part).map(round)).into_iter().flatten();
        (!are_games && !is_blank).then_some(whole).into_iter().chain(separate)
    })
}

fn lists(text: &str) -> impl Iterator<Item = Result<MoveList, MoveListError>> {
    text::lines(text).map(str::parse)
}

/// Whether a line cannot go on from the line `before` it.
fn starts_game(line: &MoveList, before: MoveList, is_over: impl Fn(MoveList) -> bool) -> bool {
    match line.first_number {
        // Both moves of the first turn may be numbered 1, each on its own line.
        Some(1) => {
            before.first_number != Some(1) || before.cells.len().max(line.cells.len()) > TURN
        }
        Some(_) => false,
        None if line.cells.len() <= TURN => false,
        None => (before.first_number.is_some() && before.first.is_some()) || is_over(before),
    }
}

/// Whether the list of its moves is read back by its rules, with no option given.
pub(super) fn implies_rules(record: &Record) -> bool {
    let fits = record.moves().iter().all(|&cell| Size::CLASSIC.contains(cell));
    let size = if fits { Size::CLASSIC } else { USUAL_SIZE };
    VariantRules::new(Variant::Classic, Some(size), None) == Ok(record.rules())
}

/// A round that O started is numbered as in the history, which shows that.
pub(super) fn write(record: &Record) -> String {
    let moves: Vec<_> = match record.first() {
        Mark::X => record.moves().iter().map(ToString::to_string).collect(),
        Mark::O => record.round().moves().map(|played| played.to_string()).collect(),
    };
    moves.join(" ") + "\n"
}
