//! `analyze --best` from empty boards, beside OpenSpiel's alpha-beta if a Python has it.

use std::process::Command;

use noughts::{Board, Mark, Rules, Scope, analyze};

use crate::sampling::{median, millis};
use crate::terminal::NOUGHTS;

const BOARDS: [(&str, u8, &str); 10] = [
    ("4x4", 3, "win"),
    ("4x4", 4, "draw"),
    ("5x5", 4, "draw"),
    ("6x4", 4, "draw"),
    ("6x5", 4, "win"),
    ("5x6", 4, "win"),
    ("6x6", 4, "win"),
    ("6x6", 5, "draw"),
    ("7x4", 4, "draw"),
    ("7x7", 5, "draw"),
];

pub fn run(python: Option<&str>) {
    println!("board  K  value     nodes  process, ms  OpenSpiel");
    for (size, win, value) in BOARDS {
        let solve = || {
            let arguments =
                ["analyze", "--best", "--json", "--board", size, "--win", &win.to_string()];
            let output = Command::new(NOUGHTS).args(arguments).output().unwrap();
            assert_eq!(
                serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["value"],
                value
            );
        };
        let time = median((0..9).map(|_| millis(solve)).collect());
        let board = Board::new(Rules::new(size.parse().unwrap(), win).unwrap(), Mark::X);
        let nodes = analyze(&board, Scope::BestMove, |_| true).nodes;
        let peer = python.map_or("not run".to_owned(), |python| open_spiel(python, size, win));
        println!("{size:5} {win:2}  {value:5} {nodes:9} {time:12.1}  {peer}");
    }
}

/// The hard boards, in turn with another build.
pub fn edge(other: &str) {
    println!("board  K  this build           other build");
    for (size, win) in [("8x4", 4), ("8x7", 5), ("9x4", 4)]
        .into_iter()
        .chain(BOARDS.map(|(size, win, _)| (size, win)))
    {
        let solve = |program| {
            let mut output = Vec::new();
            let arguments = [
                "analyze",
                "--best",
                "--json",
                "--time",
                "60",
                "--board",
                size,
                "--win",
                &win.to_string(),
            ];
            let time =
                millis(|| output = Command::new(program).args(arguments).output().unwrap().stdout);
            (
                serde_json::from_slice::<serde_json::Value>(&output).unwrap()["value"]
                    .as_str()
                    .unwrap()
                    .to_owned(),
                time,
            )
        };
        let mut runs = vec![[NOUGHTS, other].map(solve)];
        while runs.len() < 9 && runs[0][1].1 < 1000.0 {
            runs.push([NOUGHTS, other].map(solve));
        }
        let [ours, theirs] = [0, 1].map(|side| {
            format!(
                "{:7} {:8.1} ms",
                runs[0][side].0,
                median(runs.iter().map(|run| run[side].1).collect())
            )
        });
        println!("{size:5} {win:>2}  {ours}  {theirs}");
    }
}

fn open_spiel(python: &str, size: &str, win: u8) -> String {
    let script = include_str!("open_spiel_peer.py");
    let output = Command::new(python)
        .args(["-c", script])
        .args(size.split('x'))
        .arg(win.to_string())
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}
