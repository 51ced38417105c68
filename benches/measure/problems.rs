//! The share of published renju problems that `analyze` proves in time.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::terminal::NOUGHTS;

const PROBLEMS: &str = "../shared/data/renju/problems.tsv";

/// `other` is another build of the game, to measure beside this one.
pub fn run(other: Option<&str>) {
    let problems = fs::read_to_string(PROBLEMS).unwrap();
    for (kind, seconds) in [("fours", "0.2"), ("threats", "2")] {
        let rows = problems.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let rows: Vec<_> = rows.filter(|row| row[0] == kind).collect();
        for program in [NOUGHTS].into_iter().chain(other) {
            let solved =
                rows.iter().filter(|row| is_solved(program, row[1], row[2], seconds)).count();
            println!("{program}: {solved} of {} wins by {kind} in {seconds} s", rows.len());
        }
    }
}

fn is_solved(program: &str, turn: &str, board: &str, seconds: &str) -> bool {
    let mut analyze = Command::new(program);
    analyze.args(["analyze", "--game", "renju", "--best", "--json", "--threads", "1"]);
    let output = analyze.args(["--time", seconds, "--turn", turn, board]).output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["value"] == "win"
}
