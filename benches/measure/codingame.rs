//! A match of ultimate against a bot that speaks as CodinGame's do.

use clap::Parser;
use noughts::{Cell, Mark};

use crate::conversation::{Conversation, Record};
use crate::levels::{computer, ending, own_move};
use crate::sampling::{median, millis, peak_mib, worst};
use crate::terminal::NOUGHTS;

/// Each side starts half the games.
#[derive(Parser)]
pub struct Match {
    /// A program that needs no arguments
    bot: String,
    /// Another such program, in place of `expert`
    #[arg(long)]
    ours: Option<String>,
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// The first game's seed, to share a match between cores
    #[arg(long, default_value_t = 0)]
    skip: u32,
}

impl Match {
    pub fn run(&self) {
        let mut record = Record::default();
        let mut times = Vec::new();
        let mut peak = 0.0_f64;
        for seed in (self.skip..).take(self.games as usize) {
            let first = if seed % 2 == 0 { Mark::X } else { Mark::O };
            let ours = match &self.ours {
                Some(program) => Player::Bot(Conversation::start(program, "")),
                None => Player::Expert(computer("ultimate", "expert", Mark::X, first, seed)),
            };
            let mut players = [ours, Player::Bot(Conversation::start(&self.bot, ""))];
            let mut referee =
                Conversation::start(NOUGHTS, &format!("--lang en --game ultimate --first {first}"));
            let mut turn = first;
            let mut last = None;
            let winner = loop {
                let verdict = referee.hear(|line| {
                    assert!(!line.contains("not allowed") && !line.contains("is taken"), "{line}");
                    ending(line).map(Some).or(line.ends_with(" to move").then_some(None))
                });
                if let Some(winner) = verdict {
                    break winner;
                }
                let time = millis(|| last = Some(players[turn as usize].reply(last)));
                if turn == Mark::X {
                    times.push(time);
                    peak = peak.max(players[0].peak_mib());
                }
                referee.say(&last.unwrap().to_string());
                turn = turn.other();
            };
            record.add(winner.map(|mark| mark == Mark::X));
            eprint!("\r{record} ");
        }
        let slowest = worst(&times);
        let usual = median(times);
        println!(
            "against {}: {record}; replies {usual:.0} ms, at worst {slowest:.0} ms; {peak:.0} MiB",
            self.bot
        );
    }
}

enum Player {
    /// It plays X, in line mode.
    Expert(Conversation),
    Bot(Conversation),
}

impl Player {
    fn reply(&mut self, last: Option<Cell>) -> Cell {
        match self {
            Self::Expert(program) => {
                if let Some(cell) = last {
                    program.say(&cell.to_string());
                }
                program.hear(|line| own_move(line, Mark::X)?.parse().ok())
            }
            Self::Bot(program) => {
                let last = last
                    .map_or("-1 -1".to_owned(), |cell| format!("{} {}", cell.row(), cell.column()));
                program.say(&format!("{last}\n0"));
                program.hear(|line| {
                    let mut numbers = line.split(' ').map(|number| number.parse().ok());
                    let row = numbers.next()??;
                    Cell::new(numbers.next()??, row)
                })
            }
        }
    }

    fn peak_mib(&self) -> f64 {
        let (Self::Expert(program) | Self::Bot(program)) = self;
        peak_mib(program.id())
    }
}
