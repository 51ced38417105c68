//! Turns typed lines into intents, and prints the session's events.

use std::io::{self, Write};
use std::mem;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};

use super::inputs::{Inputs, LineModeInput};
use super::page::{self, PlainOptions};
use super::question::Describer;
use super::switch;
use super::typed::{MoveReader, TypedMove, TypedMoveError};
use super::words::{LineCommand, Question, Vocabulary};
use crate::runtime::{LaunchOptions, Runtime, SystemClock, entropy};
use crate::session::link::{Link, LinkEvent, LinkStatus, Request};
use crate::session::matches::{Change, MatchConfig, Seat};
use crate::session::{Event, Input, Intent, MatchChoice, SaveStatus, Session};
use crate::text::keys::Action;
use crate::text::words::grid::IndexBase;
use crate::text::{Msg, Text, list, say};

pub(super) struct LineMode<'a> {
    session: Session,
    pub(super) runtime: Runtime,
    statuses: Receiver<SaveStatus>,
    launch: &'a LaunchOptions,
    text: &'a Text,
    words: Vocabulary,
    base: IndexBase,
    brief: bool,
    /// A row that waits for its column.
    row: Option<u8>,
    out: &'a mut dyn Write,
}

impl<'a> LineMode<'a> {
    pub(super) fn open(
        launch: &'a LaunchOptions,
        text: &'a Text,
        PlainOptions { base, brief }: PlainOptions,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let (tell, statuses) = mpsc::channel();
        let (runtime, session) = Runtime::start(launch, move |event| drop(tell.send(event)))?;
        let words = Vocabulary::new(text);
        Ok(Self { session, runtime, statuses, launch, text, words, base, brief, row: None, out })
    }

    /// Shows the opening `events`, and then answers whatever comes in.
    pub(super) fn run(mut self, events: Vec<Event>, inputs: Inputs) -> io::Result<()> {
        let result = self.show(events).and_then(|()| self.read_all(inputs));
        self.runtime.goodbye()();
        // The saves are waited for even if the output has closed.
        let unsaved = self.runtime.repository.saver.flush();
        result?;
        self.print_save_statuses()?;
        self.print_all(unsaved.iter().map(|unsaved| self.text.unsaved(unsaved)))?;
        self.out.flush()
    }

    pub(super) fn handle(&mut self, input: Input) -> Vec<Event> {
        let output = self.session.handle(input, &SystemClock);
        output.effects.into_iter().for_each(|effect| self.runtime.perform(effect));
        output.events
    }

    pub(super) const fn has_clock(&self) -> bool {
        self.session.current_match().config().clock.is_some()
    }

    fn read_all(&mut self, mut inputs: Inputs) -> io::Result<()> {
        self.prompt()?;
        while let Some(incoming) = inputs.next(self.session.needs_ticks()) {
            let incoming = incoming?;
            // A line that never reaches the session must not hold its clock up.
            let mut events = self.handle(Input::Tick);
            let line = match incoming {
                LineModeInput::Line(line) if line.as_deref() != Some("") => Some(line),
                LineModeInput::Network(event) => {
                    events.extend(self.handle(Input::Network(event)));
                    None
                }
                LineModeInput::Line(_) | LineModeInput::Tick => None,
            };
            if events.is_empty() && line.is_none() {
                continue;
            }
            self.show(events)?;
            if let Some(line) = line
                && self.read(line.as_deref())?.is_break()
            {
                break;
            }
            if self.launch.is_ssh_guest && self.session.link_status() != Some(LinkStatus::Linked) {
                break;
            }
            self.prompt()?;
        }
        Ok(())
    }

    fn prompt(&mut self) -> io::Result<()> {
        // Nothing wakes a prompt, so a failed save has to be known before it.
        self.out.flush()?;
        self.runtime.repository.saver.flush();
        self.print_save_statuses()?;
        let match_ = self.session.current_match();
        self.print_all(self.text.time_left(match_).filter(|_| !match_.round().is_over()))?;
        let round = self.session.current_match().round();
        if self.session.link_status().is_none_or(|status| status == LinkStatus::Linked) {
            self.print(match self.row {
                Some(row) => say!(self.text, WhichColumn, row: row),
                None if round.is_over() => self.text.say(Msg::PlayAgain),
                None => say!(self.text, ToMove, mark: round.position().turn()),
            })?;
        }
        self.out.flush()
    }

    /// `None` is a line that could not be read as text.
    fn read(&mut self, line: Option<&str>) -> io::Result<ControlFlow<()>> {
        let (row, text, match_) = (self.row.take(), self.text, self.session.current_match());
        if let Some((request, words)) = line.and_then(|line| self.words.request(line)) {
            return match request {
                LineCommand::Ask(question) => {
                    self.print_all(self.describer().answer(question, &words))
                }
                LineCommand::Opponent => {
                    self.switch(switch::opponent(text, match_.config(), &words))
                }
                LineCommand::Game => self.switch(switch::game(text, match_.config(), &words)),
            }
            .map(ControlFlow::Continue);
        }
        let (is_over, base) = (match_.round().is_over(), self.base);
        let action = line.and_then(|line| match self.words.yes_or_no(line) {
            Some(false) if self.has_request_to_decline() => Some(Action::Close),
            Some(yes) if is_over => Some(if yes { Action::Restart } else { Action::Quit }),
            _ => self.words.command(line),
        });
        match action {
            Some(Action::Quit) => return Ok(ControlFlow::Break(())),
            Some(Action::Close) => self.intend(Intent::Decline),
            Some(Action::Restart) => self.intend(Intent::Restart),
            Some(Action::Undo) => self.intend(Intent::Undo),
            Some(Action::Redo) => self.intend(Intent::Redo),
            Some(Action::Resign) => self.intend(Intent::Resign),
            Some(Action::Draw) => self.intend(Intent::Draw),
            Some(Action::Hint) => self.intend(Intent::Hint),
            Some(Action::Statistics) if self.launch.is_ssh_guest => {
                self.print(text.say(Msg::NotOverSsh))
            }
            Some(Action::Statistics) => {
                self.print(text.statistics_page(&self.runtime.repository.gather(match_)(), None))
            }
            Some(Action::Help) => self.print(page::help(text, match_.config().rules, base)),
            _ if is_over => self.print(text.say(Msg::YesOrNo)),
            _ => {
                match line.map_or(Err(TypedMoveError::NotAMove), |line| {
                    self.move_reader().read(line, row)
                }) {
                    Ok(TypedMove::Cell(cell)) => self.intend(Intent::Play(cell)),
                    Ok(TypedMove::Row(row)) => {
                        self.row = Some(row);
                        Ok(())
                    }
                    Err(misread) => {
                        self.print(page::misread(text, misread, match_.config().rules.size(), base))
                    }
                }
            }
        }
        .map(ControlFlow::Continue)
    }

    /// Goes on with another match, and keeps this one. An error is the words for why not.
    fn switch(&mut self, config: Result<MatchConfig, String>) -> io::Result<()> {
        let current = self.session.current_match();
        let choice = match config {
            _ if current.config().is_remote() => {
                return self.print(self.text.say(Msg::NotWithFriend));
            }
            Ok(config) if config == current.config() => return self.show(vec![Event::Opened]),
            Ok(config) => MatchChoice::switching(current, config),
            Err(refusal) => return self.print(refusal),
        };
        let repository = &mut self.runtime.repository;
        let opened = repository.fetch(choice.config)();
        let left = mem::replace(&mut self.session, Session::new(repository.enter(opened)));
        repository.cache(left.into_match());
        self.handle(Input::Intent(Intent::Configure(choice)));
        self.show(vec![Event::Opened])
    }

    /// No to another round means quitting, and so is not such a request.
    fn has_request_to_decline(&self) -> bool {
        let match_ = self.session.current_match();
        self.session.draw_offer().is_some()
            || self.session.link().and_then(Link::request).is_some_and(|(by, request)| {
                !match_.config().is_here(by)
                    && (request == Request::Undo || !match_.round().is_over())
            })
    }

    fn intend(&mut self, intent: Intent) -> io::Result<()> {
        let events = self.handle(Input::Intent(intent));
        self.show(events)
    }

    /// Prints events, and runs any search that they lead to. The board comes once, after its changes.
    fn show(&mut self, events: Vec<Event>) -> io::Result<()> {
        let is_waiting = self.session.link_status() == Some(LinkStatus::Waiting);
        let is_change = |event: &Event| {
            matches!(event, Event::Changed(_)) || (*event == Event::Opened && !is_waiting)
        };
        let last_change = events.iter().rposition(is_change);
        let job = self.session.job();
        for (index, event) in events.into_iter().enumerate() {
            match event {
                Event::Opened if is_waiting => {}
                Event::Opened => self.greet()?,
                Event::Changed(change) => self.print_change(change)?,
                Event::Refused(refusal) => self.print(self.text.refusal(refusal))?,
                Event::Hint(hint) => self.print(self.text.hint(hint))?,
                Event::LevelBeaten(level) => {
                    let next = level
                        .next()
                        .map(|it| say!(self.text, OfferNextLevelTyped, level: self.text.level(it)));
                    self.print_all(
                        [say!(self.text, LevelBeaten, level: self.text.level(level))]
                            .into_iter()
                            .chain(next),
                    )?
                }
                Event::DrawOffered(mark) => {
                    let is_to_person =
                        self.session.current_match().config().opponent() == Seat::Here;
                    self.print(say!(self.text, OffersDraw, name: mark))?;
                    self.print_all(
                        is_to_person.then(|| page::how_to_agree(self.text, Request::Draw)),
                    )?
                }
                Event::DrawDeclined => self.print(self.text.say(Msg::DrawDeclined))?,
                Event::TimeIsShort(mark) => self.print(say!(self.text, TimeShort, mark: mark))?,
                Event::Link(event) => self.print_link_event(event)?,
                Event::Bell if self.launch.bell => self.out.write_all(b"\x07")?,
                Event::Bell => {}
            }
            if Some(index) == last_change && job.is_none() {
                self.print_position()?;
            }
        }
        let (Some(job), mut answer) = (job, None) else { return Ok(()) };
        self.out.flush()?;
        job.run(self.launch.seed.unwrap_or_else(entropy), &mut |_| true, &mut |it| {
            answer = Some(it)
        });
        answer.map(|it| self.handle(Input::Answer(it))).map_or(Ok(()), |events| self.show(events))
    }

    fn greet(&mut self) -> io::Result<()> {
        let (text, match_) = (self.text, self.session.current_match());
        let has_score = match_.score().games() > 0 && !match_.round().is_over();
        let mut lines = vec![
            page::introduction(text, match_),
            page::forms(text, match_.config().rules.size(), self.base),
        ];
        lines.extend(self.describe(Change::Started));
        lines.extend(has_score.then(|| page::score(text, match_)));
        lines.extend(match_.round().moves().map(|played| played.to_string()));
        lines.extend(text.boards_won(match_.round().position()).into_iter().filter(|_| self.brief));
        self.print_all(lines)
    }

    fn print_change(&mut self, change: Change) -> io::Result<()> {
        let won = match change {
            Change::Played(played) | Change::Redone(played) if self.brief => self
                .text
                .board_just_won(self.session.current_match().round().position(), played.cell),
            _ => None,
        };
        self.print_all(self.describe(change).into_iter().chain(won))
    }

    fn describe(&self, change: Change) -> Option<String> {
        Some(match change {
            // The result follows the board.
            Change::Ended(_) => return None,
            Change::Reopened => self.text.say(Msg::RoundReopened),
            Change::Started => {
                say!(self.text, Round, number: self.session.current_match().round_number())
            }
            Change::Restored => self.text.say(Msg::RoundRestored),
            Change::TookBack(cells) => say!(self.text, TookBack, cells: list(cells)),
            Change::Played(played) | Change::Redone(played) => played.to_string(),
        })
    }

    /// The board, and any result.
    fn print_position(&mut self) -> io::Result<()> {
        let (text, match_, describer) = (self.text, self.session.current_match(), self.describer());
        let round = match_.round();
        let mut lines =
            if self.brief { describer.briefing() } else { describer.answer(Question::Board, &[]) };
        if round.is_over() {
            let name = round.winner().map(|mark| page::short_name(match_.names()[mark].as_str()));
            lines.push(text.result(round));
            lines.extend(
                name.filter(|it| !it.is_empty()).map(|name| say!(text, Winner, name: name)),
            );
            lines.push(page::score(text, match_));
        }
        self.print_all(lines)
    }

    fn print_link_event(&mut self, event: LinkEvent) -> io::Result<()> {
        let (text, match_) = (self.text, self.session.current_match());
        let invitations = self.session.link().and_then(Link::invitations);
        let mut lines = vec![text.link_event(event, match_)];
        match event {
            // The move or the result has been printed.
            LinkEvent::Moved | LinkEvent::Resigned => lines.clear(),
            LinkEvent::Requested(by, request) if !match_.config().is_here(by) => {
                lines.push(page::how_to_agree(text, request))
            }
            LinkEvent::Status(status @ (LinkStatus::Waiting | LinkStatus::Closed(_))) => {
                lines.retain(|_| status != LinkStatus::Waiting);
                lines.extend(invitations.into_iter().flat_map(|it| text.invitation(it)).flatten());
                lines.extend(invitations.and_then(|it| text.other_addresses(it)));
            }
            _ => {}
        }
        self.print_all(lines)
    }

    fn print_save_statuses(&mut self) -> io::Result<()> {
        while let Ok(status) = self.statuses.try_recv() {
            self.print(self.text.save_status(&status))?;
        }
        Ok(())
    }

    fn move_reader(&self) -> MoveReader {
        self.words.move_reader(self.session.current_match().round().position(), self.base)
    }

    fn describer(&self) -> Describer<'_> {
        Describer {
            text: self.text,
            match_: self.session.current_match(),
            moves: self.move_reader(),
        }
    }

    fn print_all(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.print(line))
    }

    fn print(&mut self, line: String) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }
}
