//! Line mode: the same matches as plain text, for screen readers, pipes and scripts.

mod friend;
mod listening;
mod page;
#[cfg(unix)]
mod signals;
mod typed;
mod words;

#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};

use crate::engine;
use crate::i18n::{Msg, Text, list, say};
use crate::keys::Action;
use crate::lines::Lines;
use crate::link::{Link, Traffic};
use crate::runtime::{Bulletin, Launch, Library, Reply, Wire};
use crate::series::{Command, Refusal, Series};
use crate::variants::Illegal;
use crate::wording::grid::Origin;
pub(crate) use friend::play_with_friend;
use typed::{Misread, MoveReader, Typed};
use words::{Inquiry, Vocabulary};

/// How line mode speaks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Manner {
    pub(crate) origin: Origin,
    /// Whether the board is printed only when asked for.
    pub(crate) brief: bool,
}

/// What line mode waits for.
enum Cue {
    /// `None` is a line that could not be read as text.
    Line(Option<String>),
    Traffic(Traffic),
}

/// Plays until the player quits or the input ends, and returns the match as it then stands.
pub(crate) fn play(
    launch: &Launch,
    text: &Text,
    manner: Manner,
    input: impl BufRead,
    out: &mut dyn Write,
) -> io::Result<Series> {
    let talk = Talk::open(launch, text, manner, out)?;
    #[cfg(unix)]
    if launch.keeping.store().is_some() {
        signals::watch(talk.library.saver.clone(), text.language, || {})?;
    }
    talk.run(cues(input))
}

fn cues(input: impl BufRead) -> impl Iterator<Item = io::Result<Cue>> {
    let mut lines = Lines::new(input);
    std::iter::from_fn(move || {
        lines.next().map(|line| line.map(|it| Cue::Line(it.ok().map(str::to_owned)))).transpose()
    })
}

struct Talk<'a> {
    series: Series,
    library: Library,
    bulletins: Receiver<Bulletin>,
    seed: Option<u64>,
    text: &'a Text,
    words: Vocabulary,
    moves: MoveReader,
    brief: bool,
    /// A row that waits for its column.
    row: Option<u8>,
    friend: Option<(Link, Wire)>,
    bell: bool,
    out: &'a mut dyn Write,
}

impl<'a> Talk<'a> {
    fn open(
        launch: &Launch,
        text: &'a Text,
        Manner { origin, brief }: Manner,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let (tell, bulletins) = mpsc::channel();
        let mut library = Library::new(launch.keeping.clone(), move |news| drop(tell.send(news)))?;
        let series = launch.open(&mut library);
        let words = Vocabulary::new(text);
        let moves = MoveReader {
            size: series.game().position().size(),
            origin,
            labels: words.labels.clone(),
        };
        let (seed, bell) = (launch.seed, launch.bell);
        Ok(Self {
            series,
            library,
            bulletins,
            seed,
            text,
            words,
            moves,
            brief,
            row: None,
            friend: None,
            bell,
            out,
        })
    }

    fn run(mut self, cues: impl Iterator<Item = io::Result<Cue>>) -> io::Result<Series> {
        let talked = self.converse(cues);
        self.friend.iter().for_each(|(_, wire)| wire.switchboard.leave_for_good());
        // The saves are waited for even if the output has closed.
        let unsaved = self.library.saver.flush();
        talked?;
        self.tell_bulletins()?;
        unsaved.iter().try_for_each(|unsaved| self.print(self.text.unsaved(unsaved)))?;
        self.out.flush()?;
        Ok(self.series)
    }

    fn converse(&mut self, cues: impl Iterator<Item = io::Result<Cue>>) -> io::Result<()> {
        if self.invite()? {
            self.greet()?;
        }
        self.prompt()?;
        for cue in cues {
            let has_spoken = match cue? {
                Cue::Line(Some(line)) if line.is_empty() => false,
                Cue::Line(line) => match self.hear(line.as_deref())? {
                    ControlFlow::Break(()) => break,
                    ControlFlow::Continue(()) => true,
                },
                Cue::Traffic(traffic) => self.hear_friend(traffic)?,
            };
            if has_spoken {
                self.prompt()?;
            }
        }
        Ok(())
    }

    fn tell_bulletins(&mut self) -> io::Result<()> {
        while let Ok(bulletin) = self.bulletins.try_recv() {
            self.print(match bulletin {
                Bulletin::Saving(_, Some(trouble)) => self.text.not_saving(&trouble),
                Bulletin::Saving(_, None) => self.text.say(Msg::SaveWorking),
                Bulletin::Notice(trouble) => self.text.notice(&trouble),
            })?;
        }
        Ok(())
    }

    fn greet(&mut self) -> io::Result<()> {
        self.print(page::introduction(self.text, &self.series))?;
        self.print(page::forms(self.text, self.moves.size, self.moves.origin))?;
        self.print(say!(self.text, Round, number: self.series.round_number()))?;
        if self.series.score().games() > 0 && !self.series.game().is_over() {
            self.print(page::score(self.text, &self.series))?;
        }
        self.echo_from(0)?;
        self.show_position()
    }

    fn prompt(&mut self) -> io::Result<()> {
        // Nothing wakes a prompt, so a failed save has to be known before it.
        self.out.flush()?;
        self.library.saver.flush();
        self.tell_bulletins()?;
        if !self.may_move() {
            return self.out.flush();
        }
        let game = self.series.game();
        self.print(match self.row {
            Some(row) => say!(self.text, WhichColumn, row: row),
            None if game.is_over() => self.text.say(Msg::PlayAgain),
            None => say!(self.text, ToMove, mark: game.position().turn()),
        })?;
        self.out.flush()
    }

    /// `None` is a line that could not be read as text.
    fn hear(&mut self, line: Option<&str>) -> io::Result<ControlFlow<()>> {
        let (row, over) = (self.row.take(), self.series.game().is_over());
        if let Some((inquiry, subject)) = line.and_then(|line| self.words.inquiry(line)) {
            self.answer(inquiry, &subject).into_iter().try_for_each(|line| self.print(line))?;
            return Ok(ControlFlow::Continue(()));
        }
        if line.and_then(|line| self.words.yes_or_no(line)) == Some(false) && self.decline()? {
            return Ok(ControlFlow::Continue(()));
        }
        let word = line.and_then(|line| match self.words.yes_or_no(line) {
            Some(yes) if over => Some(if yes { Action::Restart } else { Action::Quit }),
            _ => self.words.command(line),
        });
        match word {
            Some(Action::Quit) => return Ok(ControlFlow::Break(())),
            Some(Action::Restart) => self.command(Command::Restart)?,
            Some(Action::Undo) => self.command(Command::Undo)?,
            Some(Action::Redo) => self.command(Command::Redo)?,
            Some(Action::Hint) if self.series.forbids_help() => {
                self.print(self.text.refusal(Refusal::Unfair))?
            }
            Some(Action::Hint) => self.hint()?,
            Some(Action::Statistics) => {
                self.print(self.text.statistics_page(&self.library.gather(&self.series)(), None))?
            }
            Some(Action::Help) => {
                self.print(page::help(self.text, self.series.setup().rules, self.moves.origin))?
            }
            _ if over => self.print(self.text.say(Msg::YesOrNo))?,
            _ => match line.map_or(Err(Misread::NotAMove), |line| self.moves.read(line, row)) {
                Ok(Typed::Cell(cell)) => self.command(Command::Play(cell))?,
                Ok(Typed::Row(row)) => self.row = Some(row),
                Err(misread) => self.print(page::misread(
                    self.text,
                    misread,
                    self.moves.size,
                    self.moves.origin,
                ))?,
            },
        }
        Ok(ControlFlow::Continue(()))
    }

    fn command(&mut self, command: Command) -> io::Result<()> {
        match self.friend.as_mut().map(|(link, _)| link.intend(&command)) {
            Some(Ok(())) => self.serve_link().map(drop),
            Some(Err(refusal)) => self.print(self.text.refusal(refusal)),
            None => self.carry_out(command),
        }
    }

    fn carry_out(&mut self, command: Command) -> io::Result<()> {
        let (before, restores) =
            (self.series.game().cells().to_vec(), self.series.can_undo_restart());
        match self.series.apply(command.clone()) {
            Ok(save) => self.library.saver.save(save),
            Err(refusal) => return self.print(self.text.refusal(refusal)),
        }
        match command {
            Command::Restart | Command::StartWith(_) => {
                self.print(say!(self.text, Round, number: self.series.round_number()))?
            }
            Command::Undo if restores => self.print(self.text.say(Msg::RoundRestored))?,
            _ => {
                let kept = before
                    .iter()
                    .zip(self.series.game().cells())
                    .take_while(|(old, new)| old == new)
                    .count();
                if kept < before.len() {
                    self.print(say!(self.text, TookBack, cells: list(&before[kept..])))?;
                }
                self.echo_from(kept)?;
            }
        }
        self.show_position()
    }

    /// Lets the computer move if it is its turn, then shows the board and any result.
    fn show_position(&mut self) -> io::Result<()> {
        if let Some(reply) = Reply::due(&self.series) {
            self.out.flush()?;
            if let Some(cell) = reply.find(self.seed, &mut |_| true) {
                return self.carry_out(Command::Reply(cell));
            }
        }
        let position = self.series.game().position().clone();
        let lines = if self.brief {
            self.text.circumstances_in_full(&position).into_iter().chain(self.warning()).collect()
        } else {
            self.answer(Inquiry::Board, "")
        };
        lines.into_iter().try_for_each(|line| self.print(line))?;
        if let Some(outcome) = self.series.game().outcome() {
            let name =
                outcome.winner().map(|mark| page::short_name(self.series.names()[mark].as_str()));
            self.print(self.text.outcome(outcome, &position))?;
            if let Some(name) = name.filter(|name| !name.is_empty()) {
                self.print(say!(self.text, Winner, name: name))?;
            }
            self.print(page::score(self.text, &self.series))?;
        }
        Ok(())
    }

    fn hint(&mut self) -> io::Result<()> {
        let game = self.series.game();
        let hint = if game.is_over() { None } else { engine::hint(game.position(), &mut |_| true) };
        self.print(hint.map_or_else(
            || self.text.refusal(Refusal::Move(Illegal::Over)),
            |it| self.text.hint(it),
        ))
    }

    fn echo_from(&mut self, index: usize) -> io::Result<()> {
        self.series.game().moves().skip(index).try_for_each(|played| writeln!(self.out, "{played}"))
    }

    fn print(&mut self, line: String) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }
}
