//! PlayOK's text: tags in brackets, then numbered moves.
//!
//! `Black`, `White` and `Result` go by seat. The players choose their stones after the opening, so
//! the one tagged `White` may have the black ones.

use super::draft::Draft;
use super::error::RecordError;
use super::moves::MoveList;
use super::text::{self, date, label};
use crate::rules::{Mark, Variant};

/// Choices of side, and results.
const NOT_MOVES: [&str; 8] = ["white", "black", "--", "1-0", "0-1", "1/2-1/2", "0-0", "*"];
const GOMOKU: &str = "61";

pub(super) fn begins(text: &str) -> bool {
    text::lines(text).next().and_then(tag).is_some()
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let inside = line.strip_prefix('[')?.strip_suffix(']')?;
    let (name, value) = inside.split_once(char::is_whitespace)?;
    let value = value.trim().strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    name.chars().all(|letter| letter.is_ascii_alphabetic()).then_some((name, value))
}

pub(super) fn read(text: &str) -> impl Iterator<Item = Result<Draft, RecordError>> {
    let mut follows_tag = false;
    // A game starts at a tag after moves, or at its first tag if the one before had no moves.
    let starts_game = move |line: &str| {
        let follows_tag = std::mem::replace(&mut follows_tag, tag(line).is_some());
        tag(line).is_some_and(|(name, _)| !follows_tag || name == "Event")
    };
    text::split_games(text, starts_game).map(read_game)
}

fn read_game(text: &str) -> Result<Draft, RecordError> {
    let mut draft = Draft::default();
    for (name, value) in text::lines(text).filter_map(tag) {
        match name.to_ascii_lowercase().as_str() {
            "black" => draft.names[Mark::X] = label(value),
            "white" => draft.names[Mark::O] = label(value),
            "date" => draft.date = date(value),
            "result" => {
                draft.source.claim =
                    Some(label(value)).filter(|result| !matches!(result.as_str(), "" | "*"))
            }
            "gametype" => {
                let mut parts = value.split([',', ';']).map(str::trim);
                if parts.next() != Some(GOMOKU) {
                    return Err(
                        draft.syntax(format!("GameType {} is not gomoku", label(value).as_str()))
                    );
                }
                let size = parts.next().map(str::parse).transpose();
                draft.stated.size =
                    size.map_err(|error| draft.syntax(format!("GameType: {error}")))?;
                draft.stated.variant = Some(Variant::Gomoku);
            }
            _ => {}
        }
    }
    let words =
        text::lines(text).filter(|line| tag(line).is_none()).flat_map(str::split_whitespace);
    if swaps_sides(words.clone()) {
        draft.swap_names();
        draft.source.claim = draft.source.claim.map(|claim| match claim.as_str() {
            "1-0" => label("0-1"),
            "0-1" => label("1-0"),
            _ => claim,
        });
    }
    let moves =
        words.filter(|word| !NOT_MOVES.iter().any(|other| other.eq_ignore_ascii_case(word)));
    let moves: String = moves.flat_map(|word| [word, " "]).collect();
    if moves.contains(char::is_alphabetic) {
        draft.moves = moves.parse::<MoveList>()?;
    }
    Ok(draft)
}

/// After three moves the second seat chooses a colour, or adds two and leaves that to the first.
fn swaps_sides<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let mut moves = 0;
    for word in words {
        // A move number may be joined to the word after it.
        let word = word.rsplit('.').next().unwrap_or(word);
        match ["black", "white"].map(|colour| colour.eq_ignore_ascii_case(word)) {
            [false, false] => moves += usize::from(word.contains(char::is_alphabetic)),
            [black, _] => return moves == if black { 3 } else { 5 },
        }
    }
    false
}
