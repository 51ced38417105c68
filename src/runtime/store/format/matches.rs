//! A match's files. Version 2 adds renju, clocks, and endings that the moves do not show. Version 3
//! adds a round that has an opening.

use std::borrow::Cow;
use std::io;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{MatchFile, Parsed};
use crate::record::Name;
use crate::rules::{
    ByMark, Mark, Opening, Round, RoundResult, VariantRules, from_millis, spaced, to_millis,
};
use crate::runtime::store::stem;
use crate::session::matches::{
    FinishedRound, LedgerEntry, LinkRole, MatchConfig, MatchState, Tally,
};

pub(super) const NEWEST: usize = 3;

#[derive(Serialize, Deserialize)]
struct LastJson {
    version: usize,
    #[serde(rename = "match")]
    stem: String,
}

#[derive(Serialize, Deserialize)]
struct StateJson<'a> {
    version: usize,
    names: [String; 2],
    round: RoundJson,
    finished: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    again: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    role: Option<LinkRole>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score_before: Option<[u32; 3]>,
    restarted: Option<RoundJson>,
    /// The milliseconds that X and O have left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time_left: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    restarted_time_left: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    revision: Option<String>,
    #[serde(borrow)]
    recent: Vec<EntryJson<'a>>,
}

#[derive(Serialize, Deserialize)]
struct RoundJson {
    first: char,
    moves: String,
    redo: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct EntryJson<'a> {
    version: usize,
    event: EventJson,
    #[serde(borrow)]
    id: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    first: Option<char>,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    moves: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    again: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    names: Option<[String; 2]>,
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    date: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "Not::not")]
    helped: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum EventJson {
    Finished,
    Undone,
    Reset,
}

pub(in crate::runtime::store) fn encode_last(config: MatchConfig) -> io::Result<String> {
    Ok(serde_json::to_string(&LastJson { version: NEWEST, stem: stem::of(config) })? + "\n")
}

pub(super) fn last(text: &str) -> Option<Parsed<MatchConfig>> {
    let json: LastJson = serde_json::from_str(text).ok()?;
    Some(Parsed { version: json.version, value: stem::parse(&json.stem)?, whole: true })
}

pub(in crate::runtime::store) fn encode_state(
    state: &MatchState,
    recent: &[LedgerEntry],
) -> io::Result<String> {
    let json = StateJson {
        version: NEWEST,
        time_left: state.time_left.map(to_millis),
        restarted_time_left: state.restarted_time_left.map(to_millis),
        names: Mark::BOTH.map(|mark| state.names[mark].as_str().to_owned()),
        round: RoundJson::new(&state.round, state.is_helped),
        finished: state.finished.map(|id| id.to_string()),
        again: state.round_id.map(|id| id.to_string()),
        revision: state.revision.map(|id| id.to_string()),
        role: state.role,
        score_before: state.score_before.map(Tally::counts),
        restarted: state
            .restarted
            .as_ref()
            .map(|round| RoundJson::new(round, state.restarted_was_helped)),
        recent: recent.iter().map(EntryJson::new).collect(),
    };
    Ok(serde_json::to_string_pretty(&json)? + "\n")
}

pub(super) fn state(text: &str, rules: VariantRules) -> Option<Parsed<MatchFile>> {
    let json: StateJson = serde_json::from_str(text).ok()?;
    let mut partial = PartialRead { whole: true };
    let [x, o] = json.names.map(|name| partial.keep(Name::new(&name).ok()).unwrap_or_default());
    let mut round = partial.round(&json.round, rules)?;
    let finished = json
        .finished
        .and_then(|id| partial.keep(if round.is_over() { id.parse().ok() } else { None }));
    if round.is_over() && partial.keep(finished).is_none() {
        // Without its id there is no telling whether the round was counted.
        round = round.restarted();
    }
    let again = json.again.and_then(|id| partial.keep(id.parse().ok()));
    let restarted_was_helped = json.restarted.as_ref().is_some_and(|round| round.helped);
    let restarted = json.restarted.and_then(|round| {
        let round = partial.round(&round, rules);
        partial.keep(round.filter(|round| !round.is_over()))
    });
    let recent = json.recent.iter().filter_map(|entry| partial.keep(entry.entry(rules))).collect();
    let state = MatchState {
        names: ByMark::new(x, o),
        round,
        finished,
        is_helped: json.round.helped,
        restarted_was_helped,
        round_id: again,
        revision: json.revision.and_then(|id| partial.keep(id.parse().ok())),
        role: json.role,
        score_before: json.score_before.map(Tally::from_counts),
        time_left: json.time_left.map(from_millis),
        restarted_time_left: json.restarted_time_left.map(from_millis),
        restarted,
    };
    Some(Parsed { version: json.version, value: MatchFile { state, recent }, whole: partial.whole })
}

/// Journal lines, each ending with a line feed.
pub(in crate::runtime::store) fn encode_entries(entries: &[LedgerEntry]) -> io::Result<String> {
    entries.iter().map(|entry| Ok(serde_json::to_string(&EntryJson::new(entry))? + "\n")).collect()
}

pub(super) fn entry(line: &str, rules: VariantRules) -> Option<Parsed<LedgerEntry>> {
    let json: EntryJson = serde_json::from_str(line).ok()?;
    Some(Parsed { version: json.version, value: json.entry(rules)?, whole: true })
}

/// Takes the parts of a file that can be read, and notes whether that was all of them.
struct PartialRead {
    whole: bool,
}

impl PartialRead {
    const fn keep<T>(&mut self, part: Option<T>) -> Option<T> {
        self.whole &= part.is_some();
        part
    }

    /// The round as far as its moves are legal.
    fn round(&mut self, json: &RoundJson, rules: VariantRules) -> Option<Round> {
        let opening = json.opening.as_deref().map_or(Ok(Opening::Free), str::parse).ok()?;
        let mut round = Round::opened(rules, opening, Mark::from_char(json.first)?);
        let legal = play_all(&mut round, &json.moves);
        let played = round.steps().len();
        self.whole &= legal && play_all(&mut round, &json.redo);
        for _ in played..round.steps().len() {
            round.undo();
        }
        self.whole &= legal && end(&mut round, json.ending.as_deref());
        Some(round)
    }
}

impl RoundJson {
    fn new(round: &Round, helped: bool) -> Self {
        let moves = spaced(round.steps().into_iter().map(|(_, step)| step));
        Self {
            first: round.starter().into(),
            opening: round.opening().unless_free().map(str::to_owned),
            moves,
            redo: spaced(round.redo_steps()),
            helped,
            ending: round.off_board_result().and_then(RoundResult::name).map(str::to_owned),
        }
    }
}

impl EntryJson<'_> {
    fn new(entry: &LedgerEntry) -> Self {
        let (event, id, record, again) = match entry {
            LedgerEntry::Finished { id, round, round_id: again } => {
                (EventJson::Finished, id, Some(&round.record), *again)
            }
            LedgerEntry::Undone(id) => (EventJson::Undone, id, None, None),
            LedgerEntry::Reset(id) => (EventJson::Reset, id, None, None),
        };
        let moves = spaced(record.iter().flat_map(|record| record.moves()).copied()).into();
        let ending = record.and_then(|record| record.off_board_result()?.name()).map(str::to_owned);
        Self {
            version: NEWEST,
            ending,
            event,
            helped: matches!(entry, LedgerEntry::Finished { round, .. } if round.was_helped),
            id: id.to_string().into(),
            first: record.map(|record| record.first().into()),
            names: record
                .filter(|record| record.names.is_some())
                .map(|record| Mark::BOTH.map(|mark| record.name(mark).to_owned())),
            date: record
                .and_then(|record| record.date)
                .map(|date| date.to_string())
                .unwrap_or_default()
                .into(),
            moves,
            again: again.map(|id| id.to_string()),
        }
    }

    fn entry(&self, rules: VariantRules) -> Option<LedgerEntry> {
        let id = self.id.parse().ok()?;
        match self.event {
            EventJson::Finished => {
                let mut round = Round::new(rules, Mark::from_char(self.first?)?);
                let again = self.again.as_deref().and_then(|id| id.parse().ok());
                let name = |mark| {
                    self.names
                        .as_ref()
                        .and_then(|names| Name::new(&names[mark as usize]).ok())
                        .unwrap_or_default()
                };
                let date = self.date.parse().ok();
                let is_legal =
                    play_all(&mut round, &self.moves) && end(&mut round, self.ending.as_deref());
                if !is_legal || !round.is_over() {
                    return None;
                }
                let round = FinishedRound {
                    was_helped: self.helped,
                    ..FinishedRound::new(&round, &ByMark::from_fn(name), date)
                };
                Some(LedgerEntry::Finished { id, round, round_id: again })
            }
            EventJson::Undone => Some(LedgerEntry::Undone(id)),
            EventJson::Reset => Some(LedgerEntry::Reset(id)),
        }
    }
}

/// Stops, and says so, at the first move that cannot be read or played.
fn play_all(round: &mut Round, moves: &str) -> bool {
    moves
        .split_ascii_whitespace()
        .all(|name| name.parse().is_ok_and(|step| round.take(step).is_ok()))
}

/// Says whether the ending, if there is one, could be read and applied.
fn end(round: &mut Round, ending: Option<&str>) -> bool {
    ending
        .is_none_or(|name| RoundResult::named(name).is_some_and(|ending| round.end(ending).is_ok()))
}
