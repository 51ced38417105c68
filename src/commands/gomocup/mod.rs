//! `noughts engine`: freestyle five in a row over the Gomocup (Piskvork) protocol.

mod command;
mod limits;
mod stones;

use std::io::{self, BufRead, Write};
use std::time::Instant;

use crate::engine::{Chance, Effort, Expert};
use crate::lines::{BadLine, Lines};
use crate::runtime::entropy;
use command::{Command, Info, Malformed, Owner, Point};
use limits::Limits;
use stones::Stones;

/// The text after `ERROR`. A refused command changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
enum Refusal {
    #[error("the line is {0}")]
    Line(#[from] BadLine),
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error("unsupported size: each side must be from 5 to 20")]
    Size,
    #[error("no board yet: send START first")]
    NotStarted,
    #[error("BEGIN needs an empty board")]
    NotEmpty,
    #[error("{0} is off the board")]
    OffBoard(Point),
    #[error("{0} is taken")]
    Taken(Point),
    #[error("no stone at {0}")]
    NoStone(Point),
    #[error("the game is over")]
    Over,
    #[error("rule {0} is not supported: only freestyle, rule 0, is played")]
    Rule(i64),
    #[error("max_memory is too small: at least {0} bytes are needed")]
    Memory(u64),
}

/// Answers commands until `END` or the end of the input.
pub(crate) fn serve(input: impl BufRead, out: &mut dyn Write) -> io::Result<()> {
    let mut brain = Brain::default();
    let mut lines = Lines::new(input);
    while let Some(line) = lines.next()? {
        if line.is_ok_and(|line| line.parse() == Ok(Command::End)) {
            break;
        }
        if let Some(answer) =
            brain.hear(line).unwrap_or_else(|refusal| Some(format!("ERROR {refusal}")))
        {
            writeln!(out, "{answer}")?;
            out.flush()?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct Brain {
    stones: Option<Stones>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first thing wrong with them.
    incoming: Option<Result<Stones, Refusal>>,
    limits: Limits,
    /// With the size of its table. It keeps what it learns from move to move.
    expert: Option<(Expert, usize)>,
}

impl Brain {
    fn hear(&mut self, line: Result<&str, BadLine>) -> Result<Option<String>, Refusal> {
        if line == Ok("") {
            return Ok(None);
        }
        match self.incoming.take() {
            None => self.obey(line?.parse()?),
            Some(stones) if line.is_ok_and(|line| line.eq_ignore_ascii_case("DONE")) => {
                self.move_in(stones?)
            }
            Some(stones) => {
                self.incoming = Some(stones.and_then(|mut stones| {
                    let (point, owner) = command::stone(line?)?;
                    stones.place(point, owner).map(|()| stones)
                }));
                Ok(None)
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<Option<String>, Refusal> {
        let stones = self.stones.clone().ok_or(Refusal::NotStarted);
        let answer = match command {
            Command::Start { width, height } => self.start(Stones::new(width, height)?),
            Command::Restart => self.start(stones?.cleared()),
            Command::Begin => {
                return self
                    .move_in(Some(stones?).filter(Stones::is_empty).ok_or(Refusal::NotEmpty)?);
            }
            Command::Turn(point) => {
                let mut stones = stones?;
                stones.place(point, Owner::Opponent)?;
                return self.move_in(stones);
            }
            Command::Board => {
                self.incoming = Some(stones.map(|stones| stones.cleared()));
                return Ok(None);
            }
            Command::TakeBack(point) => {
                self.stones.as_mut().ok_or(Refusal::NotStarted)?.remove(point)?;
                "OK".to_owned()
            }
            Command::Info(info) => {
                self.limits.set(info);
                // `INFO` gets no answer, so the error itself has to wait for the next move.
                let refusal = self.limits.check().err().filter(|_| matches!(info, Info::Rule(_)));
                return Ok(refusal.map(|refusal| format!("MESSAGE {refusal}")));
            }
            Command::About => format!(r#"name="noughts", version="{}""#, env!("CARGO_PKG_VERSION")),
            Command::Unknown | Command::End => "UNKNOWN command not implemented".to_owned(),
        };
        Ok(Some(answer))
    }

    fn start(&mut self, stones: Stones) -> String {
        if self.stones.replace(stones.clone()).is_some_and(|old| old.size() != stones.size()) {
            self.expert = None;
        }
        self.limits.new_game();
        "OK".to_owned()
    }

    /// Makes `stones` the board, with the engine's move added.
    fn move_in(&mut self, mut stones: Stones) -> Result<Option<String>, Refusal> {
        let start = Instant::now();
        self.limits.check()?;
        let (time, bytes) = (self.limits.thinking_time(), self.limits.table_bytes());
        self.expert.take_if(|(_, old)| *old != bytes);
        let (expert, _) = self.expert.get_or_insert_with(|| (Expert::new(bytes), bytes));
        let effort = Effort { proof: self.limits.proof_nodes(), search: u64::MAX };
        let chance = &mut Chance::new(entropy(), 0, &[]);
        let choice =
            expert.choose(&stones.board(), effort, chance, &mut |_| start.elapsed() < time);
        let point = Point::from(choice.ok_or(Refusal::Over)?.0);
        stones.place(point, Owner::Engine)?;
        self.stones = Some(stones);
        self.limits.spend(start.elapsed());
        Ok(Some(point.to_string()))
    }
}
