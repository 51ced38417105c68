//! Makes the network for five in a row. `docs/training.md` has the commands.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, Parser};
use noughts::Size;
use noughts::training::{SelfPlay, Trainer};

#[derive(Parser)]
enum Task {
    /// Print games of the engine against itself, one to a line
    Selfplay {
        /// Of the first game; the others count up from it
        seed: u64,
        games: u64,
        /// For each move
        #[arg(long, default_value_t = 3000)]
        nodes: u64,
        /// Play without the network, to start from nothing
        #[arg(long)]
        shapes: bool,
        #[command(flatten)]
        rules: Rules,
    },
    /// Fit a new network to such games
    Fit {
        #[arg(required = true)]
        games: Vec<PathBuf>,
        #[arg(long, default_value_t = 8)]
        passes: usize,
        #[arg(long, default_value = "assets/network.bin")]
        out: PathBuf,
    },
    /// Print balanced openings for matches, every second one at the edge
    Openings {
        seed: u64,
        count: u64,
        #[command(flatten)]
        rules: Rules,
    },
}

#[derive(Args)]
struct Rules {
    #[arg(long, default_value = "classic")]
    game: String,
    #[arg(long)]
    board: Option<Size>,
}

impl Rules {
    fn self_play(&self) -> Result<SelfPlay, &'static str> {
        SelfPlay::new(&self.game, self.board).ok_or("no network is trained for that game and board")
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = io::stdout().lock();
    match Task::parse() {
        Task::Selfplay { seed, games, nodes, shapes, rules } => {
let self_play = rules.self_play()?;
            (seed..)
                .take(games as usize)
                .try_for_each(|seed| writeln!(lines, "{}", self_play.game(seed, nodes, shapes)))?;
        }
        Task::Fit { games, passes, out } => {
            let runs: Vec<_> = games.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
            let mut trainer = Trainer::new(&runs).map_err(|line| format!("not a game: {line}"))?;
            writeln!(lines, "{} positions", trainer.positions())?;
            for pass in 0..passes {
                writeln!(lines, "pass {}: {}", pass + 1, trainer.pass(pass, passes))?;
            }
            fs::write(out, trainer.weights())?;
        }
        Task::Openings { seed, count, rules } => {
            let self_play = rules.self_play()?;
            (seed..seed + count).try_for_each(|seed| writeln!(lines, "{}", self_play.balanced_opening(seed)))?
        }
    }
    Ok(())
}
