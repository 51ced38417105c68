//! Turns typed lines into intents, and prints the session's events.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};

use super::inquiry::Narrator;
use super::page::{self, Manner};
use super::typed::{Misread, MoveReader, Typed};
use super::words::{Inquiry, Vocabulary};
use crate::i18n::{Msg, Text, list, say};
use crate::keys::{Action, letter_for};
use crate::link::{Link, News, Proposal, Status, Traffic};
use crate::runtime::{Launch, Runtime, SystemTime, entropy};
use crate::series::Change;
use crate::session::{Bulletin, Event, Input, Intent, Session};

/// What line mode waits for.
pub(super) enum Cue {
    /// `None` is a line that could not be read as text.
    Line(Option<String>),
    Traffic(Traffic),
}

pub(super) struct Conversation<'a> {
    session: Session,
    pub(super) runtime: Runtime,
    bulletins: Receiver<Bulletin>,
    launch: &'a Launch,
    text: &'a Text,
    words: Vocabulary,
    moves: MoveReader,
    brief: bool,
    /// A row that waits for its column.
    row: Option<u8>,
    out: &'a mut dyn Write,
}

impl<'a> Conversation<'a> {
    pub(super) fn open(
        launch: &'a Launch,
        text: &'a Text,
        Manner { origin, brief }: Manner,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let (tell, bulletins) = mpsc::channel();
        let (runtime, session) = Runtime::start(launch, move |news| drop(tell.send(news)))?;
        let (words, size) = (Vocabulary::new(text), session.series().setup().rules.size());
        let moves = MoveReader { size, origin, labels: words.labels.clone() };
        Ok(Self { session, runtime, bulletins, launch, text, words, moves, brief, row: None, out })
    }

    /// Shows the opening `events`, and then answers the cues.
    pub(super) fn run(
        mut self,
        events: Vec<Event>,
        cues: impl Iterator<Item = io::Result<Cue>>,
    ) -> io::Result<()> {
        let conversed = self.show(events).and_then(|()| self.converse(cues));
        self.runtime.goodbye()();
        // The saves are waited for even if the output has closed.
        let unsaved = self.runtime.library.saver.flush();
        conversed?;
        self.print_bulletins()?;
        self.print_all(unsaved.iter().map(|unsaved| self.text.unsaved(unsaved)))?;
        self.out.flush()
    }

    pub(super) fn handle(&mut self, input: Input) -> Vec<Event> {
        let output = self.session.handle(input, &SystemTime);
        output.effects.into_iter().for_each(|effect| self.runtime.perform(effect));
        output.events
    }

    fn converse(&mut self, cues: impl Iterator<Item = io::Result<Cue>>) -> io::Result<()> {
        self.prompt()?;
        for cue in cues {
            match cue? {
                Cue::Line(Some(line)) if line.is_empty() => continue,
                Cue::Line(line) if self.read(line.as_deref())?.is_break() => break,
                Cue::Line(_) => {}
                Cue::Traffic(traffic) => match self.handle(Input::Network(traffic)) {
                    events if events.is_empty() => continue,
                    events => self.show(events)?,
                },
            }
            self.prompt()?;
        }
        Ok(())
    }

    fn prompt(&mut self) -> io::Result<()> {
        // Nothing wakes a prompt, so a failed save has to be known before it.
        self.out.flush()?;
        self.runtime.library.saver.flush();
        self.print_bulletins()?;
        let game = self.session.series().game();
        if self.session.link_status().is_none_or(|status| status == Status::Linked) {
            self.print(match self.row {
                Some(row) => say!(self.text, WhichColumn, row: row),
                None if game.is_over() => self.text.say(Msg::PlayAgain),
                None => say!(self.text, ToMove, mark: game.position().turn()),
            })?;
        }
        self.out.flush()
    }

    /// `None` is a line that could not be read as text.
    fn read(&mut self, line: Option<&str>) -> io::Result<ControlFlow<()>> {
        let (row, text, series) = (self.row.take(), self.text, self.session.series());
        if let Some((inquiry, subject)) = line.and_then(|line| self.words.inquiry(line)) {
            return self
                .print_all(self.narrator().answer(inquiry, &subject))
                .map(ControlFlow::Continue);
        }
        let (is_over, origin) = (series.game().is_over(), self.moves.origin);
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
            Some(Action::Hint) => self.intend(Intent::Hint),
            Some(Action::Statistics) => {
                self.print(text.statistics_page(&self.runtime.library.gather(series)(), None))
            }
            Some(Action::Help) => self.print(page::help(text, series.setup().rules, origin)),
            _ if is_over => self.print(text.say(Msg::YesOrNo)),
            _ => match line.map_or(Err(Misread::NotAMove), |line| self.moves.read(line, row)) {
                Ok(Typed::Cell(cell)) => self.intend(Intent::Play(cell)),
                Ok(Typed::Row(row)) => {
                    self.row = Some(row);
                    Ok(())
                }
                Err(misread) => self.print(page::misread(text, misread, self.moves.size, origin)),
            },
        }
        .map(ControlFlow::Continue)
    }

    /// No to another round means quitting, and so is not such a request.
    fn has_request_to_decline(&self) -> bool {
        let series = self.session.series();
        self.session.link().and_then(Link::proposal).is_some_and(|(by, proposal)| {
            !series.setup().is_here(by) && (proposal == Proposal::Undo || !series.game().is_over())
        })
    }

    fn intend(&mut self, intent: Intent) -> io::Result<()> {
        let events = self.handle(Input::Intent(intent));
        self.show(events)
    }

    /// Prints events, and runs any search that they lead to. The board comes once, after its changes.
    fn show(&mut self, events: Vec<Event>) -> io::Result<()> {
        let is_waiting = self.session.link_status() == Some(Status::Waiting);
        let is_change = |event: &Event| {
            matches!(event, Event::Changed(_)) || (*event == Event::Opened && !is_waiting)
        };
        let last_change = events.iter().rposition(is_change);
        let job = self.session.job();
        for (index, event) in events.into_iter().enumerate() {
            match event {
                Event::Opened if is_waiting => {}
                Event::Opened => self.greet()?,
                Event::Changed(change) => self.print(self.describe(change))?,
                Event::Refused(refusal) => self.print(self.text.refusal(refusal))?,
                Event::Hint(hint) => self.print(self.text.hint(hint))?,
                Event::Link(news) => self.print_news(news)?,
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
        let (text, series) = (self.text, self.session.series());
        let has_score = series.score().games() > 0 && !series.game().is_over();
        let mut lines = vec![
            page::introduction(text, series),
            page::forms(text, self.moves.size, self.moves.origin),
            self.describe(Change::Started),
        ];
        lines.extend(has_score.then(|| page::score(text, series)));
        lines.extend(series.game().moves().map(|played| played.to_string()));
        self.print_all(lines)
    }

    fn describe(&self, change: Change) -> String {
        match change {
            Change::Started => say!(self.text, Round, number: self.session.series().round_number()),
            Change::Restored => self.text.say(Msg::RoundRestored),
            Change::TookBack(cells) => say!(self.text, TookBack, cells: list(cells)),
            Change::Played(played) | Change::Redone(played) => played.to_string(),
        }
    }

    /// The board, and any result.
    fn print_position(&mut self) -> io::Result<()> {
        let (text, series, narrator) = (self.text, self.session.series(), self.narrator());
        let (game, position) = (series.game(), series.game().position());
        let mut lines = if self.brief {
            text.circumstances_in_full(position).into_iter().chain(narrator.warning()).collect()
        } else {
            narrator.answer(Inquiry::Board, "")
        };
        if game.is_over() {
            let name = game.winner().map(|mark| page::short_name(series.names()[mark].as_str()));
            lines.push(text.result(game));
            lines.extend(
                name.filter(|it| !it.is_empty()).map(|name| say!(text, Winner, name: name)),
            );
            lines.push(page::score(text, series));
        }
        self.print_all(lines)
    }

    fn print_news(&mut self, news: News) -> io::Result<()> {
        let (text, series) = (self.text, self.session.series());
        let invitations = self.session.link().map_or(&[][..], Link::invitations);
        let mut lines = vec![text.news(news, series)];
        match news {
            // The move itself has been echoed.
            News::Moved => lines.clear(),
            News::Proposed(by, proposal) if !series.setup().is_here(by) => {
                lines.push(say!(text, AgreeTyped, key: letter_for(proposal)))
            }
            News::Status(status @ (Status::Waiting | Status::Parted(_)))
                if !invitations.is_empty() =>
            {
                lines.extend((status != Status::Waiting).then(|| text.say(Msg::LinkWaiting)));
                lines.push(invitations[0].command());
                lines.extend(text.other_addresses(invitations));
            }
            _ => {}
        }
        self.print_all(lines)
    }

    fn print_bulletins(&mut self) -> io::Result<()> {
        while let Ok(bulletin) = self.bulletins.try_recv() {
            self.print(match bulletin {
                Bulletin::Saving(_, Some(trouble)) => self.text.not_saving(&trouble),
                Bulletin::Saving(_, None) => self.text.say(Msg::SaveWorking),
                Bulletin::Notice(trouble) => self.text.notice(&trouble),
            })?;
        }
        Ok(())
    }

    const fn narrator(&self) -> Narrator<'_> {
        Narrator { text: self.text, series: self.session.series(), origin: self.moves.origin }
    }

    fn print_all(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.print(line))
    }

    fn print(&mut self, line: String) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }
}
