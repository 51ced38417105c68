//! A match: its players, rounds and score. A command goes in, and its changes and
//! what to save come out.

mod clock;
mod command;
mod config;
mod following;
mod ladder;
mod ledger;
mod shared_round;
mod statistics;
mod tally;

#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use crate::engine::Level;
use crate::record::{Names, Record};
use crate::rules::{ByMark, Cell, Mark, Move, Round, RoundResult};
pub(crate) use clock::{Clock, TimeLeft, shown_seconds};
pub(crate) use command::{
    Change, Command, CommandOutput, IntentError, MatchState, Save, TimeSource,
};
pub(crate) use ladder::Ladder;
pub(crate) use ledger::{FinishedRound, Id, Ledger, LedgerEntry};

pub(crate) use config::{MatchConfig, Role, Seat};
pub(crate) use shared_round::SharedRound;
pub(crate) use statistics::{Statistics, Summary};
pub(crate) use tally::Tally;

#[derive(Clone, Debug)]
pub(crate) struct Match {
    config: MatchConfig,
    state: MatchState,
    ledger: Ledger,
    last_id: Id,
    /// With a friend, the host's score before the round on the board.
    score_before: Option<Tally>,
}

impl Match {
    /// Without `state`, a new round begins. Ids count up from `ids_from`, which should be random
    /// so that two windows never use the same one.
    pub(crate) fn resume(
        config: MatchConfig,
        state: Option<MatchState>,
        ledger: Ledger,
        ids_from: Id,
    ) -> Self {
        let state = state.unwrap_or_else(|| {
            let first =
                ledger.rounds().next_back().map_or(Mark::X, |last| last.record.first().other());
            MatchState::new(Round::new(config.rules, first))
        });
        Self { config, state, ledger, last_id: ids_from, score_before: None }
    }

    pub(crate) const fn config(&self) -> MatchConfig {
        self.config
    }

    pub(crate) const fn role(&self) -> Option<Role> {
        self.state.role
    }

    pub(crate) const fn names(&self) -> &Names {
        &self.state.names
    }

    pub(crate) const fn round(&self) -> &Round {
        &self.state.round
    }

    pub(crate) fn score(&self) -> Tally {
        self.score_before.map_or(self.ledger.score(), |before| before.with(self.round()))
    }

    pub(crate) fn summary(&self) -> Summary {
        self.summary_without(&mut HashSet::new())
    }

    /// Leaves out the rounds in `seen`, as [`Summary::of`] does.
    pub(crate) fn summary_without(&self, seen: &mut HashSet<Id>) -> Summary {
        Summary::of(self.config, &self.ledger, seen)
    }

    /// The first round has number 1.
    pub(crate) fn round_number(&self) -> u64 {
        let scored = self.state.finished.is_some_and(|id| self.ledger.scores(id));
        self.score_before.map_or(self.ledger.score().games() - u64::from(scored), Tally::games) + 1
    }

    /// Every finished round, oldest first. One that was kept without names has those of today.
    pub(crate) fn records(&self) -> impl DoubleEndedIterator<Item = Record> {
        let names = Record::new(self.round(), self.names(), None).names;
        self.ledger.rounds().map(move |scored| {
            let mut record = scored.record.clone();
            record.names = record.names.or_else(|| names.clone());
            record
        })
    }

    /// A match with no score that goes on from any round.
    pub(crate) fn starting_from(config: MatchConfig, round: Round, names: Names) -> Self {
        let finished = round.is_over().then_some(Id(0));
        let state = MatchState { names, finished, ..MatchState::new(round) };
        Self::resume(config, Some(state), Ledger::default(), Id(0))
    }

    /// The computer's level, if the round on the board has ended a run that beats it.
    pub(crate) fn level_just_beaten(&self) -> Option<Level> {
        let latest = self.ledger.rounds().rev().filter(|it| ladder::counts(it)).take(ladder::RUN);
        self.config.opponent().level().filter(|_| {
            self.round().is_over()
                && self.round().off_board_result() != Some(RoundResult::AGREED)
                && ladder::beat_level(self.config, latest)
        })
    }

    /// Whether the match has no moves yet.
    pub(crate) fn is_new(&self) -> bool {
        self.score().games() == 0 && self.round().cells().is_empty()
    }

    /// Whether undo would bring back a restarted round.
    pub(crate) const fn can_undo_restart(&self) -> bool {
        self.state.restarted.is_some()
    }

    /// Whose move is awaited; `None` once the round is over.
    pub(crate) fn seat_to_move(&self) -> Option<Seat> {
        (!self.round().is_over()).then(|| self.config.seat(self.round().position().turn()))
    }

    /// The computer's level, if it is to move.
    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        self.seat_to_move()?.level()
    }

    pub(crate) fn time_left(&self) -> Option<TimeLeft> {
        let clock = self.config.clock?;
        Some(self.state.time_left.unwrap_or(ByMark::from_fn(|_| clock.start())))
    }

    /// The side whose time is being used. No clock runs before a round's first move.
    pub(crate) fn on_the_clock(&self) -> Option<Mark> {
        let (round, turn) = (self.round(), self.round().position().turn());
        (self.config.is_timed(turn) && !round.is_over() && !round.cells().is_empty())
            .then_some(turn)
    }

    /// Takes time off a side's clock. Unlike a command, it gives nothing to save.
    pub(crate) fn spend(&mut self, mark: Mark, time: Duration) {
        self.change_time_left(mark, |_, left| left.saturating_sub(time));
    }

    fn change_time_left(&mut self, mark: Mark, change: impl Fn(Clock, Duration) -> Duration) {
        if let Some((clock, mut left)) =
            self.config.clock.zip(self.time_left()).filter(|_| self.config.is_timed(mark))
        {
            left[mark] = change(clock, left[mark]);
            self.state.time_left = Some(left);
        }
    }

    fn note_move(&mut self, played: Move) -> Change {
        self.change_time_left(played.mark, Clock::after_move);
        Change::Played(played)
    }

    pub(crate) fn apply(
        &mut self,
        command: Command,
        time: &dyn TimeSource,
    ) -> Result<CommandOutput, IntentError> {
        let mut entries = Vec::new();
        let changes = match command {
            Command::Play(cell) => self.play(cell)?,
            Command::Reply(_) if self.computer_to_move().is_none() => {
                return Err(IntentError::OutOfTurn);
            }
            Command::Reply(cell) => self.advance(cell)?,
            Command::Restart => self.start(self.round().restarted().first()),
            Command::StartWith(first) => self.start(first),
            Command::Undo => {
                let changes = self.undo()?;
                self.state.round_id = self.state.round_id.or(self.state.finished);
                entries.extend(self.state.finished.take().map(LedgerEntry::Undone));
                changes
            }
            Command::Redo => self.redo()?,
            Command::End(ending) => {
                self.state.round.end(ending).map_err(IntentError::Move)?;
                (self.state.restarted, self.state.round_id) = (None, None);
                vec![Change::Ended(ending)]
            }
            Command::SetTimeLeft(left) => {
                self.state.time_left = Some(left);
                Vec::new()
            }
            Command::Rename(names) => {
                self.state.names = names;
                Vec::new()
            }
            Command::Follow(agreed) => self.follow(*agreed, &mut entries),
            Command::SetRole(role) => {
                self.state.role = Some(role);
                Vec::new()
            }
            Command::ResetScore(first) => {
                let changes = self.start(first);
                (self.state.restarted, self.score_before) = (None, None);
                entries.push(LedgerEntry::Reset(self.new_id()));
                changes
            }
        };
        if self.round().is_over() && self.state.finished.is_none() {
            let id = self.new_id();
            self.state.finished = Some(id);
            let round = FinishedRound::new(self.round(), self.names(), time.today());
            entries.push(LedgerEntry::Finished { id, round, round_id: self.state.round_id });
        }
        entries.iter().for_each(|entry| self.ledger.record(entry));
        Ok(CommandOutput { changes, save: self.save(entries) })
    }

    /// The match as it stands, with these new entries.
    pub(crate) fn save(&self, entries: Vec<LedgerEntry>) -> Save {
        Save { config: self.config, state: self.state.clone(), entries }
    }

    fn play(&mut self, cell: Cell) -> Result<Vec<Change>, IntentError> {
        if self.seat_to_move().is_some_and(|seat| seat != Seat::Here) {
            return Err(IntentError::OutOfTurn);
        }
        self.advance(cell).inspect(|_| self.state.restarted = None)
    }

    fn advance(&mut self, cell: Cell) -> Result<Vec<Change>, IntentError> {
        let as_before = self.round().redo_cells().next() == Some(cell);
        self.state.round.play(cell).map_err(IntentError::Move)?;
        self.state.round_id.take_if(|_| !as_before);
        let played = self.round().moves().next_back();
        Ok(Vec::from_iter(played.map(|it| self.note_move(it))))
    }

    fn start(&mut self, first: Mark) -> Vec<Change> {
        let worth_keeping = self.person_has_moved()
            && !self.round().is_over()
            && !self.config.is_remote()
            && self.config.clock.is_none();
        let old = mem::replace(&mut self.state.round, Round::new(self.config.rules, first));
        (self.state.finished, self.state.round_id, self.state.time_left) = (None, None, None);
        if worth_keeping {
            self.state.restarted = Some(old);
        }
        vec![Change::Started]
    }

    /// Takes back an ending, or else goes back to a person's turn.
    fn undo(&mut self) -> Result<Vec<Change>, IntentError> {
        if self.state.round.reopen() {
            return Ok(vec![Change::Reopened]);
        }
        let Some(own) = self.round().moves().rfind(|played| self.config.is_here(played.mark))
        else {
            self.state.round = self.state.restarted.take().ok_or(IntentError::NothingToUndo)?;
            return Ok(vec![Change::Restored]);
        };
        let cells = self.round().cells()[own.number - 1..].to_vec();
        cells.iter().for_each(|_| _ = self.state.round.undo());
        Ok(vec![Change::TookBack(cells)])
    }

    /// Goes forward to a person's turn, or as far as the undone moves reach.
    fn redo(&mut self) -> Result<Vec<Change>, IntentError> {
        let own = self.state.round.redo().ok_or(IntentError::NothingToRedo)?;
        let reply = self.computer_to_move().and_then(|_| self.state.round.redo());
        Ok([own].into_iter().chain(reply).map(Change::Redone).collect())
    }

    fn person_has_moved(&self) -> bool {
        self.round().moves().any(|played| self.config.is_here(played.mark))
    }

    const fn new_id(&mut self) -> Id {
        self.last_id = self.last_id.following();
        self.last_id
    }
}

#[cfg(test)]
impl PartialEq for Match {
    fn eq(&self, other: &Self) -> bool {
        (self.config, &self.state, &self.ledger) == (other.config, &other.state, &other.ledger)
    }
}
