//! The full screen beside a minimal ratatui program or another build, in alternating runs.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::sampling::{cpu_millis, median, millis, peak_mib};
use crate::terminal::{NOUGHTS, Terminal, command};

const RUNS: usize = 60;

pub fn run(other: Option<&str>) {
    let baseline = other.map_or_else(minimal_program, PathBuf::from);
    let data = TempDir::new().unwrap();
    Terminal::noughts("", data.path()).wait_for("q quit").press("14253rq").finish();

    let runs: Vec<_> = (0..RUNS)
        .map(|_| [Path::new(NOUGHTS), &baseline].map(|program| sample(program, data.path())))
        .collect();
    println!("median of {RUNS} runs   noughts  baseline  ratio");
    for (index, name) in
        ["first frame, ms", "key to screen, ms", "peak memory, MiB"].into_iter().enumerate()
    {
        let [ours, theirs] =
            [0, 1].map(|program| median(runs.iter().map(|run| run[program][index]).collect()));
        println!("{name:18} {ours:8.2} {theirs:9.2} {:6.2}", ours / theirs);
    }

    let mut game = Terminal::noughts("", data.path());
    game.wait_for("q quit").press("5").wait_for("1. O b2");
    while game.read(Duration::from_millis(200)).is_ok() {}
    let cpu = cpu_millis(game.id());
    let bytes = game.raw.len();
    while game.read(Duration::from_secs(3)).is_ok() {}
    println!(
        "idle for 3 s: {:.3} ms of CPU, {} bytes",
        cpu_millis(game.id()) - cpu,
        game.raw.len() - bytes
    );
}

fn minimal_program() -> PathBuf {
    let build = ["build", "--quiet", "--release", "--example", "baseline"];
    assert!(Command::new(env!("CARGO")).args(build).status().unwrap().success());
    Path::new(NOUGHTS).with_file_name("examples").join("baseline")
}

fn sample(program: &Path, data: &Path) -> [f64; 3] {
    let start = Instant::now();
    let mut terminal = Terminal::spawn(command(program, "", data));
    terminal.wait_for("q quit");
    let first_frame = start.elapsed().as_secs_f64() * 1e3;
    let keys = [("\x1b[D", "Cursor a2"), ("\x1b[C", "Cursor b2")].into_iter().cycle().take(20);
    let key = median(
        keys.map(|(key, shown)| millis(|| _ = terminal.press(key).wait_for(shown))).collect(),
    );
    let memory = peak_mib(terminal.id());
    terminal.press("q").finish();
    [first_frame, key, memory]
}
