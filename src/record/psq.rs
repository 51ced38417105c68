//! Piskvork's `.psq`: a heading with the size, a line for each move, and perhaps two names.
//! Gomocup adds a last line with the winner's number and the league, such as `1,Standard1`.

use std::fmt::Write;

use super::draft::{Draft, FIVE};
use super::error::RecordError;
use super::text::{self, label};
use super::{Name, Names, Omission, Record};
use crate::rules::{Cell, Size, Variant, VariantRules};

const HEADING: &str = "piskvorky";
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Piskvork runs a name as a program unless it starts with this.
const PERSON: &str = "homo-";
/// What stands for no name: Piskvork's numbers for its two people.
const UNNAMED: [&str; 2] = ["1", "2"];
/// Piskvork would take the bytes past this many for the next name, and run that.
const LONGEST_NAME: usize = 240;

pub(super) fn begins(text: &str) -> bool {
    text.get(..HEADING.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADING))
}

pub(super) fn read(text: &str) -> impl Iterator<Item = Result<Draft, RecordError>> {
    text::split_games(text, is_heading).map(read_game)
}

/// A player may be called Piskvorky too.
fn is_heading(line: &str) -> bool {
    begins(line) && size(line).is_some()
}

fn size(heading: &str) -> Option<Size> {
    heading.get(HEADING.len()..)?.split([',', ';']).next()?.parse().ok()
}

fn read_game(text: &str) -> Result<Draft, RecordError> {
    let mut draft = Draft { may_end_illegally: true, ..Draft::default() };
    let mut lines = text::lines(text);
    let heading = lines.next().unwrap_or_default();
    draft.stated.size = Some(
        size(heading).ok_or_else(|| draft.syntax("the heading needs a size from 3x3 to 20x20"))?,
    );
    let count =
        lines.clone().count() - lines.clone().rev().take_while(|line| !is_move(line)).count();
    for (number, line) in (1..=count).zip(lines.by_ref()) {
        match cell(line) {
            Some(cell) => draft.moves.push(cell, None)?,
            None if number == count => draft.source.omission = Some(Omission::IllegalMove),
            None => {
                let line = label(line);
                return Err(draft.syntax(format!(
                    "'{}' is not x,y on the board, counted from 1",
                    line.as_str()
                )));
            }
        }
    }
    if let Some(league) = lines.clone().next_back().and_then(league) {
        draft.state_rule(league);
        lines.next_back();
    }
    // A number ends the game, so one name and a number are not two names.
    if let (Some(first), Some(second)) = (lines.next(), lines.next())
        && (lines.next().is_some() || second.parse::<i64>().is_err())
    {
        draft.names = Names::new(read_name(first), read_name(second));
    }
    if numbers(heading).get(2) == Some(&Some(1)) {
        draft.swap_names();
    }
    Ok(draft)
}

fn is_move(line: &str) -> bool {
    matches!(numbers(line)[..], [Some(_), Some(_), ..])
}

fn cell(line: &str) -> Option<Cell> {
    let [Some(x), Some(y), ..] = numbers(line)[..] else { return None };
    Cell::new(u8::try_from(x - 1).ok()?, u8::try_from(y - 1).ok()?)
}

fn league(line: &str) -> Option<&str> {
    let (winner, league) = line.split_once(SEPARATORS)?;
    winner.trim().parse::<i64>().is_ok().then_some(league)
}

fn read_name(line: &str) -> Name {
    match line.split_at_checked(PERSON.len()) {
        Some((start, name)) if start.eq_ignore_ascii_case(PERSON) => {
            label(if UNNAMED.contains(&name) { "" } else { name })
        }
        _ => label(if line == "?" { "" } else { line }),
    }
}

fn numbers(line: &str) -> Vec<Option<i64>> {
    line.split(SEPARATORS)
        .take(3)
        .map(|number| number.trim().parse::<i32>().ok().map(i64::from))
        .collect()
}

/// Whether Piskvork has these rules. Its boards have sides from five.
pub(super) fn is_playable(rules: VariantRules) -> bool {
    rules.win() == FIVE && rules.size().width().min(rules.size().height()) >= FIVE
}

/// The player who started comes first, and so reads back as X.
pub(super) fn write(record: &Record) -> String {
    let mut text = format!("Piskvorky {}, 0:0, 0\n", record.rules().size());
    for cell in record.moves() {
        writeln!(text, "{},{},0", cell.column() + 1, cell.row_number()).ok();
    }
    let players = [record.first(), record.first().other()];
    for (mark, unnamed) in players.into_iter().zip(UNNAMED) {
        let name = record.name(mark);
        let fits = |&(at, letter): &(usize, char)| at + letter.len_utf8() <= LONGEST_NAME;
        let name: String =
            name.char_indices().take_while(fits).map(|(_, character)| character).collect();
        // The space tells a player who is really called 1 from one with no name.
        let space = if UNNAMED.contains(&name.as_str()) { " " } else { "" };
        writeln!(text, "{PERSON}{space}{}", if name.is_empty() { unnamed } else { &name }).ok();
    }
    text += "-1\n";
    let league = match record.rules().variant() {
        Variant::Gomoku => Some("Standard"),
        Variant::Renju => Some("Renju"),
        _ => None,
    };
    if let Some(league) = league {
        let winner = record.round().winner();
        let number =
            players.iter().position(|&mark| Some(mark) == winner).map_or(0, |place| place + 1);
        writeln!(text, "{number},{league}").ok();
    }
    text
}
