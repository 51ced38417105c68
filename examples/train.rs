//! Makes the networks and the search's numbers. `docs/training.md` has the commands.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, Parser};
use noughts::training::{SelfPlay, Trainer, Tuner};
use noughts::{Cell, Size};

#[derive(Parser)]
enum Task {
    /// Print games of the engine against itself, one to a line
    Selfplay {
        /// Of the first game; the others count up from it
        seed: u64,
        games: u64,
        #[command(flatten)]
        play: Play,
    },
    /// Fit a network to such games
    Fit {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 4)]
        passes: usize,
        /// Start from the shipped weights instead of random ones, at this learning rate
        #[arg(long, value_name = "RATE")]
        refine: Option<f32>,
        #[arg(long)]
        out: PathBuf,
    },
    /// Tune the search's numbers with so many pairs of games
    Tune {
        pairs: u64,
        #[command(flatten)]
        play: Play,
    },
    /// Print balanced openings for matches, every second one at the edge
    Openings {
        seed: u64,
        count: u64,
        #[command(flatten)]
        play: Play,
    },
    /// Time the search of five in a row with each set of vector instructions
    Speed,
    /// Play one game of ultimate as a CodinGame bot does, with so long for each move
    Bot { millis: u64 },
}

#[derive(Args)]
struct Play {
    #[arg(long, default_value = "classic")]
    game: String,
    #[arg(long)]
    board: Option<Size>,
    /// For each move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// Play five in a row without the network, to start from nothing
    #[arg(long)]
    shapes: bool,
}

impl Play {
    fn self_play(&self) -> Result<SelfPlay, &'static str> {
        SelfPlay::new(&self.game, self.board, self.nodes, self.shapes)
            .ok_or("no network is trained for that game and board")
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = io::stdout().lock();
    match Task::parse() {
        Task::Selfplay { seed, games, play } => {
            let self_play = play.self_play()?;
            for seed in seed..seed + games {
                writeln!(lines, "{}", self_play.game(seed))?;
            }
        }
        Task::Fit { games, passes, refine, out } => {
            let runs: Vec<_> = games.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
            let mut trainer = Trainer::new(&runs).map_err(|error| error.to_string())?;
            if let Some(rate) = refine {
                trainer = trainer.refining(rate);
            }
            writeln!(lines, "{} positions: {}", trainer.positions(), trainer.losses())?;
            for pass in 0..passes {
                writeln!(lines, "pass {}: {}", pass + 1, trainer.pass(pass, passes))?;
            }
            fs::write(out, trainer.weights())?;
        }
        Task::Tune { pairs, play } => {
            let mut tuner = Tuner::new(play.self_play()?);
            for pair in 0..pairs {
                tuner.step(pair, pairs);
                if (pair + 1) % pairs.div_ceil(10) == 0 || pair + 1 == pairs {
                    writeln!(lines, "{}: {tuner}", pair + 1)?;
                }
            }
        }
        Task::Openings { seed, count, play } => {
            let self_play = play.self_play()?;
            for seed in seed..seed + count {
                writeln!(lines, "{}", self_play.balanced_opening(seed))?;
            }
        }
        Task::Speed => speed(&mut lines)?,
        Task::Bot { millis } => bot(Duration::from_millis(millis), &mut lines)?,
    }
    Ok(())
}

fn speed(out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    const NODES: u64 = 200_000;
    const OPENINGS: u64 = 10;
    for (name, search) in
        SelfPlay::new("classic", None, NODES, false).ok_or("no such game")?.searches()
    {
        search(0);
        let start = Instant::now();
        let scores: i32 = (0..OPENINGS).map(|seed| search(seed).1).sum();
        let rate = (OPENINGS * NODES) as f64 / start.elapsed().as_secs_f64();
        writeln!(
            out,
            "{name}: {:.2} million nodes a second; the scores add up to {scores}",
            rate / 1e6
        )?;
    }
    Ok(())
}

/// Each request is the other side's move as `row column`, or `-1 -1` to open, and then a line `0`.
fn bot(time: Duration, out: &mut dyn Write) -> Result<(), Box<dyn Error>> {
    let ultimate = SelfPlay::new("ultimate", None, 0, false).ok_or("no such game")?;
    let mut moves = Vec::new();
    for line in io::stdin().lines() {
        let line = line?;
        let start = Instant::now();
        let Some((row, column)) = line.split_once(' ') else { continue };
        if row != "-1" {
            moves.push(Cell::new(column.parse()?, row.parse()?).ok_or("no such cell")?);
        }
        let cell = ultimate
            .reply(&moves, getrandom::u64()?, &mut |_| start.elapsed() < time)
            .ok_or("no move to make")?;
        writeln!(out, "{} {}", cell.row(), cell.column())?;
        moves.push(cell);
    }
    Ok(())
}
