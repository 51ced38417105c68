//! Puzzles in line mode.

use std::io::{self, BufRead, Write};
use std::sync::mpsc;

use super::page::{self, PlainOptions};
use super::question::Describer;
use super::typed::{MoveReader, TypedMove, TypedMoveError};
use super::words::{LineCommand, Question, Vocabulary};
use crate::record::Names;
use crate::runtime::line_reader::LineReader;
use crate::runtime::{LaunchOptions, Runtime};
use crate::session::matches::{Match, MatchConfig, Seat};
use crate::session::{ActivePuzzle, Answer, PuzzleEvent, PuzzleInput, PuzzleSession, PuzzleState};
use crate::text::keys::Action;
use crate::text::{Msg, Text, say};

/// Poses puzzles until the player quits or the input ends. Fails if there is none at all.
pub(crate) fn solve_puzzles(
    session: PuzzleSession,
    launch: &LaunchOptions,
    text: &Text,
    options: PlainOptions,
    input: impl BufRead,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (tell, statuses) = mpsc::channel();
    let runtime = Runtime::without_match(launch, move |status| drop(tell.send(status)))?;
    #[cfg(unix)]
    super::signals::watch(&runtime, text.language)?;
    let mut mode = PuzzleMode {
        session,
        runtime,
        text,
        words: Vocabulary::new(text),
        options,
        row: None,
        out,
    };
    let mut lines = LineReader::new(input);
    while mode.wait()? {
        mode.runtime.repository.saver.flush();
        mode.print(statuses.try_iter().map(|status| text.save_status(&status)))?;
        mode.prompt()?;
        let line = loop {
            match lines.next()? {
                Some(Ok("")) => {}
                line => break line.map(|it| it.ok().map(str::to_owned)),
            }
        };
        if !line.map_or(Ok(false), |line| mode.read(line.as_deref()))? {
            break;
        }
    }
    let unsaved = mode.runtime.repository.saver.flush();
    mode.print(unsaved.iter().map(|it| text.unsaved(it)))
}

struct PuzzleMode<'a> {
    session: PuzzleSession,
    runtime: Runtime,
    text: &'a Text,
    words: Vocabulary,
    options: PlainOptions,
    /// A row that waits for its column.
    row: Option<u8>,
    out: &'a mut dyn Write,
}

impl PuzzleMode<'_> {
    /// Runs the searches that the player has to wait for. Returns whether there is a puzzle.
    fn wait(&mut self) -> io::Result<bool> {
        while let Some(job) = self.session.job().filter(|_| self.session.is_waiting()) {
            let (mut last, mut has_told) = (None, false);
            job.run(0, &mut |_| true, &mut |answer| {
                if matches!(answer, Answer::Searching(_)) && !std::mem::replace(&mut has_told, true)
                {
                    self.print([self.text.say(Msg::PuzzleMaking)]).ok();
                }
                last = Some(answer);
            });
            last.map_or(Ok(()), |answer| self.handle(PuzzleInput::Answer(answer)))?;
        }
        Ok(self.session.active.is_some())
    }

    fn prompt(&mut self) -> io::Result<()> {
        let (text, active) = (self.text, self.session.active.as_ref());
        let prompt = active.map(|active| match (self.row, &active.state) {
            (Some(row), _) => say!(text, WhichColumn, row: row),
            (_, PuzzleState::Open) => format!(
                "{}. {}",
                say!(text, ToMove, mark: active.round.position().turn()),
                text.puzzle_goal(active)
            ),
            _ => text.say(Msg::PuzzlePrompt),
        });
        self.print(prompt)
    }

    /// `None` is a line that could not be read as text. Returns whether to go on.
    fn read(&mut self, line: Option<&str>) -> io::Result<bool> {
        let (row, text, base) = (self.row.take(), self.text, self.options.base);
        let Some(active) = &self.session.active else { return Ok(false) };
        let rules = active.round.position().rules();
        let action = line.and_then(|it| {
            if self.words.is_next(it) { Some(Action::Restart) } else { self.words.command(it) }
        });
        match (line.and_then(|it| self.words.request(it)), action) {
            (_, Some(Action::Quit)) => return Ok(false),
            (_, Some(Action::Restart)) => self.handle(PuzzleInput::Next),
            (_, Some(Action::Undo)) => self.handle(PuzzleInput::Retry),
            (_, Some(Action::Hint)) => self.handle(PuzzleInput::Hint),
            (_, Some(Action::Help)) => self.print([page::puzzle_help(text, rules, base)]),
            (Some((LineCommand::Ask(Question::Score), _)), _) | (_, Some(Action::Statistics)) => {
                self.print([self.streaks()])
            }
            (Some((LineCommand::Ask(question), words)), _) if question != Question::Why => {
                self.print(self.answer(active, question, &words))
            }
            _ if active.state != PuzzleState::Open => Ok(()),
            _ => match line
                .map_or(Err(TypedMoveError::NotAMove), |it| self.move_reader(active).read(it, row))
            {
                Ok(TypedMove::Cell(cell)) => self.handle(PuzzleInput::Play(cell)),
                Ok(TypedMove::Row(row)) => {
                    self.row = Some(row);
                    Ok(())
                }
                Err(misread) => self.print([page::misread(text, misread, rules.size(), base)]),
            },
        }
        .map(|()| true)
    }

    fn handle(&mut self, input: PuzzleInput) -> io::Result<()> {
        let (event, effect) = self.session.handle(input);
        effect.into_iter().for_each(|effect| self.runtime.perform(effect));
        let (text, queue) = (self.text, &self.session.queue);
        let lines = match (event, &self.session.active) {
            (Some(PuzzleEvent::NoneFound), _) if queue.taken == 0 => {
                return Err(io::Error::other(text.no_puzzle(queue.options, 0)));
            }
            (Some(PuzzleEvent::NoneFound), _) => vec![text.no_puzzle(queue.options, queue.taken)],
            (Some(PuzzleEvent::Posed), Some(active)) => {
                let title = format!(
                    "{}: {}",
                    text.puzzle_title(&self.session),
                    text.rules(active.round.position().rules())
                );
                [vec![title], self.position(active)].concat()
            }
            (Some(PuzzleEvent::Played(played)), _) => vec![played.to_string()],
            (Some(event @ PuzzleEvent::Answered(reply)), Some(active)) => {
                let board = if self.options.brief {
                    text.turn_notes(active.round.position())
                } else {
                    self.position(active)
                };
                [Vec::from_iter(text.puzzle_remark(event)), vec![reply.to_string()], board].concat()
            }
            (Some(PuzzleEvent::Ended(reply)), Some(active)) => {
                let verdict = text.puzzle_verdict(active).into_iter().flatten();
                reply
                    .map(|it| it.to_string())
                    .into_iter()
                    .chain(verdict)
                    .chain([self.streaks()])
                    .chain(text.puzzle_share(&self.session))
                    .collect()
            }
            (event, _) => Vec::from_iter(event.and_then(|it| text.puzzle_remark(it))),
        };
        self.print(lines)
    }

    /// A listener is told the marks in place of the board.
    fn position(&self, active: &ActivePuzzle) -> Vec<String> {
        if self.options.brief {
            [
                self.answer(active, Question::Marks, &[]),
                self.text.turn_notes(active.round.position()),
            ]
            .concat()
        } else {
            self.answer(active, Question::Board, &[])
        }
    }

    fn answer(&self, active: &ActivePuzzle, question: Question, words: &[String]) -> Vec<String> {
        let config =
            MatchConfig::new(active.round.position().rules(), Seat::Here, active.round.first());
        let match_ = &Match::starting_from(config, active.round.clone(), Names::default());
        Describer { text: self.text, match_, moves: self.move_reader(active) }
            .answer(question, words)
    }

    fn move_reader(&self, active: &ActivePuzzle) -> MoveReader {
        self.words.move_reader(active.round.position(), self.options.base)
    }

    fn streaks(&self) -> String {
        let ([streak, best], progress) = (
            [Msg::PuzzleStreak, Msg::PuzzleBestStreak].map(|it| self.text.say(it)),
            &self.session.progress,
        );
        format!("{streak}: {}. {best}: {}.", progress.streak, progress.best_streak)
    }

    fn print(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| writeln!(self.out, "{line}"))?;
        self.out.flush()
    }
}
